//! Judges a card by playing the game on it, and on a rival that is filled in as the calls come.

use super::{Call, Card, LETTERS, Puzzle, Shape, Square};
use crate::message::Breach;
use crate::{Fault, Rule, Verdict};

/// Judges any card by the rules.
pub fn check(puzzle: &Puzzle, card: &Card) -> Verdict {
    let mut faults: Vec<Fault> = numbered().filter_map(|square| wrong_column(card, square)).collect();
    faults.extend(empty_squares(card));
    faults.extend(numbered().filter_map(|square| repeated_number(card, square)));
    if card[Card::CENTRE] != 0 {
        let breach = Breach::CentreTaken { number: card[Card::CENTRE] };
        faults.push(Fault::new(Rule::FreeCentre, breach, vec![(2, 2)]));
    }
    // Whether a card wins too late is asked only of a valid one.
    if faults.is_empty() {
        faults.extend(late_win(puzzle, card));
    }
    Verdict::new(faults)
}

/// The call on which the card first wins, from 1, and the shape that it wins with.
pub fn first_win(puzzle: &Puzzle, card: &Card) -> Option<(usize, Shape)> {
    let completed = |shape: Shape| {
        let last_turn = |last: usize, square| Some(last.max(puzzle.calls.turn_of(card[square])?));
        Some((shape.numbered().try_fold(0, last_turn)?, shape))
    };
    puzzle.shapes().into_iter().filter_map(completed).min_by_key(|&(turn, _)| turn)
}

fn numbered() -> impl Iterator<Item = Square> {
    Shape::WHOLE_CARD.numbered()
}

fn squares_holding(card: &Card, number: i32) -> Shape {
    Shape::of(|square| square != Card::CENTRE && card[square] == number)
}

fn wrong_column(card: &Card, square @ (row, column): Square) -> Option<Fault> {
    let number = card[square];
    let low = column as u8 * Call::PER_COLUMN + 1;
    let high = low + Call::PER_COLUMN - 1;
    (number != 0 && !(low.into()..=high.into()).contains(&number)).then(|| {
        let breach = Breach::WrongColumn { number, letter: LETTERS[column].into(), low, high };
        Fault::new(Rule::WrongColumn, breach, vec![(row as i32, column as i32)])
    })
}

fn empty_squares(card: &Card) -> Option<Fault> {
    let cells = squares_holding(card, 0).cells();
    (!cells.is_empty())
        .then(|| Fault::new(Rule::WrongColumn, Breach::EmptySquares { count: cells.len() }, cells))
}

/// Reports a repeated number at the first of its squares.
fn repeated_number(card: &Card, square: Square) -> Option<Fault> {
    let number = card[square];
    let holders = squares_holding(card, number);
    let count = holders.squares().count();
    (number != 0 && count > 1 && holders.squares().next() == Some(square))
        .then(|| Fault::new(Rule::RepeatedNumber, Breach::RepeatedNumber { number, count }, holders.cells()))
}

/// The fault of a card that some rival beats.
fn late_win(puzzle: &Puzzle, card: &Card) -> Option<Fault> {
    let rivals = puzzle.shapes().into_iter().filter_map(|shape| fill_as_called(shape, &puzzle.calls));
    let (earliest, calls) = rivals.min_by_key(|(turn, _)| *turn)?;
    let calls = calls.iter().map(Call::to_string).collect();
    match first_win(puzzle, card) {
        Some((call, _)) if call <= earliest => None,
        Some((call, shape)) => {
            Some(Fault::new(Rule::Late, Breach::Late { call, earliest, calls }, shape.cells()))
        }
        None => Some(Fault::new(Rule::Late, Breach::NeverWins { earliest, calls }, Vec::new())),
    }
}

/// Writes each call into an open square of `shape` under its letter. Gives the turn that fills the
/// last square, and the calls that were written.
fn fill_as_called(shape: Shape, calls: &[Call]) -> Option<(usize, Vec<Call>)> {
    let mut open: Vec<Square> = shape.numbered().collect();
    let mut written = Vec::new();
    for (index, &call) in calls.iter().enumerate() {
        if let Some(at) = open.iter().position(|&(_, column)| column == call.column()) {
            open.swap_remove(at);
            written.push(call);
        }
        if open.is_empty() {
            return Some((index + 1, written));
        }
    }
    None
}
