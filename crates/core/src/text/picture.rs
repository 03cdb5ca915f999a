//! Pictures made of characters, given as lines, as a list of strings or as a matrix of characters.

use super::tokens::{Gap, Kind};
use super::tree::{self, Item};
use super::{Remarks, Scan, characters, excerpt, refuse};
use crate::message::Problem;
use crate::order::ascending;

/// A character that is not background. Rows count from the top.
#[derive(Clone, Copy)]
pub struct Mark<'a> {
    pub row: usize,
    pub column: usize,
    pub symbol: char,
    pub text: &'a str,
}

type Visit<'a, 'v> = dyn FnMut(Mark<'a>) -> Scan<'a, ()> + 'v;

/// One printed line of a matrix of characters. A wide matrix is wrapped, so a row may take several lines.
#[derive(Clone, Copy)]
struct MatrixLine<'i, 'a> {
    row: usize,
    items: &'i [Item<'a>],
}

/// Calls `visit` on each mark in reading order. Spaces and dots are background.
pub fn visit_marks<'a>(text: &'a str, remarks: &mut Remarks, visit: &mut Visit<'a, '_>) -> Scan<'a, ()> {
    if !is_list(text) {
        for (row, line) in text.split('\n').enumerate() {
            visit_row(row, line, visit)?;
        }
        return Ok(());
    }
    let items = tree::parse(text, |word| word.len() == 1, remarks)?;
    let (items, is_bracketed) = match &items[..] {
        [list] if list.kind == Kind::List => (&*list.items, true),
        items => (items, false),
    };
    match matrix_lines(items, is_bracketed) {
        Some(lines) => visit_matrix(&lines, visit),
        None => visit_strings(items, visit),
    }
}

/// Whether the picture is written with brackets or quotes, and not drawn.
pub fn is_list(text: &str) -> bool {
    text.contains(['[', '(', '{', '"', '\''])
}

/// The lines of a matrix that has no bracket around each row: `['D' ' '; ' ' 'D']`, or one row a line. They
/// are sorted by row.
fn matrix_lines<'i, 'a>(items: &'i [Item<'a>], is_bracketed: bool) -> Option<Vec<MatrixLine<'i, 'a>>> {
    let row_end = if is_bracketed { Gap::Column } else { Gap::Line };
    let lines = items.chunk_by(|_, next| next.gap != row_end);
    if items.first()?.kind == Kind::Counter {
        let lines: Vec<MatrixLine> = lines.map(numbered_line).collect::<Option<_>>()?;
        let order = ascending(lines.iter().map(|line| line.row as i64));
        return Some(order.into_iter().map(|at| lines[at]).collect());
    }
    let is_matrix = items.iter().all(|item| item.kind == Kind::Quoted && item.text.len() == 1)
        && (2..items.len()).contains(&lines.clone().count());
    is_matrix.then(|| lines.enumerate().map(|(row, items)| MatrixLine { row, items }).collect())
}

/// A line that opens with the number of its row, from 1, as in `[2,] "D" " "`.
fn numbered_line<'i, 'a>(line: &'i [Item<'a>]) -> Option<MatrixLine<'i, 'a>> {
    let (label, items) = line.split_first()?;
    if !label.name.ends_with(",]") {
        return None;
    }
    let number: usize = label.text.parse().ok()?;
    Some(MatrixLine { row: number.checked_sub(1)?, items })
}

fn visit_matrix<'a>(lines: &[MatrixLine<'_, 'a>], visit: &mut Visit<'a, '_>) -> Scan<'a, ()> {
    for same_row in lines.chunk_by(|line, next| line.row == next.row) {
        visit_characters(same_row[0].row, &mut same_row.iter().flat_map(|line| line.items), visit)?;
    }
    Ok(())
}

/// Visits a list whose items are each a row: a string, or a list of characters.
fn visit_strings<'a>(items: &[Item<'a>], visit: &mut Visit<'a, '_>) -> Scan<'a, ()> {
    let mut row = 0;
    for item in items {
        match item.kind {
            Kind::Counter => {}
            Kind::List => {
                visit_characters(row, &mut item.items.iter(), visit)?;
                row += 1;
            }
            // One string may hold several rows, as JSON prints a whole picture.
            Kind::Quoted => {
                for (index, piece) in item.text.split('\\').enumerate() {
                    let Some(line) = escaped_line(index, piece)? else { continue };
                    visit_row(row, line, visit)?;
                    row += 1;
                }
            }
            _ => return refuse(item.text, Problem::NotARow { text: excerpt(item.text) }),
        }
    }
    Ok(())
}

fn visit_characters<'a>(
    row: usize,
    items: &mut dyn Iterator<Item = &Item<'a>>,
    visit: &mut Visit<'a, '_>,
) -> Scan<'a, ()> {
    for (column, &Item { kind, text, .. }) in items.enumerate() {
        if kind != Kind::Quoted {
            return refuse(text, Problem::NotARow { text: excerpt(text) });
        }
        if text.len() != 1 {
            return refuse(text, Problem::NotACharacter { text: format!("\"{}\"", excerpt(text)) });
        }
        visit_row(row, text, &mut |mark| visit(Mark { column, ..mark }))?;
    }
    Ok(())
}

/// Calls `visit` on each mark of one row.
pub fn visit_row<'a>(row: usize, line: &'a str, visit: &mut Visit<'a, '_>) -> Scan<'a, ()> {
    for (column, (symbol, text)) in characters(line.trim_end()).enumerate() {
        match symbol {
            ' ' | '.' => {}
            '\t' => return refuse(text, Problem::Tab {}),
            _ => visit(Mark { row, column, symbol, text })?,
        }
    }
    Ok(())
}

/// The row in the `index`th piece of a string that was split at its backslashes. The `\r` of a `\r\n` has none.
fn escaped_line(index: usize, piece: &str) -> Scan<'_, Option<&str>> {
    match piece.chars().next() {
        _ if index == 0 => Ok(Some(piece)),
        Some('n') => Ok(Some(&piece[1..])),
        Some('r') if piece.len() == 1 => Ok(None),
        Some('t') => refuse(&piece[..1], Problem::Tab {}),
        _ => refuse(piece, Problem::NotARow { text: format!("\\{}", excerpt(piece)) }),
    }
}
