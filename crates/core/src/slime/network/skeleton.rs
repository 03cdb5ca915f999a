//! A network as straight connections, before it is drawn as cells.

use super::layout::Layout;
use super::trim::trim;
use crate::slime::{Cell, Puzzle};

/// Connections that form one piece and reach at least N foods.
pub struct Skeleton {
    connections: Vec<[Cell; 2]>,
    /// The network has at most one cell more than this.
    pub length: u64,
}

impl Skeleton {
    pub fn new(connections: Vec<[Cell; 2]>) -> Self {
        let length = connections.iter().map(|&[from, to]| u64::from(from.distance(to))).sum();
        Self { connections, length }
    }

    /// Draws the connections and trims them, which gives a network that obeys every rule.
    pub fn to_cells(&self, puzzle: &Puzzle) -> Vec<Cell> {
        trim(puzzle, &Layout::new(&self.connections, self.length, puzzle.food()))
    }
}
