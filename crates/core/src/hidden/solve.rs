//! Finds the one answer by the named steps.
//!
//! The steps finish every hole. If they get stuck on a puzzle from elsewhere, every remaining case is tried, which
//! shows whether exactly one answer is left. A puzzle with several is refused, since to choose one would be a guess.

use serde::Serialize;

use super::Puzzle;
use super::position::Position;
use super::steps::{Step, deduce_knobs};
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
    let mut position = puzzle.start_position();
    deduce_knobs(&mut position, Step::Budget);
    let mut answers = Vec::new();
    try_every_case(position, &mut answers);
    let problem = match answers[..] {
        [answer] => return Ok(Solution { cells: answer.iter().collect() }),
        [] => Problem::NoAnswer {},
        _ => Problem::SeveralAnswers {},
    };
    Err(InputError::new(Field::Puzzle, problem))
}

/// Collects the answers that include the placed knobs. It stops at two, which is enough to refuse the puzzle.
fn try_every_case(mut position: Position, answers: &mut Vec<Spots>) {
    if position.knobs_left == 0 {
        if position.unmet.is_empty() {
            answers.push(position.placed_knobs);
        }
        return;
    }
    // Branch on the clue with the fewest cells. Once every clue is met, a knob may be on any open cell.
    let fewest_cells = position.unmet.iter().map(|clue| clue.cells).min_by_key(|cells| cells.len());
    for spot in fewest_cells.unwrap_or(position.open_cells).iter() {
        if answers.len() > 1 {
            return;
        }
        let mut with_knob = position.clone();
        with_knob.place(spot);
        try_every_case(with_knob, answers);
        position.rule_out(spot.into());
    }
}
