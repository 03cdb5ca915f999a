//! Grows a tree, always along the cheapest edge in reach (Prim).
//!
//! A minimum spanning tree joins two rich clumps by any chain of shorter edges, however far round that
//! goes, and then no small part of it holds both. So each food may be given a price. Edges within the
//! price make pieces, each with its minimum spanning tree. A dearer edge also carries the debt of the way
//! to it: what the pieces on that way cost beyond the price of their foods. Poor ground is thus crossed
//! by shortest paths (Dijkstra), and a rich piece clears the debt.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Edge, Near};

/// The price at which no edge is dear, which gives a minimum spanning tree.
pub const ANY_PRICE: u32 = u32::MAX;

/// The edges that take a tree on the `held` foods up to `count`. Each leads from a food that was reached before.
pub fn grow(near: &Near, held: &[u32], count: usize, price: u32) -> Vec<Edge> {
    let mut frontier = Frontier {
        heap: BinaryHeap::new(),
        offers: vec![Offer { cost: u32::MAX, from: 0 }; near.food.len()],
    };
    let mut edges: Vec<Edge> = Vec::with_capacity(count);
    let (mut piece, mut debt) = (held.to_vec(), 0);
    held.iter().for_each(|&food| frontier.offers[food as usize].cost = HELD);
    held.iter().for_each(|&food| frontier.reach_from(near, food, 0, price));
    while edges.len() + held.len() < count {
        let (to, Offer { cost, from }) = loop {
            let is_piece_whole = frontier.heap.peek().is_none_or(|next| next.0 >> 32 > u64::from(price));
            while is_piece_whole && let Some(member) = piece.pop() {
                frontier.reach_from(near, member, debt, ANY_PRICE);
            }
            let Reverse(next) = frontier.heap.pop().expect("the near foods make one piece");
            let to = next as u32;
            if frontier.offers[to as usize].cost != HELD {
                break (to, frontier.offers[to as usize]);
            }
        };
        debt = if cost > price { cost - price } else { debt.saturating_sub(price - cost) };
        edges.push(Edge { ends: [from as usize, to as usize], length: near.distance(from, to) });
        frontier.offers[to as usize].cost = HELD;
        frontier.reach_from(near, to, 0, price);
        piece.push(to);
    }
    edges
}

/// No offer beats this, as foods are distinct.
const HELD: u32 = 0;

#[derive(Clone, Copy)]
struct Offer {
    cost: u32,
    from: u32,
}

struct Frontier {
    /// A cost in the high half, and in the low half the food that it reaches.
    heap: BinaryHeap<Reverse<u64>>,
    /// The cheapest way so far to each food.
    offers: Vec<Offer>,
}

impl Frontier {
    #[inline(always)]
    fn reach_from(&mut self, near: &Near, from: u32, debt: u32, longest: u32) {
        for &to in near.of(from) {
            let length = near.distance(from, to);
            if length > longest {
                break;
            }
            // Debts are capped to leave room for the longest edge there can be.
            let cost = debt.min(1 << 31) + length;
            if cost < self.offers[to as usize].cost {
                self.offers[to as usize] = Offer { cost, from };
                self.heap.push(Reverse(u64::from(cost) << 32 | u64::from(to)));
            }
        }
    }
}
