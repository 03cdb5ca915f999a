//! Reads cells from a table with columns named x and y.

use super::lines;
use super::role::Role;
use super::written::Written;
use crate::message::Problem;
use crate::slime::Cell;
use crate::text::table::{Fit, Header, Row, content};
use crate::text::{Remarks, Scan, excerpt, is_one_of, number, refuse, tidy, totals};

const BRACKETS: [char; 6] = ['(', '[', '{', ')', ']', '}'];

pub fn find(text: &str) -> Option<Header<'_>> {
    let header = Header::find(text, fit)?;
    // "Food (x, y)" over a list of bracketed pairs is a title.
    let is_bracketed = |row: Row| {
        let mut axes = ["x", "y"].iter().flat_map(|axis| columns(&header, axis));
        axes.any(|column| {
            let cell = content(row.cell(column));
            cell.contains(BRACKETS) && !cell.contains(char::is_alphabetic)
        })
    };
    let is_title = header.rows().next().is_some_and(|row| row.is_ok_and(is_bracketed));
    let is_picture = header.names.iter().all(|name| name.chars().all(|c| "xXoO.".contains(c)));
    let has_pairs_above = || tidy(header.above).lines().any(lines::has_pair);
    (!is_title && !is_picture && !has_pairs_above()).then_some(header)
}

/// How well a line serves as the header of columns x and y, if it does at all.
fn fit(header: &Header) -> Option<Fit> {
    let (x, y) = (*columns(header, "x").first()?, *columns(header, "y").first()?);
    // Split at its spaces, `x = 1, y = 2` would pass for a header.
    if header.delimiter == b' '
        && header.names.iter().any(|name| name.contains([':', '=']) || name.starts_with('{'))
    {
        None
    } else if header.names[x].len() == 1 && header.names[y].len() == 1 {
        Some(Fit::Exact)
    } else {
        (!header.names[0].starts_with(BRACKETS)).then_some(Fit::Loose)
    }
}

pub fn scan<'a>(header: &Header<'a>, role: Role, remarks: &mut Remarks) -> Scan<'a, Vec<Cell>> {
    let only_column = |axis| match columns(header, axis)[..] {
        [first, second, ..] => header.refuse_ambiguous(first, second),
        ref columns => Ok(columns[0]),
    };
    let (x, y) = (only_column("x")?, only_column("y")?);
    header.note_unused(&[x, y], remarks);
    let mut written = Written::new(role);
    for row in header.rows() {
        let row = row?;
        written.label_next(totals::label(&row.cells));
        written.push([row.cell(x), row.cell(y)])?;
    }
    written.into_cells()
}

/// Refuses a table of three or more columns that has no x and y, since any two of them could be meant.
pub fn refuse_unnamed_columns(text: &str) -> Scan<'_, ()> {
    let fit = |header: &Header| {
        let is_name = |name: &str| name.starts_with(char::is_alphabetic) && !name.contains([':', '=', '(']);
        let names = header.names.iter().filter(|name| !name.is_empty());
        // A title is words and spaces too, and the line below it may hold two pairs.
        let may_be_title = header.delimiter == b' ' && header.names.len().is_multiple_of(2);
        if may_be_title || names.clone().count() < 3 || !names.clone().all(|name| is_name(name)) {
            return None;
        }
        let row = header.rows().next()?.ok().filter(|row| row.count == header.names.len())?;
        let numbers = row.cells.iter().filter(|cell| number::is_number(&content(cell))).count();
        let is_padded_pair = numbers == 2 && row.cells.iter().filter(|cell| !cell.is_empty()).count() == 2;
        (numbers >= 2 && !is_padded_pair && !row.text.contains(BRACKETS)).then_some(Fit::Exact)
    };
    match Header::find(text, fit).map(|header| header.row.text) {
        Some(names) => refuse(names, Problem::UnnamedColumns { text: excerpt(names) }),
        None => Ok(()),
    }
}

/// The columns that may hold an axis. A bare `x` wins over `pos_x` or `X (cm)`.
fn columns(header: &Header, axis: &str) -> Vec<usize> {
    let named = |is_match: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..header.names.len()).filter(|&at| is_match(&header.names[at])).collect()
    };
    let bare = named(&|name| is_one_of(name, &[axis]));
    if bare.is_empty() { named(&|name| names_only_axis(name, axis)) } else { bare }
}

/// Whether a name has this axis as a word, and does not have the other axis. `x: 1` is data, and no name.
fn names_only_axis(name: &str, axis: &str) -> bool {
    let words = name.split(|c: char| !c.is_alphanumeric());
    let mut axes = words.filter(|word| is_one_of(word, &["x", "y"])).peekable();
    axes.peek().is_some() && axes.all(|word| is_one_of(word, &[axis])) && !name.contains([':', '='])
}
