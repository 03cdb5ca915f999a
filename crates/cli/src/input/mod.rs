//! Puzzles and answers from files.

mod file;
mod puzzle;

pub use file::{File, decode, is_stdin};
pub use puzzle::{PuzzleInput, read_puzzle};
