//! Grows a tree, always along the cheapest edge in reach (Prim).
//!
//! A minimum spanning tree joins two dense places by any chain of shorter edges, however far round that
//! goes, and then no small part of it holds both. So each food may be given a prize. The edges that are no longer
//! than the prize join the foods into pieces, each of which gets its minimum spanning tree. A longer edge costs its
//! length plus the deficit of the path to it: what the pieces on that path cost beyond the prizes of their foods.
//! Sparse ground is thus crossed by shortest paths (Dijkstra), and a piece with enough food clears the deficit.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Edge, NearFoods};

/// No edge is longer than this prize, so it gives a minimum spanning tree.
pub const INFINITE_PRIZE: u32 = u32::MAX;
/// The cost recorded for a food that the tree holds. No link beats it, as foods are distinct.
const IN_TREE: u32 = 0;
/// A deficit counts for no more than this, so that adding the longest possible edge cannot overflow.
const MAX_DEFICIT: u32 = 1 << 31;

/// The edges that grow a tree on the `start` foods until it has `count`.
/// Each leads from a food that was reached before.
pub fn grow_tree(near: &NearFoods, start: &[u32], count: usize, prize: u32) -> Vec<Edge> {
    let mut frontier = Frontier {
        heap: BinaryHeap::new(),
        cheapest: vec![Link { cost: u32::MAX, from: 0 }; near.food.len()],
    };
    let mut edges: Vec<Edge> = Vec::with_capacity(count);
    let mut piece = start.to_vec();
    let mut deficit = 0;
    for &food in start {
        frontier.cheapest[food as usize].cost = IN_TREE;
    }
    for &food in start {
        frontier.relax_edges(near, food, 0, prize);
    }
    while edges.len() + start.len() < count {
        let (to, Link { cost, from }) = loop {
            // The long edges out of a piece wait until it is whole, because only then is its deficit known.
            let is_piece_whole =
                frontier.heap.peek().is_none_or(|&Reverse(key)| key >> 32 > u64::from(prize));
            while is_piece_whole && let Some(member) = piece.pop() {
                frontier.relax_edges(near, member, deficit, u32::MAX);
            }
            let Reverse(key) = frontier.heap.pop().expect("the near foods make one piece");
            let to = key as u32;
            if frontier.cheapest[to as usize].cost != IN_TREE {
                break (to, frontier.cheapest[to as usize]);
            }
        };
        deficit = if cost > prize { cost - prize } else { deficit.saturating_sub(prize - cost) };
        edges.push(Edge { ends: [from as usize, to as usize], length: near.distance(from, to) });
        frontier.cheapest[to as usize].cost = IN_TREE;
        frontier.relax_edges(near, to, 0, prize);
        piece.push(to);
    }
    edges
}

/// A way to reach a food from one that the tree holds.
#[derive(Clone, Copy)]
struct Link {
    cost: u32,
    from: u32,
}

struct Frontier {
    /// Each key has a cost in its high half, and in its low half the food that is reached at that cost.
    heap: BinaryHeap<Reverse<u64>>,
    /// The cheapest link so far to each food.
    cheapest: Vec<Link>,
}

impl Frontier {
    /// Records each edge from a food, up to the `longest`, that is the cheapest link so far to its other end.
    #[inline(always)]
    fn relax_edges(&mut self, near: &NearFoods, from: u32, deficit: u32, longest: u32) {
        for &to in near.of(from) {
            let length = near.distance(from, to);
            if length > longest {
                break;
            }
            let cost = deficit.min(MAX_DEFICIT) + length;
            if cost < self.cheapest[to as usize].cost {
                self.cheapest[to as usize] = Link { cost, from };
                self.heap.push(Reverse(u64::from(cost) << 32 | u64::from(to)));
            }
        }
    }
}
