//! Takes cells from a connected network until it holds exactly N foods and no cell can go.
//!
//! The network divides the plane into faces. A cell holds the network together exactly when the same
//! face touches it in two separate places. Taking a cell only ever merges faces, so a union-find keeps
//! that test up to date. A cell that holds things together stops doing so only when a neighbour goes,
//! so each removal has just eight cells to look at again.

use super::layout::{Layout, push_line};
use super::union_find::UnionFind;
use crate::slime::{Adjacency, Cell, Puzzle};

/// The layout must be connected and hold at least N foods. The cells that stay are in its order.
pub fn trim(puzzle: &Puzzle, layout: &Layout) -> Vec<Cell> {
    let mut adjacency = Adjacency::new(&layout.cells);
    let skip_ends = link_skips(&mut adjacency, layout);
    let mut network = Network::new(adjacency);
    let is_kept = network.trim(puzzle);

    let Adjacency { cells, as_listed, .. } = &network.adjacency;
    let mut kept = Vec::with_capacity(layout.size);
    let mut skips = skip_ends.iter().zip(&layout.skips).peekable();
    for &at in as_listed {
        let skip_from_here = skips.next_if(|([from, _], _)| *from == at);
        if !is_kept[at] {
            continue;
        }
        match skip_from_here {
            Some((&[_, to], skip)) => {
                push_line(&mut kept, cells[at], skip.direction, cells[at].distance(cells[to]) as i32);
            }
            None => kept.push(cells[at]),
        }
    }
    kept
}

/// Makes neighbours of the two ends of each skipped stretch, and gives their positions.
fn link_skips(adjacency: &mut Adjacency, layout: &Layout) -> Vec<[usize; 2]> {
    let mut ends = Vec::with_capacity(layout.skips.len());
    let mut listed_at = 0;
    for skip in &layout.skips {
        while adjacency.cells[adjacency.as_listed[listed_at]] != skip.from {
            listed_at += 1;
        }
        // Nothing else is near either end, so they are listed once, and one after the other.
        let (from, to) = (adjacency.as_listed[listed_at], adjacency.as_listed[listed_at + 1]);
        adjacency.link(from, skip.direction, to);
        ends.push([from, to]);
    }
    ends
}

/// The four sides of a cell, as directions of [`Cell::STEPS`].
const SIDES: [usize; 4] = [0, 2, 4, 6];
/// Stands in place of a face for a side that a neighbour covers.
const CLOSED: u32 = u32::MAX;

struct Network {
    adjacency: Adjacency,
    /// The face that each side of each cell borders, unless a neighbour closes it.
    sides: Vec<[u32; 4]>,
    faces: UnionFind,
}

impl Network {
    fn new(adjacency: Adjacency) -> Self {
        let count = adjacency.cells.len();
        let mut network = Self { adjacency, sides: vec![[CLOSED; 4]; count], faces: UnionFind::new(0) };
        for at in 0..count {
            for direction in SIDES {
                if network.sides[at][direction / 2] == CLOSED
                    && network.adjacency.neighbour(at, direction).is_none()
                {
                    network.trace_new_face(at, direction);
                }
            }
        }
        network
    }

    /// Says which cells stay.
    fn trim(&mut self, puzzle: &Puzzle) -> Vec<bool> {
        let is_food = self.adjacency.flags(puzzle.food());
        let mut surplus = is_food.iter().filter(|&&is_food| is_food).count() - puzzle.n();
        // Most cells can never go, and it is quickest to find that out in the order in which they lie in memory.
        let may_go: Vec<bool> =
            (0..is_food.len()).map(|at| (surplus > 0 || !is_food[at]) && !self.is_cut(at)).collect();
        let (mut food, mut plain): (Vec<usize>, Vec<usize>) =
            self.adjacency.as_listed.iter().filter(|&&at| may_go[at]).partition(|&&at| is_food[at]);
        let mut is_kept = vec![true; is_food.len()];

        // Cells without food go first, so that a food is only given up at the end of a needed branch.
        while let Some(at) = plain.pop().or_else(|| food.pop().filter(|_| surplus > 0)) {
            if is_kept[at] && !self.is_cut(at) {
                is_kept[at] = false;
                if is_food[at] {
                    surplus -= 1;
                }
                for other in self.adjacency.neighbours(at) {
                    let stack = if is_food[other] { &mut food } else { &mut plain };
                    stack.push(other);
                }
                self.remove(at);
            }
        }
        is_kept
    }

    /// Follows a face's outline anticlockwise round the cells, from one open side until it is back.
    fn trace_new_face(&mut self, mut at: usize, mut direction: usize) {
        let face = self.faces.add() as u32;
        while self.sides[at][direction / 2] == CLOSED {
            self.sides[at][direction / 2] = face;
            let corner = self.adjacency.neighbour(at, direction + 1);
            let beside = self.adjacency.neighbour(at, direction + 2);
            (at, direction) = match (corner, beside) {
                (Some(corner), _) => (corner, (direction + 6) % 8),
                (_, Some(beside)) => (beside, direction),
                _ => (at, (direction + 2) % 8),
            };
        }
    }

    /// Whether the cell holds the network together: whether one face fills two of the gaps between its neighbours.
    fn is_cut(&mut self, at: usize) -> bool {
        let neighbours = self.adjacency.directions(at);
        // These have a bit for each direction. An open side ends a gap if the outline goes on from it to another cell.
        let open_sides = !neighbours & 0b0101_0101;
        let leads_to_neighbour = neighbours.rotate_right(1) | neighbours.rotate_right(2);
        let mut gap_ends = open_sides & leads_to_neighbour;
        let mut faces_seen = [usize::MAX; 4];
        while gap_ends != 0 {
            let side = gap_ends.trailing_zeros() as usize / 2;
            let face = self.faces.find(self.sides[at][side] as usize);
            if face == faces_seen[0] || face == faces_seen[1] || face == faces_seen[2] {
                return true;
            }
            faces_seen[side] = face;
            gap_ends &= gap_ends - 1;
        }
        false
    }

    /// The hole that the cell leaves merges with every face that it borders.
    fn remove(&mut self, at: usize) {
        let hole = self.faces.add();
        for direction in SIDES {
            match self.adjacency.neighbour(at, direction) {
                Some(other) => self.sides[other][(direction + 4) % 8 / 2] = hole as u32,
                None => _ = self.faces.union(hole, self.sides[at][direction / 2] as usize),
            }
        }
        self.adjacency.isolate(at);
    }
}
