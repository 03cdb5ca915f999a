//! Kruskal's algorithm: the shortest edge that joins two pieces belongs to a minimum spanning tree.

use super::Edge;
use super::union_find::UnionFind;
use crate::slime::order::ascending;

/// An edge of the spanning tree, with the size of the piece that it made.
#[derive(Clone, Copy)]
pub struct Join {
    pub edge: Edge,
    pub size: usize,
}

/// The tree's edges, shortest first.
pub fn spanning_tree(foods: usize, edges: &[Edge]) -> Vec<Join> {
    let mut pieces = UnionFind::new(foods);
    let by_length = ascending(edges.iter().map(|edge| edge.length.into())).into_iter().map(|at| edges[at]);
    by_length
        .filter_map(|edge| Some(Join { edge, size: pieces.union(edge.ends[0], edge.ends[1])? }))
        .collect()
}
