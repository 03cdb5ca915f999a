//! Cells of the endless grid.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::read::{Role, scan_cells};
use crate::message::Problem;
use crate::order::ascending;
use crate::text::excerpt;
use crate::value::read_text;
use crate::{Field, InputError, limits};

/// A cell, with y upward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "[number, number]"))]
pub struct Cell {
    /// To the right.
    pub x: i32,
    /// Upward.
    pub y: i32,
}

/// A set of cells.
pub type CellSet = rustc_hash::FxHashSet<Cell>;

impl Cell {
    /// The steps to the eight neighbours, anticlockwise from east.
    pub const STEPS: [(i32, i32); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

    /// The cell at these coordinates, within the limit or not.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell, if it lies within [`limits::COORDINATE`].
    pub fn checked(x: i64, y: i64) -> Option<Self> {
        let is_within = |value: i64| value.unsigned_abs() <= limits::COORDINATE as u64;
        (is_within(x) && is_within(y)).then_some(Self::new(x as i32, y as i32))
    }

    /// The fewest king's moves to `other`: Chebyshev distance.
    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The cell that lies `dx` to the right and `dy` up.
    #[inline]
    pub fn step(self, (dx, dy): (i32, i32)) -> Self {
        Self::new(self.x.wrapping_add(dx), self.y.wrapping_add(dy))
    }
}

/// As the challenge writes it: `(2,-1)`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}

impl FromStr for Cell {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match read_text(Field::Food, text, |text, remarks| scan_cells(text, Role::Food, remarks))?[..] {
            [cell] => Ok(cell),
            _ => Err(InputError::new(Field::Food, Problem::NotAPair { text: excerpt(text) })),
        }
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

/// The indexes of `cells` in their own order: by column, and upward in each. Ties go by index.
pub(super) fn by_column(cells: &[Cell]) -> Vec<usize> {
    let lowest = cells.iter().map(|cell| cell.y).min().unwrap_or(0);
    let height = |cell: &Cell| i64::from(cell.y.abs_diff(lowest));
    let rows = cells.iter().map(height).max().unwrap_or(0) + 1;
    ascending(cells.iter().map(|cell| i64::from(cell.x) * rows + height(cell)))
}

/// Cells in the challenge's notation: `[(0,0),(2,-1)]`.
pub fn print(cells: &[Cell]) -> String {
    let mut text = String::from("[");
    for (index, Cell { x, y }) in cells.iter().enumerate() {
        let separator = if index == 0 { "" } else { "," };
        write!(text, "{separator}({x},{y})").expect("a String takes any text");
    }
    text + "]"
}
