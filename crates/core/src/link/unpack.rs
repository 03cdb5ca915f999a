//! Reads a link's payload, which anyone may have forged: all that the readers refuse is refused here too.

use super::bits::Reader;
use super::{Shared, tag};
use crate::bingo::{self, Call, Calls, Card, Pattern, Shape};
use crate::doorknob::{self, House, Key, Keys, Spot, Spots};
use crate::limits;
use crate::message::Problem;
use crate::slime::{self, Cell};

const DAMAGED: Problem = Problem::LinkDamaged {};
const TOO_NEW: Problem = Problem::LinkTooNew {};

pub fn unpack(payload: &[u8]) -> Result<Shared, Problem> {
    let bits = &mut Reader::new(payload);
    let mut shared = match bits.natural().ok_or(DAMAGED)? {
        tag::DOORKNOB => doorknob_puzzle(bits).map(|puzzle| Shared::Doorknob(puzzle, None)),
        tag::BINGO => calls(bits).map(|calls| Shared::Bingo(bingo::Puzzle { calls, pattern: None }, None)),
        tag::SLIME => slime_puzzle(bits).map(|puzzle| Shared::Slime(puzzle, None)),
        _ => return Err(TOO_NEW),
    }
    .ok_or(DAMAGED)?;
    loop {
        match (bits.natural().ok_or(DAMAGED)?, &mut shared) {
            (tag::END, _) => return if bits.is_spent() { Ok(shared) } else { Err(DAMAGED) },
            (tag::ANSWER, Shared::Doorknob(_, answer)) => *answer = Some(house(bits).ok_or(DAMAGED)?),
            (tag::ANSWER, Shared::Bingo(_, answer)) => *answer = Some(card(bits).ok_or(DAMAGED)?),
            (tag::ANSWER, Shared::Slime(_, answer)) => {
                *answer = Some(cells(bits, limits::CELLS).ok_or(DAMAGED)?)
            }
            (tag::PATTERN, Shared::Bingo(puzzle, _)) => puzzle.pattern = Some(pattern(bits)?),
            // Opening it without the field would open another puzzle.
            _ => return Err(TOO_NEW),
        }
    }
}

fn doorknob_puzzle(bits: &mut Reader) -> Option<doorknob::Puzzle> {
    let mut keys = Vec::new();
    for _ in 0..bits.count(limits::KEYS)? {
        keys.push(Key::all().nth(bits.choice(Key::COUNT)?)?);
    }
    Some(doorknob::Puzzle { keys: Keys(keys), house: house(bits)? })
}

fn house(bits: &mut Reader) -> Option<House> {
    let mut flagged = |spots: Spots| {
        spots
            .iter()
            .try_fold(Spots::default(), |set, spot| Some(if bits.flag()? { set.with(spot) } else { set }))
    };
    let knobs = flagged(Spot::all().collect())?;
    Some(House::new(knobs, flagged(knobs)?))
}

fn calls(bits: &mut Reader) -> Option<Calls> {
    let (mut left, mut calls): (Vec<Call>, _) = (Call::all().collect(), Calls::default());
    for _ in 0..bits.choice(left.len() + 1)? {
        calls.push(left.remove(bits.choice(left.len())?)).ok()?;
    }
    Some(calls)
}

fn card(bits: &mut Reader) -> Option<Card> {
    let mut card = Card::default();
    for square in Shape::WHOLE_CARD.squares() {
        card[square] = (bits.signed()? + super::middle_of(square.1)).try_into().ok()?;
    }
    Some(card)
}

fn pattern(bits: &mut Reader) -> Result<Pattern, Problem> {
    if let Some(index) = bits.count(usize::MAX).ok_or(DAMAGED)?.checked_sub(1) {
        return Pattern::NAMED.get(index).map(|named| named.1).ok_or(TOO_NEW);
    }
    let marks = bits.choice(1 << 25).ok_or(DAMAGED)?;
    let shape = Shape::of(|(row, column)| marks >> (24 - 5 * row - column) & 1 == 1);
    shape.numbered().next().map(|_| Pattern::Painted(shape)).ok_or(DAMAGED)
}

fn slime_puzzle(bits: &mut Reader) -> Option<slime::Puzzle> {
    let food = cells(bits, limits::FOODS)?;
    slime::Puzzle::new(&food, bits.count(food.len())?).ok().filter(|puzzle| puzzle.food().len() == food.len())
}

fn cells(bits: &mut Reader, most: usize) -> Option<Vec<Cell>> {
    let (mut cells, mut last) = (Vec::new(), Cell::default());
    for _ in 0..bits.count(most)? {
        let (dx, dy) = match bits.flag()? {
            true => Cell::STEPS.map(|(dx, dy)| (dx.into(), dy.into()))[bits.choice(Cell::STEPS.len())?],
            false => (bits.signed()?, bits.signed()?),
        };
        let moved = |from: i32, by: i64| {
            Some(i64::from(from) + by).filter(|to| to.abs() <= limits::COORDINATE.into())
        };
        last = Cell::new(moved(last.x, dx)? as i32, moved(last.y, dy)? as i32);
        cells.push(last);
    }
    Some(cells)
}
