//! The limits on a list of cells.

use crate::message::Problem;
use crate::slime::{Cell, Puzzle};
use crate::text::number::{self, DecimalMark};
use crate::text::{Scan, excerpt, refuse};
use crate::{Field, InputError, Place, limits};

/// What a list of cells is for.
#[derive(Clone, Copy)]
pub enum Role<'a> {
    Food,
    /// An answer to this puzzle.
    Answer(&'a Puzzle),
}

impl Role<'_> {
    pub fn field(self) -> Field {
        match self {
            Self::Food => Field::Food,
            Self::Answer(_) => Field::Answer,
        }
    }

    pub fn check_count(self, count: usize) -> Result<(), Problem> {
        match self {
            Self::Food if count > limits::FOODS => Err(Problem::TooMuchFood { limit: limits::FOODS }),
            Self::Answer(_) if count > limits::CELLS => Err(Problem::TooManyCells { limit: limits::CELLS }),
            _ => Ok(()),
        }
    }

    /// Checks a whole list that needs no reading.
    pub fn check(self, cells: &[Cell]) -> Result<(), InputError> {
        let field = self.field();
        self.check_count(cells.len()).map_err(|problem| InputError::new(field, problem))?;
        for (index, &cell) in cells.iter().enumerate() {
            let place = Some(Place::Item { index });
            check_cell(cell).map_err(|problem| InputError { field, problem, place })?;
        }
        Ok(())
    }

    /// Whether one point alone cannot have been meant.
    pub fn needs_several_cells(self) -> bool {
        matches!(self, Self::Answer(puzzle) if puzzle.n() > 1)
    }
}

pub fn check_cell(Cell { x, y }: Cell) -> Result<(), Problem> {
    for value in [x, y] {
        within_limit(value.into(), || value.to_string())?;
    }
    Ok(())
}

/// The coordinate that a number's text stands for.
pub fn coordinate(text: &str, decimal: Option<DecimalMark>) -> Scan<'_, i32> {
    within_limit(number::parse_whole(text, decimal)?, || text.into()).or_else(|problem| refuse(text, problem))
}

/// The value as a coordinate, if it is within the limit. `text` gives it as it was written, for the message.
pub fn within_limit(value: i64, text: impl Fn() -> String) -> Result<i32, Problem> {
    let too_far = || Problem::TooFar { text: excerpt(&text()), limit: limits::COORDINATE as usize };
    Cell::checked(value, 0).map(|cell| cell.x).ok_or_else(too_far)
}
