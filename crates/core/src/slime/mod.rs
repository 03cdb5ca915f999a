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
mod bound;
mod cases;
mod cases_v1;
mod cell;
mod cell_hash;
mod check;
mod forks;
mod improve;
mod link;
mod network;
mod plane;
mod play;
mod prove;
mod puzzle;
mod read;
mod simpler;
mod solve;

pub use adjacency::Adjacency;
pub use cases::cases;
pub use cell::{Cell, CellSet, print};
#[doc(hidden)]
pub use cell_hash::seed_cell_hash;
pub use check::check;
pub use forks::Comparison;
pub use puzzle::Puzzle;
pub use read::{Cells, read, read_answer};
pub use solve::{Search, Solution, solve};
