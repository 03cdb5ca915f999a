//! Where the cells lie, in CSS pixels.

use fairway_core::doorknob::{Key, ROWS, Spot, Spots};
use fairway_core::hidden::Puzzle;

use crate::board::Targets;
use crate::geometry::Rect;
use crate::{View, Zone};

const MARGIN: f64 = 6.0;
const WIDEST_CELL: f64 = 96.0;
/// A narrow cell is taller than it is wide, up to this height, so that a thumb can hit it.
const THUMB: f64 = 54.0;
const MOST_STRETCH: f64 = 1.5;

/// The columns that are drawn: those of the knobs, and as many more as show every clue.
#[derive(Clone, Copy)]
pub struct Extent {
    first: u8,
    columns: u8,
}

impl Extent {
    pub fn of(puzzle: &Puzzle, knobs: Spots) -> Self {
        let spots = puzzle.clues().iter().map(|clue| clue.key().spot()).chain(knobs.iter());
        let (first, last) = spots.fold(puzzle.columns(), |(first, last), spot| {
            (first.min(spot.column()), last.max(spot.column()))
        });
        Self { first, columns: last - first + 1 }
    }

    /// A cell's width and height, where only the board's width is set.
    fn cell(self, width: f64) -> (f64, f64) {
        let across = ((width - 2.0 * MARGIN) / f64::from(self.columns)).min(WIDEST_CELL);
        (across, across.max(THUMB.min(MOST_STRETCH * across)))
    }

    pub fn height(self, width: f64) -> f64 {
        f64::from(ROWS) * self.cell(width).1 + 2.0 * MARGIN
    }
}

#[derive(Clone, Copy)]
pub struct Layout {
    extent: Extent,
    pub floor: Rect,
}

impl Layout {
    pub fn new(view: &View, extent: Extent) -> Self {
        let (across, down) = extent.cell(view.width);
        let down = down.min((view.height - 2.0 * MARGIN) / f64::from(ROWS));
        let across = across.min(down.max(THUMB.min(MOST_STRETCH * down)));
        let middle = (view.width / 2.0, view.height / 2.0);
        Self {
            extent,
            floor: Rect::around(middle, across * f64::from(extent.columns), down * f64::from(ROWS)),
        }
    }

    pub fn spots(self) -> Spots {
        Spot::all()
            .filter(|spot| spot.column().wrapping_sub(self.extent.first) < self.extent.columns)
            .collect()
    }

    pub fn spot(self, spot: Spot) -> Rect {
        let across = f64::from(spot.column()) - f64::from(self.extent.first);
        self.floor.first_of(self.extent.columns, ROWS).tile(across, spot.row().into())
    }

    /// Each cell, with the symbol of the key that lies on it.
    pub fn targets(self) -> Targets {
        let mut targets = Targets { scale: 1.0, places: Vec::new() };
        for spot in self.spots().iter() {
            let symbol = Key::all().find(|key| key.spot() == spot).map(Key::symbol);
            targets.add(Zone::Floor, spot.cell(), symbol.into_iter().collect(), self.spot(spot));
        }
        targets
    }
}
