//! Reads keys and houses.

use super::{COLUMNS, House, Key, Keys, Puzzle, ROWS, Spot, Spots};
use crate::message::{Problem, Remark};
use crate::text::picture::{self, Mark};
use crate::text::title::below_title;
use crate::text::{Remarks, Scan, characters, excerpt, refuse};
use crate::{Field, InputError, Read, Source, limits};

pub fn read(keys: Source, house: Source) -> Result<Read<Puzzle>, InputError> {
    let mut notes = Vec::new();
    let keys = keys.scan(Field::Keys, &mut notes, scan_keys)?;
    let house = house.scan(Field::House, &mut notes, scan_house)?;
    Ok(Read { value: Puzzle { keys, house }, notes })
}

pub fn read_answer(house: Source) -> Result<Read<House>, InputError> {
    let mut notes = Vec::new();
    Ok(Read { value: house.scan(Field::Answer, &mut notes, scan_house)?, notes })
}

fn scan_keys<'a>(text: &'a str, remarks: &mut Remarks) -> Scan<'a, Keys> {
    let mut keys = Vec::new();
    let (mut cyrillic, mut skipped, mut first_skipped) = (0, 0, None);
    for (symbol, at) in characters(text.trim_end_matches('\n')) {
        match Key::new(symbol).or_else(|| Key::from_cyrillic(symbol).inspect(|_| cyrillic += 1)) {
            Some(_) if keys.len() == limits::KEYS => {
                return refuse(at, Problem::TooManyKeys { limit: limits::KEYS });
            }
            Some(key) => keys.push(key),
            None => (skipped, first_skipped) = (skipped + 1, first_skipped.or(Some(at))),
        }
    }
    if cyrillic > 0 {
        remarks.add(Remark::CyrillicKeys { count: cyrillic });
    }
    if let Some(first) = first_skipped {
        remarks.add(Remark::KeysSkipped { count: skipped, text: excerpt(first) });
    }
    Ok(Keys(keys))
}

fn scan_house<'a>(text: &'a str, remarks: &mut Remarks) -> Scan<'a, House> {
    let body = below_title(text, is_house_row, remarks);
    let mut knobs: Vec<Mark> = Vec::new();
    picture::visit_marks(body, remarks, &mut |mark| {
        if !matches!(mark.symbol, 'D' | 'd' | 'F' | 'f') {
            refuse(mark.text, Problem::UnknownMark { text: excerpt(mark.text) })
        } else if mark.column >= COLUMNS.into() {
            refuse(mark.text, Problem::PastLastColumn { limit: COLUMNS.into() })
        } else if knobs.first().is_some_and(|top| mark.row - top.row >= ROWS.into()) {
            refuse(mark.text, Problem::PastLastRow { limit: ROWS.into() })
        } else {
            knobs.push(mark);
            Ok(())
        }
    })?;
    let (Some(top), Some(bottom)) = (knobs.first(), knobs.last()) else { return Ok(House::default()) };

    // Only knobs in all four rows show that the blank lines above them are no rows.
    let spans_house = bottom.row - top.row + 1 == ROWS.into();
    let dropped = if spans_house { top.row } else { 0 };
    if dropped > 0 {
        remarks.add(Remark::BlankLinesDropped { count: dropped });
    } else if body.len() < text.len() && body.starts_with('\n') && !picture::is_list(body) {
        return refuse(&body[..0], Problem::AmbiguousTopRow {});
    }

    let (mut cold, mut burning) = (Spots::default(), Spots::default());
    for knob in knobs {
        let row = u8::try_from(knob.row - dropped).unwrap_or(ROWS);
        match Spot::new(row, knob.column as u8) {
            Some(spot) if matches!(knob.symbol, 'F' | 'f') => burning = burning.with(spot),
            Some(spot) => cold = cold.with(spot),
            None => return refuse(knob.text, Problem::PastLastRow { limit: ROWS.into() }),
        }
    }
    Ok(House::new(cold, burning))
}

/// Mostly made of a house's marks, so that a row with a typo is refused and not skipped as a title.
fn is_house_row(line: &str) -> bool {
    let letters = line.chars().filter(|c| c.is_alphabetic());
    picture::is_list(line) || 2 * letters.clone().filter(|&c| "DFdf".contains(c)).count() > letters.count()
}
