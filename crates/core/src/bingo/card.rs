//! The card and sets of its squares.

use std::fmt;
use std::ops::{BitOr, Index, IndexMut};

use serde::Serialize;

/// `(row, column)`, each from 0 to 4.
pub type Square = (usize, usize);

/// Five rows of five numbers, right or wrong. 0 is the free centre, or elsewhere an empty square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Card(pub [[i32; 5]; 5]);

impl Card {
    pub const CENTRE: Square = (2, 2);

    pub fn transposed(self) -> Self {
        Self(std::array::from_fn(|row| self.0.map(|line| line[row])))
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

/// A set of squares, which iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape(u32);

impl Shape {
    pub const WHOLE_CARD: Self = Self((1 << 25) - 1);

    pub fn of(holds: impl Fn(Square) -> bool) -> Self {
        Self((0..25).filter(|at| holds((at / 5, at % 5))).fold(0, |bits, at| bits | 1 << at))
    }

    pub fn contains(self, (row, column): Square) -> bool {
        self.0 >> (row * 5 + column) & 1 == 1
    }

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
        std::array::from_fn(|column| (self.0 & !CENTRE & FIRST_COLUMN << column).count_ones() as usize)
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
