//! Converts between the endless grid, where y points up, and the view's pixels.

use fairway_core::limits;
use fairway_core::slime::Cell;

use super::bounds::Bounds;
use crate::geometry::{Point, Rect};
use crate::{Camera, View};

/// A fitted view shows at least this many cells each way, and this many spare ones at each edge.
const MIN_CELLS: f64 = 9.0;
const SPARE_CELLS: f64 = 1.5;
const MARGIN_PIXELS: f64 = 14.0;

#[derive(Clone, Copy)]
pub struct Viewport {
    pub camera: Camera,
    pub frame: Rect,
}

impl Viewport {
    /// The camera that shows all of a box.
    pub fn fit(view: &View, Bounds { low, high }: Bounds) -> Camera {
        let middle = |low: i32, high: i32| f64::from(low).midpoint(high.into());
        let scale_to_fit = |low: i32, high: i32, pixels: f64| {
            let cells = (f64::from(high) - f64::from(low) + 2.0 * SPARE_CELLS).max(MIN_CELLS);
            (pixels - 2.0 * MARGIN_PIXELS).max(1.0) / cells
        };
        let scale = scale_to_fit(low.x, high.x, view.width).min(scale_to_fit(low.y, high.y, view.height));
        Camera { x: middle(low.x, high.x), y: middle(low.y, high.y), scale }
    }

    /// Where a point of the grid is in the view. The inverse is [`grid_point`](Self::grid_point).
    #[inline]
    pub fn place(&self, x: f64, y: f64) -> Point {
        let (middle_x, middle_y) = self.frame.centre();
        let scale = self.camera.scale;
        (middle_x + (x - self.camera.x) * scale, middle_y - (y - self.camera.y) * scale)
    }

    #[inline]
    pub fn centre_of(&self, cell: Cell) -> Point {
        self.place(cell.x.into(), cell.y.into())
    }

    pub fn grid_point(&self, (x, y): Point) -> (f64, f64) {
        let (middle_x, middle_y) = self.frame.centre();
        self.camera.grid_point((x - middle_x, y - middle_y))
    }

    pub fn cell_at(&self, point: Point) -> Cell {
        let whole =
            |value: f64| ((value + 0.5).floor() as i32).clamp(-limits::COORDINATE, limits::COORDINATE);
        let (x, y) = self.grid_point(point);
        Cell::new(whole(x), whole(y))
    }

    /// The cell's square, but never too small to see.
    pub fn rect_of(&self, cell: Cell) -> Rect {
        let side = self.camera.scale.max(10.0);
        Rect::around(self.centre_of(cell), side, side)
    }

    /// The cells that can show, including those just outside the frame.
    pub fn visible(&self) -> Bounds {
        let frame = self.frame.inset(-self.camera.scale.max(6.0));
        Bounds {
            low: self.cell_at((frame.left, frame.bottom())),
            high: self.cell_at((frame.right(), frame.top)),
        }
    }
}
