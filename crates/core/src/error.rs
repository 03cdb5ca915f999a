//! Why input was refused, and where.

use std::fmt;

use serde::Serialize;

use crate::message::Problem;

/// The part of the input that an error or a note is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(into = "&str")]
#[cfg_attr(
    feature = "typescript",
    tsify(
        type = r#""keys" | "house" | "calls" | "pattern" | "food" | "n" | "answer" | "puzzle" | "kind" | "code" | "options""#
    )
)]
pub enum Field {
    Keys,
    House,
    Calls,
    Pattern,
    Food,
    N,
    Answer,
    Puzzle,
    Kind,
    Code,
    Options,
}

impl Field {
    pub const ALL: [Self; 11] = {
        use Field::*;
        [Keys, House, Calls, Pattern, Food, N, Answer, Puzzle, Kind, Code, Options]
    };
}

impl From<Field> for &str {
    fn from(field: Field) -> Self {
        match field {
            Field::Keys => "keys",
            Field::House => "house",
            Field::Calls => "calls",
            Field::Pattern => "pattern",
            Field::Food => "food",
            Field::N => "n",
            Field::Answer => "answer",
            Field::Puzzle => "puzzle",
            Field::Kind => "kind",
            Field::Code => "code",
            Field::Options => "options",
        }
    }
}

/// Where in a field the trouble is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Place {
    /// In text: `line` and `column` count from 1, and `column` and `length` are in UTF-16 units.
    Text { line: usize, column: usize, length: usize },
    /// In a list of plain values: the item's index, from 0.
    Item { index: usize },
}

/// Input that is wrong, ambiguous or past a limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct InputError {
    pub field: Field,
    pub problem: Problem,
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
        let (problem, field) = (&self.problem, <&str>::from(self.field));
        match self.place {
            Some(Place::Text { line, column, .. }) => {
                write!(f, "{problem} ({field}, line {line}, column {column}).")
            }
            Some(Place::Item { index }) => write!(f, "{problem} ({field}[{index}])."),
            None => write!(f, "{problem}."),
        }
    }
}
