//! The first version of the cases, which never changes: people have saved outputs for it.
//!
//! Each calls all 75 numbers, as the challenge promises.

use super::card::COLUMNS_BESIDE_CENTRE;
use super::{Call, LETTERS, Puzzle};
use crate::random::Random;

/// The letters of the opening calls, which end with the win.
const TRICKY: [&str; 24] = [
    // The quickest of each kind of win.
    "BIGO",
    "NNNN",
    "OGIB",
    "BBBBB",
    "IIIII",
    "GGGGG",
    "OOOOO",
    // N is not needed for a row, and four of another letter are not enough.
    "BINGO",
    "BNNNN",
    "BBBBIGO",
    "NNNBIGO",
    // A row and a column finish one call apart.
    "BIGNNNN",
    "OOOOBIO",
    "GGGGNNNG",
    // Every call up to the latest possible win.
    "BBIIGO",
    "BIBIBIBIB",
    "OOOGGGNNNN",
    "BBBIIIGGGNO",
    "IIIIGGGGOOOB",
    "BBBBIIIIGGGGG",
    "BBBBIIIIOOOONG",
    "IIIIGGGGOOOONNB",
    "BBBBIIIIGGGGNNNN",
    "BBBBIIIIGGGGNNNO",
];

/// An endless run of puzzles, quick and tricky wins first.
pub(super) fn cases(seed: u64) -> impl Iterator<Item = Puzzle> {
    let mut random = Random::new(seed);
    (0..).map(move |index| nth(index, &mut random))
}

/// The case at `index`, if `random` has made those before it.
fn nth(index: usize, random: &mut Random) -> Puzzle {
    let mut calls: Vec<Call> = Call::all().collect();
    random.shuffle(&mut calls);
    let opening = match TRICKY.get(index) {
        Some(letters) => columns_of(letters),
        None if index.is_multiple_of(2) => Vec::new(),
        None => slow_opening(random),
    };
    for (turn, column) in opening.into_iter().enumerate() {
        let next = calls[turn..].iter().position(|call| call.column() == column).unwrap_or(0);
        calls.swap(turn, turn + next);
    }
    Puzzle { calls: calls.into_iter().collect(), pattern: None }
}

fn columns_of(letters: &str) -> Vec<usize> {
    letters.chars().filter_map(|letter| LETTERS.iter().position(|known| known.starts_with(letter))).collect()
}

/// Calls that avoid one letter of the row for a while, which random orders seldom do.
fn slow_opening(random: &mut Random) -> Vec<usize> {
    let absent = random.pick(&COLUMNS_BESIDE_CENTRE);
    let mut columns = columns_of("BBBBIIIINNNGGGGOOOO");
    columns.retain(|&column| column != absent);
    random.shuffle(&mut columns);
    columns.truncate(4 + random.below(12));
    columns
}
