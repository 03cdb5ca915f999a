//! Bingo as a game: the player places only the numbers that win first, and the rest is filled in.
//!
//! A shape wins on the earliest call exactly when each of its squares holds a number of its own that is called
//! by then. Of the shapes that can win so early, hints work on the one with the fewest squares still to put
//! right. Adding a number puts one square right, and a removal never spoils a square of that shape, so the
//! hints come to an end.

use std::ops::RangeInclusive;

use super::{Call, Card, Pattern, Puzzle, Shape, Square, solve};
use crate::hint::{Action, Hint, rectangle};
use crate::message::Advice;

/// A hint shows a shape of these sizes whole, as the place to look. A smaller one would give the square away.
const SHOWN_WHOLE: RangeInclusive<usize> = 4..=9;

/// The best way to go on from a card.
struct Plan<'a> {
    /// The calls up to the earliest win.
    early_calls: &'a [Call],
    shape: Shape,
    /// The player's card, with only those numbers that are right for the shape.
    correct: Card,
    /// How many of the shape's squares are right.
    correct_count: usize,
    /// How many are not.
    missing_count: usize,
}

impl<'a> Plan<'a> {
    /// `None` if no card can win.
    fn new(puzzle: &'a Puzzle, card: &Card) -> Option<Self> {
        let early_calls = &puzzle.calls[..solve(puzzle).call?];
        let called = Call::tally(early_calls);
        let mut best: Option<Self> = None;
        for shape in puzzle.shapes() {
            if shape.needs().iter().zip(called).any(|(&needed, called)| needed > called) {
                continue;
            }
            let plan = Self::for_shape(shape, early_calls, card);
            if best.as_ref().is_none_or(|best| plan.is_better_than(best)) {
                best = Some(plan);
            }
        }
        best
    }

    fn for_shape(shape: Shape, early_calls: &'a [Call], card: &Card) -> Self {
        let mut plan =
            Self { early_calls, shape, correct: Card::default(), correct_count: 0, missing_count: 0 };
        for square in shape.numbered() {
            if is_among(early_calls, card[square]) && may_stand(&plan.correct, square, card[square]) {
                plan.correct[square] = card[square];
                plan.correct_count += 1;
            } else {
                plan.missing_count += 1;
            }
        }
        plan
    }

    fn is_better_than(&self, other: &Self) -> bool {
        if self.missing_count == other.missing_count {
            // In a tie, stay with the shape that the player has begun.
            self.correct_count > other.correct_count
        } else {
            self.missing_count < other.missing_count
        }
    }
}

/// How many numbers the smallest shape that wins earliest needs, if any can win.
pub fn par(puzzle: &Puzzle) -> Option<usize> {
    Plan::new(puzzle, &Card::default()).map(|plan| plan.missing_count)
}

/// The player's card with its other squares filled in, if it wins as early as any can. Where no card can win,
/// it need only be valid.
pub fn completed(puzzle: &Puzzle, card: &Card) -> Option<Card> {
    let valid = match Plan::new(puzzle, card) {
        Some(plan) => (plan.missing_count == 0).then(|| with_valid_numbers(plan.correct, card)),
        None => Some(with_valid_numbers(Card::default(), card)).filter(|valid| valid == card),
    };
    valid.map(Card::filled_in)
}

pub fn hint(puzzle: &Puzzle, card: &Card) -> Option<Hint> {
    let Some(Plan { early_calls, shape, correct, .. }) = Plan::new(puzzle, card) else {
        // No card can win, so all that is left to do is to take off the invalid numbers.
        let valid = with_valid_numbers(Card::default(), card);
        let square = Shape::WHOLE_CARD.squares().find(|&square| card[square] != valid[square])?;
        return Some(hint_at(Action::Remove, square, Advice::CannotStand { number: card[square] }));
    };
    let square = shape.numbered().find(|&square| correct[square] == 0)?;
    let current = card[square];
    if current != 0 && !may_stand(&correct, square, current) {
        return Some(hint_at(Action::Remove, square, Advice::CannotStand { number: current }));
    }
    // A number that is not on the card yet saves the move of taking it off.
    let numbers = early_calls.iter().map(|call| i32::from(call.number()));
    let number = numbers
        .filter(|&number| may_stand(&correct, square, number))
        .min_by_key(|&number| square_of(card, number).is_some())?;
    let call = early_calls.len();
    let name = name_of(puzzle, shape).into();
    if let Some(elsewhere) = square_of(card, number) {
        let advice = Advice::NeededElsewhere { number, shape: name, call };
        return Some(hint_at(Action::Remove, elsewhere, advice));
    }
    let advice = match current {
        0 => Advice::PlaceNumber { number, shape: name, call },
        late => Advice::ReplaceLate { number, shape: name, call, late },
    };
    let mut hint = hint_at(Action::Add, square, advice);
    hint.number = Some(number as u8);
    // The advice speaks of "this" shape, so that is what must be tinted.
    if SHOWN_WHOLE.contains(&shape.squares().count()) {
        hint.look = shape.cells();
    }
    Some(hint)
}

/// A hint whose place to look is the square's column.
fn hint_at(action: Action, (row, column): Square, advice: Advice) -> Hint {
    Hint::new(action, (row as i32, column as i32), rectangle((0, column as i32), (5, 1)), advice)
}

fn name_of(puzzle: &Puzzle, shape: Shape) -> &'static str {
    match shape.cells()[..] {
        _ if puzzle.pattern.unwrap_or_default() != Pattern::Line => "pattern",
        [(row, _), (next, _), ..] if row == next => "row",
        [(_, column), (_, next), ..] if column == next => "column",
        _ => "diagonal",
    }
}

fn is_among(calls: &[Call], number: i32) -> bool {
    calls.iter().any(|call| i32::from(call.number()) == number)
}

fn square_of(card: &Card, number: i32) -> Option<Square> {
    card.0.as_flattened().iter().position(|&held| held == number).map(|at| (at / 5, at % 5))
}

/// Whether the number belongs in the square's column, and is not on the card yet.
fn may_stand(card: &Card, (_, column): Square, number: i32) -> bool {
    Call::new(number.into()).is_some_and(|call| call.column() == column) && square_of(card, number).is_none()
}

/// `kept`, with every other number of `card` that may stand where it is.
fn with_valid_numbers(mut kept: Card, card: &Card) -> Card {
    for square in Shape::WHOLE_CARD.numbered() {
        if may_stand(&kept, square, card[square]) {
            kept[square] = card[square];
        }
    }
    kept
}
