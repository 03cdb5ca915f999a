//! A puzzle of hidden knobs in a link's code.

use super::read::{MAX_CELLS, MAX_STEPS};
use super::{Clue, Puzzle};
use crate::doorknob::{COLUMNS, Key, ROWS, Spot};
use crate::link::Packed;
use crate::link::bits::{Reader, Writer};
use crate::message::Problem;
use crate::{Field, InputError, limits};

impl Packed<Vec<Spot>> for Puzzle {
    const NUMBER: u64 = 3;

    fn pack(&self, bits: &mut Writer) {
        for key in Key::all() {
            // A distance is stored plus 1, so that 0 can mean that the key has no clue.
            let clue = self.clues().iter().find(|clue| clue.key() == key);
            bits.natural(clue.map_or(0, |clue| u64::from(clue.distance()) + 1));
        }
        bits.natural(self.knobs() as u64);
        let (first, last) = self.columns();
        bits.choice(first.into(), COLUMNS.into());
        bits.choice(last.into(), COLUMNS.into());
    }

    fn unpack(bits: &mut Reader) -> Option<Self> {
        let mut clues = Vec::new();
        for key in Key::all() {
            let stored = bits.count(usize::from(MAX_STEPS) + 1)?;
            if let Some(distance) = stored.checked_sub(1) {
                clues.push(Clue::new(key, distance as u8));
            }
        }
        let knobs = bits.count(limits::HIDDEN_KNOBS)?;
        let first = bits.choice(COLUMNS.into())? as u8;
        let last = bits.choice(COLUMNS.into())? as u8;
        let is_valid = !clues.is_empty() && knobs > 0 && first <= last;
        is_valid.then(|| Self::new_unchecked(&clues, knobs, (first, last)))
    }

    fn pack_answer(knobs: &Vec<Spot>, bits: &mut Writer) {
        bits.natural(knobs.len() as u64);
        for knob in knobs {
            bits.choice(knob.row().into(), ROWS.into());
            bits.choice(knob.column().into(), COLUMNS.into());
        }
    }

    fn unpack_answer(bits: &mut Reader) -> Option<Vec<Spot>> {
        (0..bits.count(MAX_CELLS)?)
            .map(|_| Spot::new(bits.choice(ROWS.into())? as u8, bits.choice(COLUMNS.into())? as u8))
            .collect()
    }

    fn check_limits(&self, knobs: Option<&Vec<Spot>>) -> Result<(), InputError> {
        if knobs.is_some_and(|knobs| knobs.len() > MAX_CELLS) {
            return Err(InputError::new(Field::Answer, Problem::TooManyCells { limit: MAX_CELLS }));
        }
        Ok(())
    }
}
