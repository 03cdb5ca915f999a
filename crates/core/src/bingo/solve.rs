//! We choose the card, so only a call's letter matters. A shape can win as soon as each letter has been
//! called as often as the shape has squares under it, and no card can fill it sooner. The first shape
//! to reach that gets the earliest calls; every other square gets the lowest number left.

use serde::Serialize;

use super::{Call, Card, LETTERS, Puzzle, Shape};
use crate::Field;
use crate::message::{Note, Remark};

/// A card that wins as early as any can.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "BingoSolution"))]
pub struct Solution {
    /// Five rows, with 0 in the centre.
    #[cfg_attr(feature = "typescript", tsify(type = "number[][]"))]
    pub card: Card,
    /// The call that wins, from 1, if any card can win yet.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub call: Option<usize>,
    /// The winning squares as `[row, column]`, the free centre included.
    pub squares: Vec<(i32, i32)>,
    /// What is worth knowing about it.
    pub notes: Vec<Note>,
}

/// Makes the card that wins first, or the one nearest to a win if none can win yet.
pub fn solve(puzzle: &Puzzle) -> Solution {
    let shapes = puzzle.shapes();
    let mut called = [0; 5];
    for (index, call) in puzzle.calls.iter().enumerate() {
        called[call.column()] += 1;
        if let Some(&shape) = shapes.iter().find(|&&shape| shortfall(shape, called) == [0; 5]) {
            let card = card_for(shape, &puzzle.calls);
            return Solution { card, call: Some(index + 1), squares: shape.cells(), notes: Vec::new() };
        }
    }
    let letters = missing_letters(&shapes, &puzzle.calls);
    Solution {
        card: card_for(nearest_shape(&shapes, called), &puzzle.calls),
        call: None,
        squares: Vec::new(),
        notes: vec![Note::new(Field::Calls, Remark::NoWinYet { letters })],
    }
}

/// The letters that the shape nearest to a win still needs, each as often as it is needed.
pub fn missing_letters(shapes: &[Shape], calls: &[Call]) -> Vec<String> {
    let called = Call::tally(calls);
    let short = shortfall(nearest_shape(shapes, called), called);
    LETTERS.iter().zip(short).flat_map(|(&letter, count)| std::iter::repeat_n(letter.into(), count)).collect()
}

/// How many more calls a shape needs under each letter.
fn shortfall(shape: Shape, called: [usize; 5]) -> [usize; 5] {
    let needs = shape.needs();
    std::array::from_fn(|column| needs[column].saturating_sub(called[column]))
}

fn nearest_shape(shapes: &[Shape], called: [usize; 5]) -> Shape {
    let calls_short = |shape: &Shape| shortfall(*shape, called).iter().sum::<usize>();
    shapes.iter().copied().min_by_key(calls_short).unwrap_or_default()
}

fn card_for(shape: Shape, calls: &[Call]) -> Card {
    let mut card = Card::default();
    for column in 0..LETTERS.len() {
        let squares = shape.numbered().filter(|&(_, under)| under == column);
        let numbers = calls.iter().filter(|call| call.column() == column);
        for (square, call) in squares.zip(numbers) {
            card[square] = call.number().into();
        }
    }
    card.filled_in()
}
