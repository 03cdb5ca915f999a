//! The named steps. Each proves that one cell holds a knob, by a reason that fits in a few sentences.
//!
//! So a puzzle that the steps finish has no other answer. They depend only on the knobs that are placed, and placing a
//! right knob never makes the rest harder, so they can continue from any part of the answer.
//!
//! Holes are chosen by what these steps can do. A step that did more or less would change released holes.

use super::position::{Position, UnmetClue, cells_of};
use crate::doorknob::Spot;

/// From the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    /// A clue has one cell left.
    OnlySpot,
    /// One knob is left, and it must meet every clue that is left.
    LastKnob,
    /// There are n knobs left, and n clues of which no two share a cell. So every knob is on a cell of those clues,
    /// which leaves another clue with only one cell.
    Budget,
}

#[derive(Clone, Debug)]
pub struct Deduction {
    pub step: Step,
    pub spot: Spot,
    /// The clues that single out this cell. A knob on it meets them all.
    pub met_clues: Vec<UnmetClue>,
    /// The clues of a budget, which need one knob each. It is empty for the other steps.
    pub group: Vec<UnmetClue>,
}

/// The easiest deduction there is, if it is no harder than `hardest`.
pub fn next_deduction(position: &Position, hardest: Step) -> Option<Deduction> {
    only_spot(position).or_else(|| match position.knobs_left {
        1 if hardest >= Step::LastKnob => last_knob(position),
        2.. if hardest >= Step::Budget => budget(position),
        _ => None,
    })
}

/// Places knobs for as long as steps no harder than `hardest` can, and returns how many are left.
pub fn deduce_knobs(position: &mut Position, hardest: Step) -> usize {
    while let Some(deduction) = next_deduction(position, hardest) {
        position.place(deduction.spot);
    }
    position.knobs_left
}

fn only_spot(position: &Position) -> Option<Deduction> {
    if position.knobs_left == 0 {
        return None;
    }
    position.unmet.iter().find_map(|&clue| {
        let spot = clue.cells.only()?;
        Some(Deduction { step: Step::OnlySpot, spot, met_clues: vec![clue], group: Vec::new() })
    })
}

fn last_knob(position: &Position) -> Option<Deduction> {
    let spot = only_common_cell(&position.unmet)?;
    // The hint should name only the clues that the argument needs.
    let met_clues = without_redundant(position.unmet.clone(), |clues| only_common_cell(clues).is_some());
    Some(Deduction { step: Step::LastKnob, spot, met_clues, group: Vec::new() })
}

fn only_common_cell(clues: &[UnmetClue]) -> Option<Spot> {
    clues.iter().map(|clue| clue.cells).reduce(|common, cells| common & cells)?.only()
}

fn budget(position: &Position) -> Option<Deduction> {
    position.find_in_disjoint_groups(position.knobs_left, |group| {
        let allowed = cells_of(group);
        position.unmet.iter().find_map(|&clue| {
            let spot = (clue.cells & allowed).only()?;
            Some(Deduction { step: Step::Budget, spot, met_clues: vec![clue], group: group.to_vec() })
        })
    })
}

/// Goes from the last item to the first, and removes each one if the others `are_enough` without it.
pub fn without_redundant<T>(mut items: Vec<T>, are_enough: impl Fn(&[T]) -> bool) -> Vec<T> {
    for at in (0..items.len()).rev() {
        let item = items.remove(at);
        if !are_enough(&items) {
            items.insert(at, item);
        }
    }
    items
}
