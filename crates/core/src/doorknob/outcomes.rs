//! Every way in which the ties can fall.
//!
//! A set of knobs can be the ones that catch fire exactly when each has a press of its own and no key is
//! left without a burning knob. A key that is still left without one has all its presses free, so a
//! partial choice can be finished as long as each such key has a knob that is not yet ruled out. The
//! listing therefore meets no dead end, and the counts need no listing at all.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::matching::{Matching, Source};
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
pub fn outcomes(Puzzle { keys, house }: &Puzzle, limit: usize) -> Outcomes {
    let source = |(key, presses)| Source { key, presses, nearest: press(*house, key).nearest };
    let sources: Vec<Source> = keys.tally().map(source).filter(|source| !source.nearest.is_empty()).collect();
    let burning = house.burning();
    let nearest = || sources.iter().map(|source| source.nearest);
    let possible = nearest().fold(burning, |all, knobs| all | knobs);
    let certain = nearest().filter(|knobs| knobs.len() == 1).fold(burning, |all, knob| all | knob);

    let mut listing = Listing { sources: &sources, houses: Vec::new(), wanted: limit.saturating_add(1) };
    listing.choose(*house, possible - burning, &Matching::new(&sources));
    let complete = listing.houses.len() <= limit;
    listing.houses.truncate(limit);

    let mut matching = Matching::new(&sources);
    let unlit: Vec<Source> =
        sources.iter().copied().filter(|source| (source.nearest & burning).is_empty()).collect();
    Outcomes {
        houses: listing.houses,
        complete,
        certain: certain.cells(),
        possible: possible.cells(),
        fewest: burning.len()
            + fewest_to_serve(&unlit, (1 << unlit.len()) - 1, &mut FxHashMap::default()) as usize,
        most: burning.len() + (possible - burning).iter().filter(|&knob| matching.add(knob).is_ok()).count(),
        notes: Vec::new(),
    }
}

struct Listing<'a> {
    sources: &'a [Source],
    houses: Vec<House>,
    wanted: usize,
}

impl Listing<'_> {
    /// Lights or spares the first `undecided` knob, and goes on with the rest.
    fn choose(&mut self, house: House, undecided: Spots, matching: &Matching) {
        let can_finish =
            self.sources.iter().all(|source| !(source.nearest & (house.burning() | undecided)).is_empty());
        if !can_finish || self.houses.len() == self.wanted {
            return;
        }
        let Some(first) = undecided.first() else { return self.houses.push(house) };
        let (knob, mut with_knob) = (Spots::from(first), matching.clone());
        if with_knob.add(first).is_ok() {
            self.choose(house.lit(knob), undecided - knob, &with_knob);
        }
        self.choose(house, undecided - knob, matching);
    }
}

/// The fewest knobs that give each `waiting` key one of its nearest (a hitting set). Serving the keys from
/// left to right keeps the sets that come up few, as only keys close together share a knob.
fn fewest_to_serve(keys: &[Source], waiting: u64, known: &mut FxHashMap<u64, u32>) -> u32 {
    let indexes = || (0..keys.len()).filter(|at| waiting >> at & 1 == 1);
    let Some(leftmost) = indexes().min_by_key(|&at| keys[at].key.spot().column()) else { return 0 };
    if let Some(&fewest) = known.get(&waiting) {
        return fewest;
    }
    let unserved = |knob| indexes().filter(|&at| !keys[at].nearest.contains(knob)).map(|at| 1 << at).sum();
    let fewest = 1 + keys[leftmost]
        .nearest
        .iter()
        .map(|knob| fewest_to_serve(keys, unserved(knob), known))
        .min()
        .unwrap_or(0);
    known.insert(waiting, fewest);
    fewest
}
