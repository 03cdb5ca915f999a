//! The shortest part of a tree that holds N foods, wherever in the tree that is. A part is any connected subtree.
//!
//! `prizes` is quick, and says how much shorter a part could be. `knapsack` is tried only if that is worth it.

use super::knapsack::part_by_knapsack;
use super::prizes::part_by_prize;
use super::{Edge, length_of};

/// On a tree with more edges than this the knapsack is slow, and its thinned lists can lose about 1% of the length.
const LARGE_TREE: usize = 5000;

/// A tree of foods and forks.
pub struct RootedTree {
    /// Each edge leads from a parent to a child, and comes after the edge to that parent.
    pub edges: Vec<Edge>,
    /// The nodes that are numbered below this are foods.
    pub food_count: usize,
    /// All nodes are numbered below this.
    pub node_count: usize,
}

impl RootedTree {
    #[inline(always)]
    pub fn root(&self) -> usize {
        self.edges[0].ends[0]
    }

    #[inline(always)]
    pub fn is_food(&self, node: usize) -> bool {
        node < self.food_count
    }
}

/// The edges of a part that holds at least `n` foods, in the tree's order, if it finds one shorter than `to_beat`.
pub fn shortest_part(tree: &RootedTree, n: usize, to_beat: u64) -> Option<Vec<Edge>> {
    let (part, bound) = part_by_prize(tree, n, to_beat);
    let to_beat = part.as_deref().map_or(to_beat, length_of);
    let knapsack_loss = if tree.edges.len() > LARGE_TREE { to_beat / 100 } else { 0 };
    if bound.length + knapsack_loss >= to_beat {
        return part;
    }
    part_by_knapsack(tree, n, to_beat, bound).or(part)
}
