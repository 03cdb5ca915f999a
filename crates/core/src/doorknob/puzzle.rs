//! The puzzle, and its verbs.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{House, Keys, Solution, read};
use crate::message::Problem;
use crate::value::{Fields, Value};
use crate::{Fault, Field, Hint, Hole, InputError, Level, Read, limits};

/// A house, and the keys that are pressed in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "DoorknobPuzzle"))]
pub struct Puzzle {
    /// In the order in which they are pressed.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub keys: Keys,
    /// The house before the first press.
    #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
    pub house: House,
}

impl Puzzle {
    /// A puzzle from plain values.
    ///
    /// # Errors
    /// If there are more keys than [`limits::KEYS`].
    pub fn new(keys: Keys, house: House) -> Result<Self, InputError> {
        if keys.0.len() > limits::KEYS {
            return Err(InputError::new(Field::Keys, Problem::TooManyKeys { limit: limits::KEYS }));
        }
        Ok(Self { keys, house })
    }
}

/// The keys, then the house as a list of rows: `hi ["D   …", …]`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} [\"{}\"]", self.keys, self.house.rows().join("\",\""))
    }
}

impl FromStr for Puzzle {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        crate::puzzle::parse(text)
    }
}

impl crate::puzzle::Puzzle for Puzzle {
    const NAME: &'static str = "doorknob";

    type Answer = House;
    type Solution = Solution;

    fn read(fields: &impl Value) -> Result<Read<Self>, InputError> {
        read::read_fields(&Fields::required(fields, Field::Keys)?, &Fields::required(fields, Field::House)?)
    }

    fn read_answer(&self, answer: &impl Value) -> Result<Read<House>, InputError> {
        read::read_house(answer)
    }

    /// The house is a list of rows after the keys, or a picture below them.
    fn split_notation(text: &str) -> Vec<(Field, &str)> {
        let fields = match text.find('[') {
            Some(list_start) => Some(text.split_at(list_start)),
            None => text.trim_start().split_once('\n'),
        };
        match fields {
            Some((keys, house)) if !house.is_empty() => {
                vec![(Field::Keys, keys.trim()), (Field::House, house)]
            }
            _ => vec![(Field::Keys, text)],
        }
    }

    fn print(&self) -> Vec<(Field, String)> {
        let rows = self.house.rows();
        let trimmed: Vec<&str> = rows.iter().map(|row| row.trim_end()).collect();
        vec![(Field::Keys, self.keys.to_string()), (Field::House, trimmed.join("\n"))]
    }

    /// A house that has lost all its knobs is drawn in dots, or it would look like no answer at all.
    fn print_answer(&self, house: &House) -> String {
        let is_emptied = house.knobs().is_empty() && !self.house.knobs().is_empty();
        if is_emptied { house.to_string().replace(' ', ".") } else { house.to_string() }
    }

    fn blank_answer(&self) -> House {
        self.house
    }

    fn solve(&self) -> Result<Solution, InputError> {
        Ok(super::solve(self))
    }

    fn answer_in(solution: &Solution) -> &House {
        &solution.house
    }

    fn check(&self, house: &House) -> Vec<Fault> {
        super::check(self, house).faults
    }

    fn keeps_promises(&self) -> bool {
        !self.keys.0.is_empty() && !self.house.knobs().is_empty() && self.house.burning().is_empty()
    }

    fn to_lines(&self) -> String {
        format!("{}\n{}", self.keys, self.house.rows().join("\n"))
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
        Some(super::par::fewest_to_light(self, self.house).len())
    }

    fn hint(&self, house: &House, _: Option<&House>) -> Result<Option<Hint>, InputError> {
        Ok(super::hint::hint(self, house))
    }
}
