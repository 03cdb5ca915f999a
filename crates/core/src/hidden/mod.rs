//! Hidden knobs: some keys show how far their nearest knob is, and the player finds the knobs.
//!
//! ```
//! use fairway_core::hidden;
//!
//! let puzzle: hidden::Puzzle = "t=4 r=2 a=4 c=2 e=1; 2; 2-13".parse()?;
//! let knobs = hidden::solve(&puzzle)?.cells;
//! assert_eq!(knobs.iter().map(|knob| (knob.row(), knob.column())).collect::<Vec<_>>(), [(0, 5), (2, 6)]);
//! assert!(hidden::check(&puzzle, &knobs).ok);
//! assert!(!hidden::check(&puzzle, &knobs[1..]).ok);
//! # Ok::<(), fairway_core::InputError>(())
//! ```

mod check;
mod clue;
mod hint;
mod hole;
mod link;
mod position;
mod puzzle;
mod read;
mod solve;
mod steps;

pub use check::check;
pub use clue::{Clue, ClueState};
pub use puzzle::Puzzle;
pub use solve::{Solution, solve};
