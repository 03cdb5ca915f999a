//! Where the cells lie, in CSS pixels.

use fairway_core::doorknob::{Key, ROWS, Spot, Spots};
use fairway_core::hidden::Puzzle;

use crate::doorknob::Columns;
use crate::geometry::Rect;
use crate::target::Targets;
use crate::{View, Zone};

const MARGIN: f64 = 6.0;
const WIDEST_CELL: f64 = 96.0;
/// A narrow cell is taller than it is wide, up to this height, so that a thumb can hit it.
const THUMB_HEIGHT: f64 = 54.0;
/// The most that a cell's longer side may be, as a multiple of its shorter one.
const MAX_STRETCH: f64 = 1.5;

/// The columns that are drawn: those of the knobs, and as many more as show every clue.
#[derive(Clone, Copy)]
pub struct Extent {
    columns: Columns,
}

impl Extent {
    pub fn of(puzzle: &Puzzle, knobs: Spots) -> Self {
        let spots = puzzle.clues().iter().map(|clue| clue.key().spot()).chain(knobs.iter());
        let (first, last) = spots.fold(puzzle.columns(), |(first, last), spot| {
            (first.min(spot.column()), last.max(spot.column()))
        });
        Self { columns: Columns { first, count: last - first + 1 } }
    }

    /// A cell's width and height on a board of this width, if the board may be as tall as it likes.
    fn cell_size(self, width: f64) -> (f64, f64) {
        let cell_width = ((width - 2.0 * MARGIN) / f64::from(self.columns.count)).min(WIDEST_CELL);
        (cell_width, stretched(cell_width))
    }

    pub fn height(self, width: f64) -> f64 {
        let (_, cell_height) = self.cell_size(width);
        f64::from(ROWS) * cell_height + 2.0 * MARGIN
    }
}

/// How long one side of a cell may be, given the other. Only a cell that is too small for a thumb is stretched.
fn stretched(side: f64) -> f64 {
    side.max(THUMB_HEIGHT.min(MAX_STRETCH * side))
}

#[derive(Clone, Copy)]
pub struct Layout {
    extent: Extent,
    pub floor: Rect,
}

impl Layout {
    pub fn new(view: &View, extent: Extent) -> Self {
        let (cell_width, cell_height) = extent.cell_size(view.width);
        let cell_height = cell_height.min((view.height - 2.0 * MARGIN) / f64::from(ROWS));
        let cell_width = cell_width.min(stretched(cell_height));
        let middle = (view.width / 2.0, view.height / 2.0);
        let floor =
            Rect::around(middle, cell_width * f64::from(extent.columns.count), cell_height * f64::from(ROWS));
        Self { extent, floor }
    }

    pub fn spots(self) -> Spots {
        self.extent.columns.spots().collect()
    }

    pub fn spot(self, spot: Spot) -> Rect {
        self.extent.columns.place(self.floor, spot)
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
