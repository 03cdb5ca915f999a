//! Simpler puzzles: fewer foods, a lower N, and food nearer to the origin.

use super::{Cell, Puzzle, cases_v1};
use crate::simpler::{MAX_CHANGED_SINGLY, Size, Smaller, cuts, without};

/// The cases open with this many that are written out and have at most five foods.
const SMALLEST_CASES: usize = 15;
/// Any coordinate that is allowed comes to 0 after this many halvings.
const MAX_HALVINGS: u32 = 30;

/// Foods keep their order, since programs often take the first N. Those that land on one cell become one.
pub(super) fn simpler(puzzle: &Puzzle) -> Vec<Puzzle> {
    let food = puzzle.food();
    let n = puzzle.n();
    let mut smaller = Smaller::than(puzzle, size);
    let mut offer = |food: &[Cell], n: usize| {
        if let Ok(mut puzzle) = Puzzle::new(food, 0) {
            puzzle.want_at_most(n);
            smaller.offer(puzzle);
        }
    };

    for cut in &cuts(food.len()) {
        let kept = without(food, cut);
        offer(&kept, n);
        offer(&kept, n.saturating_sub(cut.len()));
    }
    for lower in [n.min(2), n / 2, n.saturating_sub(1)] {
        offer(food, lower);
    }

    offer(&food.iter().map(|cell| Cell::new(cell.x / 2, cell.y / 2)).collect::<Vec<_>>(), n);
    // A food goes all the way to an axis, half of the way, a quarter, and so on: a binary search. The first
    // food is also tried with the others moving along, which keeps their shape.
    let rounds = if food.len() <= MAX_CHANGED_SINGLY { MAX_HALVINGS } else { 0 };
    for halvings in 0..rounds {
        for (at, cell) in food.iter().enumerate() {
            for step in [(-cell.x / (1 << halvings), 0), (0, -cell.y / (1 << halvings))] {
                if step == (0, 0) {
                    continue;
                }
                if at == 0 {
                    offer(&food.iter().map(|cell| cell.step(step)).collect::<Vec<_>>(), n);
                }
                let mut moved = food.to_vec();
                moved[at] = cell.step(step);
                offer(&moved, n);
            }
        }
    }
    // A failure may depend on many foods at once, and yet show on one of the smallest cases.
    for case in cases_v1::cases(0).take(SMALLEST_CASES) {
        smaller.offer(case);
    }
    smaller.puzzles
}

fn size(Puzzle { food, n }: &Puzzle) -> Size {
    let spread = food.iter().map(|cell| u64::from(cell.x.unsigned_abs() + cell.y.unsigned_abs())).sum();
    [food.len() as u64, *n as u64, spread, 0]
}
