//! Finds bare numbers that count the calls, and refuses those that may as well be calls.

use super::entry::{Entry, Role, ambiguous_turns};
use super::order::counts_down;
use crate::message::Remark;
use crate::text::counting::start_of_count;
use crate::text::{Remarks, Scan, excerpt};

/// Drops a first line that counts the calls below it, where it cannot be one of them.
pub fn drop_count<'a>(entries: &mut Vec<Entry<'a>>, remarks: &mut Remarks) -> Scan<'a, ()> {
    let [first, rest @ ..] = &entries[..] else { return Ok(()) };
    let is_alone_on_line = rest.first().is_some_and(|next| next.row != first.row);
    if !is_alone_on_line || first.bare() != Some(rest.len() as i64) {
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

/// Marks a column of bare numbers as turns, where it cannot be one of calls.
pub fn find_turn_column<'a>(entries: &mut [Entry<'a>]) -> Scan<'a, ()> {
    let rows: Vec<&[Entry]> = entries.chunk_by(|entry, next| entry.row == next.row).collect();
    if let [first, others @ ..] = &rows[..]
        && is_heading(first, others)
    {
        return Err(ambiguous_turns(&first[0], entries, |at| at < first.len()));
    }
    let is_table = rows.len() > 1 && rows[0].len() > 1 && rows.iter().all(|row| row.len() == rows[0].len());
    // Without rows, turns and calls may still alternate, as in `1 O61 2 B2`.
    let width = if is_table { rows[0].len() } else { 2 };
    let grid = Grid { entries, width, is_table };
    match grid.turn_column() {
        Some(at) if grid.must_be_turns(at) => {
            for entry in entries[at..].iter_mut().step_by(width) {
                entry.role = Role::Turn;
            }
            Ok(())
        }
        Some(at) if grid.may_be_turns(at) => {
            Err(ambiguous_turns(&entries[at], entries, |index| index % width == at))
        }
        _ if is_table => Ok(()),
        _ => refuse_ragged_turns(&rows, entries),
    }
}

/// Whether a first row of bare numbers stands over lettered calls, or counts the columns of the one row below.
fn is_heading(first: &[Entry], others: &[&[Entry]]) -> bool {
    let count_start = |row: &[Entry]| start_of_count(row.iter().map(Entry::bare));
    let mut below = others.iter().flat_map(|row| row.iter());
    let is_over_letters = below.clone().count() > 1 && below.all(|entry| entry.column.is_some());
    let counts_columns = match others {
        [row] if row.len() == first.len() && row.len() > 2 => {
            count_start(first) == Some(1) && count_start(row).is_none()
        }
        _ => false,
    };
    first.iter().all(|entry| entry.column.is_none()) && (is_over_letters || counts_columns)
}

/// A table of turns and calls in which some cell is empty must not pass for calls alone.
fn refuse_ragged_turns<'a>(rows: &[&[Entry<'a>]], entries: &[Entry<'a>]) -> Scan<'a, ()> {
    let is_turn_and_call =
        |row: &&&[Entry]| matches!(row, [one, other] if one.column.is_some() != other.column.is_some());
    let is_lettered_table = 2 * rows.iter().filter(is_turn_and_call).count() > rows.len();
    let first_column_counts = start_of_count(rows.iter().map(|row| row[0].bare()))
        .is_some_and(|start| start <= 1 || rows.len() > 2);
    let is_bare_table = first_column_counts && rows.iter().map(|row| row.len()).max() == Some(2);
    if rows.len() < 2 || !(is_bare_table || is_lettered_table) {
        return Ok(());
    }
    let opens_row = |at: usize| at == 0 || entries[at - 1].row != entries[at].row;
    let is_turn = |at: usize| if is_bare_table { opens_row(at) } else { entries[at].column.is_none() };
    match (0..entries.len()).find(|&at| is_turn(at)) {
        Some(at) => Err(ambiguous_turns(&entries[at], entries, is_turn)),
        None => Ok(()),
    }
}

/// Entries as rows of one width.
struct Grid<'e, 'a> {
    entries: &'e [Entry<'a>],
    width: usize,
    /// Whether the text itself has these rows.
    is_table: bool,
}

impl<'a> Grid<'_, 'a> {
    fn column(&self, at: usize) -> impl Iterator<Item = &Entry<'a>> {
        self.entries[at..].iter().step_by(self.width)
    }

    fn height(&self) -> usize {
        self.entries.len() / self.width
    }

    /// The lowest number of a column that counts up or down.
    fn count_start(&self, at: usize) -> Option<i64> {
        start_of_count(self.column(at).map(Entry::bare))
    }

    fn has_lettered_column(&self) -> bool {
        (0..self.width).any(|at| self.column(at).all(|entry| entry.column.is_some()))
    }

    /// The column of bare numbers that is likeliest to be turns.
    fn turn_column(&self) -> Option<usize> {
        if self.entries.is_empty() || !self.entries.len().is_multiple_of(self.width) {
            return None;
        }
        let bare = (0..self.width).filter(|&at| self.column(at).all(|entry| entry.column.is_none()));
        bare.min_by_key(|&at| self.count_start(at).unwrap_or(i64::MAX))
    }

    fn must_be_turns(&self, at: usize) -> bool {
        if self.width != 2 {
            return false;
        }
        let opens_each_call = at == 0 && self.entries[0].number == 1 && self.height() > 1;
        match self.count_start(at) {
            // 0 is never a call.
            Some(0) => self.has_lettered_column() || self.is_table,
            Some(_) => self.has_lettered_column() && (self.is_table || opens_each_call),
            None => false,
        }
    }

    fn may_be_turns(&self, at: usize) -> bool {
        if !self.is_table {
            return self.has_lettered_column()
                && self.count_start(at).is_some_and(|start| start == 1 || self.height() > 1);
        }
        let holds_each_turn =
            (1..=self.height() as i64).all(|turn| self.column(at).any(|entry| entry.number == turn));
        // In a card's worth of calls, such as `1 16 31` over `2 17 32`, every column counts.
        let is_card = self.width > 2 && (0..self.width).all(|at| self.count_start(at).is_some());
        // Turns with some left out still run one way, as five random calls hardly ever do.
        let numbers: Vec<i64> = self.column(at).map(|entry| entry.number).collect();
        let fewest_to_tell = if numbers.contains(&1) { 3 } else { 5 };
        let runs_one_way = numbers.len() >= fewest_to_tell && counts_down(&numbers).is_ok();
        self.has_lettered_column()
            || (holds_each_turn && !is_card)
            || (self.width == 2 && (self.count_start(at).is_some() || runs_one_way))
    }
}
