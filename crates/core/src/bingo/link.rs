//! A bingo puzzle in a link's code.

use super::{Call, Calls, Card, Pattern, Puzzle, Shape};
use crate::InputError;
use crate::link::bits::{Reader, Writer};
use crate::link::{DAMAGED, Packed, TOO_NEW};
use crate::message::Problem;

const PATTERN_TAG: u64 = 2;

impl Packed<Card> for Puzzle {
    const NUMBER: u64 = 1;

    /// Each call is a choice among the numbers that are left.
    fn pack(&self, bits: &mut Writer) {
        let mut left: Vec<Call> = Call::all().collect();
        bits.choice(self.calls.len(), left.len() + 1);
        for call in self.calls.iter() {
            let index = left.iter().take_while(|other| *other != call).count();
            bits.choice(index, left.len());
            left.remove(index);
        }
    }

    fn unpack(bits: &mut Reader) -> Option<Self> {
        let mut left: Vec<Call> = Call::all().collect();
        let count = bits.choice(left.len() + 1)?;
        let calls = (0..count).map(|_| Some(left.remove(bits.choice(left.len())?)));
        Some(Self { calls: calls.collect::<Option<Calls>>()?, pattern: None })
    }

    /// Each number counts from the middle of its column's range.
    fn pack_answer(card: &Card, bits: &mut Writer) {
        for (row, column) in Shape::WHOLE_CARD.squares() {
            bits.signed(i64::from(card[(row, column)]) - middle_of(column));
        }
    }

    fn unpack_answer(bits: &mut Reader) -> Option<Card> {
        let mut card = Card::default();
        for (row, column) in Shape::WHOLE_CARD.squares() {
            card[(row, column)] = (bits.signed()? + middle_of(column)).try_into().ok()?;
        }
        Some(card)
    }

    fn check_limits(&self, _: Option<&Card>) -> Result<(), InputError> {
        Self::new(self.calls.clone(), self.pattern).map(drop)
    }

    /// A named pattern is its number, from 1. A painted one is 0, and then a flag for each square.
    fn pack_options(&self, bits: &mut Writer) {
        let Some(pattern) = self.pattern else { return };
        let named = Pattern::NAMED.iter().position(|&(_, named)| named == pattern);
        bits.natural(PATTERN_TAG);
        bits.natural(named.map_or(0, |index| index as u64 + 1));
        if let Pattern::Painted(shape) = pattern {
            for square in Shape::WHOLE_CARD.squares() {
                bits.flag(shape.contains(square));
            }
        }
    }

    fn unpack_option(&mut self, tag: u64, bits: &mut Reader) -> Result<(), Problem> {
        if tag != PATTERN_TAG {
            return Err(TOO_NEW);
        }
        let pattern = match bits.count(usize::MAX).ok_or(DAMAGED)? {
            0 => {
                // All 25 flags are read as one number, so the first square is its highest bit.
                let flags = bits.choice(1 << 25).ok_or(DAMAGED)?;
                let shape = Shape::of(|(row, column)| flags >> (24 - 5 * row - column) & 1 == 1);
                Pattern::painted(shape).ok_or(DAMAGED)?
            }
            number => {
                let &(_, named) = Pattern::NAMED.get(number - 1).ok_or(TOO_NEW)?;
                named
            }
        };
        self.pattern = Some(pattern);
        Ok(())
    }
}

/// The middle of the numbers that belong in a column.
fn middle_of(column: usize) -> i64 {
    let per_column = i64::from(Call::PER_COLUMN);
    per_column * column as i64 + (per_column + 1) / 2
}
