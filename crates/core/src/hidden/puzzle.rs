//! The puzzle, and its implementation of the trait that all puzzles share.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

use super::position::Position;
use super::{Clue, Solution, read};
use crate::doorknob::{Key, Spot, Spots};
use crate::value::{Json, Value};
use crate::{Fault, Field, Hint, Hole, InputError, Level, Read};

/// Clues, how many knobs are hidden, and the columns that hold them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "HiddenPuzzle"))]
#[serde(try_from = "Unchecked")]
pub struct Puzzle {
    /// The distance that each key shows.
    #[serde(serialize_with = "serialize_by_key")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    clues: Vec<Clue>,
    /// How many knobs are hidden.
    knobs: usize,
    /// The first and the last column that may hold a knob.
    columns: (u8, u8),
}

impl Puzzle {
    /// The values must be within the limits, and no key may have two clues.
    pub(super) fn new_unchecked(clues: &[Clue], knobs: usize, columns: (u8, u8)) -> Self {
        let clues =
            Key::all().filter_map(|key| clues.iter().find(|clue| clue.key() == key)).copied().collect();
        Self { clues, knobs, columns }
    }

    /// The clues, in the order of the keyboard.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// How many knobs are hidden.
    pub fn knobs(&self) -> usize {
        self.knobs
    }

    /// The first and the last column that may hold a knob.
    pub fn columns(&self) -> (u8, u8) {
        self.columns
    }

    /// The cells of those columns.
    pub fn floor(&self) -> Spots {
        floor_of(self.columns)
    }

    /// The cells of the floor that show no clue.
    pub fn free_cells(&self) -> Spots {
        self.floor() - self.clues.iter().map(|clue| clue.key().spot()).collect()
    }

    /// The cells of the floor that no clue clears.
    pub fn open_cells(&self) -> Spots {
        self.start_position().open_cells
    }

    pub(super) fn start_position(&self) -> Position {
        Position::new(&self.clues, self.floor(), self.knobs)
    }

    fn field_texts(&self) -> [String; 3] {
        let clues: Vec<String> =
            self.clues.iter().map(|clue| format!("{}={}", clue.key().symbol(), clue.distance())).collect();
        let (first, last) = self.columns;
        [clues.join(" "), self.knobs.to_string(), format!("{first}-{last}")]
    }
}

pub(super) fn floor_of((first, last): (u8, u8)) -> Spots {
    Spot::all().filter(|spot| (first..=last).contains(&spot.column())).collect()
}

const FIELDS: [Field; 3] = [Field::Clues, Field::Knobs, Field::Columns];

/// The clues, the number of knobs and the columns: `e=1 r=2; 2; 2-13`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.field_texts().join("; "))
    }
}

impl FromStr for Puzzle {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        crate::puzzle::parse(text)
    }
}

fn serialize_by_key<S: Serializer>(clues: &[Clue], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(clues.iter().map(|clue| (clue.key().symbol(), clue.distance())))
}

#[derive(Deserialize)]
struct Unchecked {
    clues: BTreeMap<char, u8>,
    knobs: usize,
    columns: (u8, u8),
}

/// Only the reader checks the limits, so the values are printed and then read.
impl TryFrom<Unchecked> for Puzzle {
    type Error = InputError;

    fn try_from(Unchecked { clues, knobs, columns: (first, last) }: Unchecked) -> Result<Self, InputError> {
        let clues = clues.iter().map(|(key, distance)| format!("{key}={distance} ")).collect();
        let fields: Json =
            FIELDS.into_iter().zip([clues, knobs.to_string(), format!("{first}-{last}")]).collect();
        read::puzzle(&fields.value())
    }
}

impl crate::puzzle::Puzzle for Puzzle {
    const NAME: &'static str = "hidden";

    type Answer = Vec<Spot>;
    type Solution = Solution;

    fn read(fields: &impl Value) -> Result<Read<Self>, InputError> {
        Ok(Read { value: read::puzzle(fields)?, notes: Vec::new() })
    }

    fn read_answer(&self, answer: &impl Value) -> Result<Read<Vec<Spot>>, InputError> {
        read::answer(answer)
    }

    fn split_notation(text: &str) -> Vec<(Field, &str)> {
        FIELDS.into_iter().zip(text.splitn(FIELDS.len(), ';')).collect()
    }

    fn print(&self) -> Vec<(Field, String)> {
        FIELDS.into_iter().zip(self.field_texts()).collect()
    }

    fn print_answer(&self, knobs: &Vec<Spot>) -> String {
        let cells: Vec<String> =
            knobs.iter().map(|knob| format!("({},{})", knob.row(), knob.column())).collect();
        cells.join(" ")
    }

    fn blank_answer(&self) -> Vec<Spot> {
        Vec::new()
    }

    fn solve(&self) -> Result<Solution, InputError> {
        super::solve(self)
    }

    fn answer_in(solution: &Solution) -> &Vec<Spot> {
        &solution.cells
    }

    fn check(&self, knobs: &Vec<Spot>) -> Vec<Fault> {
        super::check(self, knobs).faults
    }

    fn hole(seed: u32, level: Level) -> Hole<Self> {
        super::hole::hole(seed, level)
    }

    fn par(&self) -> Option<usize> {
        Some(self.knobs)
    }

    fn hint(&self, knobs: &Vec<Spot>, _: Option<&Vec<Spot>>) -> Result<Option<Hint>, InputError> {
        super::hint::hint(self, knobs.iter().copied().collect())
    }
}
