//! Readers, solvers and judges for three code-golf puzzles.
//!
//! [`doorknob`], [`bingo`] and [`slime`] share their verbs: `read` a puzzle from text, `solve` it,
//! `check` any answer by the rules, and generate test `cases`. Code that serves them all is written
//! against the trait [`puzzle::Puzzle`]. So is [`hidden`], a game of deduction on the doorknob's keyboard.
//!
//! ```
//! use fairway_core::{InputError, bingo};
//!
//! let puzzle = bingo::read("O61 B2 N36 G47 I16".into(), None)?.value;
//! let solution = bingo::solve(&puzzle);
//! assert_eq!(solution.call, Some(5));
//! assert!(bingo::check(&puzzle, &solution.card).ok);
//!
//! let error = bingo::read("O61 B20".into(), None).unwrap_err();
//! assert_eq!(error.to_string(), "“B20” does not fit: 20 belongs under I (calls, line 1, column 5).");
//! # Ok::<(), InputError>(())
//! ```

pub mod bingo;
mod day;
pub mod doorknob;
mod error;
pub mod hidden;
mod hint;
mod hole;
pub mod limits;
pub mod link;
pub mod message;
mod order;
pub mod puzzle;
mod random;
pub mod run;
pub mod shrink;
mod simpler;
pub mod slime;
mod text;
pub mod value;
mod verdict;

pub use day::Day;
pub use error::{Field, InputError, Place};
pub use hint::{Action, Hint};
pub use hole::{Hole, Level};
pub use message::{Note, Rule};
pub use text::unfenced;
pub use value::{Read, Source};
pub use verdict::{Fault, Verdict};
