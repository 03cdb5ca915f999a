//! Simpler puzzles: fewer keys, fewer knobs, and knobs nearer to the first key.

use std::cmp::Ordering;

use super::{House, Key, Keys, Puzzle, Spot, Spots};
use crate::simpler::{MAX_CHANGED_SINGLY, Size, Smaller, cuts, without};

/// Each has a key and a knob, and no knob burns. So nothing is simpler than a puzzle with no key or no knob.
pub(super) fn simpler(puzzle: &Puzzle) -> Vec<Puzzle> {
    let keys = &puzzle.keys.0[..];
    let knobs: Vec<Spot> = puzzle.house.knobs().iter().collect();
    if keys.is_empty() || knobs.is_empty() {
        return Vec::new();
    }
    let mut smaller = Smaller::than(puzzle, size);
    let mut offer = |keys: &[Key], knobs: &[Spot]| {
        let house = House::new(knobs.iter().copied().collect(), Spots::default());
        smaller.offer(Puzzle { keys: Keys(keys.to_vec()), house });
    };

    for cut in &cuts(keys.len()) {
        offer(&without(keys, cut), &knobs);
    }
    for cut in &cuts(knobs.len()) {
        offer(keys, &without(&knobs, cut));
    }
    // What several keys do to one knob, one key pressed twice often does too.
    if keys.len() > 2 {
        for &key in keys.iter().take(MAX_CHANGED_SINGLY) {
            offer(&[key, key], &knobs);
        }
    }
    if knobs.len() <= MAX_CHANGED_SINGLY {
        let nearer = |&knob: &Spot| step_towards(knob, keys[0].spot());
        // Knobs that move together stay tied.
        offer(keys, &knobs.iter().map(nearer).collect::<Vec<_>>());
        for at in 0..knobs.len() {
            let mut moved = knobs.clone();
            moved[at] = nearer(&knobs[at]);
            offer(keys, &moved);
        }
    }
    // If any knob was burning, the same puzzle with its fires put out already counts as simpler.
    offer(keys, &knobs);
    smaller.puzzles
}

fn size(Puzzle { keys, house }: &Puzzle) -> Size {
    let spread: usize = house.knobs().iter().map(|knob| usize::from(knob.distance(keys.0[0].spot()))).sum();
    [house.burning().len(), keys.0.len(), house.knobs().len(), spread].map(|part| part as u64)
}

/// One step along the row, or else along the column.
fn step_towards(from: Spot, to: Spot) -> Spot {
    let step = |from: u8, to: u8| match from.cmp(&to) {
        Ordering::Less => from + 1,
        Ordering::Equal => from,
        Ordering::Greater => from - 1,
    };
    let row = if from.column() == to.column() { step(from.row(), to.row()) } else { from.row() };
    Spot::new(row, step(from.column(), to.column())).unwrap_or(from)
}
