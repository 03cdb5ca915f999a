//! Bingo as a game: the player places only the numbers that win first, and the rest is filled in.
//!
//! A shape wins on the earliest call exactly when each of its squares holds a number of its own that is called
//! by then. Hints work on the shape, among those that can, with the fewest squares still to put right. An
//! added number puts one right, and a removal spoils none of that shape's, so the hints come to an end.

use std::ops::RangeInclusive;

use super::{Call, Card, Pattern, Puzzle, Shape, Square, solve};
use crate::hint::{Action, Hint, block};
use crate::message::Advice;

/// The sizes of shape that serve as the place to look. A smaller one would give the square away.
const SHOWN_WHOLE: RangeInclusive<usize> = 4..=9;

/// The best way on from a card.
struct Plan<'a> {
    /// The calls up to the earliest win.
    early: &'a [Call],
    shape: Shape,
    /// The numbers of the card that are right for the shape.
    kept: Card,
    /// How many more it needs.
    missing: usize,
}

impl<'a> Plan<'a> {
    /// `None` if no card can win.
    fn new(puzzle: &'a Puzzle, card: &Card) -> Option<Self> {
        let early = &puzzle.calls[..solve(puzzle).call?];
        let called = Call::tally(early);
        let mut best: Option<(Self, usize)> = None;
        for shape in puzzle.shapes() {
            if shape.needs().iter().zip(called).any(|(&needed, called)| needed > called) {
                continue;
            }
            let (mut kept, mut placed, mut missing) = (Card::default(), 0, 0);
            for square in shape.numbered() {
                if is_among(early, card[square]) && may_stand(&kept, square, card[square]) {
                    kept[square] = card[square];
                    placed += 1;
                } else {
                    missing += 1;
                }
            }
            // In a tie, stay with the shape that the player has begun.
            if best.as_ref().is_none_or(|(best, most)| (missing, *most) < (best.missing, placed)) {
                best = Some((Self { early, shape, kept, missing }, placed));
            }
        }
        best.map(|(plan, _)| plan)
    }
}

/// The numbers in the smallest shape that wins earliest, if any can win.
pub fn par(puzzle: &Puzzle) -> Option<usize> {
    Plan::new(puzzle, &Card::default()).map(|plan| plan.missing)
}

pub fn completed(puzzle: &Puzzle, card: &Card) -> Option<Card> {
    let valid = match Plan::new(puzzle, card) {
        Some(plan) => (plan.missing == 0).then(|| with_valid_numbers(plan.kept, card)),
        None => Some(with_valid_numbers(Card::default(), card)).filter(|valid| valid == card),
    };
    valid.map(Card::filled_in)
}

pub fn hint(puzzle: &Puzzle, card: &Card) -> Option<Hint> {
    let Some(Plan { early, shape, kept, .. }) = Plan::new(puzzle, card) else {
        let valid = with_valid_numbers(Card::default(), card);
        let square = Shape::WHOLE_CARD.squares().find(|&square| card[square] != valid[square])?;
        return Some(in_column(Action::Remove, square, Advice::CannotStand { number: card[square] }));
    };
    let square = shape.numbered().find(|&square| kept[square] == 0)?;
    let (held, call, name) = (card[square], early.len(), name_of(puzzle, shape).into());
    if held != 0 && !may_stand(&kept, square, held) {
        return Some(in_column(Action::Remove, square, Advice::CannotStand { number: held }));
    }
    // A number that is not on the card yet saves the move of taking it off.
    let numbers = early.iter().map(|call| i32::from(call.number()));
    let number = numbers
        .filter(|&number| may_stand(&kept, square, number))
        .min_by_key(|&number| square_of(card, number).is_some())?;
    if let Some(elsewhere) = square_of(card, number) {
        return Some(in_column(
            Action::Remove,
            elsewhere,
            Advice::NeededElsewhere { number, shape: name, call },
        ));
    }
    let advice = match held {
        0 => Advice::PlaceNumber { number, shape: name, call },
        late => Advice::ReplaceLate { number, shape: name, call, late },
    };
    let mut hint = in_column(Action::Add, square, advice);
    hint.number = Some(number as u8);
    // The advice speaks of "this" shape, so that is what must be tinted.
    if SHOWN_WHOLE.contains(&shape.squares().count()) {
        hint.look = shape.cells();
    }
    Some(hint)
}

fn in_column(action: Action, (row, column): Square, advice: Advice) -> Hint {
    Hint::new(action, (row as i32, column as i32), block((0, column as i32), (5, 1)), advice)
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
fn may_stand(card: &Card, square: Square, number: i32) -> bool {
    Call::new(number.into()).is_some_and(|call| call.column() == square.1)
        && square_of(card, number).is_none()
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
