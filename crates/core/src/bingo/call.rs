//! The 75 balls.

use std::fmt;
use std::ops::Deref;

use serde::Serialize;

pub const LETTERS: [&str; 5] = ["B", "I", "N", "G", "O"];

/// A number from 1 to 75.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Call(u8);

impl Call {
    pub const COUNT: u8 = 75;
    pub const PER_COLUMN: u8 = 15;

    pub fn new(number: i64) -> Option<Self> {
        u8::try_from(number).ok().filter(|number| (1..=Self::COUNT).contains(number)).map(Self)
    }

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

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn column(self) -> usize {
        usize::from((self.0 - 1) / Self::PER_COLUMN)
    }

    pub fn letter(self) -> &'static str {
        LETTERS[self.column()]
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.0)
    }
}

/// Calls in order, none of them twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Calls(Vec<Call>);

impl Calls {
    /// Adds a call, or gives the turn on which it was already made.
    pub fn push(&mut self, call: Call) -> Result<(), usize> {
        if let Some(turn) = self.turn_of(call.0.into()) {
            return Err(turn);
        }
        self.0.push(call);
        Ok(())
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
            distinct.push(call).ok();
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
