//! Reads cells from text that has no header. Questions about the whole text are settled here, such as
//! whether its first line is a count, or its first column numbers the rows.

use super::points::Points;
use super::role::Role;
use super::row::{Part, Row};
use super::rows::not_a_pair;
use crate::message::Remark;
use crate::slime::Cell;
use crate::text::counting::counts_rows;
use crate::text::labels::is_aside;
use crate::text::tokens::{Gap, Kind, Tokens};
use crate::text::tree::{self, Item, rows, span};
use crate::text::{Remarks, Scan, excerpt, number};

/// Whether a line has two numbers straight after a bracket or a colon.
pub fn has_pair(line: &str) -> bool {
    // A line such as `shape: (3, 2)` describes the data, and is no part of it.
    if Tokens::new(line).next().is_some_and(|first| is_aside(first.text)) {
        return false;
    }
    let mut last_three = [Kind::Close; 3];
    for token in Tokens::new(line) {
        let kind = if number::is_number(token.text) { Kind::Number } else { token.kind };
        last_three = [last_three[1], last_three[2], kind];
        if matches!(last_three, [Kind::List | Kind::Colon, Kind::Number, Kind::Number]) {
            return true;
        }
    }
    false
}

pub fn scan<'a>(text: &'a str, role: Role, remarks: &mut Remarks) -> Scan<'a, Vec<Cell>> {
    let mut items = tree::parse(text, |_| false, remarks)?;
    items.pop_if(|last| last.is(Kind::Mark, "."));
    // Ruby's `puts` prints a list of pairs as one number a line.
    let is_column = matches!(role, Role::Answer(_)) && rows(&items).all(is_lone_number);
    // Contest inputs open with a line that counts the pairs below it.
    let has_count = rows(&items).next().is_some_and(is_lone_number)
        && text.trim_start().contains('\n')
        && !(is_column && items.len().is_multiple_of(2));
    let count = if has_count { Some(items.remove(0).text) } else { None };
    if is_column {
        for item in &mut items {
            item.gap = Gap::Space;
        }
    }
    drop_counting_column(text, &mut items, remarks)?;
    let cells = Points::find(text, &items, role, remarks)?.into_cells()?;
    match count {
        Some(count) if count.parse() != Ok(cells.len()) => return not_a_pair(count),
        Some(count) => remarks.add(Remark::CountSkipped { text: excerpt(count) }),
        None => note_possible_count(text, &items, &cells, remarks),
    }
    Ok(cells)
}

/// As [`scan`], for one text in a list of plain values.
pub fn scan_item<'a>(text: &'a str, role: Role, remarks: &mut Remarks) -> Scan<'a, Vec<Cell>> {
    let items = tree::parse(text, |_| false, remarks)?;
    Points::find(text, &items, role, remarks)?.into_cells()
}

fn is_lone_number(row: &[Item]) -> bool {
    matches!(row, [only] if only.kind == Kind::Number && only.name.is_empty())
}

/// A first line such as `3 2` over three pairs is a pair, but may have been meant as their count and N.
fn note_possible_count(text: &str, items: &[Item], cells: &[Cell], remarks: &mut Remarks) {
    if let (Some(row @ [_, _]), [Cell { x, y }, below @ ..]) = (rows(items).next(), cells)
        && row.iter().all(|item| item.kind == Kind::Number)
        && usize::try_from(*x) == Ok(below.len())
        && (0..=*x).contains(y)
        && !below.is_empty()
    {
        remarks.add(Remark::MayBeCount { text: excerpt(span(text, row)) });
    }
}

/// Drops a first column that counts the rows, each of which then holds one point, and the header over it.
fn drop_counting_column<'a>(text: &'a str, items: &mut Vec<Item<'a>>, remarks: &mut Remarks) -> Scan<'a, ()> {
    let header_length = rows(items).next().filter(|row| names_two_columns(row)).map_or(0, <[Item]>::len);
    let body = || rows(&items[header_length..]);
    let has_rows = header_length > 0 || body().nth(1).is_some();
    if !has_rows
        || !counts_rows(body().map(|row| row[0].text))
        || !body().all(|row| is_one_point(text, &row[1..]))
    {
        return Ok(());
    }
    // A row such as `1 200,5` may be a counter and a point, or a point alone.
    let ambiguity = |row: &[Item<'a>]| {
        let parts = parts_of(row).filter(|parts| parts.len() == 3)?;
        let row = Row { text, parts: &parts };
        Some(row.ambiguous(&parts[1..], &row.numbers()?))
    };
    if body().all(|row| ambiguity(row).is_some()) {
        return body().find_map(ambiguity).map_or(Ok(()), Err);
    }
    if header_length > 0 {
        remarks.skip_label(span(text, &items[..header_length]));
    }
    remarks.add(Remark::ListMarksSkipped {});
    items.drain(..header_length);
    for item in items.iter_mut().filter(|item| item.gap == Gap::Line) {
        item.kind = Kind::Counter;
    }
    Ok(())
}

/// Whether the rest of a row is one point, set off from the row's first cell. In `1 200;5` it is not, since
/// the first cell is `1 200`.
fn is_one_point(text: &str, rest: &[Item]) -> bool {
    let [first, others @ ..] = rest else { return false };
    let widest = others.iter().map(|item| item.gap).max();
    let is_set_off = widest == Some(first.gap) || (first.gap > Gap::Comma && widest < Some(first.gap));
    match others {
        [] => first.kind == Kind::List,
        [y] => is_set_off && y.kind != Kind::List,
        _ => {
            let numbers = parts_of(rest).and_then(|parts| Row { text, parts: &parts }.numbers());
            let Some([x, y]) = numbers.as_deref() else { return false };
            match first.gap {
                // In `1 1,200 5`, spaces part all three cells.
                Gap::Space => widest <= Some(Gap::Comma) && !x.contains(' ') && !y.contains(' '),
                _ => is_set_off,
            }
        }
    }
}

fn parts_of<'a>(row: &[Item<'a>]) -> Option<Vec<Part<'a>>> {
    row.iter()
        .map(|item| (item.kind == Kind::Number).then_some(Part { text: item.text, gap: item.gap }))
        .collect()
}

/// Whether a row is a header such as `0 1` or `V1 V2`. One that starts with y is not, since dropping it would
/// lose the fact that y comes first.
fn names_two_columns(row: &[Item]) -> bool {
    let mut names = row.chunk_by(|_, next| next.gap == Gap::Joined).map(|name| &name[0]);
    names.clone().count() == 2
        && !row[0].text.starts_with(['y', 'Y'])
        && (names.clone().map(|name| name.text).eq(["0", "1"]) || names.all(|name| name.kind == Kind::Word))
}
