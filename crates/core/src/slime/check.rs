//! Judges a network in linear time, without recursion.
//!
//! A cell can go exactly when it is not food and not a cut vertex. One depth-first search (Hopcroft and
//! Tarjan) finds the cut vertices and the pieces. The solver trims by another method altogether.

use super::{Adjacency, Cell, CellSet, Puzzle};
use crate::message::Breach;
use crate::{Fault, Rule, Verdict};

/// Judges any network by the rules.
pub fn check(puzzle: &Puzzle, answer: &[Cell]) -> Verdict {
    let network = Adjacency::new(answer);
    let is_food = network.flags(puzzle.food());
    let search = DepthFirst::run(&network);
    let cells_where = |is_wanted: &dyn Fn(usize) -> bool| -> Vec<(i32, i32)> {
        network.as_listed.iter().filter(|&&at| is_wanted(at)).map(|&at| network.cells[at].into()).collect()
    };
    let mut faults = Vec::new();

    let mut seen = CellSet::default();
    let repeated: Vec<_> =
        network.repeats.iter().filter(|&&cell| seen.insert(cell)).map(|&cell| cell.into()).collect();
    if let Some(&(x, y)) = repeated.first() {
        faults.push(Fault::new(
            Rule::RepeatedCell,
            Breach::RepeatedCells { count: repeated.len(), x, y },
            repeated,
        ));
    }
    let eaten = cells_where(&|at| is_food[at]);
    let holds_n = eaten.len() == puzzle.n();
    if !holds_n {
        faults.push(Fault::new(
            Rule::FoodCount,
            Breach::FoodCount { found: eaten.len(), wanted: puzzle.n() },
            eaten,
        ));
    }
    let disconnected = cells_where(&|at| !search.largest_piece.contains(&search.order[at]));
    if let Some(&(x, y)) = disconnected.first() {
        faults.push(Fault::new(
            Rule::Disconnected,
            Breach::Disconnected { pieces: search.pieces, x, y },
            disconnected,
        ));
    } else if holds_n {
        // A cell is removable if the other rules still hold without it. That is only asked once they hold with it.
        let removable = cells_where(&|at| !is_food[at] && !search.is_cut[at]);
        if let Some(&(x, y)) = removable.first() {
            faults.push(Fault::new(
                Rule::Removable,
                Breach::Removable { count: removable.len(), x, y },
                removable,
            ));
        }
    }
    Verdict::new(faults)
}

struct DepthFirst {
    /// When each cell was reached, from 1.
    order: Vec<u32>,
    /// The earliest cell that a cell's subtree touches.
    low: Vec<u32>,
    is_cut: Vec<bool>,
    reached_count: u32,
    pieces: usize,
    /// The `order` values of the piece with the most cells.
    largest_piece: std::ops::Range<u32>,
}

impl DepthFirst {
    fn run(network: &Adjacency) -> Self {
        let count = network.cells.len();
        let mut search = Self {
            order: vec![0; count],
            low: vec![0; count],
            is_cut: vec![false; count],
            reached_count: 0,
            pieces: 0,
            largest_piece: 0..0,
        };
        for &root in &network.as_listed {
            if search.order[root] == 0 {
                search.explore(network, root);
                let piece = search.order[root]..search.reached_count + 1;
                search.pieces += 1;
                if piece.len() > search.largest_piece.len() {
                    search.largest_piece = piece;
                }
            }
        }
        search
    }

    fn explore(&mut self, network: &Adjacency, root: usize) {
        let mut root_branches = 0;
        let mut path = vec![self.reach(root)];
        while let Some((at, directions)) = path.last_mut() {
            let at = *at;
            match directions.find_map(|direction| network.neighbour(at, direction)) {
                Some(next) if self.order[next] == 0 => path.push(self.reach(next)),
                Some(seen) => self.low[at] = self.low[at].min(self.order[seen]),
                None => {
                    path.pop();
                    let Some(&(parent, _)) = path.last() else { break };
                    self.low[parent] = self.low[parent].min(self.low[at]);
                    self.is_cut[parent] |= self.low[at] >= self.order[parent];
                    if parent == root {
                        root_branches += 1;
                    }
                }
            }
        }
        self.is_cut[root] = root_branches > 1;
    }

    /// Numbers a cell, and gives it with the directions that are left to try.
    fn reach(&mut self, at: usize) -> (usize, std::ops::Range<usize>) {
        self.reached_count += 1;
        self.order[at] = self.reached_count;
        self.low[at] = self.reached_count;
        (at, 0..8)
    }
}
