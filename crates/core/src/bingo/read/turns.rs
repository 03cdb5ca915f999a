//! Tells turns from calls, and puts the calls in the order of their turns.

use super::order::{ambiguous_order, count_down, shown};
use crate::message::{Problem, Remark};
use crate::text::counting::start_of_count;
use crate::text::{Refusal, Remarks, Scan, excerpt, refuse};

/// What the way that a number is written says of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Nothing says that it is not a call.
    Call,
    /// `#3`, which is a turn unless every number is written so.
    Hashed,
    /// `3.` or `turn: 3`.
    Turn,
    /// The number in a name, as in `Call 3:` or `Game 3:`.
    Label,
}

/// A number as it was written.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub role: Role,
    pub column: Option<usize>,
    pub number: i64,
    pub text: &'a str,
    /// The same for the entries of one line or bracket.
    pub row: usize,
}

impl Entry<'_> {
    pub fn is_turn(&self) -> bool {
        self.role != Role::Call
    }
}

/// The calls among some entries, oldest first. `newest_first` is a word that puts their order in doubt.
pub fn in_order<'a>(
    mut entries: Vec<Entry<'a>>,
    newest_first: Option<&'a str>,
    remarks: &mut Remarks,
) -> Scan<'a, Vec<Entry<'a>>> {
    if entries.iter().all(|entry| entry.role == Role::Hashed) {
        entries.iter_mut().for_each(|entry| entry.role = Role::Call);
    }
    if opens_with_lone_label(&entries) {
        entries.remove(0);
    }
    if !entries.iter().any(Entry::is_turn) {
        drop_count(&mut entries, remarks)?;
        find_turn_column(&mut entries)?;
    }
    let (turns, mut calls): (Vec<Entry>, Vec<Entry>) = entries.iter().partition(|entry| entry.is_turn());
    let Some(first_turn) = turns.first() else {
        return match newest_first.filter(|_| calls.len() > 1) {
            Some(word) => Err(ambiguous_order(word, calls.iter().map(|call| call.number))),
            None => Ok(calls),
        };
    };
    let is_reversed = count_down(&turns.iter().map(|turn| turn.number).collect::<Vec<_>>())
        .or_else(|at| refuse(turns[at].text, Problem::TurnOutOfOrder { text: excerpt(turns[at].text) }))?;
    let has_turn_each =
        turns.len() == calls.len() && entries.windows(2).all(|pair| pair[0].is_turn() != pair[1].is_turn());
    // A number may also head a line of several calls.
    let heads_calls =
        entries[0].is_turn() && entries.split(|entry| entry.is_turn()).skip(1).all(|calls| !calls.is_empty());
    // Alone, `5. O61` is a list, but `61. 2` and `#5 O61` may be two calls.
    let is_plain_list = first_turn.role == Role::Turn && has_turn_each && calls[0].column.is_some();
    let is_clear = turns.len() > 1 || first_turn.number <= 1 || is_plain_list;
    if !is_clear || !(has_turn_each || heads_calls) {
        return Err(ambiguous_turns(first_turn, &entries, |at| entries[at].is_turn()));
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

/// Whether the first number is such as that of `Game 3:` or R's `[1]`, which says nothing of the order.
fn opens_with_lone_label(entries: &[Entry]) -> bool {
    match entries {
        [first, rest @ ..] if first.role == Role::Label => rest.iter().all(|entry| entry.role != Role::Label),
        [first, rest @ ..] => {
            first.role == Role::Turn && first.number == 1 && !rest.iter().any(Entry::is_turn)
        }
        [] => false,
    }
}

/// Drops a first line that counts the calls below it, where it cannot be one of them.
fn drop_count<'a>(entries: &mut Vec<Entry<'a>>, remarks: &mut Remarks) -> Scan<'a, ()> {
    let [first, rest @ ..] = &entries[..] else { return Ok(()) };
    if first.column.is_some()
        || first.number != rest.len() as i64
        || rest.first().is_none_or(|next| next.row == first.row)
    {
        return Ok(());
    }
    if rest.iter().all(|entry| entry.column.is_some()) {
        remarks.add(Remark::CountSkipped { text: excerpt(first.text) });
        entries.remove(0);
    } else if rest.is_sorted_by(|entry, next| entry.row < next.row) {
        // Plain numbers, one a line, are always calls.
        remarks.add(Remark::MayBeCount { text: excerpt(first.text) });
    } else {
        return Err(ambiguous_turns(first, entries, |at| at == 0));
    }
    Ok(())
}

/// Marks a column of bare numbers as turns, or refuses one that may as well be calls.
fn find_turn_column<'a>(entries: &mut [Entry<'a>]) -> Scan<'a, ()> {
    let rows: Vec<usize> =
        entries.chunk_by(|entry, next| entry.row == next.row).map(<[Entry]>::len).collect();
    let is_table = rows.len() > 1 && rows[0] > 1 && rows.iter().all(|&length| length == rows[0]);
    let width = if is_table { rows[0] } else { 2 };
    if entries.is_empty() || !entries.len().is_multiple_of(width) {
        return Ok(());
    }
    let column = |at: usize| entries[at..].iter().step_by(width);
    let start =
        |at: usize| start_of_count(column(at).map(|entry| entry.column.is_none().then_some(entry.number)));
    let is_bare = |at: usize| column(at).all(|entry| entry.column.is_none());
    let has_letters = (0..width).any(|at| column(at).all(|entry| entry.column.is_some()));
    let Some(at) = (0..width).filter(|&at| is_bare(at)).min_by_key(|&at| start(at).unwrap_or(i64::MAX))
    else {
        return Ok(());
    };
    let height = entries.len() / width;
    let is_turns = match start(at) {
        // 0 is no call.
        Some(0) => width == 2 && (has_letters || is_table),
        Some(first) => {
            let opens_each_call = at == 0 && first == 1 && entries[0].number == 1 && height > 1;
            width == 2 && has_letters && (is_table || opens_each_call)
        }
        None => false,
    };
    let is_shuffled_count = (1..=height as i64).all(|turn| column(at).any(|entry| entry.number == turn));
    let may_be_turns = match is_table {
        // In a card's worth of calls, such as `1 16 31` over `2 17 32`, every column counts.
        true if width > 2 => has_letters || (is_shuffled_count && !(0..width).all(|at| start(at).is_some())),
        true => has_letters || is_shuffled_count || start(at).is_some(),
        false => has_letters && start(at).is_some_and(|first| first == 1 || height > 1),
    };
    if is_turns {
        entries[at..].iter_mut().step_by(width).for_each(|entry| entry.role = Role::Turn);
    } else if may_be_turns {
        return Err(ambiguous_turns(&entries[at], entries, |index| index % width == at));
    }
    Ok(())
}

/// Shows the entries as they read if all are calls, and if those that `is_turn` picks are not.
fn ambiguous_turns<'a>(
    doubtful: &Entry<'a>,
    entries: &[Entry],
    is_turn: impl Fn(usize) -> bool,
) -> Refusal<'a> {
    let one = shown(&mut entries.iter().map(|entry| entry.number));
    let other = shown(&mut (0..entries.len()).filter(|&at| !is_turn(at)).map(|at| entries[at].number));
    Refusal {
        problem: Problem::AmbiguousTurns { text: excerpt(doubtful.text), one, other },
        at: doubtful.text,
    }
}
