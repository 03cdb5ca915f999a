//! A network as straight connections, before it is drawn as cells.

use super::trim::trim;
use crate::slime::{Cell, Puzzle};

/// Connections that form one piece and reach at least N foods.
pub struct Skeleton {
    segments: Vec<[Cell; 2]>,
    /// The network has at most one cell more than this.
    pub length: u64,
}

impl Skeleton {
    pub fn new(segments: Vec<[Cell; 2]>) -> Self {
        Self { length: segments.iter().map(|&[from, to]| u64::from(from.distance(to))).sum(), segments }
    }

    /// A network that obeys every rule. Each connection runs diagonally, then straight.
    pub fn grow(&self, puzzle: &Puzzle) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(self.length as usize + self.segments.len());
        for &[mut cell, to] in &self.segments {
            cells.push(cell);
            while cell != to {
                cell = cell.step((to.x.cmp(&cell.x) as i32, to.y.cmp(&cell.y) as i32));
                cells.push(cell);
            }
        }
        trim(puzzle, &cells)
    }
}
