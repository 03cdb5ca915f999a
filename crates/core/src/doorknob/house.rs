//! The grid that the house and the keyboard share.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::read::house;
use crate::message::Problem;
use crate::value::read_text;
use crate::{Field, InputError, Place};

/// The height of a house.
pub const ROWS: u8 = 4;
/// The width of a house.
pub const COLUMNS: u8 = 20;

/// A cell of the grid. Spots are ordered as one reads them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "(i32, i32)", try_from = "(i32, i32)")]
pub struct Spot(u8);

impl Spot {
    /// The spot, if it is inside the house.
    pub fn new(row: u8, column: u8) -> Option<Self> {
        Self::checked(row.into(), column.into()).ok()
    }

    fn checked(row: usize, column: usize) -> Result<Self, Problem> {
        if row >= ROWS.into() {
            Err(Problem::PastLastRow { limit: ROWS.into() })
        } else if column >= COLUMNS.into() {
            Err(Problem::PastLastColumn { limit: COLUMNS.into() })
        } else {
            Ok(Self(row as u8 * COLUMNS + column as u8))
        }
    }

    /// Every spot, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROWS * COLUMNS).map(Self)
    }

    /// From 0 at the top.
    pub fn row(self) -> u8 {
        self.0 / COLUMNS
    }

    /// From 0 at the left.
    pub fn column(self) -> u8 {
        self.0 % COLUMNS
    }

    /// As `(row, column)`.
    pub fn cell(self) -> (i32, i32) {
        (self.row().into(), self.column().into())
    }

    /// Manhattan distance.
    pub fn distance(self, other: Self) -> u8 {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }
}

impl From<Spot> for (i32, i32) {
    fn from(spot: Spot) -> Self {
        spot.cell()
    }
}

impl TryFrom<(i32, i32)> for Spot {
    type Error = Problem;

    fn try_from((row, column): (i32, i32)) -> Result<Self, Problem> {
        let index = |number| usize::try_from(number).unwrap_or(usize::MAX);
        Self::checked(index(row), index(column))
    }
}

/// A set of spots, which iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spots(u128);

impl Spots {
    /// Whether the set holds this spot.
    pub fn contains(self, spot: Spot) -> bool {
        self.0 >> spot.0 & 1 == 1
    }

    /// The set with this spot too.
    pub fn with(self, spot: Spot) -> Self {
        Self(self.0 | 1 << spot.0)
    }

    /// How many spots it holds.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the two sets have a spot in common.
    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The first in reading order.
    pub fn first(self) -> Option<Spot> {
        (!self.is_empty()).then(|| Spot(self.0.trailing_zeros() as u8))
    }

    /// Its spot, if it holds just one.
    pub fn only(self) -> Option<Spot> {
        self.first().filter(|_| self.0.is_power_of_two())
    }

    /// The spots, in reading order.
    pub fn iter(self) -> impl Iterator<Item = Spot> {
        let without_first = |rest: &Self| Some(Self(rest.0 & rest.0.wrapping_sub(1)));
        std::iter::successors(Some(self), without_first).map_while(Self::first)
    }

    /// Each spot as `(row, column)`.
    pub fn cells(self) -> Vec<(i32, i32)> {
        self.iter().map(Spot::cell).collect()
    }
}

impl From<Spot> for Spots {
    fn from(spot: Spot) -> Self {
        Self::default().with(spot)
    }
}

impl FromIterator<Spot> for Spots {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        spots.into_iter().fold(Self::default(), Self::with)
    }
}

impl BitOr for Spots {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Spots {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Spots {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// Where the knobs stand, and which of them burn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct House {
    knobs: Spots,
    burning: Spots,
}

impl House {
    /// Every burning spot has a knob, whether `knobs` lists it or not.
    pub fn new(knobs: Spots, burning: Spots) -> Self {
        Self { knobs: knobs | burning, burning }
    }

    /// The house that [`rows`](Self::rows) gives. Rows may be short or missing.
    ///
    /// # Errors
    /// If a row holds anything but `D`, `F` and spaces, or a knob is outside the house.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, InputError> {
        let mut house = Self::default();
        for (index, row) in rows.iter().enumerate() {
            let refuse =
                |problem| InputError { field: Field::House, problem, place: Some(Place::Item { index }) };
            for (column, mark) in row.as_ref().chars().enumerate().filter(|&(_, mark)| mark != ' ') {
                let knob = Spots::from(Spot::checked(index, column).map_err(refuse)?);
                house = match mark {
                    'D' => Self::new(house.knobs | knob, house.burning),
                    'F' => house.lit(knob),
                    _ => return Err(refuse(Problem::UnknownMark { text: mark.into() })),
                };
            }
        }
        Ok(house)
    }

    /// All the knobs, burning or not.
    pub fn knobs(self) -> Spots {
        self.knobs
    }

    /// The knobs that burn.
    pub fn burning(self) -> Spots {
        self.burning
    }

    /// The house with these knobs on fire too.
    pub fn lit(self, knobs: Spots) -> Self {
        Self::new(self.knobs, self.burning | knobs)
    }

    /// Four rows of twenty marks: `D`, `F` or a space.
    pub fn rows(self) -> Vec<String> {
        let mark = |spot| {
            if self.burning.contains(spot) {
                'F'
            } else if self.knobs.contains(spot) {
                'D'
            } else {
                ' '
            }
        };
        (0..ROWS).map(|row| (0..COLUMNS).map(|column| mark(Spot(row * COLUMNS + column))).collect()).collect()
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}

impl Serialize for House {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows().serialize(serializer)
    }
}

impl FromStr for House {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read_text(Field::House, text, house::scan)
    }
}

impl<'de> Deserialize<'de> for House {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_rows(&Vec::<String>::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
