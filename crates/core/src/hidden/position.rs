//! What is left to find once some knobs are placed. Making one takes the step Clear.

use super::Clue;
use crate::doorknob::{Key, Spot, Spots};

/// A clue that no knob meets yet, and the cells on which one could.
#[derive(Clone, Copy, Debug)]
pub struct Need {
    pub key: Key,
    pub cells: Spots,
}

/// The cells that would meet any of these needs.
pub fn cells_of(needs: &[Need]) -> Spots {
    needs.iter().fold(Spots::default(), |cells, need| cells | need.cells)
}

#[derive(Clone, Debug)]
pub struct Position {
    pub placed: Spots,
    /// The cells that no clue clears and no knob has taken.
    pub open: Spots,
    pub needs: Vec<Need>,
    pub knobs_left: usize,
}

impl Position {
    /// The position before any knob is placed on the `floor`.
    pub fn new(clues: &[Clue], floor: Spots, knobs: usize) -> Self {
        let open = clues.iter().fold(floor, |open, clue| open - clue.cleared());
        let needs = clues.iter().map(|clue| Need { key: clue.key(), cells: clue.ring() & open }).collect();
        Self { placed: Spots::default(), open, needs, knobs_left: knobs }
    }

    /// There must be a knob left.
    pub fn place(&mut self, spot: Spot) {
        self.placed = self.placed.with(spot);
        self.open = self.open - spot.into();
        self.needs.retain(|need| !need.cells.contains(spot));
        self.knobs_left -= 1;
    }

    /// Takes it that these cells hold no knob.
    pub fn rule_out(&mut self, cells: Spots) {
        self.open = self.open - cells;
        for need in &mut self.needs {
            need.cells = need.cells - cells;
        }
    }

    /// The first thing that `find` finds in a group of so many needs of which no two share a cell. Each need of
    /// such a group takes a knob of its own.
    pub fn find_in_groups<T>(&self, size: usize, mut find: impl FnMut(&[Need]) -> Option<T>) -> Option<T> {
        let mut found = None;
        grow_group(&mut Vec::new(), size, &self.needs, &mut |group| {
            found = find(group);
            found.is_some()
        });
        found
    }
}

/// Completes `group` from `rest` in every way, until one `is_wanted`.
fn grow_group(
    group: &mut Vec<Need>,
    size: usize,
    rest: &[Need],
    is_wanted: &mut dyn FnMut(&[Need]) -> bool,
) -> bool {
    if group.len() == size {
        return is_wanted(group);
    }
    let taken = cells_of(group);
    let still_wanted = size - group.len();
    for (at, &need) in rest.iter().enumerate().take((rest.len() + 1).saturating_sub(still_wanted)) {
        if need.cells.overlaps(taken) {
            continue;
        }
        group.push(need);
        if grow_group(group, size, &rest[at + 1..], is_wanted) {
            return true;
        }
        group.pop();
    }
    false
}
