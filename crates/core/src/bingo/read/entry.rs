//! A number in a list of calls, before it is known to be a call.

use super::order::{counts_down, preview};
use crate::message::Problem;
use crate::text::{Refusal, excerpt};

/// What a number seems to be, going by how it is written.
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
    /// The column of the letter that it was written with, if any.
    pub column: Option<usize>,
    pub number: i64,
    pub text: &'a str,
    /// The same for the entries of one line or bracket.
    pub row: usize,
}

impl Entry<'_> {
    /// The number, if it has no letter.
    pub fn bare(&self) -> Option<i64> {
        self.column.is_none().then_some(self.number)
    }

    pub fn is_turn(&self) -> bool {
        self.role != Role::Call
    }
}

/// The refusal of entries that have two readings. In one, all of them are calls. In the other, those whose
/// index `is_turn` picks are turns.
pub fn ambiguous_turns<'a>(
    doubtful: &Entry<'a>,
    entries: &[Entry],
    is_turn: impl Fn(usize) -> bool,
) -> Refusal<'a> {
    let one = preview(&mut entries.iter().map(|entry| entry.number));
    let numbers = |are_turns: bool| -> Vec<i64> {
        (0..entries.len()).filter(|&at| is_turn(at) == are_turns).map(|at| entries[at].number).collect()
    };
    let mut calls = numbers(false);
    let has_turn_each = 2 * calls.len() == entries.len();
    if has_turn_each && counts_down(&numbers(true)) == Ok(true) {
        calls.reverse();
    }
    let other = preview(&mut calls.into_iter());
    Refusal {
        problem: Problem::AmbiguousTurns { text: excerpt(doubtful.text), one, other },
        at: doubtful.text,
    }
}
