//! Every way in which the ties can fall.
//!
//! A set of knobs can be the ones that catch fire exactly when each has a press of its own and no key is
//! left without a burning knob. A key that is still left without one has all its presses free, so a
//! partial choice can be finished as long as each such key has a knob that is not yet ruled out. The
//! listing therefore meets no dead end, and the counts need no listing at all.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::matching::{Matching, PressedKey};
use super::{House, Puzzle, Spots, press};
use crate::Note;

/// The final houses that a puzzle can have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Outcomes {
    /// Distinct final houses, up to the limit.
    #[cfg_attr(feature = "typescript", tsify(type = "string[][]"))]
    pub houses: Vec<House>,
    /// Whether those are all.
    pub complete: bool,
    /// The knobs that burn in every outcome, as `[row, column]`.
    pub certain: Vec<(i32, i32)>,
    /// The knobs that burn in at least one outcome.
    pub possible: Vec<(i32, i32)>,
    /// The fewest knobs that can burn.
    pub fewest: usize,
    /// The most knobs that can burn.
    pub most: usize,
    /// What was skipped or changed while the puzzle was read.
    pub notes: Vec<Note>,
}

/// Lists up to `limit` final houses, and counts over all of them.
pub fn outcomes(puzzle: &Puzzle, limit: usize) -> Outcomes {
    let house = puzzle.house;
    let pressed_key = |(key, presses)| PressedKey { key, presses, nearest: press(house, key).nearest };
    let keys: Vec<PressedKey> =
        puzzle.keys.tally().map(pressed_key).filter(|pressed| !pressed.nearest.is_empty()).collect();
    let burning = house.burning();
    let nearest = || keys.iter().map(|pressed| pressed.nearest);
    let possible = nearest().fold(burning, |all, knobs| all | knobs);
    let certain = nearest().filter(|knobs| knobs.len() == 1).fold(burning, |all, knob| all | knob);
    let may_catch_fire = possible - burning;

    // One house past the limit shows whether the list is complete.
    let mut listing = Listing { keys: &keys, houses: Vec::new(), limit: limit.saturating_add(1) };
    listing.choose(house, may_catch_fire, &Matching::new(&keys));
    let complete = listing.houses.len() <= limit;
    listing.houses.truncate(limit);

    let unserved: Vec<PressedKey> =
        keys.iter().copied().filter(|pressed| !pressed.nearest.overlaps(burning)).collect();
    let all_waiting = (1 << unserved.len()) - 1;
    let fewest_lit = fewest_to_serve(&unserved, all_waiting, &mut FxHashMap::default()) as usize;
    Outcomes {
        houses: listing.houses,
        complete,
        certain: certain.cells(),
        possible: possible.cells(),
        fewest: burning.len() + fewest_lit,
        most: burning.len() + largest_matching(&keys, may_catch_fire),
        notes: Vec::new(),
    }
}

/// The final houses that have been found so far.
struct Listing<'a> {
    keys: &'a [PressedKey],
    houses: Vec<House>,
    limit: usize,
}

impl Listing<'_> {
    /// Tries the first `undecided` knob both lit and unlit, and goes on with the rest.
    fn choose(&mut self, house: House, undecided: Spots, matching: &Matching) {
        let may_burn = house.burning() | undecided;
        let can_finish = self.keys.iter().all(|pressed| pressed.nearest.overlaps(may_burn));
        if !can_finish || self.houses.len() == self.limit {
            return;
        }
        let Some(first) = undecided.first() else {
            self.houses.push(house);
            return;
        };
        let knob = Spots::from(first);
        let mut with_knob = matching.clone();
        if with_knob.add(first).is_ok() {
            self.choose(house.lit(knob), undecided - knob, &with_knob);
        }
        self.choose(house, undecided - knob, matching);
    }
}

/// How many of `knobs` can each have a press of its own.
fn largest_matching(keys: &[PressedKey], knobs: Spots) -> usize {
    let mut matching = Matching::new(keys);
    knobs.iter().filter(|&knob| matching.add(knob).is_ok()).count()
}

/// The fewest knobs that give each waiting key one of its nearest (a hitting set). `waiting` has a bit for each
/// of `keys`. Only keys that lie close together share a knob, so serving them from left to right keeps `memo`
/// small.
fn fewest_to_serve(keys: &[PressedKey], waiting: u64, memo: &mut FxHashMap<u64, u32>) -> u32 {
    let indexes = || (0..keys.len()).filter(|at| waiting >> at & 1 == 1);
    let Some(leftmost) = indexes().min_by_key(|&at| keys[at].key.spot().column()) else { return 0 };
    if let Some(&fewest) = memo.get(&waiting) {
        return fewest;
    }
    let still_waiting =
        |knob| indexes().filter(|&at| !keys[at].nearest.contains(knob)).map(|at| 1 << at).sum();
    let choices = keys[leftmost].nearest.iter();
    let fewest = 1 + choices.map(|knob| fewest_to_serve(keys, still_waiting(knob), memo)).min().unwrap_or(0);
    memo.insert(waiting, fewest);
    fewest
}
