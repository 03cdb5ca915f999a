//! Touching foods, taken together as clumps, and a minimum spanning tree of the clumps.
//!
//! Any forest of steps between touching foods is part of some spanning tree of a network's cells. So a
//! network has one step for each food but the first of its clump, and its other steps join the clumps.
//!
//! With part of the food, a jump joins any two clumps at one price, so no join need be longer than a jump.

use crate::slime::Cell;
use crate::slime::network::union_find::UnionFind;
use crate::slime::network::{Edge, kruskal};

pub struct Clumps {
    /// Each food's clump.
    pub clump_of: Vec<u32>,
    /// The spanning tree's edges, shortest first.
    pub joins: Vec<[u32; 2]>,
    /// Each join's length in the turned plane.
    pub lengths: Vec<i32>,
}

impl Clumps {
    /// `near` is shortest first, and holds a minimum spanning tree of the food.
    pub fn new(food: &[Cell], near: &[Edge], n: usize) -> Self {
        let spanning = kruskal::spanning_tree(food.len(), near);
        // At this price, the spanning tree would jump just once for each food that is left out.
        let jump_length = spanning[n - 2].edge.length;
        let (touching, apart) = spanning.split_at(spanning.partition_point(|join| join.edge.length == 1));
        let mut pieces = UnionFind::new(food.len());
        for join in touching {
            pieces.union(join.edge.ends[0], join.edge.ends[1]);
        }
        let mut clump_of = vec![u32::MAX; food.len()];
        let mut count = 0;
        for at in 0..food.len() {
            let root = pieces.find(at);
            if clump_of[root] == u32::MAX {
                clump_of[root] = count;
                count += 1;
            }
            clump_of[at] = clump_of[root];
        }
        let mut joins = Vec::new();
        let mut lengths = Vec::new();
        for join in apart {
            joins.push([clump_of[join.edge.ends[0]], clump_of[join.edge.ends[1]]]);
            lengths.push(2 * join.edge.length.min(jump_length) as i32);
        }
        Self { clump_of, joins, lengths }
    }
}
