//! Finds the one answer by the named steps.
//!
//! They finish every hole. Where a puzzle from elsewhere leaves them stuck, every case is tried, which shows whether
//! one answer is left. Among several, none is chosen: that would be a guess.

use serde::Serialize;

use super::Puzzle;
use super::position::Position;
use super::steps::{Step, follow};
use crate::doorknob::{Spot, Spots};
use crate::message::Problem;
use crate::{Field, InputError};

/// Where the knobs are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "HiddenSolution"))]
pub struct Solution {
    /// As `[row, column]`, in reading order.
    #[cfg_attr(feature = "typescript", tsify(type = "[number, number][]"))]
    pub cells: Vec<Spot>,
}

/// Finds the knobs.
///
/// # Errors
/// If no answer fits the clues, or more than one.
pub fn solve(puzzle: &Puzzle) -> Result<Solution, InputError> {
    let mut position = puzzle.start();
    follow(&mut position, Step::Budget);
    let mut answers = Vec::new();
    try_every_case(position, &mut answers);
    let problem = match answers[..] {
        [answer] => return Ok(Solution { cells: answer.iter().collect() }),
        [] => Problem::NoAnswer {},
        _ => Problem::SeveralAnswers {},
    };
    Err(InputError::new(Field::Puzzle, problem))
}

/// Adds the answers that hold the knobs that are placed, until there are two.
fn try_every_case(mut position: Position, answers: &mut Vec<Spots>) {
    if position.knobs_left == 0 {
        answers.extend(position.needs.is_empty().then_some(position.placed));
        return;
    }
    let fewest_cells = position.needs.iter().map(|need| need.cells).min_by_key(|cells| cells.len());
    for spot in fewest_cells.unwrap_or(position.open).iter() {
        if answers.len() > 1 {
            return;
        }
        let mut with_knob = position.clone();
        with_knob.place(spot);
        try_every_case(with_knob, answers);
        position.rule_out(spot.into());
    }
}
