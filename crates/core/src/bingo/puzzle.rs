//! The puzzle, and its verbs.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Call, Calls, Card, LETTERS, Pattern, Shape, Solution, read};
use crate::message::Problem;
use crate::value::{Fields, Look, Value};
use crate::{Fault, Field, Hint, Hole, InputError, Level, Read};

/// The calls of a game, and what wins it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "BingoPuzzle"))]
pub struct Puzzle {
    /// In order. There may be fewer than 75.
    #[cfg_attr(feature = "typescript", tsify(type = "number[]"))]
    pub calls: Calls,
    /// What counts as a win; a line if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(
        feature = "typescript",
        tsify(type = r#""line" | "corners" | "x" | "stamp" | "blackout" | string[]"#)
    )]
    pub pattern: Option<Pattern>,
}

impl Puzzle {
    /// A puzzle from plain values.
    ///
    /// # Errors
    /// If a painted pattern has no square but the free centre.
    pub fn new(calls: Calls, pattern: Option<Pattern>) -> Result<Self, InputError> {
        match pattern {
            Some(Pattern::Painted(shape)) if Pattern::painted(shape).is_none() => {
                Err(InputError::new(Field::Pattern, Problem::EmptyPattern {}))
            }
            _ => Ok(Self { calls, pattern }),
        }
    }

    /// A whole game: these calls, each at its first mention, and then all the others from low to high.
    pub(super) fn opening_with(parts: &[&[Call]]) -> Self {
        let mut calls = parts.concat();
        calls.extend(Call::all());
        Self { calls: calls.into_iter().collect(), pattern: None }
    }

    /// The sets of squares of which any one wins.
    pub fn shapes(&self) -> Vec<Shape> {
        self.pattern.unwrap_or_default().shapes()
    }
}

/// The calls on one line, and any pattern below them.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.calls.fmt(f)?;
        if let Some(pattern) = self.pattern {
            write!(f, "\n{pattern}")?;
        }
        Ok(())
    }
}

impl FromStr for Puzzle {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        crate::puzzle::parse(text)
    }
}

impl crate::puzzle::Puzzle for Puzzle {
    const NAME: &'static str = "bingo";

    type Answer = Card;
    type Solution = Solution;

    fn read(fields: &impl Value) -> Result<Read<Self>, InputError> {
        let calls = Fields::required(fields, Field::Calls)?;
        let pattern = fields.property(Field::Pattern.name()).filter(|pattern| pattern.look() != Look::Null);
        read::read_fields(&calls, pattern.as_ref())
    }

    fn read_answer(&self, answer: &impl Value) -> Result<Read<Card>, InputError> {
        read::read_card(answer)
    }

    /// What stands below the first line is a pattern, or else more calls.
    fn split_notation(text: &str) -> Vec<(Field, &str)> {
        // A blank first line is either an empty list of calls, or stands above them.
        let splits = [text.trim(), text].map(|text| text.split_once('\n'));
        match splits.into_iter().flatten().find(|(_, pattern)| pattern.parse::<Pattern>().is_ok()) {
            Some((calls, pattern)) => vec![(Field::Calls, calls), (Field::Pattern, pattern)],
            None => vec![(Field::Calls, text)],
        }
    }

    fn print(&self) -> Vec<(Field, String)> {
        let pattern = self.pattern.map(|pattern| pattern.to_string());
        vec![(Field::Calls, self.calls.to_string()), (Field::Pattern, pattern.unwrap_or_default())]
    }

    /// A card that would pass for five columns gets the heading `B I N G O`, which says that its lines are rows.
    fn print_answer(&self, card: &Card) -> String {
        if card.looks_transposed() { format!(" {}\n{card}", LETTERS.join("  ")) } else { card.to_string() }
    }

    fn blank_answer(&self) -> Card {
        Card::default()
    }

    fn solve(&self) -> Result<Solution, InputError> {
        Ok(super::solve(self))
    }

    fn answer_in(solution: &Solution) -> &Card {
        &solution.card
    }

    fn check(&self, card: &Card) -> Vec<Fault> {
        super::check(self, card).faults
    }

    fn keeps_promises(&self) -> bool {
        self.calls.len() == Call::all().count() && self.pattern.unwrap_or_default() == Pattern::default()
    }

    fn cases(seed: u64) -> impl Iterator<Item = Self> {
        super::cases(seed)
    }

    fn cases_v1(seed: u64) -> impl Iterator<Item = Self> {
        super::cases_v1::cases(seed)
    }

    fn simpler(&self) -> Vec<Self> {
        super::simpler::simpler(self)
    }

    fn hole(seed: u32, level: Level) -> Hole<Self> {
        super::hole::hole(seed, level)
    }

    fn par(&self) -> Option<usize> {
        super::play::par(self)
    }

    /// The player places only the winning shape. Other numbers stay where they are valid.
    fn completed(&self, card: &Card) -> Option<Card> {
        super::play::completed(self, card)
    }

    fn hint(&self, card: &Card, _: Option<&Card>) -> Result<Option<Hint>, InputError> {
        Ok(super::play::hint(self, card))
    }
}
