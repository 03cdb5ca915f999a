//! A network to draw, with the food that it has and has not eaten.

use std::cell::OnceCell;

use fairway_core::slime::{Adjacency, Cell, CellSet};

use super::tendrils::Tendrils;
use super::viewport::Viewport;
use crate::geometry::Point;

/// A network with more cells than this is drawn as dots while each cell is smaller than a pixel.
const MAX_JOINED_CELLS: usize = 3000;

pub struct Network {
    pub eaten: Vec<Cell>,
    pub uneaten: Vec<Cell>,
    cells: Vec<Cell>,
    /// Worked out when they are first large enough to see.
    tendrils: OnceCell<Tendrils>,
}

impl Network {
    pub fn new(food: &[Cell], cells: &[Cell]) -> Self {
        let mut remaining: CellSet = food.iter().copied().collect();
        let mut eaten = Vec::new();
        for &cell in cells {
            if remaining.remove(&cell) {
                eaten.push(cell);
            }
        }
        let uneaten = food.iter().copied().filter(|cell| remaining.contains(cell)).collect();
        Self { eaten, uneaten, cells: cells.to_vec(), tendrils: OnceCell::new() }
    }

    /// The strokes in view. A vector picture has no `pixel_ratio`, and never has dots in place of lines.
    pub fn strokes(&self, viewport: &Viewport, pixel_ratio: Option<f64>) -> Vec<[Point; 2]> {
        let cells_to_a_pixel = pixel_ratio.map_or(0, |_| (1.0 / viewport.camera.scale) as u32);
        if cells_to_a_pixel == 0 || self.cells.len() <= MAX_JOINED_CELLS {
            let tendrils = self.tendrils.get_or_init(|| Tendrils::new(&Adjacency::new(&self.cells)));
            return tendrils.in_view(viewport);
        }
        let visible = viewport.visible();
        let mut last_dot = None;
        let mut dots = Vec::new();
        for &cell in &self.cells {
            if visible.contains(cell) && last_dot.is_none_or(|last| cell.distance(last) >= cells_to_a_pixel) {
                last_dot = Some(cell);
                dots.push([viewport.centre_of(cell); 2]);
            }
        }
        dots
    }
}
