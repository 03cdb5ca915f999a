//! The puzzle, and its verbs.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::read::{self, Role};
use super::{Cell, Solution, print};
use crate::message::Problem;
use crate::value::{Fields, Value};
use crate::{Fault, Field, Hint, Hole, InputError, Level, Read};

/// Distinct foods within the limits, and a count that is no more than their number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "SlimePuzzle"))]
#[serde(try_from = "Unchecked")]
pub struct Puzzle {
    pub(super) food: Vec<Cell>,
    pub(super) n: usize,
}

#[derive(Deserialize)]
struct Unchecked {
    food: Vec<Cell>,
    n: usize,
}

impl TryFrom<Unchecked> for Puzzle {
    type Error = InputError;

    fn try_from(Unchecked { food, n }: Unchecked) -> Result<Self, InputError> {
        Self::new(&food, n)
    }
}

impl Puzzle {
    /// A puzzle from plain values. Repeated food is dropped, as [`read`](fn@super::read) does.
    ///
    /// # Errors
    /// If the food is past a limit, or `n` is more than its number.
    pub fn new(food: &[Cell], n: usize) -> Result<Self, InputError> {
        Role::Food.check(food)?;
        let food = read::distinct(food.to_vec(), &mut Vec::new());
        if n > food.len() {
            return Err(InputError::new(
                Field::N,
                Problem::BadCount { text: n.to_string(), foods: food.len() },
            ));
        }
        Ok(Self { food, n })
    }

    /// Sets N to `most`, or to the number of foods if that is less.
    pub fn want_at_most(&mut self, most: usize) {
        self.n = most.min(self.food.len());
    }

    /// The foods, in the order given.
    pub fn food(&self) -> &[Cell] {
        &self.food
    }

    /// How many foods the network must hold.
    pub fn n(&self) -> usize {
        self.n
    }
}

/// The food, then N: `[(0,0),(2,-1)] 2`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", print(&self.food), self.n)
    }
}

impl FromStr for Puzzle {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        crate::puzzle::parse(text)
    }
}

impl crate::puzzle::Puzzle for Puzzle {
    const NAME: &'static str = "slime";

    type Answer = Vec<Cell>;
    type Solution = Solution;

    fn read(fields: &impl Value) -> Result<Read<Self>, InputError> {
        let food = Fields::required(fields, Field::Food)?;
        let n = Fields::required(fields, Field::N)?;
        read::read_count(read::read_cells(&food, Role::Food)?, &n)
    }

    fn read_answer(&self, answer: &impl Value) -> Result<Read<Vec<Cell>>, InputError> {
        read::read_cells(answer, Role::Answer(self))
    }

    /// N is the last word.
    fn split_notation(text: &str) -> Vec<(Field, &str)> {
        let text = text.trim_end();
        let last_word_start = text.trim_end_matches(|c: char| !c.is_whitespace() && c != ']').len();
        let (food, n) = text.split_at(last_word_start);
        match n.trim_start_matches(',') {
            n if n.is_empty() || n.contains([',', ')']) => vec![(Field::Food, text)],
            n => vec![(Field::Food, food), (Field::N, n)],
        }
    }

    fn print(&self) -> Vec<(Field, String)> {
        vec![(Field::Food, print(&self.food)), (Field::N, self.n.to_string())]
    }

    fn print_answer(&self, cells: &Vec<Cell>) -> String {
        print(cells)
    }

    fn blank_answer(&self) -> Vec<Cell> {
        Vec::new()
    }

    fn solve(&self) -> Result<Solution, InputError> {
        super::solve(self)
    }

    fn answer_in(solution: &Solution) -> &Vec<Cell> {
        &solution.cells
    }

    fn check(&self, cells: &Vec<Cell>) -> Vec<Fault> {
        super::check(self, cells).faults
    }

    fn to_lines(&self) -> String {
        format!("{}\n{}", print(&self.food), self.n)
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
        super::play::hole(seed, level)
    }

    /// A cell that is listed twice counts once.
    fn completed(&self, cells: &Vec<Cell>) -> Option<Vec<Cell>> {
        let cells = read::distinct(cells.clone(), &mut Vec::new());
        super::check(self, &cells).ok.then_some(cells)
    }

    /// Exact for up to 10 foods within 16x16. A cell that is listed twice counts once.
    fn hint(&self, cells: &Vec<Cell>, ours: Option<&Vec<Cell>>) -> Result<Option<Hint>, InputError> {
        super::play::hint(self, cells, ours.map(Vec::as_slice))
    }
}
