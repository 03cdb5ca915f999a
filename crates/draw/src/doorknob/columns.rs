//! A stretch of the house's columns.

use fairway_core::doorknob::{ROWS, Spot};

use crate::geometry::Rect;

/// The columns that a board draws.
#[derive(Clone, Copy)]
pub struct Columns {
    pub first: u8,
    pub count: u8,
}

impl Columns {
    pub fn contains(self, spot: Spot) -> bool {
        spot.column().wrapping_sub(self.first) < self.count
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        Spot::all().filter(move |&spot| self.contains(spot))
    }

    /// Where a spot lies when these columns fill `floor`.
    pub fn place(self, floor: Rect, spot: Spot) -> Rect {
        let across = f64::from(spot.column()) - f64::from(self.first);
        floor.first_tile(self.count, ROWS).tile(across, spot.row().into())
    }
}
