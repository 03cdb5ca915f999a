//! Writes a link's payload. `unpack.rs` is its mirror.

use super::bits::Writer;
use super::{Shared, tag};
use crate::bingo::{Call, Card, Pattern, Shape};
use crate::doorknob::{House, Key, Spot};
use crate::slime::Cell;

pub fn pack(shared: &Shared) -> Vec<u8> {
    let mut bits = Writer::default();
    match shared {
        Shared::Doorknob(puzzle, answer) => {
            bits.natural(tag::DOORKNOB);
            bits.natural(puzzle.keys.0.len() as u64);
            puzzle.keys.0.iter().for_each(|key| bits.choice(key.index(), Key::COUNT));
            house(&mut bits, &puzzle.house);
            optional(&mut bits, tag::ANSWER, answer.as_ref(), house);
        }
        Shared::Bingo(puzzle, answer) => {
            bits.natural(tag::BINGO);
            calls(&mut bits, &puzzle.calls);
            optional(&mut bits, tag::ANSWER, answer.as_ref(), card);
            optional(&mut bits, tag::PATTERN, puzzle.pattern.as_ref(), pattern);
        }
        Shared::Slime(puzzle, answer) => {
            bits.natural(tag::SLIME);
            cells(&mut bits, puzzle.food());
            bits.natural(puzzle.n() as u64);
            optional(&mut bits, tag::ANSWER, answer.as_deref(), cells);
        }
    }
    bits.natural(tag::END);
    bits.bytes
}

fn optional<T: ?Sized>(bits: &mut Writer, tag: u64, value: Option<&T>, write: fn(&mut Writer, &T)) {
    if let Some(value) = value {
        bits.natural(tag);
        write(bits, value);
    }
}

fn house(bits: &mut Writer, house: &House) {
    Spot::all().for_each(|spot| bits.flag(house.knobs().contains(spot)));
    house.knobs().iter().for_each(|knob| bits.flag(house.burning().contains(knob)));
}

/// Each call is a choice among the numbers that are left.
fn calls(bits: &mut Writer, calls: &[Call]) {
    let mut left: Vec<Call> = Call::all().collect();
    bits.choice(calls.len(), left.len() + 1);
    for call in calls {
        let index = left.iter().take_while(|other| *other != call).count();
        bits.choice(index, left.len());
        left.remove(index);
    }
}

/// Each number counts from the middle of its column's range.
fn card(bits: &mut Writer, card: &Card) {
    Shape::WHOLE_CARD
        .squares()
        .for_each(|square| bits.signed(i64::from(card[square]) - super::middle_of(square.1)));
}

fn pattern(bits: &mut Writer, pattern: &Pattern) {
    bits.natural(
        Pattern::NAMED.iter().position(|named| named.1 == *pattern).map_or(0, |index| index as u64 + 1),
    );
    if let Pattern::Painted(shape) = pattern {
        Shape::WHOLE_CARD.squares().for_each(|square| bits.flag(shape.contains(square)));
    }
}

/// Each cell is a step or a jump from the one before.
fn cells(bits: &mut Writer, cells: &[Cell]) {
    bits.natural(cells.len() as u64);
    let mut last = Cell::default();
    for &cell in cells {
        let step = Cell::STEPS.iter().position(|&step| last.step(step) == cell);
        bits.flag(step.is_some());
        match step {
            Some(direction) => bits.choice(direction, Cell::STEPS.len()),
            None => [(cell.x, last.x), (cell.y, last.y)]
                .iter()
                .for_each(|&(to, from)| bits.signed(i64::from(to) - i64::from(from))),
        }
        last = cell;
    }
}
