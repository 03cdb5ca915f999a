//! Compares a network with the plainest way to join the same foods: straight from one to the next.
//!
//! Cut at its foods, a network falls into pieces. A piece saves cells if it is shorter than the spanning tree of the
//! foods that it touches. It can only be so by forking, and a network with no such piece saves nothing.

use super::network::spanning_edges;
use super::{Adjacency, Cell, CellSet};

/// The minimum spanning tree of the foods that a network holds, and how the network beats it.
///
/// ```
/// use fairway_core::slime::{self, Comparison};
///
/// let puzzle: slime::Puzzle = "(0,0) (8,0) (4,8) 3".parse()?;
/// let cells = slime::solve(&puzzle)?.cells;
/// let Comparison { tree_cells, forks, .. } = Comparison::new(puzzle.food(), &cells);
/// assert_eq!((cells.len(), tree_cells, forks.len()), (13, 17, 1));
/// # Ok::<(), fairway_core::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The ends of the tree's edges.
    pub edges: Vec<[Cell; 2]>,
    /// The cells of the tree, if no two edges share any but a food.
    pub tree_cells: usize,
    /// A cell of each fork that saves cells. There are none unless the network is smaller than the tree.
    pub forks: Vec<Cell>,
}

impl Comparison {
    /// The `cells` should be a right network on some of the `food`.
    pub fn new(food: &[Cell], cells: &[Cell]) -> Self {
        let network = Adjacency::new(cells);
        let is_food = network.flags(food);
        let mut pieces = Pieces { network: &network, is_marked: vec![false; is_food.len()] };
        let (eaten, not_food): (Vec<usize>, Vec<usize>) =
            (0..network.cells.len()).partition(|&at| is_food[at]);
        let edges = spanning_edges(&pieces.cells(&eaten));
        let tree_cells = cells_of(&edges, eaten.len());
        let mut forks = Vec::new();
        if network.cells.len() < tree_cells {
            for piece in pieces.split(&not_food) {
                forks.extend(pieces.saving_forks(&piece));
            }
        }
        Self { edges, tree_cells, forks }
    }

    /// The same `tree_cells`, without the slower search for forks.
    pub fn count_tree_cells(food: &[Cell], cells: &[Cell]) -> usize {
        let mut uneaten: CellSet = food.iter().copied().collect();
        let eaten: Vec<Cell> = cells.iter().copied().filter(|cell| uneaten.remove(cell)).collect();
        cells_of(&spanning_edges(&eaten), eaten.len())
    }
}

fn cells_of(edges: &[[Cell; 2]], foods: usize) -> usize {
    length_of(edges) + foods.min(1)
}

fn length_of(edges: &[[Cell; 2]]) -> usize {
    edges.iter().map(|&[from, to]| from.distance(to) as usize).sum()
}

/// Takes apart a network, whose cells are known by their positions.
struct Pieces<'a> {
    network: &'a Adjacency,
    /// All false between calls.
    is_marked: Vec<bool>,
}

impl Pieces<'_> {
    fn cells(&self, positions: &[usize]) -> Vec<Cell> {
        positions.iter().map(|&at| self.network.cells[at]).collect()
    }

    /// A cell of each fork in a piece, if the piece saves cells. One fork may be a few cells wide, as where three
    /// branches leave the corners of a triangle.
    fn saving_forks(&mut self, piece: &[usize]) -> Vec<Cell> {
        let foods = self.border(piece);
        let steps = piece.len() + foods.len() - 1;
        if foods.len() < 3 || steps >= length_of(&spanning_edges(&self.cells(&foods))) {
            return Vec::new();
        }
        let branching: Vec<usize> =
            piece.iter().copied().filter(|&at| self.network.directions(at).count_ones() >= 3).collect();
        let mut forks = Vec::new();
        for junction in self.split(&branching) {
            let border = self.border(&junction);
            if self.split(&border).len() >= 3 {
                forks.push(self.network.cells[junction[junction.len() / 2]]);
            }
        }
        forks
    }

    /// The connected pieces of some cells.
    fn split(&mut self, cells: &[usize]) -> Vec<Vec<usize>> {
        self.mark(cells, true);
        let mut pieces = Vec::new();
        for &first in cells {
            if !self.is_marked[first] {
                continue;
            }
            self.is_marked[first] = false;
            let mut piece = vec![first];
            let mut followed = 0;
            while let Some(&at) = piece.get(followed) {
                for next in self.network.neighbours(at) {
                    if self.is_marked[next] {
                        self.is_marked[next] = false;
                        piece.push(next);
                    }
                }
                followed += 1;
            }
            pieces.push(piece);
        }
        pieces
    }

    /// The other cells that touch a piece.
    fn border(&mut self, piece: &[usize]) -> Vec<usize> {
        self.mark(piece, true);
        let mut border = Vec::new();
        for &at in piece {
            for next in self.network.neighbours(at) {
                if !self.is_marked[next] {
                    self.is_marked[next] = true;
                    border.push(next);
                }
            }
        }
        self.mark(piece, false);
        self.mark(&border, false);
        border
    }

    fn mark(&mut self, cells: &[usize], is_marked: bool) {
        for &at in cells {
            self.is_marked[at] = is_marked;
        }
    }
}
