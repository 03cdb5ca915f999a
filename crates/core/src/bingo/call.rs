//! The 75 balls.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::read::scan_calls;
use crate::message::Problem;
use crate::text::excerpt;
use crate::value::read_text;
use crate::{Field, InputError, Place};

/// The letter over each column.
pub const LETTERS: [&str; 5] = ["B", "I", "N", "G", "O"];

/// A number from 1 to 75.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Call(u8);

impl Call {
    /// How many calls there are.
    pub const COUNT: u8 = 75;
    /// How many of them fall under each letter.
    pub const PER_COLUMN: u8 = 15;

    /// The call, if the number is from 1 to 75.
    pub fn new(number: i64) -> Option<Self> {
        u8::try_from(number).ok().filter(|number| (1..=Self::COUNT).contains(number)).map(Self)
    }

    /// Every call, from low to high.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    /// The numbers that may stand in a column, from low to high.
    pub fn in_column(column: usize) -> impl Iterator<Item = Self> {
        (1..=Self::PER_COLUMN).map(move |step| Self(column as u8 * Self::PER_COLUMN + step))
    }

    /// How many of `calls` fall under each letter.
    pub fn tally(calls: &[Self]) -> [usize; 5] {
        std::array::from_fn(|column| calls.iter().filter(|call| call.column() == column).count())
    }

    /// From 1 to 75.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The column that it belongs in, from 0.
    pub fn column(self) -> usize {
        usize::from((self.0 - 1) / Self::PER_COLUMN)
    }

    /// The letter of that column.
    pub fn letter(self) -> &'static str {
        LETTERS[self.column()]
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.0)
    }
}

impl FromStr for Call {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match text.parse::<Calls>()?[..] {
            [call] => Ok(call),
            _ => Err(InputError::new(Field::Calls, Problem::NotACall { text: excerpt(text) })),
        }
    }
}

impl TryFrom<i64> for Call {
    type Error = InputError;

    fn try_from(number: i64) -> Result<Self, InputError> {
        let problem = || Problem::CallOutOfRange { text: number.to_string() };
        Self::new(number).ok_or_else(|| InputError::new(Field::Calls, problem()))
    }
}

/// Calls in order, none of them twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<i64>")]
pub struct Calls(Vec<Call>);

impl Calls {
    /// Adds a call.
    ///
    /// # Errors
    /// The turn on which it was already made.
    pub fn push(&mut self, call: Call) -> Result<(), usize> {
        if let Some(turn) = self.turn_of(call.0.into()) {
            return Err(turn);
        }
        self.0.push(call);
        Ok(())
    }

    /// Adds a number as a reader found it. `column` is that of its letter, if it was written with one. `text`
    /// gives it as it was written, for an error.
    pub(super) fn add(
        &mut self,
        number: i64,
        column: Option<usize>,
        text: impl Fn() -> String,
    ) -> Result<(), Problem> {
        let text = || excerpt(&text());
        let call = Call::new(number).ok_or_else(|| Problem::CallOutOfRange { text: text() })?;
        if column.is_some_and(|column| column != call.column()) {
            return Err(Problem::WrongLetter {
                text: text(),
                number: call.number(),
                letter: call.letter().into(),
            });
        }
        self.push(call).map_err(|first| Problem::RepeatedCall { text: text(), first })
    }

    /// The turn, from 1, on which a number is called.
    pub fn turn_of(&self, number: i32) -> Option<usize> {
        self.iter().position(|call| i32::from(call.0) == number).map(|index| index + 1)
    }
}

/// Collects calls, leaving out any repeat.
impl FromIterator<Call> for Calls {
    fn from_iter<I: IntoIterator<Item = Call>>(calls: I) -> Self {
        let mut distinct = Self::default();
        for call in calls {
            if !distinct.contains(&call) {
                distinct.0.push(call);
            }
        }
        distinct
    }
}

impl Deref for Calls {
    type Target = [Call];
    fn deref(&self) -> &[Call] {
        &self.0
    }
}

impl fmt::Display for Calls {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.iter().map(Call::to_string).collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for Calls {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read_text(Field::Calls, text, scan_calls)
    }
}

/// Refuses a repeat, and a number that is no call.
impl TryFrom<Vec<i64>> for Calls {
    type Error = InputError;

    fn try_from(numbers: Vec<i64>) -> Result<Self, InputError> {
        let mut calls = Self::default();
        for (index, number) in numbers.into_iter().enumerate() {
            let refuse =
                |problem| InputError { field: Field::Calls, problem, place: Some(Place::Item { index }) };
            calls.add(number, None, || number.to_string()).map_err(refuse)?;
        }
        Ok(calls)
    }
}
