//! The shortest part of a tree that holds N foods, wherever in the tree that is.
//!
//! `pricing` is quick, and says how much shorter a part could be. `knapsack` is tried only if that is worth it.

use super::knapsack::listed_part;
use super::pricing::priced_part;
use super::{Edge, length_of};

/// On a tree of more edges the knapsack is slow, and its thinned lists can lose about one part in a hundred.
const LARGE_TREE: usize = 5000;
const KNAPSACK_LOSS: u64 = 100;

/// The edges of a part that holds at least `n` foods, if it finds one shorter than `to_beat`.
///
/// Each edge of `tree` leads from a parent to a child, and comes after the edge to that parent. The
/// result is in the same form. Nodes are numbered below `nodes`, and those below `foods` are foods.
pub fn shortest_part(tree: &[Edge], [foods, nodes]: [usize; 2], n: usize, to_beat: u64) -> Option<Vec<Edge>> {
    let (part, floor) = priced_part(tree, [foods, nodes], n, to_beat);
    let to_beat = part.as_deref().map_or(to_beat, length_of);
    let loss = if tree.len() > LARGE_TREE { to_beat / KNAPSACK_LOSS } else { 0 };
    if floor.least + loss >= to_beat {
        return part;
    }
    listed_part(tree, [foods, nodes], n, to_beat, floor).or(part)
}
