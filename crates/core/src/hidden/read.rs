//! Reads clues, the number of knobs, the columns and answers, as plain values or as they are printed.

use std::ops::RangeInclusive;

use super::{Clue, Puzzle};
use crate::doorknob::{COLUMNS, Key, ROWS, Spot};
use crate::message::Problem;
use crate::text::{Remarks, Scan, excerpt, refuse, tidy, with_tidied};
use crate::value::{self, Fields, Look, Next, Refused, Value, show, walk};
use crate::{Field, InputError, Read, limits};

/// No two cells of the house are further apart.
pub const MAX_STEPS: u8 = ROWS + COLUMNS - 2;
/// An answer may name a cell twice, but has no more cells than the house.
pub const MAX_CELLS: usize = (ROWS * COLUMNS) as usize;

/// The three fields make sense only together, so an error in any of them names the whole puzzle as its field.
pub fn puzzle<V: Value>(fields: &V) -> Result<Puzzle, InputError> {
    let refusal = |problem| InputError::new(Field::Puzzle, problem);
    let field = |field| Fields::required(fields, field).map_err(|error| refusal(error.problem));
    let clues = clues(&field(Field::Clues)?).map_err(refusal)?;
    let knobs = knobs(&field(Field::Knobs)?).map_err(refusal)?;
    let columns = columns(&field(Field::Columns)?).map_err(refusal)?;
    Ok(Puzzle::new_unchecked(&clues, knobs, columns))
}

fn clues(value: &impl Value) -> Result<Vec<Clue>, Problem> {
    let mut clues = Vec::new();
    match value.look() {
        Look::Object => {
            for name in value.names() {
                let Some(distance) = value.property(&name) else { continue };
                add_clue(&mut clues, &name, &distance)?;
            }
        }
        Look::Text(text) => {
            let text = tidy(&text);
            let mut words = words(&text);
            while let Some(name) = words.next() {
                let distance = words.next().ok_or_else(|| Problem::NotAClue { text: excerpt(name) })?;
                add_clue(&mut clues, name, &distance)?;
            }
        }
        _ => return Err(Problem::NotAClue { text: show(value) }),
    }
    if clues.is_empty() { Err(Problem::Missing { name: Field::Clues.name().into() }) } else { Ok(clues) }
}

fn add_clue(clues: &mut Vec<Clue>, name: &str, distance: &impl Value) -> Result<(), Problem> {
    let key =
        name.parse().ok().and_then(Key::new).ok_or_else(|| Problem::NotAClue { text: excerpt(name) })?;
    if clues.iter().any(|clue| clue.key() == key) {
        return Err(Problem::RepeatedClue { text: name.into() });
    }
    let refusal = || Problem::BadOption { name: name.into(), text: show(distance), most: MAX_STEPS.into() };
    clues.push(Clue::new(key, number(distance, 0..=MAX_STEPS).ok_or_else(refusal)?));
    Ok(())
}

fn knobs(value: &impl Value) -> Result<usize, Problem> {
    let refusal = || Problem::BadKnobs { text: show(value), limit: limits::HIDDEN_KNOBS };
    number(value, 1..=limits::HIDDEN_KNOBS as u8).map(usize::from).ok_or_else(refusal)
}

fn columns(value: &impl Value) -> Result<(u8, u8), Problem> {
    let ends = match value.look() {
        // The dash in `2-13` separates the two ends. It is not a minus sign.
        Look::Text(text) => match tidy(&text).split_once('-') {
            Some((first, last)) => pair(&first, &last),
            None => pair_in_text(&text),
        },
        _ => pair_in_list(value),
    };
    let refusal = || Problem::BadColumns { text: show(value), last: usize::from(COLUMNS) - 1 };
    ends.filter(|&(first, last)| first <= last && last < COLUMNS).ok_or_else(refusal)
}

pub fn answer(value: &impl Value) -> Result<Read<Vec<Spot>>, InputError> {
    value::read_answer(value, scan_cells, take_cells)
}

/// Each cell ends with its bracket or its line.
fn scan_cells<'a>(text: &'a str, _: &mut Remarks) -> Scan<'a, Vec<Spot>> {
    with_tidied(text, |text| {
        let mut cells = Vec::new();
        for part in text.split_inclusive([')', ']', '\n']).filter(|part| words(part).next().is_some()) {
            let part = part.trim_matches([' ', ',', '\n']);
            add_cell(&mut cells, pair_in_text(part), || excerpt(part))
                .or_else(|problem| refuse(part, problem))?;
        }
        Ok(cells)
    })
}

fn take_cells(list: &impl Value, _: &mut Remarks) -> Result<Vec<Spot>, Refused> {
    let mut cells = Vec::new();
    walk(list, |item, _| add_cell(&mut cells, pair_in_list(item), || show(item)).map(|()| Next::Continue))?;
    Ok(cells)
}

/// `text` gives the cell as it was written, for the error message.
fn add_cell(cells: &mut Vec<Spot>, pair: Option<(u8, u8)>, text: impl Fn() -> String) -> Result<(), Problem> {
    if cells.len() == MAX_CELLS {
        return Err(Problem::TooManyCells { limit: MAX_CELLS });
    }
    let spot = pair.and_then(|(row, column)| Spot::new(row, column));
    cells.push(spot.ok_or_else(|| Problem::NotACell { text: text() })?);
    Ok(())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;:=()[]{}\"'".contains(c)).filter(|word| !word.is_empty())
}

fn pair_in_text(text: &str) -> Option<(u8, u8)> {
    let mut words = words(text);
    pair(&words.next()?, &words.next()?).filter(|_| words.next().is_none())
}

fn pair_in_list(list: &impl Value) -> Option<(u8, u8)> {
    let Look::List { length: 2, .. } = list.look() else { return None };
    pair(&list.item(0), &list.item(1))
}

fn pair<V: Value>(first: &V, second: &V) -> Option<(u8, u8)> {
    number(first, 0..=u8::MAX).zip(number(second, 0..=u8::MAX))
}

/// The value as a whole number, if it is one and is in the range.
fn number(value: &impl Value, range: RangeInclusive<u8>) -> Option<u8> {
    let number = match value.look() {
        Look::Number(number) if f64::from(number as u8) == number => number as u8,
        Look::Text(text) => tidy(&text).trim().parse().ok()?,
        _ => return None,
    };
    range.contains(&number).then_some(number)
}
