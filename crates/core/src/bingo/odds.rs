//! The chance that a random card wins on the same call as ours.
//!
//! No card wins sooner, so it ties exactly when some shape is full by then. Inclusion and exclusion over
//! the sets of shapes counts those cards, in whole numbers: the columns are dealt independently.

use super::{Call, Puzzle, Shape, solve};

/// The exact chance that one random card wins on the same call as ours, or 0 if none can win.
pub fn tie_chance(puzzle: &Puzzle) -> f64 {
    let Some(call) = solve(puzzle).call else { return 0.0 };
    let called = Call::tally(&puzzle.calls[..call]);
    cards_filling_any(&puzzle.shapes(), Shape::default(), called) as f64
        / cards_filling(Shape::default(), called) as f64
}

/// How many cards fill `filled` and at least one of `shapes` as well.
fn cards_filling_any(shapes: &[Shape], filled: Shape, called: [usize; 5]) -> i128 {
    let Some((&first, others)) = shapes.split_first() else { return 0 };
    let both = filled | first;
    let with_first = match cards_filling(both, called) {
        0 => 0,
        cards => cards - cards_filling_any(others, both, called),
    };
    with_first + cards_filling_any(others, filled, called)
}

/// How many cards have a called number on every square of `shape`.
fn cards_filling(shape: Shape, called: [usize; 5]) -> i128 {
    let needs = shape.needs();
    let squares = Shape::WHOLE_CARD.needs();
    // In each column, the shape's squares are dealt first, from the called numbers. The other squares may
    // hold any number that is left.
    let choices = |column: usize, dealt: usize| {
        let pool = if dealt < needs[column] { called[column] } else { Call::PER_COLUMN.into() };
        pool.saturating_sub(dealt) as i128
    };
    (0..5).flat_map(|column| (0..squares[column]).map(move |dealt| choices(column, dealt))).product()
}
