//! The first version of the cases, which never changes: people have saved outputs for it.
//!
//! Each has a key and a knob, and no knob burns yet.

use super::{House, Key, Keys, Puzzle, Spot, Spots, press};
use crate::random::Random;

/// Keys and a house, each aimed at one common mistake.
pub(super) const TRICKY: [(&str, &str); 12] = [
    ("1", "D"),                           // the key lies on the knob
    ("2", " D D"),                        // one press, a tie
    ("22", " D D"),                       // two presses, a tie
    ("11", "D D"),                        // a burning knob is still nearest
    ("12", "D    D"),                     // two keys share a knob
    ("q", "D  D"),                        // the rows are staggered
    ("1", "\n\n  D\nD"),                  // Manhattan, not Euclid or Chebyshev
    ("p", "D\n                   D"),     // the last column
    ("0", " D                D"),         // 0 is at the right end
    ("z", "\n\n\nD  D"),                  // empty top rows count
    ("m", "                   D\n\n\nD"), // opposite corners
    ("s", "\n    D\n   D D\n    D"),      // a tie in four directions
];

/// An endless run of puzzles, small and tricky first.
pub(super) fn cases(seed: u64) -> impl Iterator<Item = Puzzle> {
    let mut random = Random::new(seed);
    (0..).map(move |index| nth(index, &mut random))
}

/// The case at `index`, if `random` has made those before it.
fn nth(index: usize, random: &mut Random) -> Puzzle {
    TRICKY.get(index).map_or_else(|| generate(random, index - TRICKY.len()), read)
}

pub(super) fn read(&(keys, house): &(&str, &str)) -> Puzzle {
    let read = || Puzzle::new(keys.parse()?, house.parse()?);
    read().unwrap_or_else(|error| panic!("a case is badly written: {error}"))
}

/// A random puzzle. Later ones may have more knobs and more presses, and every third presses keys with a tie.
fn generate(random: &mut Random, index: usize) -> Puzzle {
    let mut spots: Vec<Spot> = Spot::all().collect();
    random.shuffle(&mut spots);
    let knobs = 2 + random.below((2 + index / 4).min(40));
    spots.truncate(knobs);
    let house = House::new(spots.into_iter().collect(), Spots::default());

    let mut alphabet: Vec<Key> = Key::all().collect();
    let is_tied = |key: &Key| press(house, *key).nearest.len() > 1;
    if index.is_multiple_of(3) && alphabet.iter().any(is_tied) {
        alphabet.retain(is_tied);
    }
    random.shuffle(&mut alphabet);
    let presses = 1 + random.below((2 + index / 5).min(30));
    alphabet.truncate(presses);
    Puzzle { keys: Keys((0..presses).map(|_| random.pick(&alphabet)).collect()), house }
}
