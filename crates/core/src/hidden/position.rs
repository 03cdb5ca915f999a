//! What is left to find once some knobs are placed. Cells that are too near to a clue are ruled out at the start.

use super::Clue;
use crate::doorknob::{Key, Spot, Spots};

/// A clue that no knob meets yet, and the cells on which a knob would meet it.
#[derive(Clone, Copy, Debug)]
pub struct UnmetClue {
    pub key: Key,
    pub cells: Spots,
}

/// The cells that would meet any of these clues.
pub fn cells_of(clues: &[UnmetClue]) -> Spots {
    clues.iter().fold(Spots::default(), |cells, clue| cells | clue.cells)
}

#[derive(Clone, Debug)]
pub struct Position {
    pub placed_knobs: Spots,
    /// The cells that no clue clears and no knob has taken.
    pub open_cells: Spots,
    pub unmet: Vec<UnmetClue>,
    pub knobs_left: usize,
}

impl Position {
    /// The position before any knob is placed on the `floor`.
    pub fn new(clues: &[Clue], floor: Spots, knob_count: usize) -> Self {
        let open_cells = clues.iter().fold(floor, |open_cells, clue| open_cells - clue.cleared());
        let unmet =
            clues.iter().map(|clue| UnmetClue { key: clue.key(), cells: clue.ring() & open_cells }).collect();
        Self { placed_knobs: Spots::default(), open_cells, unmet, knobs_left: knob_count }
    }

    /// Places a knob. There must be one left.
    pub fn place(&mut self, spot: Spot) {
        self.placed_knobs = self.placed_knobs.with(spot);
        self.open_cells = self.open_cells - spot.into();
        self.unmet.retain(|clue| !clue.cells.contains(spot));
        self.knobs_left -= 1;
    }

    /// Assumes that these cells hold no knob.
    pub fn rule_out(&mut self, cells: Spots) {
        self.open_cells = self.open_cells - cells;
        for clue in &mut self.unmet {
            clue.cells = clue.cells - cells;
        }
    }

    /// Calls `find` on each group of `size` unmet clues of which no two share a cell, and returns its first `Some`.
    /// Each clue of such a group needs a knob of its own.
    pub fn find_in_disjoint_groups<T>(
        &self,
        size: usize,
        mut find: impl FnMut(&[UnmetClue]) -> Option<T>,
    ) -> Option<T> {
        let mut found = None;
        grow_group(&mut Vec::new(), size, &self.unmet, &mut |group| {
            found = find(group);
            found.is_some()
        });
        found
    }
}

/// Completes `group` from `rest` in every way, until `is_wanted` accepts a group. Returns whether it did.
fn grow_group(
    group: &mut Vec<UnmetClue>,
    size: usize,
    rest: &[UnmetClue],
    is_wanted: &mut dyn FnMut(&[UnmetClue]) -> bool,
) -> bool {
    if group.len() == size {
        return is_wanted(group);
    }
    let taken = cells_of(group);
    let missing = size - group.len();
    // A later choice would leave too few clues after it to complete the group.
    let choices = (rest.len() + 1).saturating_sub(missing);
    for (at, &clue) in rest.iter().enumerate().take(choices) {
        if clue.cells.overlaps(taken) {
            continue;
        }
        group.push(clue);
        if grow_group(group, size, &rest[at + 1..], is_wanted) {
            return true;
        }
        group.pop();
    }
    false
}
