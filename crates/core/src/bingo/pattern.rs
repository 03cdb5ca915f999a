//! What counts as a win.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Shape;
use super::read::pattern;
use crate::value::read_text;
use crate::{Field, InputError};

/// The squares that must all be called for a card to win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pattern {
    /// Any row, column or diagonal.
    #[default]
    Line,
    /// The four corners.
    Corners,
    /// Both diagonals.
    X,
    /// A 2x2 block in any one corner.
    Stamp,
    /// The whole card.
    Blackout,
    /// Any one set of squares.
    Painted(Shape),
}

impl Pattern {
    /// The patterns that have a name, in the order of their numbers in a link.
    pub const NAMED: [(&str, Self); 5] = [
        ("line", Self::Line),
        ("corners", Self::Corners),
        ("x", Self::X),
        ("stamp", Self::Stamp),
        ("blackout", Self::Blackout),
    ];

    /// The painted pattern, if the shape has a square besides the free centre.
    pub fn painted(shape: Shape) -> Option<Self> {
        shape.numbered().next().map(|_| Self::Painted(shape))
    }

    /// Reads text as `FromStr` does, but takes a picture with nothing painted yet, for an editor to show.
    ///
    /// # Errors
    /// If it is neither a name nor a picture.
    pub fn read_unfinished(text: &str) -> Result<Self, InputError> {
        read_text(Field::Pattern, text, pattern::scan_any).map(Option::unwrap_or_default)
    }

    /// The sets of squares of which any one wins. In a tie the solver takes the first.
    pub fn shapes(self) -> Vec<Shape> {
        match self {
            Self::Line => {
                // The middle row comes first, since its free centre saves a call.
                let rows = [2, 0, 1, 3, 4].map(|line| Shape::of(|(row, _)| row == line));
                let columns = [0, 1, 2, 3, 4].map(|line| Shape::of(|(_, column)| column == line));
                let diagonals =
                    [Shape::of(|(row, column)| row == column), Shape::of(|(row, column)| row + column == 4)];
                [&rows[..], &columns, &diagonals].concat()
            }
            Self::Corners => vec![Shape::of(|(row, column)| row % 4 == 0 && column % 4 == 0)],
            Self::X => vec![Shape::of(|(row, column)| row == column || row + column == 4)],
            Self::Stamp => [(0, 0), (0, 4), (4, 0), (4, 4)]
                .map(|(top, left)| {
                    Shape::of(|(row, column)| row.abs_diff(top) < 2 && column.abs_diff(left) < 2)
                })
                .to_vec(),
            Self::Blackout => vec![Shape::WHOLE_CARD],
            Self::Painted(shape) => vec![shape],
        }
    }
}

/// The pattern's name, or five lines of `x` and `.`.
impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Painted(shape) => f.write_str(&picture(*shape).join("\n")),
            _ => match Self::NAMED.iter().find(|(_, pattern)| pattern == self) {
                Some((name, _)) => f.write_str(name),
                None => Ok(()),
            },
        }
    }
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Painted(shape) => picture(*shape).serialize(serializer),
            _ => serializer.collect_str(self),
        }
    }
}

/// Blank text gives the default, [`Pattern::Line`].
impl FromStr for Pattern {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read_text(Field::Pattern, text, pattern::scan).map(Option::unwrap_or_default)
    }
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Written {
            Name(String),
            Rows(Vec<String>),
        }
        let text = match Written::deserialize(deserializer)? {
            Written::Name(name) => name,
            Written::Rows(rows) => rows.join("\n"),
        };
        text.parse().map_err(de::Error::custom)
    }
}

fn picture(shape: Shape) -> Vec<String> {
    let mark = |square| if shape.contains(square) { 'x' } else { '.' };
    (0..5).map(|row| (0..5).map(|column| mark((row, column))).collect()).collect()
}
