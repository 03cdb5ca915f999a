//! The first network, in near-linear time: a sparse graph, its spanning tree, a cheap subtree with N
//! foods, and that subtree drawn as cells and trimmed.

mod bound;
mod kruskal;
mod octants;
mod skeleton;
mod subtree;
mod trim;
mod union_find;

pub use skeleton::Skeleton;

use super::Puzzle;
use crate::message::Problem;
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
    /// No network has fewer cells than this.
    pub lower_bound: usize,
}

impl Survey {
    pub fn new(puzzle: &Puzzle) -> Result<Self, InputError> {
        let (food, n) = (puzzle.food(), puzzle.n());
        if n < 2 {
            let first = Skeleton { segments: food[..n].iter().map(|&cell| [cell, cell]).collect() };
            return Ok(Self { first, lower_bound: n });
        }
        let near = octants::nearest_in_each_octant(food);
        let spanning = kruskal::spanning_tree(food.len(), &near);
        let chosen = subtree::cheap_subtree(&spanning, n);
        let first = Skeleton { segments: chosen.iter().map(|edge| edge.ends.map(|end| food[end])).collect() };
        if first.length() >= limits::CELLS as u64 {
            return Err(InputError::new(Field::Food, Problem::NetworkTooLong { limit: limits::CELLS }));
        }
        Ok(Self { first, lower_bound: bound::fewest_cells(puzzle, &spanning) })
    }
}

/// The indexes of `keys` in ascending order of key, ties by index. Every sort goes through here, since
/// each further kind of sort adds kilobytes to the download.
pub fn ascending(keys: impl Iterator<Item = i64>) -> Vec<usize> {
    let mut keyed: Vec<(i64, u32)> = keys.zip(0..).collect();
    sort(&mut keyed);
    keyed.into_iter().map(|(_, index)| index as usize).collect()
}

fn sort(keyed: &mut [(i64, u32)]) {
    keyed.sort_unstable();
}
