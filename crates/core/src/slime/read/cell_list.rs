//! Takes cells from a list of plain values: pairs, `{ x, y }` objects, texts, or the rows of a picture.

use super::role::{Role, coordinate, within_limit};
use super::{lines, picture};
use crate::message::{Problem, Remark};
use crate::slime::Cell;
use crate::text::{Remarks, number, tidy, with_tidied};
use crate::value::{Look, Next, Refused, Value, picture_row, property_in_any_case, show, walk, walk_text};

pub fn take(list: &impl Value, role: Role, remarks: &mut Remarks) -> Result<Vec<Cell>, Refused> {
    let Look::List { length, .. } = list.look() else { return Err(not_a_pair(list).into()) };
    // Even as a flat list of coordinates, it would have this many cells.
    role.check_count(length / 2)?;
    let first = (length > 0).then(|| list.item(0));
    if first.is_some_and(|first| is_coordinate(&first.look())) {
        return take_flat(list, role, remarks);
    }
    let Some(lines) = picture_in(list) else { return take_pairs(list, role, remarks) };
    let rows = match matrix_in(list) {
        Ok(rows) => rows,
        // The cells of a matrix must not be read as a row each.
        Err(refused) if has_two_dimensions(list, length) || is_one_column(&lines) => return Err(refused),
        Err(_) => lines,
    };
    Ok(with_tidied(&rows, |rows| picture::scan(rows, role, remarks)).map_err(Problem::from)?)
}

fn take_pairs(list: &impl Value, role: Role, remarks: &mut Remarks) -> Result<Vec<Cell>, Refused> {
    let mut cells = Vec::new();
    walk(list, |item, look| {
        match look {
            // `["1,200", "3,100"]` may be a row of a spreadsheet, and so is not taken for two pairs.
            Look::List { length: 2, .. } if is_one_number(&item.item(0)) && is_one_number(&item.item(1)) => {
                cells.push(take_cell(&item.item(0), &item.item(1))?);
            }
            Look::List { length: 1.., .. } if is_container(&item.item(0).look()) => return Ok(Next::Enter),
            Look::List { length: 2, .. } => cells.push(take_cell(&item.item(0), &item.item(1))?),
            Look::Object => {
                let (x, y) = property_in_any_case(item, "x")
                    .zip(property_in_any_case(item, "y"))
                    .ok_or_else(|| not_a_pair(item))?;
                cells.push(take_cell(&x, &y)?);
            }
            Look::Text(text) => {
                cells.extend(with_tidied(&text, |text| lines::scan_item(text, role, remarks))?)
            }
            _ => return Err(not_a_pair(item)),
        }
        role.check_count(cells.len())?;
        Ok(Next::Continue)
    })?;
    Ok(cells)
}

/// Takes `x, y, x, y…`.
fn take_flat(list: &impl Value, role: Role, remarks: &mut Remarks) -> Result<Vec<Cell>, Refused> {
    let mut numbers = Vec::new();
    walk(list, |item, _| {
        numbers.push(take_coordinate(item)?);
        role.check_count(numbers.len() / 2)?;
        Ok(Next::Continue)
    })?;
    if numbers.len() % 2 == 1 {
        return Err(not_a_pair(list).into());
    }
    if numbers.len() > 2 {
        remarks.add(Remark::PairedUp {});
    }
    Ok(numbers.chunks_exact(2).map(|pair| Cell::new(pair[0], pair[1])).collect())
}

/// Each text in nested lists as a line, if they all hold a picture's marks.
fn picture_in(list: &impl Value) -> Option<String> {
    let mut rows = String::new();
    let add_row = |row: &str| {
        rows.extend([row, "\n"]);
        Ok(())
    };
    walk_text(list, |text| Problem::NotARow { text }, add_row).ok()?;
    picture::is_picture(&rows).then_some(rows)
}

/// The rows of a list whose items are each a text, or a list of single characters.
fn matrix_in(list: &impl Value) -> Result<String, Refused> {
    let mut rows = String::new();
    let add_row = |row: &_, look: Look| {
        rows.extend([&picture_row(row, look)?, "\n"]);
        Ok(Next::Continue)
    };
    walk(list, add_row)?;
    Ok(rows)
}

/// Whether more than one of these nested lists has several items. Rows in extra brackets make only one such list.
fn has_two_dimensions(list: &impl Value, length: usize) -> bool {
    let mut long_lists = usize::from(length > 1);
    let walked = walk(list, |_, look| {
        if let Look::List { length: 2.., .. } = look {
            long_lists += 1;
        }
        Ok(Next::Enter)
    });
    walked.is_err() || long_lists > 1
}

fn is_one_column(lines: &str) -> bool {
    lines.lines().all(|line| line.chars().count() <= 1)
}

fn take_cell<V: Value>(x: &V, y: &V) -> Result<Cell, Problem> {
    Ok(Cell::new(take_coordinate(x)?, take_coordinate(y)?))
}

fn take_coordinate(value: &impl Value) -> Result<i32, Problem> {
    match value.look() {
        Look::Number(number) if number.fract() == 0.0 => within_limit(number as i64, || show(value)),
        Look::Number(number) if number.is_finite() => Err(Problem::NotWhole { text: show(value) }),
        Look::Text(text) if is_numeral(&text) => Ok(coordinate(tidy(&text).trim(), None)?),
        _ => Err(Problem::NotACoordinate { text: show(value) }),
    }
}

fn is_numeral(text: &str) -> bool {
    number::is_number(tidy(text).trim())
}

fn is_one_number(value: &impl Value) -> bool {
    matches!(value.look(), Look::Text(text) if number::is_one_number(tidy(&text).trim()))
}

fn is_coordinate(look: &Look) -> bool {
    matches!(look, Look::Number(_)) || matches!(look, Look::Text(text) if is_numeral(text))
}

/// Whether an item stands for whole cells, and not for half of one.
fn is_container(look: &Look) -> bool {
    matches!(look, Look::List { .. } | Look::Object | Look::Text(_)) && !is_coordinate(look)
}

fn not_a_pair(value: &impl Value) -> Problem {
    Problem::NotAPair { text: show(value) }
}
