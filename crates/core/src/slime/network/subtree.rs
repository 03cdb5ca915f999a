//! A short tree on N of the foods: the best part of any of a few trees that span much more.
//!
//! The first is the minimum spanning tree. Its best part tells what a food costs on average. The next trees are
//! grown with a prize of one and a half times that, so that they link dense places by short paths. The last spans the
//! dense food alone, because a path by way of stray foods can be longer than a straight one.

use super::kruskal::{Join, spanning_tree};
use super::prim::{INFINITE_PRIZE, grow_tree};
use super::{Edge, NearFoods, RootedTree, length_of, shortest_part, shuffled_near_edges};
use crate::limits;
use crate::order::ascending;
use crate::slime::Cell;

/// At most this many trees are grown with a prize.
const PRIZE_TRIES: usize = 4;
/// A food counts as dense if its spacing is at most this many times that of the Nth densest.
const DENSE_SPACING_FACTOR: f32 = 1.5;

/// Each edge leads from a food that was reached before. There are none if they would be past the limit.
pub fn short_subtree(near: &NearFoods, spanning: &[Join], root: usize, n: usize) -> Vec<Edge> {
    let spacings: Vec<f32> = (0..near.food.len() as u32).map(|food| near.spacing(food)).collect();
    let mut best = BestSubtree { n, edges: Vec::new(), length: limits::CELLS as u64 };
    best.try_spanning_tree(&near.food, spanning, root);
    for _ in 0..PRIZE_TRIES {
        let before = best.length;
        let foods = best.edges.iter().map(|edge| edge.ends[1]);
        // Floats that are not negative have the same order as their bits.
        let densest = foods.min_by_key(|&food| spacings[food].to_bits()).unwrap_or(root);
        let prize = 3 * before / (2 * n as u64);
        best.try_tree(near, densest, prize as u32);
        // After a saving of under a tenth, the next prize would be much the same, and so would its tree.
        if 10 * best.length > 9 * before {
            break;
        }
    }
    best.try_dense_food(&near.food, &spacings);
    best.edges
}

/// The shortest tree on N foods so far.
struct BestSubtree {
    n: usize,
    edges: Vec<Edge>,
    length: u64,
}

impl BestSubtree {
    /// Tries the spanning tree of the N foods with the nearest neighbours, and all that are nearly as dense.
    fn try_dense_food(&mut self, food: &[Cell], spacings: &[f32]) {
        let order = ascending(spacings.iter().map(|spacing| spacing.to_bits().into()));
        let widest = DENSE_SPACING_FACTOR * spacings[order[self.n - 1]];
        let dense: Vec<usize> = (0..food.len()).filter(|&at| spacings[at] <= widest).collect();
        if dense.len() == food.len() {
            return;
        }
        let food: Vec<Cell> = dense.iter().map(|&at| food[at]).collect();
        let densest = dense.partition_point(|&at| at < order[0]);
        let spanning = spanning_tree(food.len(), &shuffled_near_edges(&food));
        let is_shorter = self.try_spanning_tree(&food, &spanning, densest);
        if is_shorter {
            // The new edges number their ends among the dense foods only.
            for edge in &mut self.edges {
                edge.ends = edge.ends.map(|end| dense[end]);
            }
        }
    }

    /// The tree is grown again to put its edges in order from the root. Doing so along its own edges is far
    /// quicker than among all the near ones.
    fn try_spanning_tree(&mut self, food: &[Cell], spanning: &[Join], root: usize) -> bool {
        let edges: Vec<Edge> = spanning.iter().map(|join| join.edge).collect();
        self.try_tree(&NearFoods::new(food, &edges), root, INFINITE_PRIZE)
    }

    /// Says whether the tree that grows from `root` at this prize has a shorter part.
    fn try_tree(&mut self, near: &NearFoods, root: usize, prize: u32) -> bool {
        let before = self.length;
        let food_count = near.food.len();
        let edges = grow_tree(near, &[root as u32], food_count, prize);
        // The first N foods reached are the right choice when a gap separates them from the rest.
        self.keep_if_shorter(&edges[..self.n - 1]);
        let tree = RootedTree { edges, food_count, node_count: food_count };
        if let Some(part) = shortest_part(&tree, self.n, self.length) {
            self.keep_if_shorter(&part);
        }
        self.length < before
    }

    fn keep_if_shorter(&mut self, edges: &[Edge]) {
        let length = length_of(edges);
        if length < self.length {
            self.edges = edges.to_vec();
            self.length = length;
        }
    }
}
