//! Which cells of a list touch which. Time and memory depend on how many there are, not on how far apart.
//!
//! The cells are sorted by column. One pass then finds every neighbour, and cells that touch lie close in memory.

use super::Cell;
use super::cell::by_column;

const NONE: u32 = u32::MAX;
/// Directions of [`Cell::STEPS`].
const NORTH: usize = 2;
const EASTWARD: [usize; 3] = [7, 0, 1];

/// A list of cells as a graph. A cell is known by its position in [`cells`](Self::cells).
pub struct Adjacency {
    /// The distinct cells, sorted.
    pub cells: Vec<Cell>,
    /// Their positions, in the order in which they were first listed.
    pub as_listed: Vec<usize>,
    /// Each further listing of a cell.
    pub repeats: Vec<Cell>,
    /// Each cell's neighbours, in the order of [`Cell::STEPS`].
    around: Vec<[u32; 8]>,
}

impl Adjacency {
    /// Finds the neighbours of each listed cell.
    pub fn new(listed: &[Cell]) -> Self {
        let mut cells = Vec::with_capacity(listed.len());
        let mut positions = vec![NONE; listed.len()];
        for at in by_column(listed) {
            if cells.last() != Some(&listed[at]) {
                positions[at] = cells.len() as u32;
                cells.push(listed[at]);
            }
        }
        let mut as_listed = Vec::with_capacity(cells.len());
        let mut repeats = Vec::new();
        for (&cell, &position) in listed.iter().zip(&positions) {
            if position == NONE { repeats.push(cell) } else { as_listed.push(position as usize) }
        }
        let mut adjacency = Self { around: vec![[NONE; 8]; cells.len()], cells, as_listed, repeats };
        adjacency.link_neighbours();
        adjacency
    }

    /// Each link is found from its earlier end.
    fn link_neighbours(&mut self) {
        // The first cell that is not before the south-east neighbour of the current one.
        let mut ahead = 0;
        for at in 0..self.cells.len() {
            let cell = self.cells[at];
            if self.cells.get(at + 1) == Some(&cell.step(Cell::STEPS[NORTH])) {
                self.link(at, NORTH, at + 1);
            }
            let south_east = cell.step(Cell::STEPS[EASTWARD[0]]);
            while self.cells.get(ahead).is_some_and(|&other| other < south_east) {
                ahead += 1;
            }
            let mut other = ahead;
            for direction in EASTWARD {
                if self.cells.get(other) == Some(&cell.step(Cell::STEPS[direction])) {
                    self.link(at, direction, other);
                    other += 1;
                }
            }
        }
    }

    /// A cell's position, if it is listed.
    pub fn position(&self, cell: Cell) -> Option<usize> {
        self.cells.binary_search(&cell).ok()
    }

    /// For each cell, whether it is one of `marked`.
    pub fn flags(&self, marked: &[Cell]) -> Vec<bool> {
        let mut flags = vec![false; self.cells.len()];
        let mut at = 0;
        for cell in by_column(marked).into_iter().map(|index| marked[index]) {
            while self.cells.get(at).is_some_and(|&other| other < cell) {
                at += 1;
            }
            if self.cells.get(at) == Some(&cell) {
                flags[at] = true;
            }
        }
        flags
    }

    /// The neighbour in a direction of [`Cell::STEPS`], which wraps around.
    #[inline]
    pub fn neighbour(&self, at: usize, direction: usize) -> Option<usize> {
        let other = self.around[at][direction % 8];
        (other != NONE).then_some(other as usize)
    }

    /// One bit for each direction that has a neighbour.
    #[inline]
    pub fn directions(&self, at: usize) -> u8 {
        let mut bits = 0;
        for direction in 0..8 {
            bits |= u8::from(self.around[at][direction] != NONE) << direction;
        }
        bits
    }

    /// The positions of the cells that touch this one.
    pub fn neighbours(&self, at: usize) -> impl Iterator<Item = usize> {
        (0..8).filter_map(move |direction| self.neighbour(at, direction))
    }

    /// Makes `to` the neighbour of `from` in a direction, however far away it is.
    #[inline(always)]
    pub(crate) fn link(&mut self, from: usize, direction: usize, to: usize) {
        self.around[from][direction] = to as u32;
        self.around[to][(direction + 4) % 8] = from as u32;
    }

    /// Cuts a cell off from its neighbours.
    pub(crate) fn isolate(&mut self, at: usize) {
        for direction in 0..8 {
            if let Some(other) = self.neighbour(at, direction) {
                self.around[other][(direction + 4) % 8] = NONE;
            }
        }
        self.around[at] = [NONE; 8];
    }
}
