//! Points and rectangles, with y downward.

use crate::View;

/// `(x, y)`.
pub type Point = (f64, f64);

/// An upright rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Rect {
    /// The x of its left edge.
    pub left: f64,
    /// The y of its top edge.
    pub top: f64,
    /// How far it reaches to the right.
    pub width: f64,
    /// How far it reaches down.
    pub height: f64,
}

impl Rect {
    /// The rectangle with this top left corner and size.
    pub const fn new(left: f64, top: f64, width: f64, height: f64) -> Self {
        Self { left, top, width, height }
    }

    /// The rectangle with this centre and size.
    pub fn around((x, y): Point, width: f64, height: f64) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    /// The x of its right edge.
    pub fn right(self) -> f64 {
        self.left + self.width
    }

    /// The y of its bottom edge.
    pub fn bottom(self) -> f64 {
        self.top + self.height
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        (self.left + self.width / 2.0, self.top + self.height / 2.0)
    }

    /// Smaller by `margin` on every side; larger if it is negative.
    pub fn inset(self, margin: f64) -> Self {
        Self::around(self.centre(), self.width - 2.0 * margin, self.height - 2.0 * margin)
    }

    /// This rectangle, moved right by `across` of its own widths and down by `down` of its own heights.
    pub fn tile(self, across: f64, down: f64) -> Self {
        Self { left: self.left + across * self.width, top: self.top + down * self.height, ..self }
    }

    /// The top left tile, when this rectangle is cut into a grid.
    pub(crate) fn first_tile(self, columns: u8, rows: u8) -> Self {
        Self { width: self.width / f64::from(columns), height: self.height / f64::from(rows), ..self }
    }

    pub(crate) fn shorter_side(self) -> f64 {
        self.width.min(self.height)
    }

    /// Whether it holds a point. Its right and bottom edges are outside it.
    pub fn contains(self, (x, y): Point) -> bool {
        (self.left..self.right()).contains(&x) && (self.top..self.bottom()).contains(&y)
    }
}

/// The point that lies `share` of the way from one to the other.
pub fn between(from: Point, to: Point, share: f64) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

/// A drawing of a fixed size, as large as fits in the middle of a view.
#[derive(Clone, Copy)]
pub(crate) struct Fitting {
    /// CSS pixels to one of the drawing's units.
    pub scale: f64,
    /// The drawing's top left corner, in its own units.
    corner: Point,
}

impl Fitting {
    pub fn new((width, height): (f64, f64), view: &View) -> Self {
        let scale = (view.width / width).min(view.height / height);
        let left = (view.width / scale - width) / 2.0;
        let top = (view.height / scale - height) / 2.0;
        Self { scale, corner: (left, top) }
    }

    pub fn place(self, rect: Rect) -> Rect {
        let (left, top) = self.corner;
        Rect { left: rect.left + left, top: rect.top + top, ..rect }
    }
}
