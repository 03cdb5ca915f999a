//! The card and sets of its squares.

use std::fmt;
use std::ops::{BitOr, Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::read::card;
use super::{Call, LETTERS};
use crate::value::read_text;
use crate::{Field, InputError};

/// `(row, column)`, each from 0 to 4.
pub type Square = (usize, usize);

/// The columns in which the middle row and the diagonals need a call: B, I, G and O.
pub(super) const COLUMNS_BESIDE_CENTRE: [usize; 4] = [0, 1, 3, 4];

/// Five rows of five numbers, right or wrong. 0 is the free centre, or elsewhere an empty square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card(pub [[i32; 5]; 5]);

impl Card {
    /// The free square.
    pub const CENTRE: Square = (2, 2);

    /// The card with its rows as columns.
    pub fn transposed(self) -> Self {
        Self(std::array::from_fn(|row| self.0.map(|line| line[row])))
    }

    /// Whether more numbers would stand under their letter if the rows were columns.
    pub(super) fn looks_transposed(self) -> bool {
        let fitting = |card: Self| {
            let fits = |&(row, column): &Square| {
                Call::new(card[(row, column)].into()).is_some_and(|call| call.column() == column)
            };
            Shape::WHOLE_CARD.numbered().filter(fits).count()
        };
        fitting(self.transposed()) > fitting(self)
    }

    /// The highest empty square of the column that a call belongs in.
    pub fn free_square_for(self, call: Call) -> Option<Square> {
        Shape::WHOLE_CARD
            .numbered()
            .find(|&(row, column)| column == call.column() && self[(row, column)] == 0)
    }

    /// The card with each empty square given the lowest number of its column that is not on it yet.
    pub fn filled_in(mut self) -> Self {
        let used = self.0;
        for column in 0..LETTERS.len() {
            let mut spare = Call::in_column(column)
                .map(|call| i32::from(call.number()))
                .filter(|number| !used.as_flattened().contains(number));
            for square in (0..5).map(|row| (row, column)).filter(|&square| square != Self::CENTRE) {
                if self[square] == 0 {
                    self[square] = spare.next().unwrap_or(0);
                }
            }
        }
        self
    }
}

impl Index<Square> for Card {
    type Output = i32;
    fn index(&self, (row, column): Square) -> &i32 {
        &self.0[row][column]
    }
}

impl IndexMut<Square> for Card {
    fn index_mut(&mut self, (row, column): Square) -> &mut i32 {
        &mut self.0[row][column]
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.map(|row| row.map(|number| format!("{number:2}")).join(" ")).join("\n"))
    }
}

/// Reads the lines as rows, as `Display` writes them. [`read_answer`](super::read_answer) takes columns too.
impl FromStr for Card {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read_text(Field::Answer, text, card::scan_rows)
    }
}

/// A set of squares, which iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape(u32);

impl Shape {
    /// All 25 squares.
    pub const WHOLE_CARD: Self = Self((1 << 25) - 1);

    /// The squares for which `holds` is true.
    pub fn of(holds: impl Fn(Square) -> bool) -> Self {
        Self((0..25).filter(|at| holds((at / 5, at % 5))).fold(0, |bits, at| bits | 1 << at))
    }

    /// Whether the set holds this square.
    pub fn contains(self, (row, column): Square) -> bool {
        self.0 >> (row * 5 + column) & 1 == 1
    }

    /// The squares, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..25).filter(move |at| self.0 >> at & 1 == 1).map(|at| (at / 5, at % 5))
    }

    /// The squares that need a call: all but the free centre.
    pub fn numbered(self) -> impl Iterator<Item = Square> {
        self.squares().filter(|&square| square != Card::CENTRE)
    }

    /// How many calls the shape needs under each letter.
    pub fn needs(self) -> [usize; 5] {
        const FIRST_COLUMN: u32 = 0b00001_00001_00001_00001_00001;
        const CENTRE: u32 = 1 << 12;
        std::array::from_fn(|column| (self.0 & !CENTRE & (FIRST_COLUMN << column)).count_ones() as usize)
    }

    /// Each square as `(row, column)`.
    pub fn cells(self) -> Vec<(i32, i32)> {
        self.squares().map(|(row, column)| (row as i32, column as i32)).collect()
    }
}

impl BitOr for Shape {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
