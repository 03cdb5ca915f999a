//! The first network, in near-linear time: a sparse graph, its spanning tree or a short tree on N of
//! the foods, and that tree drawn as cells and trimmed.

mod bound;
mod cell_index;
mod knapsack;
pub(crate) mod kruskal;
mod layout;
mod near;
mod octants;
mod part;
mod prim;
mod prizes;
mod skeleton;
mod subtree;
#[cfg(test)]
mod tests;
mod trim;
pub(crate) mod union_find;

pub use near::NearFoods;
pub use part::{RootedTree, shortest_part};
pub use prim::{INFINITE_PRIZE, grow_tree};
pub use prizes::marginal_prize;
pub use skeleton::Skeleton;

use octants::nearest_in_each_octant;

use super::{Cell, Puzzle};
use crate::message::Problem;
use crate::order::ascending;
use crate::random::Random;
use crate::{Field, InputError, limits};

/// A link between two foods, which are given by their index.
#[derive(Clone, Copy)]
pub struct Edge {
    pub ends: [usize; 2],
    pub length: u32,
}

/// What the first stage finds out about a puzzle.
pub struct Survey {
    /// The first network, until the exact search puts a shortest one in its place.
    pub skeleton: Skeleton,
    /// The edges of the first network. With part of the food, each leads from a food that was reached before.
    pub first_edges: Vec<Edge>,
    /// Links between near foods, shortest first.
    pub near: Vec<Edge>,
    /// No network has fewer cells than this.
    pub lower_bound: usize,
}

impl Survey {
    pub fn new(puzzle: &Puzzle) -> Result<Self, InputError> {
        let food = puzzle.food();
        let n = puzzle.n();
        if n < 2 {
            let skeleton = Skeleton::new(food[..n].iter().map(|&cell| [cell, cell]).collect());
            return Ok(Self { skeleton, first_edges: Vec::new(), near: Vec::new(), lower_bound: n });
        }
        let is_partial = n < food.len();
        let near = if is_partial { shuffled_near_edges(food) } else { near_edges(food) };
        let spanning = kruskal::spanning_tree(food.len(), &near);
        let first_edges = match spanning.iter().find(|join| join.size >= n) {
            // The food is dense where one of Kruskal's pieces first has N foods, so the tree starts there.
            Some(join) if is_partial => {
                subtree::short_subtree(&NearFoods::new(food, &near), &spanning, join.edge.ends[0], n)
            }
            _ => spanning.iter().map(|join| join.edge).collect(),
        };
        let skeleton = Skeleton::new(first_edges.iter().map(|edge| edge.ends.map(|end| food[end])).collect());
        if first_edges.is_empty() || skeleton.length >= limits::CELLS as u64 {
            return Err(InputError::new(Field::Food, Problem::NetworkTooLong { limit: limits::CELLS }));
        }
        Ok(Self { skeleton, first_edges, near, lower_bound: bound::fewest_cells(puzzle, &spanning) })
    }
}

/// The ends of each edge of a minimum spanning tree.
pub fn spanning_edges(food: &[Cell]) -> Vec<[Cell; 2]> {
    let joins = kruskal::spanning_tree(food.len(), &near_edges(food));
    joins.iter().map(|join| join.edge.ends.map(|end| food[end])).collect()
}

fn length_of(edges: &[Edge]) -> u64 {
    edges.iter().map(|edge| u64::from(edge.length)).sum()
}

fn shortest_first(edges: &[Edge]) -> Vec<Edge> {
    ascending(edges.iter().map(|edge| edge.length.into())).into_iter().map(|at| edges[at]).collect()
}

fn near_edges(food: &[Cell]) -> Vec<Edge> {
    shortest_first(&nearest_in_each_octant(food))
}

/// Like `near_edges`, but equally long edges come in random order. With food that was sorted, ties would otherwise
/// all lean one way. Edges that cross each other leave more cells for trimming to remove.
fn shuffled_near_edges(food: &[Cell]) -> Vec<Edge> {
    let mut edges = nearest_in_each_octant(food);
    Random::new(1).shuffle(&mut edges);
    shortest_first(&edges)
}
