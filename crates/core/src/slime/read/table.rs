//! Reads cells from a table with columns named x and y.

use super::{Role, pairs};
use crate::message::Problem;
use crate::slime::Cell;
use crate::text::table::Table;
use crate::text::{Remarks, Scan, excerpt, is_one_of, number, refuse};

pub fn find(text: &str) -> Option<Table<'_>> {
    let table = Table::find(text, |names| {
        let only = |axis, other| names.iter().any(|name| names_axis(name, axis) && !names_axis(name, other));
        // `{x: 1, y: 2}` is no header.
        only("x", "y") && only("y", "x") && !names.iter().any(|name| name.contains([':', '=', '{']))
    })?;
    // "Food (x, y)" over a list of bracketed pairs is a title.
    let first_row = table.clone().next_row().ok().flatten().unwrap_or_default();
    let is_bracketed = first_row.first().is_some_and(|cell| cell.starts_with(['(', '[', '{']));
    let is_picture = table.header.iter().all(|name| name.chars().all(|c| "xXoO.".contains(c)));
    (!is_bracketed && !is_picture && !pairs::has_pair(table.above())).then_some(table)
}

pub fn scan<'a>(mut table: Table<'a>, role: Role, remarks: &mut Remarks) -> Scan<'a, Vec<Cell>> {
    let (x, y) = (column(&table.header, "x")?, column(&table.header, "y")?);
    table.note_unused(&[x, y], remarks);
    let mut cells = Vec::new();
    while let Some(row) = table.next_row()? {
        role.push(&mut cells, [numeric(row[x])?, numeric(row[y])?], remarks)?;
    }
    Ok(cells)
}

/// Whether one word of a column's name is the axis, as in `x`, `pos_x` or `X (cm)`.
fn names_axis(name: &str, axis: &str) -> bool {
    name.split(|c: char| !c.is_alphanumeric()).any(|word| is_one_of(word, &[axis]))
}

/// The one column for an axis. A bare `x` wins over `x error`.
fn column<'a>(header: &[&'a str], axis: &str) -> Scan<'a, usize> {
    let mut columns: Vec<usize> = (0..header.len()).filter(|&at| names_axis(header[at], axis)).collect();
    if columns.iter().any(|&at| header[at].len() == 1) {
        columns.retain(|&at| header[at].len() == 1);
    }
    match columns.get(1).map(|&second| header[second]) {
        Some(name) => {
            refuse(name, Problem::AmbiguousColumn { text: excerpt(name), other: excerpt(header[columns[0]]) })
        }
        None => Ok(columns[0]),
    }
}

fn numeric(cell: &str) -> Scan<'_, &str> {
    // Three digits after a comma could as well be thousands.
    let has_decimal_comma = || {
        cell.split_once(',').is_some_and(|(_, fraction)| fraction.len() != 3)
            && number::is_number(&cell.replacen(',', ".", 1))
    };
    match cell {
        "" => refuse(cell, Problem::EmptyCell {}),
        _ if number::is_number(cell) || has_decimal_comma() => Ok(cell),
        _ => refuse(cell, Problem::NotACoordinate { text: excerpt(cell) }),
    }
}
