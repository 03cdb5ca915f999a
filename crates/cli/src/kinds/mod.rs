//! All that differs between the puzzles. Each has a file beside this one.

mod bingo;
mod doorknob;
mod slime;

use fairway_core::Note;
use fairway_core::puzzle::Puzzle;

use crate::grid::MarkedCells;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum KindName {
    Doorknob,
    Bingo,
    Slime,
}

/// What the command line needs of a puzzle besides the core's trait.
pub trait Kind: Puzzle {
    /// A small puzzle in the challenge's notation, to show someone whose text lacks a field.
    const EXAMPLE: &str;

    /// A small picture of the board with `answer` on it, or `None` if there is nothing to draw. It never shows the
    /// solver's answer.
    fn draw(&self, answer: Option<&Self::Answer>, marked: &MarkedCells) -> Option<String>;

    /// What else the solver found out, as the properties of a JSON object, and its notes.
    fn findings(solution: &Self::Solution) -> (serde_json::Value, Vec<Note>);
}
