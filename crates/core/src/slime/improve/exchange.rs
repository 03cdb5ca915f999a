//! The move that reshapes a tree: link two near nodes, and cut a long edge of the loop that this closes.
//!
//! Any edge of the loop can go without parting the tree. A link is only tried if the gap between the
//! edges at its ends is not much longer than the edge that it would replace.

use super::Terrain;
use super::tree::{Id, Tree};
use super::walker::Walker;
use crate::slime::plane::Span;

/// How much tightening may be hoped to save beyond the gap, as a share of the spacing of the food.
const HOPE: f32 = 0.2;

/// Finds the loop by climbing from both ends in turn until one climb meets the other's trail.
#[derive(Clone, Default)]
pub struct Climb {
    trail: Vec<Footprint>,
    turn: u32,
}

/// The climb that passed a node, and the best edge to cut that it had seen by then.
#[derive(Clone, Copy, Default)]
struct Footprint {
    turn: u32,
    cut: Cut,
}

/// The edge above `top`, with its length blurred so that the longest does not always win.
#[derive(Clone, Copy, Default)]
struct Cut {
    appeal: u32,
    top: Id,
}

impl Climb {
    /// The edge to cut, which end's climb passed it, and the number of steps taken.
    fn run(&mut self, tree: &Tree, ends: [Id; 2], salt: u32) -> (Id, usize, u64) {
        if self.turn > u32::MAX - 4 {
            *self = Self::default();
        }
        if self.trail.len() < tree.capacity() {
            self.trail.resize(tree.capacity(), Footprint::default());
        }
        self.turn += 2;
        let (mut heads, mut cuts) = (ends, [Cut::default(); 2]);
        let mut steps = 0;
        loop {
            for side in 0..2 {
                let (head, cut) = (heads[side], cuts[side]);
                let Some(footprint) = self.trail.get_mut(head as usize) else { continue };
                if footprint.turn == self.turn + 1 - side as u32 {
                    let theirs = footprint.cut;
                    return if cut.appeal > theirs.appeal {
                        (cut.top, side, steps)
                    } else {
                        (theirs.top, 1 - side, steps)
                    };
                }
                *footprint = Footprint { turn: self.turn + side as u32, cut };
                let node = &tree[head];
                let appeal = (node.rise + 1).saturating_mul(256 + ((head + 1).wrapping_mul(salt) >> 25));
                if appeal > cut.appeal {
                    cuts[side] = Cut { appeal, top: head };
                }
                heads[side] = node.parent;
            }
            steps += 1;
        }
    }
}

impl Walker {
    /// Links the surroundings of two foods that the tree holds. `allowance` is how much longer it may get.
    pub fn exchange(&mut self, terrain: &Terrain, foods: [Id; 2], allowance: f32) {
        let ends = [self.wander(foods[0]), self.wander(foods[1])];
        let tree = &self.tree;
        if ends[0] == ends[1] || tree[ends[0]].parent == ends[1] || tree[ends[1]].parent == ends[0] {
            return;
        }
        let (top, side, steps) = self.climb.run(tree, ends, self.random.bits() | 1);
        self.work += 3 + steps / 2;

        let (cut, rise) = ([top, tree[top].parent], tree[top].rise);
        let hope = HOPE * terrain.spacing[foods[0] as usize];
        if (narrowest_gap(tree, ends, cut) - i64::from(rise)) as f32 > allowance + hope {
            return;
        }
        let before = tree.totals.length;
        self.replace_edge(top, ends, side);
        self.work += steps;
        self.settle((self.tree.totals.length - before) as f32 <= allowance);
    }

    /// Cuts the edge above `top` and links the `ends`, of which the one on this `side` is below that edge.
    pub fn replace_edge(&mut self, top: Id, ends: [Id; 2], side: usize) {
        let above = self.tree[top].parent;
        self.tree.regraft(top, ends[side], ends[1 - side]);
        self.slack.0.extend_from_slice(&[ends[0], ends[1], top, above]);
        self.tighten();
    }

    /// The food itself, or a fork close to it.
    #[inline(always)]
    pub fn wander(&mut self, mut id: Id) -> Id {
        while self.random.one_in(2) {
            let choice = self.random.below(3);
            match self.tree.neighbours(id).filter(|&other| !self.tree.is_food(other)).take(choice + 1).last()
            {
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
        Span::of(tree[end].at).with(tree[if is_cut { end } else { other }].at)
    };
    let mut least = i64::MAX;
    for first in tree.neighbours(ends[0]) {
        let from = span(ends[0], first);
        for second in tree.neighbours(ends[1]) {
            // Two edges that meet have no gap, but linking them only makes the same fork again.
            let to = span(ends[1], if first == second { ends[1] } else { second });
            let from = if first == second { Span::of(tree[ends[0]].at) } else { from };
            least = least.min(from.gap(to));
        }
    }
    least
}
