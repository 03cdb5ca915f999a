//! Why input was refused, and where.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::message::Problem;

/// The part of the input that an error or a note is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Field {
    /// The doorknob puzzle's keys.
    Keys,
    /// The doorknob puzzle's house.
    House,
    /// Bingo's calls.
    Calls,
    /// What counts as a win at bingo.
    Pattern,
    /// The slime's food.
    Food,
    /// How many foods the slime must join.
    N,
    /// What the keys show of hidden knobs.
    Clues,
    /// How many knobs are hidden.
    Knobs,
    /// The columns that hold them.
    Columns,
    /// An answer to any puzzle.
    Answer,
    /// The puzzle as a whole.
    Puzzle,
    /// The name of a kind of puzzle.
    Kind,
    /// A link's code.
    Code,
    /// The options of a call.
    Options,
}

impl Field {
    /// The field's name in messages, and as a property of a puzzle.
    pub fn name(self) -> &'static str {
        match self {
            Self::Keys => "keys",
            Self::House => "house",
            Self::Calls => "calls",
            Self::Pattern => "pattern",
            Self::Food => "food",
            Self::N => "n",
            Self::Clues => "clues",
            Self::Knobs => "knobs",
            Self::Columns => "columns",
            Self::Answer => "answer",
            Self::Puzzle => "puzzle",
            Self::Kind => "kind",
            Self::Code => "code",
            Self::Options => "options",
        }
    }
}

/// Where in a field the trouble is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Place {
    /// In text.
    Text {
        /// From 1.
        line: usize,
        /// From 1, in UTF-16 units.
        column: usize,
        /// In UTF-16 units.
        length: usize,
    },
    /// In a list of plain values.
    Item {
        /// From 0.
        index: usize,
    },
}

impl Place {
    /// This place in a longer text, where the text that was read starts at `line` and `column`.
    pub fn within(self, line: usize, column: usize) -> Self {
        match self {
            Self::Text { line: 1, column: own, length } => {
                Self::Text { line, column: column + own - 1, length }
            }
            Self::Text { line: own, column, length } => Self::Text { line: line + own - 1, column, length },
            Self::Item { .. } => self,
        }
    }

    /// The stretch of `text` that this place covers, in UTF-16 units from its start.
    pub fn range_in(self, text: &str) -> Option<Range<usize>> {
        let Self::Text { line, column, length } = self else { return None };
        let above = crate::text::lines(text).take(line - 1).flat_map(str::encode_utf16).count();
        let start = above + column - 1;
        Some(start..start + length)
    }
}

/// Input that is wrong, ambiguous or past a limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct InputError {
    /// The field that holds the trouble.
    pub field: Field,
    /// The cause.
    pub problem: Problem,
    /// Where in the field it is, unless it is the field as a whole.
    pub place: Option<Place>,
}

impl InputError {
    /// An error about a field as a whole.
    pub fn new(field: Field, problem: Problem) -> Self {
        Self { field, problem, place: None }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let problem = &self.problem;
        let field = self.field.name();
        match self.place {
            Some(Place::Text { line, column, .. }) => {
                write!(f, "{problem} ({field}, line {line}, column {column}).")
            }
            Some(Place::Item { index }) => write!(f, "{problem} ({field}[{index}])."),
            None => write!(f, "{problem}."),
        }
    }
}
