//! The move that reshapes a tree: link two near nodes, and cut a long edge of the cycle that this closes.
//!
//! Any edge of the cycle can be cut without splitting the tree. Tightening can shorten the link to about the gap
//! between the edges at its two ends, so a link is only tried if that gap is not much longer than the cut edge.

use super::FoodGraph;
use super::state::State;
use super::tree::{Id, Tree};
use crate::slime::plane::BoundingBox;

/// How much more tightening might save than the gap suggests, as a share of the spacing of the food.
const GAP_MARGIN: f32 = 0.2;

/// Finds the cycle by climbing towards the root from both ends in turn, until one reaches a node that the other passed.
#[derive(Clone, Default)]
pub struct CycleFinder {
    /// The last visit to each node.
    visits: Vec<Visit>,
    /// The two current climbs mark their visits with this and the next number, so `visits` needs no clearing.
    stamp: u32,
}

/// The climb that passed a node, and the best edge to cut that it had seen by then.
#[derive(Clone, Copy, Default)]
struct Visit {
    stamp: u32,
    best: Candidate,
}

/// The edge above `node`. Its weight is its length times a random factor, so that the longest does not always win.
#[derive(Clone, Copy, Default)]
struct Candidate {
    weight: u32,
    node: Id,
}

/// An edge to cut from the cycle that a link closes.
#[derive(Clone, Copy)]
pub struct Cut {
    /// The edge is the one between this node and its parent.
    pub node: Id,
    /// Which of the link's two ends is below the edge.
    pub side: usize,
}

impl CycleFinder {
    /// Gives the edge to cut, and the number of steps taken.
    fn choose_cut(&mut self, tree: &Tree, ends: [Id; 2], salt: u32) -> (Cut, u64) {
        if self.stamp > u32::MAX - 4 {
            *self = Self::default();
        }
        if self.visits.len() < tree.capacity() {
            self.visits.resize(tree.capacity(), Visit::default());
        }
        self.stamp += 2;
        let mut heads = ends;
        let mut best_by_side = [Candidate::default(); 2];
        let mut steps = 0;
        loop {
            for side in 0..2 {
                let head = heads[side];
                let best = best_by_side[side];
                // A climb that has passed the root waits for the other.
                let Some(visit) = self.visits.get_mut(head as usize) else { continue };
                let other_side = 1 - side;
                if visit.stamp == self.stamp + other_side as u32 {
                    let cut = if best.weight > visit.best.weight {
                        Cut { node: best.node, side }
                    } else {
                        Cut { node: visit.best.node, side: other_side }
                    };
                    return (cut, steps);
                }
                *visit = Visit { stamp: self.stamp + side as u32, best };
                let node = &tree[head];
                // Seven bits of a hash make a factor from 1 to 1.5, in 256ths.
                let factor = 256 + ((head + 1).wrapping_mul(salt) >> 25);
                let weight = (node.edge_length + 1).saturating_mul(factor);
                if weight > best.weight {
                    best_by_side[side] = Candidate { weight, node: head };
                }
                heads[side] = node.parent;
            }
            steps += 1;
        }
    }
}

impl State {
    /// Links two foods that the tree holds, or forks close to them. The tree may get longer by up to `threshold`.
    pub fn try_exchange(&mut self, graph: &FoodGraph, foods: [Id; 2], threshold: f32) {
        let ends = [self.pick_link_end(foods[0]), self.pick_link_end(foods[1])];
        let tree = &self.tree;
        if ends[0] == ends[1] || tree[ends[0]].parent == ends[1] || tree[ends[1]].parent == ends[0] {
            return;
        }
        let (cut, steps) = self.cycle_finder.choose_cut(tree, ends, self.random.bits() | 1);
        self.work += 3 + steps / 2;

        let below_cut = &tree[cut.node];
        let margin = GAP_MARGIN * graph.spacing[foods[0] as usize];
        let gap = narrowest_gap(tree, ends, [cut.node, below_cut.parent]);
        if (gap - i64::from(below_cut.edge_length)) as f32 > threshold + margin {
            return;
        }
        let before = tree.totals.length;
        self.replace_edge(cut, ends);
        self.work += steps;
        self.finish_move((self.tree.totals.length - before) as f32 <= threshold);
    }

    /// Cuts an edge, links the `ends` in its place, and tightens the tree around both.
    pub fn replace_edge(&mut self, Cut { node, side }: Cut, ends: [Id; 2]) {
        let old_parent = self.tree[node].parent;
        self.tree.regraft(node, ends[side], ends[1 - side]);
        self.tightener.pending.extend_from_slice(&[ends[0], ends[1], node, old_parent]);
        self.tighten();
    }

    /// The food itself, or a fork that a short random walk from it reaches.
    #[inline(always)]
    pub fn pick_link_end(&mut self, mut id: Id) -> Id {
        while self.random.one_in(2) {
            let choice = self.random.below(3);
            let forks = self.tree.neighbours(id).filter(|&other| !self.tree.is_food(other));
            match forks.take(choice + 1).last() {
                Some(fork) => id = fork,
                None => break,
            }
        }
        id
    }
}

/// The least distance between an edge at one end and an edge at the other, leaving out the cut one.
#[inline(always)]
pub fn narrowest_gap(tree: &Tree, ends: [Id; 2], cut: [Id; 2]) -> i64 {
    let span = |end: Id, other: Id| {
        let is_cut = [end, other] == cut || [other, end] == cut;
        BoundingBox::of(tree[end].at).with(tree[if is_cut { end } else { other }].at)
    };
    let mut least = i64::MAX;
    for first in tree.neighbours(ends[0]) {
        let from = span(ends[0], first);
        for second in tree.neighbours(ends[1]) {
            // Two edges that meet have no gap, but linking them only makes the same fork again.
            // So the distance between the ends themselves is counted instead.
            let to = span(ends[1], if first == second { ends[1] } else { second });
            let from = if first == second { BoundingBox::of(tree[ends[0]].at) } else { from };
            least = least.min(from.gap(to));
        }
    }
    least
}
