//! Panning and zooming over the endless grid, where y points up.

use fairway_core::limits;
use serde::{Deserialize, Serialize};

use crate::View;
use crate::geometry::Point;

/// The limits of zoom, in pixels to a cell. They run from the whole coordinate range on a phone to a few cells on
/// a desktop.
const MIN_SCALE: f64 = 1e-7;
const MAX_SCALE: f64 = 160.0;
/// A cell that is brought into view stays this many pixels from the edge.
const EDGE_PIXELS: f64 = 12.0;

/// Where the grid is seen from.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Camera {
    /// The grid's x at the middle of the view.
    pub x: f64,
    /// The grid's y at the middle of the view.
    pub y: f64,
    /// CSS pixels to a cell.
    pub scale: f64,
}

impl Camera {
    /// The point of the grid that is seen so many pixels right of and below the middle of the view.
    pub(crate) fn grid_point(self, (right, down): Point) -> (f64, f64) {
        (self.x + right / self.scale, self.y - down / self.scale)
    }

    /// Zooms by `factor`, and brings what was at the point `from` of the view to the point `to`.
    pub fn moved(self, view: &View, from: Point, to: Point, factor: f64) -> Self {
        let (middle_x, middle_y) = (view.width / 2.0, view.height / 2.0);
        // Centre the camera on what was at `from`, zoom there, and then pan until that lies at `to`.
        let (x, y) = self.grid_point((from.0 - middle_x, from.1 - middle_y));
        let centred = Self { x, y, scale: (self.scale * factor).clamp(MIN_SCALE, MAX_SCALE) };
        let (x, y) = centred.grid_point((middle_x - to.0, middle_y - to.1));
        let farthest = f64::from(limits::COORDINATE);
        Self { x: x.clamp(-farthest, farthest), y: y.clamp(-farthest, farthest), ..centred }
    }

    /// Pans just far enough to show a cell.
    pub fn revealing(self, view: &View, (x, y): (i32, i32)) -> Self {
        let nearest = |middle: f64, cell: i32, pixels: f64| {
            let reach = ((pixels / 2.0 - EDGE_PIXELS) / self.scale - 0.5).max(0.0);
            middle.clamp(f64::from(cell) - reach, f64::from(cell) + reach)
        };
        Self { x: nearest(self.x, x, view.width), y: nearest(self.y, y, view.height), ..self }
    }
}
