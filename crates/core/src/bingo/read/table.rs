//! Reads calls from a table with a header, such as `turn,call` or `letter,number`.

use std::borrow::Cow;

use super::calls::{entries, has_lettered_call};
use super::column_of;
use super::entry::Role;
use super::names::{LETTER_NAMES, PLURAL_NAMES, TIME_NAMES, names_calls, names_turns, newest_first_word};
use super::order::{ambiguous_order, counts_down};
use crate::bingo::{Call, Calls};
use crate::message::{Problem, Remark};
use crate::text::counting::{counts_rows, number_in, start_of_count};
use crate::text::table::{Fit, Header, Row, content};
use crate::text::totals::{self, Totals};
use crate::text::{Remarks, Scan, excerpt, is_one_of, refuse, tidy};

pub fn find(text: &str) -> Option<Header<'_>> {
    // Most text is a plain list, and need not be split every way to find that out.
    let has_word =
        text.as_bytes().windows(3).any(|run| !run.iter().any(|&byte| byte.is_ascii_digit() || byte == b' '));
    if !has_word {
        return None;
    }
    let header = Header::find(text, fit)?;
    (!is_title(&header) && !has_lettered_call(&tidy(header.above))).then_some(header)
}

fn fit(header: &Header) -> Option<Fit> {
    let has_call_column = header.names.iter().any(|name| names_calls(name));
    (has_call_column && !is_labelled_list(header)).then_some(Fit::Exact)
}

/// Whether the row is a list with a label, such as "Calls 1 2 3" or "calls, B1, I16".
fn is_labelled_list(header: &Header) -> bool {
    let mut others = header.names.iter().filter(|name| !name.is_empty() && !names_calls(name));
    if header.delimiter == b' ' {
        return others.any(|name| name.contains(|c: char| c.is_ascii_digit() || ":=[{".contains(c)));
    }
    let has_call = others.clone().any(|name| is_call(name));
    has_call && (others.all(|name| is_call(name)) || header.rows().next().is_none())
}

/// Whether the row is only a title over a plain list. Then the next row does not fit it, or has calls in the
/// wrong columns.
fn is_title(header: &Header) -> bool {
    let row = match header.rows().next() {
        None => return false,
        Some(Err(_)) => return true,
        Some(Ok(row)) => row,
    };
    // "Friday calls" over `61 2` is not a header of two columns.
    let may_be_bare = |column: usize| header.delimiter == b' ' && !names_turns(&header.names[column]);
    let holds_call = |column: usize| {
        let cell = content(row.cell(column));
        has_lettered_call(&cell) || (may_be_bare(column) && is_call(cell.trim_end_matches(['.', ')', ':'])))
    };
    let (call_columns, others): (Vec<usize>, Vec<usize>) =
        (0..header.names.len()).partition(|&at| names_calls(&header.names[at]));
    let is_plural = call_columns.iter().any(|&at| is_one_of(&header.names[at], PLURAL_NAMES));
    let lacks_call = call_columns.iter().all(|&at| content(row.cell(at)).is_empty());
    (is_plural || lacks_call) && others.into_iter().any(holds_call)
}

pub fn scan<'a>(header: &Header<'a>, remarks: &mut Remarks) -> Scan<'a, Calls> {
    // One row past the 75th is enough to show a repeat.
    let rows: Vec<Row> = header.rows().take(usize::from(Call::COUNT) + 1).collect::<Scan<_>>()?;
    let call_column = call_column(header, &rows)?;
    let letter_column = header.names.iter().position(|name| is_one_of(name, LETTER_NAMES));
    let turn_column = turn_column(header, &rows, call_column);
    let is_reversed = turn_column.map_or(Ok(false), |at| turns_count_down(&rows, at))?;
    let used = [Some(call_column), letter_column, turn_column.filter(|_| is_reversed)];
    // The column of calls stands in for any that is missing, since naming it twice does no harm.
    header.note_unused(&used.map(|at| at.unwrap_or(call_column)), remarks);

    let mut written = Vec::new();
    let mut totals = Totals::new();
    for row in &rows {
        let cell = row.cell(call_column);
        let call = read_call(cell, remarks);
        let own_letter = call.as_ref().ok().and_then(|&(_, column)| column);
        let [number] = totals.check(totals::label(&row.cells), call.map(|(number, _)| [number]))?;
        let letter_beside = match letter_column {
            Some(at) => read_letter(row.cell(at))?,
            None => None,
        };
        written.push((number, own_letter.or(letter_beside), cell));
    }
    // Only a column named "turn" settles the order. Any other count may only number the rows.
    let is_order_settled = turn_column.is_some_and(|at| is_one_of(&header.names[at], &["turn"]));
    if is_reversed {
        remarks.add(Remark::ReadInReverse {});
        written.reverse();
    } else if written.len() > 1 && !is_order_settled {
        let backwards =
            (0..header.names.len()).find(|&at| at != call_column && runs_backwards(header, &rows, at));
        if let Some(sign) = backwards.map(|at| rows[0].cell(at)).or_else(|| newest_first_word(header.above)) {
            return Err(ambiguous_order(sign, written.iter().map(|&(number, ..)| number)));
        }
    }
    let mut calls = Calls::default();
    for (number, column, cell) in written {
        calls.add(number, column, || content(cell).into()).or_else(|problem| refuse(cell, problem))?;
    }
    Ok(calls)
}

/// The one number in a cell, and the column of its letter if it has one.
fn read_call<'a>(cell: &'a str, remarks: &mut Remarks) -> Scan<'a, (i64, Option<usize>)> {
    let text = content(cell);
    match entries(&text, remarks).as_deref() {
        Ok([entry]) if matches!(entry.role, Role::Call | Role::Hashed) => Ok((entry.number, entry.column)),
        Ok([]) => refuse(cell, Problem::EmptyCell {}),
        Ok(_) => refuse(cell, Problem::NotACall { text: excerpt(&text) }),
        Err(refusal) => refuse(cell, refusal.problem.clone()),
    }
}

fn read_letter(cell: &str) -> Scan<'_, Option<usize>> {
    let letter = content(cell);
    match column_of(&letter) {
        None if !letter.is_empty() => refuse(cell, Problem::NotACall { text: excerpt(&letter) }),
        column => Ok(column),
    }
}

/// Whether text is one call and nothing else.
fn is_call(text: &str) -> bool {
    let (letter, digits) = text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    let letter = letter.trim_end_matches([' ', '-']);
    (letter.is_empty() || column_of(letter).is_some()) && digits.parse().ok().and_then(Call::new).is_some()
}

/// The column that holds the calls. Of several, one with letters wins, and one that counts the rows loses.
fn call_column<'a>(header: &Header<'a>, rows: &[Row]) -> Scan<'a, usize> {
    let all = 0..header.names.len();
    let mut columns: Vec<usize> = all.clone().filter(|&at| names_calls(&header.names[at])).collect();
    let has_letters = |&at: &usize| cells(rows, at).all(|cell| has_lettered_call(&cell));
    let counts = |at: usize| counts_rows(cells(rows, at));
    if columns.iter().any(has_letters) {
        columns.retain(has_letters);
    } else if columns.iter().any(|&at| !counts(at)) {
        columns.retain(|&at| !counts(at));
    } else if rows.len() > 1 {
        // "Call" may head the turns, and the calls have a name that we do not know.
        columns.extend(all.filter(|&at| !counts(at) && cells(rows, at).all(|cell| is_call(&cell))));
    }
    match columns[..] {
        [first, second, ..] if !rows.is_empty() => header.refuse_ambiguous(first, second),
        _ => Ok(columns[0]),
    }
}

fn cells<'a>(rows: &[Row<'a>], column: usize) -> impl Iterator<Item = Cow<'a, str>> + Clone {
    rows.iter().map(move |row| content(row.cell(column)))
}

/// The column that is named for turns, or else one that counts the rows under a name for calls or under none.
fn turn_column(header: &Header, rows: &[Row], call_column: usize) -> Option<usize> {
    let mut others = (0..header.names.len()).filter(|&at| at != call_column);
    let has_turns = |at: usize| cells(rows, at).any(|cell| number_in(&cell).is_some());
    let may_be_turns = |at: usize| header.names[at].is_empty() || names_calls(&header.names[at]);
    let named = others.clone().filter(|&at| names_turns(&header.names[at]) && has_turns(at));
    // Of several, the one named "turn" is preferred.
    let named = named.min_by_key(|&at| !is_one_of(&header.names[at], &["turn"]));
    named.or_else(|| others.find(|&at| may_be_turns(at) && counts_rows(cells(rows, at))))
}

/// Whether the turns in a column count down. Rows that were sorted some other way are refused.
fn turns_count_down<'a>(rows: &[Row<'a>], column: usize) -> Scan<'a, bool> {
    let turn = |row: &Row<'a>| {
        let cell = row.cell(column);
        let number: i64 = number_in(&content(cell))?.parse().ok()?;
        Some((number, cell))
    };
    let (turns, cells): (Vec<i64>, Vec<&str>) = rows.iter().filter_map(turn).unzip();
    counts_down(&turns)
        .or_else(|at| refuse(cells[at], Problem::TurnOutOfOrder { text: excerpt(&content(cells[at])) }))
}

/// Whether a column counts down one by one, or holds times that run backwards.
fn runs_backwards(header: &Header, rows: &[Row], column: usize) -> bool {
    let numbers = |cell: Cow<str>| -> Vec<u64> {
        cell.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
    };
    let values: Vec<Vec<u64>> = cells(rows, column).map(numbers).collect();
    let falls = values.is_sorted_by(|value, next| value >= next) && values.first() > values.last();
    // Times such as "5 minutes ago" fall as the game goes on.
    if cells(rows, column).any(|cell| cell.ends_with(" ago")) {
        return !falls;
    }
    let is_time = |cell: Cow<str>| cell.contains(':') && numbers(cell).len() > 1;
    let counts = start_of_count(cells(rows, column).map(|cell| cell.parse().ok())).is_some();
    falls && (counts || is_one_of(&header.names[column], TIME_NAMES) || cells(rows, column).all(is_time))
}
