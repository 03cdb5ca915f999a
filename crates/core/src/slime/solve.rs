//! Finds a valid network.

use super::network::Survey;
use super::{Cell, Puzzle};
use crate::InputError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub cells: Vec<Cell>,
    /// No network has fewer cells than this.
    pub lower_bound: usize,
}

impl Solution {
    /// Whether no network is smaller.
    pub fn proven(&self) -> bool {
        self.lower_bound == self.cells.len()
    }
}

/// Fails only if the network would be past the limit on cells.
pub fn solve(puzzle: &Puzzle) -> Result<Solution, InputError> {
    let survey = Survey::new(puzzle)?;
    Ok(Solution { cells: survey.first.grow(puzzle), lower_bound: survey.lower_bound })
}
