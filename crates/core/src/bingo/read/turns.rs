//! Puts calls in the order of their turns.

use super::counts::{drop_count, find_turn_column};
use super::entry::{Entry, Role, ambiguous_turns};
use super::order::{ambiguous_order, counts_down};
use crate::bingo::Call;
use crate::message::{Problem, Remark};
use crate::text::{Remarks, Scan, excerpt, refuse};

/// The calls among some entries, oldest first. `newest_first` is a word that puts their order in doubt.
pub fn in_order<'a>(
    mut entries: Vec<Entry<'a>>,
    newest_first: Option<&'a str>,
    remarks: &mut Remarks,
) -> Scan<'a, Vec<Entry<'a>>> {
    if entries.iter().all(|entry| entry.role == Role::Hashed) {
        for entry in &mut entries {
            entry.role = Role::Call;
        }
    }
    if opens_with_lone_label(&entries) {
        entries.remove(0);
    }
    if !entries.iter().any(Entry::is_turn) {
        drop_count(&mut entries, remarks)?;
        let found = find_turn_column(&mut entries);
        // Groups by letter may look like a ragged table of turns. Their error helps more, so it goes first.
        refuse_groups_by_letter(&entries)?;
        found?;
    }
    let (turns, mut calls): (Vec<Entry>, Vec<Entry>) = entries.iter().partition(|entry| entry.is_turn());
    let is_reversed = counts_down(&turns.iter().map(|turn| turn.number).collect::<Vec<_>>())
        .or_else(|at| refuse(turns[at].text, Problem::TurnOutOfOrder { text: excerpt(turns[at].text) }))?;
    // Under "Newest first", 1 may be the newest.
    if let Some(word) = newest_first
        && calls.len() > 1
        && !is_reversed
    {
        return Err(ambiguous_order(word, calls.iter().map(|call| call.number)));
    }
    let Some(first_turn) = turns.first() else { return Ok(calls) };
    let has_turn_each =
        turns.len() == calls.len() && entries.windows(2).all(|pair| pair[0].is_turn() != pair[1].is_turn());
    // A number may also head a line of several calls.
    let heads_calls =
        entries[0].is_turn() && entries.split(|entry| entry.is_turn()).skip(1).all(|calls| !calls.is_empty());
    // Alone, `5. O61` is a list, but `61. 2` and `#5 O61` may be two calls.
    let is_lettered = has_turn_each && calls[0].column.is_some();
    let is_clear = match first_turn.role {
        _ if turns.len() > 1 => true,
        Role::Hashed => is_lettered && first_turn.number <= 1,
        _ => is_lettered || first_turn.number <= 1,
    };
    if !is_clear || !(has_turn_each || heads_calls) {
        return Err(ambiguous_turns(first_turn, &entries, |at| entries[at].is_turn()));
    }
    // `Game 1:` and `Game 2:` each head a list of their own.
    if let Some(second) = turns.get(1).filter(|turn| turn.role == Role::Label && !has_turn_each) {
        return refuse(second.text, Problem::SeveralLists { text: excerpt(second.text) });
    }
    if is_reversed && !has_turn_each {
        return Err(ambiguous_order(first_turn.text, calls.iter().map(|call| call.number)));
    }
    remarks.add(Remark::ListMarksSkipped {});
    if is_reversed {
        remarks.add(Remark::ReadInReverse {});
        calls.reverse();
    }
    Ok(calls)
}

/// Refuses a caller's board, whose rows are such as `B: 7 12` and `I: 19 22`.
fn refuse_groups_by_letter<'a>(entries: &[Entry<'a>]) -> Scan<'a, ()> {
    let rows = entries.chunk_by(|entry, next| entry.row == next.row);
    let is_group = |row: &[Entry]| {
        let is_under_letter = |entry: &Entry| {
            !entry.is_turn() && entry.bare().and_then(Call::new).map(Call::column) == row[0].column
        };
        row[0].column.is_some() && row[1..].iter().all(is_under_letter)
    };
    // There must be several rows, and some row must hold several calls.
    if (2..entries.len()).contains(&rows.clone().count()) && rows.clone().all(is_group) {
        return refuse(entries[0].text, Problem::GroupedByLetter {});
    }
    Ok(())
}

/// Whether the first number is the only label of its kind, such as `Game 3:` or R's `[1]`. It says nothing of
/// the order.
fn opens_with_lone_label(entries: &[Entry]) -> bool {
    match entries {
        [first, rest @ ..] if first.role == Role::Label => rest.iter().all(|entry| entry.role != Role::Label),
        [first, rest @ ..] => {
            first.role == Role::Turn && first.number == 1 && !rest.iter().any(Entry::is_turn)
        }
        [] => false,
    }
}
