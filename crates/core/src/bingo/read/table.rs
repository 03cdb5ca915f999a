//! Reads calls from a table with a header, such as `turn,call` or `letter,number`.

use super::calls::{Entry, entries, has_lettered_call, validate};
use super::column_of;
use crate::bingo::{Call, Calls};
use crate::message::Problem;
use crate::text::table::Table;
use crate::text::{Remarks, Scan, excerpt, is_one_of, refuse};

const CALL_NAMES: &[&str] =
    &["call", "calls", "called", "ball", "balls", "number", "numbers", "num", "value"];
const LETTER_NAMES: &[&str] = &["letter", "column"];
const TURN_NAMES: &[&str] = &["turn", "order", "draw", "index", "#", "no", "no."];

pub fn find(text: &str) -> Option<Table<'_>> {
    let table = Table::find(text, |names| {
        names.iter().any(|name| is_named(name, CALL_NAMES))
            && !names.iter().any(|name| name.contains(|c: char| c.is_ascii_digit() || ":=[{".contains(c)))
    })?;
    // "Calls, Friday" over a plain list is a title: its other column would hold calls too.
    let first_row = table.clone().next_row().ok()?.unwrap_or_default();
    let is_stray = |(name, cell): (&&str, &str)| !is_named(name, CALL_NAMES) && has_lettered_call(cell);
    let has_stray = table.header.iter().zip(first_row).any(is_stray);
    (!has_stray && !has_lettered_call(table.above())).then_some(table)
}

pub fn scan<'a>(mut table: Table<'a>, remarks: &mut Remarks) -> Scan<'a, Calls> {
    let mut rows = Vec::new();
    // One row past the 75th is enough to show a repeat.
    while let Some(row) = table.next_row()?.filter(|_| rows.len() <= Call::COUNT.into()) {
        rows.push(row);
    }
    let named = |names| table.header.iter().position(|name| is_one_of(name, names));
    let (call_column, letter_column) = (call_column(&table.header, &rows)?, named(LETTER_NAMES));
    if let Some(turn_column) = named(TURN_NAMES) {
        check_order(&rows, turn_column)?;
    }
    table.note_unused(&[call_column, letter_column.unwrap_or(call_column)], remarks);

    let mut calls = Vec::new();
    for row in &rows {
        let cell = row[call_column];
        let entry = match entries(cell, remarks)?[..] {
            [entry] => entry,
            [] => return refuse(cell, Problem::EmptyCell {}),
            _ => return refuse(cell, Problem::NotACall { text: excerpt(cell) }),
        };
        let column = match letter_column.map(|at| row[at]).filter(|letter| !letter.is_empty()) {
            Some(letter) if column_of(letter).is_none() => {
                return refuse(letter, Problem::NotACall { text: excerpt(letter) });
            }
            letter => letter.and_then(column_of),
        };
        calls.push(Entry { column: entry.column.or(column), ..entry });
    }
    validate(&calls)
}

/// Whether every word of a column's name is one of `names`, as in "Ball number".
fn is_named(name: &str, names: &[&str]) -> bool {
    name.split([' ', '_']).all(|word| is_one_of(word, names))
}

/// The column that holds the calls. Of several, one with letters wins, and one that counts up loses.
fn call_column<'a>(header: &[&'a str], rows: &[Vec<&str>]) -> Scan<'a, usize> {
    let mut columns: Vec<usize> = (0..header.len()).filter(|&at| is_named(header[at], CALL_NAMES)).collect();
    let has_letters = |&at: &usize| rows.iter().all(|row| has_lettered_call(row[at]));
    let counts_up = |at: usize| (1_u32..).zip(rows).all(|(turn, row)| row[at].parse() == Ok(turn));
    if columns.iter().any(has_letters) {
        columns.retain(has_letters);
    } else if columns.iter().any(|&at| !counts_up(at)) {
        columns.retain(|&at| !counts_up(at));
    }
    match columns[..] {
        [first, second, ..] if !rows.is_empty() => {
            let (text, other) = (excerpt(header[second]), excerpt(header[first]));
            refuse(header[second], Problem::AmbiguousColumn { text, other })
        }
        _ => Ok(columns[0]),
    }
}

/// Rows that were sorted some other way no longer say in which order the calls came.
fn check_order<'a>(rows: &[Vec<&'a str>], column: usize) -> Scan<'a, ()> {
    let turn = |row: &[&str]| row[column].parse::<u32>().ok();
    match rows.windows(2).find(|pair| turn(&pair[1]).is_some() && turn(&pair[1]) < turn(&pair[0])) {
        Some(pair) => refuse(pair[1][column], Problem::TurnOutOfOrder { text: excerpt(pair[1][column]) }),
        None => Ok(()),
    }
}
