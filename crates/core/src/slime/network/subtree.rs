//! A short tree on N of the foods: the best part of any of a few trees that span much more.
//!
//! The first is the minimum spanning tree. Its best part tells what a food costs, and the next are grown at
//! a little over that price, so that they link rich places by short ways. The last spans the dense food alone, as a
//! way by stray foods can be longer than a straight one.

use super::kruskal::{Join, spanning_tree};
use super::prim::{ANY_PRICE, grow};
use super::{Edge, Near, length_of, mixed_near_edges, shortest_part};
use crate::limits;
use crate::order::ascending;
use crate::slime::Cell;

const MOST_PRICES: usize = 4;

/// Each edge leads from a food that was reached before. There are none if they would be past the limit.
pub fn short_subtree(near: &Near, spanning: &[Join], root: usize, n: usize) -> Vec<Edge> {
    let spacings: Vec<f32> = (0..near.food.len() as u32).map(|food| near.spacing(food)).collect();
    let mut best = Best { n, edges: Vec::new(), length: limits::CELLS as u64 };
    best.try_spanning_tree(&near.food, spanning, root);
    for _ in 0..MOST_PRICES {
        let before = best.length;
        let held = best.edges.iter().map(|edge| edge.ends[1]);
        let densest = held.min_by_key(|&food| spacings[food].to_bits()).unwrap_or(root);
        best.try_tree(near, densest, (3 * before / (2 * n as u64)) as u32);
        // A price that has hardly changed would give the same tree.
        if 10 * best.length > 9 * before {
            break;
        }
    }
    best.try_dense_food(&near.food, &spacings);
    best.edges
}

struct Best {
    n: usize,
    edges: Vec<Edge>,
    length: u64,
}

impl Best {
    /// Tries the spanning tree of the N foods with the nearest neighbours, and all that are nearly as dense.
    fn try_dense_food(&mut self, food: &[Cell], spacings: &[f32]) {
        let order = ascending(spacings.iter().map(|spacing| spacing.to_bits().into()));
        let widest = 1.5 * spacings[order[self.n - 1]];
        let dense: Vec<usize> = (0..food.len()).filter(|&at| spacings[at] <= widest).collect();
        if dense.len() == food.len() {
            return;
        }
        let food: Vec<Cell> = dense.iter().map(|&at| food[at]).collect();
        let densest = dense.partition_point(|&at| at < order[0]);
        if self.try_spanning_tree(&food, &spanning_tree(food.len(), &mixed_near_edges(&food)), densest) {
            self.edges.iter_mut().for_each(|edge| edge.ends = edge.ends.map(|end| dense[end]));
        }
    }

    /// Growing it again along its own edges puts them in order, far quicker than growing it among all the near ones.
    fn try_spanning_tree(&mut self, food: &[Cell], spanning: &[Join], root: usize) -> bool {
        let edges: Vec<Edge> = spanning.iter().map(|join| join.edge).collect();
        self.try_tree(&Near::new(food, &edges), root, ANY_PRICE)
    }

    /// Says whether the tree that grows from `root` at this price has a shorter part.
    fn try_tree(&mut self, near: &Near, root: usize, price: u32) -> bool {
        let (foods, before) = (near.food.len(), self.length);
        let tree = grow(near, &[root as u32], foods, price);
        // The first N foods reached are just right where a gap parts them from the rest.
        self.offer(&tree[..self.n - 1]);
        if let Some(part) = shortest_part(&tree, [foods; 2], self.n, self.length) {
            self.offer(&part);
        }
        self.length < before
    }

    fn offer(&mut self, edges: &[Edge]) {
        let length = length_of(edges);
        if length < self.length {
            (self.edges, self.length) = (edges.to_vec(), length);
        }
    }
}
