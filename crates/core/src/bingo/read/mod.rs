//! Reads calls, patterns and cards.

pub(super) mod call_list;
mod calls;
pub(super) mod card;
mod counts;
mod entry;
mod names;
mod order;
pub(super) mod pattern;
mod squares;
mod table;
mod turns;

use super::{Calls, Card, Puzzle};
use crate::text::table::with_plain_line_ends;
use crate::text::{Remarks, Scan, with_tidied};
use crate::value::{self, Fields, Json, Value};
use crate::{Field, InputError, Read, Source};

/// Reads a puzzle from its calls, and from a pattern if a line is not what wins.
///
/// # Errors
/// If a call is out of range, repeated or under the wrong letter, or the pattern is unknown.
pub fn read(calls: Source, pattern: Option<Source>) -> Result<Read<Puzzle>, InputError> {
    let pattern = pattern.map(|pattern| pattern.to_json(Field::Pattern)).transpose()?;
    read_fields(&calls.to_json(Field::Calls)?.value(), pattern.as_ref().map(Json::value).as_ref())
}

/// Reads a card as rows or as columns, whichever puts more numbers under their letter.
///
/// # Errors
/// If it does not have 25 squares, or one of them is no number.
pub fn read_answer(card: Source) -> Result<Read<Card>, InputError> {
    read_card(&card.to_json(Field::Answer)?.value())
}

pub(super) fn read_fields<V: Value>(calls: &V, pattern: Option<&V>) -> Result<Read<Puzzle>, InputError> {
    let mut fields = Fields::default();
    let calls = fields.read(Field::Calls, calls, scan_calls, call_list::take)?;
    let pattern = pattern.map(|pattern| fields.read(Field::Pattern, pattern, pattern::scan, pattern::take));
    let pattern = pattern.transpose()?.flatten();
    Ok(fields.finish(Puzzle { calls, pattern }))
}

pub(super) fn read_card(answer: &impl Value) -> Result<Read<Card>, InputError> {
    value::read_answer(answer, card::scan, card::take)
}

pub(super) fn scan_calls<'a>(text: &'a str, remarks: &mut Remarks) -> Scan<'a, Calls> {
    with_plain_line_ends(text, |text| match table::find(text) {
        Some(header) => table::scan(&header, remarks),
        None => with_tidied(text, |text| calls::scan(text, remarks)),
    })
}

/// The column that a one-letter word names. Cyrillic letters that look the same count too.
fn column_of(word: &str) -> Option<usize> {
    let mut letters = word.chars();
    let (Some(letter), None) = (letters.next(), letters.next()) else { return None };
    ["BbВв", "IiІі", "Nn", "Gg", "OoОо"].iter().position(|forms| forms.contains(letter))
}
