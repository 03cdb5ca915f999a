//! Cells of the endless grid.

use std::fmt::Write;
use std::hash::{Hash, Hasher};

use serde::Serialize;

/// A cell, with y upward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "(i32, i32)")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "[number, number]"))]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

pub type CellSet = rustc_hash::FxHashSet<Cell>;

impl Cell {
    /// The steps to the eight neighbours, anticlockwise from east.
    pub const STEPS: [(i32, i32); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The fewest king's moves to `other`: Chebyshev distance.
    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    #[inline]
    pub fn step(self, (dx, dy): (i32, i32)) -> Self {
        Self::new(self.x.wrapping_add(dx), self.y.wrapping_add(dy))
    }
}

/// Hashes as one word, which halves the work of the lookups that dominate large networks.
impl Hash for Cell {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let word = (self.x as u32 as u64) << 32 | self.y as u32 as u64;
        state.write_u32((word.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32);
    }
}

impl From<(i32, i32)> for Cell {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for (i32, i32) {
    fn from(Cell { x, y }: Cell) -> Self {
        (x, y)
    }
}

/// Cells in the challenge's notation: `[(0,0),(2,-1)]`.
pub fn print(cells: &[Cell]) -> String {
    let mut text = String::from("[");
    for (index, Cell { x, y }) in cells.iter().enumerate() {
        write!(text, "{}({x},{y})", if index == 0 { "" } else { "," }).ok();
    }
    text + "]"
}
