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

/// Calls `visit` on each mark in reading order. Spaces and dots are background.
pub fn visit_marks<'a>(text: &'a str, remarks: &mut Remarks, visit: &mut Visit<'a, '_>) -> Scan<'a, ()> {
    if !is_list(text) {
        return text.split('\n').enumerate().try_for_each(|(row, line)| visit_row(row, line, visit));
    }
    let items = tree::parse(text, |word| word.len() == 1, remarks)?;
    let (items, is_bracketed) = match &items[..] {
        [list] if list.kind == Kind::List => (&*list.items, true),
        items => (items, false),
    };
    match matrix_rows(items, is_bracketed) {
        Some(rows) => visit_matrix(rows, visit),
        None => visit_strings(items, visit),
    }
}

/// Whether the picture is written with brackets or quotes, and not drawn.
pub fn is_list(text: &str) -> bool {
    text.contains(['[', '(', '{', '"', '\''])
}

/// The rows of a matrix that has no bracket around each: `['D' ' '; ' ' 'D']`, or one row a line.
fn matrix_rows<'i, 'a>(items: &'i [Item<'a>], is_bracketed: bool) -> Option<Vec<(usize, &'i [Item<'a>])>> {
    let row_end = if is_bracketed { Gap::Column } else { Gap::Line };
    let lines = items.chunk_by(|_, next| next.gap != row_end);
    if items.first()?.kind == Kind::Counter {
        // A wide matrix is wrapped, so that the same number labels several lines.
        let numbered = lines.map(|line| {
            let number: usize =
                Some(&line[0]).filter(|label| label.name.ends_with(",]"))?.text.parse().ok()?;
            Some((number.checked_sub(1)?, &line[1..]))
        });
        let rows: Vec<_> = numbered.collect::<Option<_>>()?;
        return Some(
            ascending(rows.iter().map(|&(row, _)| row as i64)).into_iter().map(|at| rows[at]).collect(),
        );
    }
    let is_matrix = items.iter().all(|item| item.kind == Kind::Quoted && item.text.len() == 1)
        && (2..items.len()).contains(&lines.clone().count());
    is_matrix.then(|| lines.enumerate().collect())
}

fn visit_matrix<'a>(rows: Vec<(usize, &[Item<'a>])>, visit: &mut Visit<'a, '_>) -> Scan<'a, ()> {
    rows.chunk_by(|one, next| one.0 == next.0).try_for_each(|lines| {
        visit_characters(lines[0].0, &mut lines.iter().flat_map(|&(_, line)| line), visit)
    })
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
                for piece in item.text.split('\\').enumerate() {
                    let Some(line) = escaped_line(piece)? else { continue };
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
    items.enumerate().try_for_each(|(column, &Item { kind, text, .. })| match kind {
        Kind::Quoted if text.len() == 1 => visit_row(row, text, &mut |mark| visit(Mark { column, ..mark })),
        Kind::Quoted => refuse(text, Problem::NotACharacter { text: format!("\"{}\"", excerpt(text)) }),
        _ => refuse(text, Problem::NotARow { text: excerpt(text) }),
    })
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

/// The row in the `index`th piece of a string that was split at its backslashes.
fn escaped_line((index, piece): (usize, &str)) -> Scan<'_, Option<&str>> {
    match piece.chars().next() {
        _ if index == 0 => Ok(Some(piece)),
        Some('n') => Ok(Some(&piece[1..])),
        Some('r') if piece.len() == 1 => Ok(None),
        Some('t') => refuse(&piece[..1], Problem::Tab {}),
        _ => refuse(piece, Problem::NotARow { text: format!("\\{}", excerpt(piece)) }),
    }
}
