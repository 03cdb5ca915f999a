//! What every kind of puzzle can do.
//!
//! ```
//! use fairway_core::puzzle::Puzzle;
//! use fairway_core::{InputError, bingo, doorknob, slime};
//!
//! fn we_pass_our_own_cases<P: Puzzle>() -> Result<bool, InputError> {
//!     let mut faults = Vec::new();
//!     for puzzle in P::cases(1).take(5) {
//!         faults.extend(puzzle.check(P::answer_in(&puzzle.solve()?)));
//!     }
//!     Ok(faults.is_empty())
//! }
//!
//! assert!(we_pass_our_own_cases::<doorknob::Puzzle>()?);
//! assert!(we_pass_our_own_cases::<bingo::Puzzle>()?);
//! assert!(we_pass_our_own_cases::<slime::Puzzle>()?);
//! # Ok::<(), InputError>(())
//! ```

use std::fmt::{Debug, Display};
use std::iter;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::link::Packed;
use crate::value::{Json, Value};
use crate::{Fault, Field, Hint, Hole, InputError, Level, Read};

/// One puzzle of some kind. `Display` and `FromStr` write and read it as its challenge does, and serde as
/// plain data.
///
/// Only this crate can implement the trait, so that it can gain verbs without breaking anyone's program.
pub trait Puzzle:
    Clone
    + Debug
    + PartialEq
    + Display
    + FromStr<Err = InputError>
    + Serialize
    + DeserializeOwned
    + Packed<Self::Answer>
{
    /// The kind's name in lower case.
    const NAME: &'static str;

    /// Any answer, right or wrong.
    type Answer: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    /// Our answer, with what else the solver found out.
    type Solution;

    /// Reads an object with one property for each field, as text or as plain values.
    ///
    /// # Errors
    /// If a field is missing, wrong, ambiguous or past a limit.
    fn read(fields: &impl Value) -> Result<Read<Self>, InputError>;

    /// Reads an answer to this puzzle, as text or as plain values. A wrong answer is read like a right one.
    ///
    /// # Errors
    /// If it is not an answer at all, is ambiguous or is past a limit.
    fn read_answer(&self, answer: &impl Value) -> Result<Read<Self::Answer>, InputError>;

    /// Splits what `Display` writes into the text of each field, for [`read`](Self::read). Each is a slice
    /// of `notation`, so an error's place can be traced back.
    fn split_notation(notation: &str) -> Vec<(Field, &str)>;

    /// Each field as text that [`read`](Self::read) turns back into this puzzle.
    fn print(&self) -> Vec<(Field, String)>;

    /// Text that [`read_answer`](Self::read_answer) turns back into this answer, however wrong it is.
    fn print_answer(&self, answer: &Self::Answer) -> String;

    /// The answer that a player starts from.
    fn blank_answer(&self) -> Self::Answer;

    /// Finds a right answer, the same one on every machine.
    ///
    /// # Errors
    /// If the answer would be past a limit, or if the clues of hidden knobs have no answer or several.
    fn solve(&self) -> Result<Self::Solution, InputError>;

    /// The answer that a solution holds.
    fn answer_in(solution: &Self::Solution) -> &Self::Answer;

    /// Judges any answer by the rules. It is right exactly when it has no fault.
    fn check(&self, answer: &Self::Answer) -> Vec<Fault>;

    /// Whether the challenge could ask this puzzle. A program need not solve any other.
    fn keeps_promises(&self) -> bool {
        true
    }

    /// The puzzle as a full program reads it: each field on a line of its own, and a picture on several.
    fn to_lines(&self) -> String {
        self.to_string()
    }

    /// An endless run of puzzles for testing a program, small and tricky first. A puzzle that is only played
    /// has none.
    fn cases(_seed: u64) -> impl Iterator<Item = Self> {
        iter::empty()
    }

    /// The first version of [`cases`](Self::cases), for outputs that were saved against it. It never changes.
    fn cases_v1(_seed: u64) -> impl Iterator<Item = Self> {
        iter::empty()
    }

    /// Strictly simpler puzzles, the biggest changes first, each within the challenge's promises.
    /// A [`Shrinker`](crate::shrink::Shrinker) uses them to make a failure small.
    fn simpler(&self) -> Vec<Self> {
        Vec::new()
    }

    /// A small puzzle for a person to play. A seed and a level give the same one in every release.
    fn hole(seed: u32, level: Level) -> Hole<Self>;

    /// The fewest moves that win from the blank answer. `None` if nothing wins, or if only a search can tell.
    fn par(&self) -> Option<usize> {
        None
    }

    /// A right answer that holds the player's moves, if those win the game. By default they must be all of it.
    fn completed(&self, answer: &Self::Answer) -> Option<Self::Answer> {
        self.check(answer).is_empty().then(|| answer.clone())
    }

    /// The next move from the player's answer, unless nothing is left to do. Following hints always ends.
    ///
    /// `ours` is our best answer. It is used only where the puzzle is too large for an exact hint.
    ///
    /// # Errors
    /// If the puzzle is that large and `ours` is not given, or if the clues of hidden knobs have no answer or several.
    fn hint(&self, answer: &Self::Answer, ours: Option<&Self::Answer>) -> Result<Option<Hint>, InputError>;
}

/// Every puzzle's `FromStr`.
pub(crate) fn parse<P: Puzzle>(notation: &str) -> Result<P, InputError> {
    let fields: Json =
        P::split_notation(notation).into_iter().map(|(field, text)| (field, text.into())).collect();
    Ok(P::read(&fields.value())?.value)
}
