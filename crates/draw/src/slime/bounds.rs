//! Boxes of cells on the endless grid.

use fairway_core::slime::Cell;

/// The cells between two corners, which are included.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub low: Cell,
    pub high: Cell,
}

impl Bounds {
    /// The smallest box that holds all of the cells, or the origin if there are none.
    pub fn around(mut cells: impl Iterator<Item = Cell>) -> Self {
        let first = cells.next().unwrap_or_default();
        cells.fold(Self { low: first, high: first }, Self::including)
    }

    fn including(self, cell: Cell) -> Self {
        Self {
            low: Cell::new(self.low.x.min(cell.x), self.low.y.min(cell.y)),
            high: Cell::new(self.high.x.max(cell.x), self.high.y.max(cell.y)),
        }
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.overlaps(cell, cell)
    }

    /// Whether it shares a cell with the box between any two opposite corners.
    #[inline]
    pub fn overlaps(self, from: Cell, to: Cell) -> bool {
        from.x.max(to.x) >= self.low.x
            && from.x.min(to.x) <= self.high.x
            && from.y.max(to.y) >= self.low.y
            && from.y.min(to.y) <= self.high.y
    }
}
