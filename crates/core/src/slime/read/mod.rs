//! Reads food, N and networks.

mod pairs;
mod picture;
mod table;

use super::{Cell, CellSet, Puzzle};
use crate::message::{Note, Problem, Remark};
use crate::text::title::below_title;
use crate::text::{Remarks, Scan, excerpt, number, refuse};
use crate::{Field, InputError, Place, Read, Source, limits};

/// A list of cells, written out or not.
#[derive(Clone, Copy, Debug)]
pub enum Cells<'a> {
    Written(Source<'a>),
    Plain(&'a [Cell]),
}

impl<'a> From<&'a str> for Cells<'a> {
    fn from(text: &'a str) -> Self {
        Self::Written(text.into())
    }
}

impl<'a> From<&'a [Cell]> for Cells<'a> {
    fn from(cells: &'a [Cell]) -> Self {
        Self::Plain(cells)
    }
}

pub fn read(food: Cells, n: Source) -> Result<Read<Puzzle>, InputError> {
    let mut notes = Vec::new();
    let mut food = read_cells(food, Role::Food, &mut notes)?;
    let mut seen = CellSet::with_capacity_and_hasher(food.len(), Default::default());
    let repeats: Vec<Cell> = food.extract_if(.., |cell| !seen.insert(*cell)).collect();
    if let Some(&Cell { x, y }) = repeats.first() {
        notes.push(Note::new(Field::Food, Remark::RepeatsDropped { count: repeats.len(), x, y }));
    }
    let n = n.scan(Field::N, &mut notes, |text, remarks| scan_count(text, food.len(), remarks))?;
    Ok(Read { value: Puzzle { food, n }, notes })
}

/// Reads a network. Repeated cells are kept for the judge. The puzzle's food places a picture.
pub fn read_answer(puzzle: &Puzzle, cells: Cells) -> Result<Read<Vec<Cell>>, InputError> {
    let mut notes = Vec::new();
    Ok(Read { value: read_cells(cells, Role::Answer(puzzle.food()), &mut notes)?, notes })
}

/// What a list of cells is for.
#[derive(Clone, Copy)]
enum Role<'a> {
    Food,
    Answer(&'a [Cell]),
}

impl Role<'_> {
    fn field(self) -> Field {
        match self {
            Self::Food => Field::Food,
            Self::Answer(_) => Field::Answer,
        }
    }

    fn too_many(self, count: usize) -> Option<Problem> {
        match self {
            Self::Food => (count > limits::FOODS).then_some(Problem::TooMuchFood { limit: limits::FOODS }),
            Self::Answer(_) => {
                (count > limits::CELLS).then_some(Problem::TooManyCells { limit: limits::CELLS })
            }
        }
    }

    /// Adds the cell whose coordinates are written `x` and `y`.
    fn push<'t>(self, cells: &mut Vec<Cell>, [x, y]: [&'t str; 2], remarks: &mut Remarks) -> Scan<'t, ()> {
        let mut coordinate = |text: &'t str| match number::whole(text, remarks)? {
            value if is_within_limit(value) => Ok(value as i32),
            _ => refuse(text, too_far(text)),
        };
        cells.push(Cell::new(coordinate(x)?, coordinate(y)?));
        self.too_many(cells.len()).map_or(Ok(()), |problem| refuse(x, problem))
    }
}

fn read_cells(cells: Cells, role: Role, notes: &mut Vec<Note>) -> Result<Vec<Cell>, InputError> {
    match cells {
        Cells::Written(source) => source.scan(role.field(), notes, |text, remarks| {
            if let Some(table) = table::find(text) {
                return table::scan(table, role, remarks);
            }
            let body = below_title(text, |line| pairs::has_pair(line) || picture::is_picture(line), remarks);
            if picture::is_picture(body) {
                picture::scan(body, role, remarks)
            } else {
                pairs::scan(body, role, remarks)
            }
        }),
        Cells::Plain(cells) => {
            if let Some(problem) = role.too_many(cells.len()) {
                return Err(InputError::new(role.field(), problem));
            }
            let coordinates = cells.iter().flat_map(|cell| [cell.x, cell.y]);
            match coordinates.enumerate().find(|&(_, value)| !is_within_limit(value.into())) {
                Some((at, value)) => {
                    let place = Some(Place::Item { index: at / 2 });
                    Err(InputError { field: role.field(), problem: too_far(&value.to_string()), place })
                }
                None => Ok(cells.to_vec()),
            }
        }
    }
}

fn is_within_limit(coordinate: i64) -> bool {
    coordinate.unsigned_abs() <= limits::COORDINATE as u64
}

fn too_far(text: &str) -> Problem {
    Problem::TooFar { text: excerpt(text), limit: limits::COORDINATE as usize }
}

fn scan_count<'a>(text: &'a str, foods: usize, remarks: &mut Remarks) -> Scan<'a, usize> {
    let text = text.trim();
    let digits = text.trim_start_matches(['n', 'N', '=', ':', ' ']);
    let count = number::is_number(digits).then(|| number::whole(digits, remarks).ok()).flatten();
    match count.and_then(|count| usize::try_from(count).ok()) {
        Some(count) if count <= foods => Ok(count),
        _ => refuse(text, Problem::BadCount { text: excerpt(text), foods }),
    }
}
