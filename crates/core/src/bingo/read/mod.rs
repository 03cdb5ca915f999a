//! Reads calls, patterns and cards.

mod calls;
mod card;
mod pattern;
mod table;

use super::{Card, Puzzle};
use crate::{Field, InputError, Read, Source};

pub fn read(calls: Source, pattern: Option<Source>) -> Result<Read<Puzzle>, InputError> {
    let mut notes = Vec::new();
    let calls = calls.scan(Field::Calls, &mut notes, |text, remarks| match table::find(text) {
        Some(table) => table::scan(table, remarks),
        None => calls::scan(text, remarks),
    })?;
    let pattern =
        pattern.map(|pattern| pattern.scan(Field::Pattern, &mut notes, pattern::scan)).transpose()?;
    Ok(Read { value: Puzzle { calls, pattern: pattern.flatten() }, notes })
}

/// Reads a card as rows or as columns, whichever puts more numbers under their letter.
pub fn read_answer(card: Source) -> Result<Read<Card>, InputError> {
    let mut notes = Vec::new();
    Ok(Read { value: card.scan(Field::Answer, &mut notes, card::scan)?, notes })
}

/// The column that a one-letter word names. Cyrillic letters that look the same count too.
fn column_of(word: &str) -> Option<usize> {
    let mut letters = word.chars();
    let letter = letters.next().filter(|_| letters.next().is_none())?;
    ["BbВв", "IiІі", "Nn", "Gg", "OoОо"].iter().position(|forms| forms.contains(letter))
}
