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
mod pricing;
mod prim;
mod skeleton;
mod subtree;
#[cfg(test)]
mod tests;
mod trim;
pub(crate) mod union_find;

pub use near::Near;
pub use part::shortest_part;
pub use pricing::price_of_food;
pub use prim::{ANY_PRICE, grow};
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
    pub first: Skeleton,
    /// The edges of the first network. With part of the food, each leads from a food that was reached before.
    pub chosen: Vec<Edge>,
    /// Links between near foods, shortest first.
    pub near: Vec<Edge>,
    /// No network has fewer cells than this.
    pub lower_bound: usize,
}

impl Survey {
    pub fn new(puzzle: &Puzzle) -> Result<Self, InputError> {
        let (food, n) = (puzzle.food(), puzzle.n());
        if n < 2 {
            let first = Skeleton::new(food[..n].iter().map(|&cell| [cell, cell]).collect());
            return Ok(Self { first, chosen: Vec::new(), near: Vec::new(), lower_bound: n });
        }
        let near = if n < food.len() {
            mixed_near_edges(food)
        } else {
            shortest_first(&nearest_in_each_octant(food))
        };
        let spanning = kruskal::spanning_tree(food.len(), &near);
        let chosen = match spanning.iter().find(|join| join.size >= n).filter(|_| n < food.len()) {
            // Food is dense where Kruskal's pieces first reach N.
            Some(join) => subtree::short_subtree(&Near::new(food, &near), &spanning, join.edge.ends[0], n),
            None => spanning.iter().map(|join| join.edge).collect(),
        };
        let first = Skeleton::new(chosen.iter().map(|edge| edge.ends.map(|end| food[end])).collect());
        if chosen.is_empty() || first.length >= limits::CELLS as u64 {
            return Err(InputError::new(Field::Food, Problem::NetworkTooLong { limit: limits::CELLS }));
        }
        Ok(Self { first, chosen, near, lower_bound: bound::fewest_cells(puzzle, &spanning) })
    }
}

/// The ends of each edge of a minimum spanning tree.
pub fn spanning_edges(food: &[Cell]) -> Vec<[Cell; 2]> {
    let joins = kruskal::spanning_tree(food.len(), &shortest_first(&nearest_in_each_octant(food)));
    joins.iter().map(|join| join.edge.ends.map(|end| food[end])).collect()
}

fn length_of(edges: &[Edge]) -> u64 {
    edges.iter().map(|edge| u64::from(edge.length)).sum()
}

fn shortest_first(edges: &[Edge]) -> Vec<Edge> {
    ascending(edges.iter().map(|edge| edge.length.into())).into_iter().map(|at| edges[at]).collect()
}

/// For food that was sorted, whose ties would otherwise all lean one way. Edges that cross leave more to trim.
fn mixed_near_edges(food: &[Cell]) -> Vec<Edge> {
    let mut edges = nearest_in_each_octant(food);
    Random::new(1).shuffle(&mut edges);
    shortest_first(&edges)
}
