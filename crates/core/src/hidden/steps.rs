//! The named steps. Each proves that one cell holds a knob, by a reason that fits in a few sentences.
//!
//! So a puzzle that they finish has no other answer. They need nothing but the knobs that are placed, and a right
//! knob never makes them harder, so they can go on from any part of the answer.
//!
//! Holes are chosen by what these steps can do. A step that did more or less would change released holes.

use super::position::{Need, Position, cells_of};
use crate::doorknob::Spot;

/// From the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    /// A clue has one cell left.
    OnlySpot,
    /// One knob is left, and it must meet every clue that is left.
    LastKnob,
    /// As many clues share no cell as there are knobs left, so every knob is on a cell of theirs. That leaves
    /// another clue one cell.
    Budget,
}

#[derive(Clone, Debug)]
pub struct Deduction {
    pub step: Step,
    pub spot: Spot,
    /// The clues whose knob this is.
    pub meets: Vec<Need>,
    /// The clues of a budget, which take a knob each.
    pub group: Vec<Need>,
}

/// The easiest deduction there is, if it is no harder than `hardest`.
pub fn next(position: &Position, hardest: Step) -> Option<Deduction> {
    only_spot(position).or_else(|| match position.knobs_left {
        1 if hardest >= Step::LastKnob => last_knob(position),
        2.. if hardest >= Step::Budget => budget(position),
        _ => None,
    })
}

/// Places knobs for as long as steps no harder than `hardest` can, and gives how many are left.
pub fn follow(position: &mut Position, hardest: Step) -> usize {
    while let Some(deduction) = next(position, hardest) {
        position.place(deduction.spot);
    }
    position.knobs_left
}

fn only_spot(position: &Position) -> Option<Deduction> {
    if position.knobs_left == 0 {
        return None;
    }
    position.needs.iter().find_map(|&need| {
        let spot = need.cells.only()?;
        Some(Deduction { step: Step::OnlySpot, spot, meets: vec![need], group: Vec::new() })
    })
}

fn last_knob(position: &Position) -> Option<Deduction> {
    let spot = only_common_cell(&position.needs)?;
    // The reason names no clue that it can do without.
    let meets = without_spares(position.needs.clone(), |needs| only_common_cell(needs).is_some());
    Some(Deduction { step: Step::LastKnob, spot, meets, group: Vec::new() })
}

fn only_common_cell(needs: &[Need]) -> Option<Spot> {
    needs.iter().map(|need| need.cells).reduce(|common, cells| common & cells)?.only()
}

fn budget(position: &Position) -> Option<Deduction> {
    position.find_in_groups(position.knobs_left, |group| {
        let allowed = cells_of(group);
        position.needs.iter().find_map(|&need| {
            let spot = (need.cells & allowed).only()?;
            Some(Deduction { step: Step::Budget, spot, meets: vec![need], group: group.to_vec() })
        })
    })
}

/// Takes away each item without which the rest `are_enough`, from the last to the first.
pub fn without_spares<T>(mut items: Vec<T>, are_enough: impl Fn(&[T]) -> bool) -> Vec<T> {
    for at in (0..items.len()).rev() {
        let item = items.remove(at);
        if !are_enough(&items) {
            items.insert(at, item);
        }
    }
    items
}
