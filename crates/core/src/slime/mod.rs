//! Slime moulds can count: join exactly N foods with a network from which no cell can be taken.
//!
//! ```
//! use fairway_core::slime;
//!
//! let puzzle = slime::read("(0,0) (2,-1) (3,1) (0,4) (5,5)".into(), "4".into())?.value;
//! let solution = slime::solve(&puzzle)?;
//! assert!(slime::check(&puzzle, &solution.cells).ok);
//! # Ok::<(), fairway_core::InputError>(())
//! ```

mod adjacency;
mod cases;
mod cell;
mod cell_index;
mod check;
mod improve;
mod network;
mod order;
mod plane;
mod prove;
mod read;
mod solve;

pub use adjacency::Adjacency;
pub use cases::cases;
pub use cell::{Cell, CellSet, print};
pub use check::check;
pub use read::{Cells, read, read_answer};
use serde::Serialize;
pub use solve::{Search, Solution, solve};

/// Distinct foods within the limits, and a count that is no more than their number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "SlimePuzzle"))]
pub struct Puzzle {
    food: Vec<Cell>,
    n: usize,
}

impl Puzzle {
    /// A puzzle from plain values. Repeated food is dropped, as [`read`] does.
    pub fn new(food: &[Cell], n: usize) -> Result<Self, crate::InputError> {
        Ok(read(food.into(), n.to_string().as_str().into())?.value)
    }

    /// Sets N to the number of foods.
    pub fn want_all(&mut self) {
        self.n = self.food.len();
    }

    pub fn food(&self) -> &[Cell] {
        &self.food
    }

    pub fn n(&self) -> usize {
        self.n
    }
}
