//! The grid that the house and the keyboard share.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Serialize, Serializer};

pub const ROWS: u8 = 4;
pub const COLUMNS: u8 = 20;

/// A cell of the grid. Spots are ordered as one reads them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(u8);

impl Spot {
    pub fn new(row: u8, column: u8) -> Option<Self> {
        (row < ROWS && column < COLUMNS).then(|| Self(row * COLUMNS + column))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROWS * COLUMNS).map(Self)
    }

    pub fn row(self) -> u8 {
        self.0 / COLUMNS
    }

    pub fn column(self) -> u8 {
        self.0 % COLUMNS
    }

    /// Manhattan distance.
    pub fn distance(self, other: Self) -> u8 {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }
}

/// A set of spots, which iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spots(u128);

impl Spots {
    pub fn contains(self, spot: Spot) -> bool {
        self.0 >> spot.0 & 1 == 1
    }

    pub fn with(self, spot: Spot) -> Self {
        Self(self.0 | 1 << spot.0)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn first(self) -> Option<Spot> {
        (!self.is_empty()).then(|| Spot(self.0.trailing_zeros() as u8))
    }

    pub fn iter(self) -> impl Iterator<Item = Spot> {
        let without_first = |rest: &Self| Some(Self(rest.0 & rest.0.wrapping_sub(1)));
        std::iter::successors(Some(self), without_first).map_while(Self::first)
    }

    /// Each spot as `(row, column)`.
    pub fn cells(self) -> Vec<(i32, i32)> {
        self.iter().map(|spot| (spot.row().into(), spot.column().into())).collect()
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

    pub fn knobs(self) -> Spots {
        self.knobs
    }

    pub fn burning(self) -> Spots {
        self.burning
    }

    /// The house with these knobs on fire too.
    pub fn lit(self, knobs: Spots) -> Self {
        Self::new(self.knobs, self.burning | knobs)
    }

    /// Four rows of twenty marks: `D`, `F` or a space.
    pub fn rows(self) -> Vec<String> {
        let mark = |spot| match (self.knobs.contains(spot), self.burning.contains(spot)) {
            (_, true) => 'F',
            (true, _) => 'D',
            _ => ' ',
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
