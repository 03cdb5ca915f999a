//! Simpler puzzles: an earlier win, and then calls that are nearer to ascending order.

use std::ops::Range;

use super::{Call, Pattern, Puzzle, solve};
use crate::simpler::{Size, Smaller, cuts, without};

/// Each calls all 75 numbers and is won by a line. Any other puzzle is first changed to be like that.
pub(super) fn simpler(puzzle: &Puzzle) -> Vec<Puzzle> {
    let whole = Puzzle::opening_with(&[&puzzle.calls]);
    let calls = &whole.calls[..];
    let solution = solve(&whole);
    let (opening, rest) = calls.split_at(solution.call.unwrap_or(0));
    let mut smaller = Smaller::than(puzzle, size);
    let mut offer = |parts: &[&[Call]]| smaller.offer(Puzzle::opening_with(parts));

    // The simplest game of all, and then this win with no other call before it.
    offer(&[&[1, 16, 46, 61].into_iter().filter_map(Call::new).collect::<Vec<_>>()]);
    let is_on = |call: Call, &(row, column): &(i32, i32)| {
        solution.card[(row as usize, column as usize)] == i32::from(call.number())
    };
    let mut winning = opening.to_vec();
    winning.retain(|&call| solution.squares.iter().any(|square| is_on(call, square)));
    offer(&[&winning]);
    // A call that the win does not need goes to the end, or to just after the win in case it still matters.
    for cut in &cuts(opening.len()) {
        let kept = without(opening, cut);
        offer(&[&kept, rest]);
        offer(&[&kept, calls]);
    }
    // The win stays where it is, and the numbers are put in order: first after it, then before it.
    for unsorted in [0, 1, 2, 4, 8, 16, 32] {
        offer(&[opening, &rest[..unsorted]]);
    }
    let mut stretches = cuts(opening.len());
    stretches.insert(0, 0..calls.len());
    for stretch in stretches {
        offer(&[&sorted_within_letters(calls, stretch)]);
    }
    // If the puzzle had a pattern or too few calls, the whole game with a line already counts as simpler.
    offer(&[calls]);
    smaller.puzzles
}

/// The calls, after each of these turns has been given the lowest call of its letter from that turn on.
fn sorted_within_letters(calls: &[Call], turns: Range<usize>) -> Vec<Call> {
    let mut calls = calls.to_vec();
    for turn in turns {
        for later in turn..calls.len() {
            if calls[later].column() == calls[turn].column() && calls[later].number() < calls[turn].number() {
                calls.swap(turn, later);
            }
        }
    }
    calls
}

fn size(puzzle: &Puzzle) -> Size {
    let calls = &puzzle.calls;
    let has_pattern = puzzle.pattern.unwrap_or_default() != Pattern::Line;
    let lower_later =
        |turn: usize| calls[turn..].iter().filter(|call| call.number() < calls[turn].number()).count();
    let inversions = (0..calls.len()).map(lower_later).sum();
    let uncalled = usize::from(Call::COUNT) - calls.len();
    [has_pattern.into(), uncalled, solve(puzzle).call.unwrap_or(0), inversions].map(|part| part as u64)
}
