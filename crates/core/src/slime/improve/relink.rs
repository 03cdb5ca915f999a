//! The move that gives a tree on all the food a better part: link two near nodes, and cut the loop that this closes
//! wherever the part gains most.
//!
//! At a price for each food, a branch is worth keeping if it gains more than its edge costs. So a cut can give up a
//! whole poor stretch of the loop, and a link can take in a long rich one. Trading a few foods at a time would have
//! to go far uphill to do either.

use super::Terrain;
use super::exchange::narrowest_gap;
use super::tree::{Id, NONE, Tree};
use super::walker::Walker;

/// Tightening shortens a link by about this share of the way to the narrowest gap.
const TIGHTENING: f32 = 0.35;
/// What length outside the part counts for. It is kept short too, as a later link may take it in.
const OUTSIDE_WEIGHT: f32 = 0.05;
/// The gains are worked out again after this much work for each node.
const WORK_A_REFRESH: u64 = 6;

/// What each branch gains, as of the last refresh.
#[derive(Clone, Default)]
pub struct Gains {
    price: f32,
    branches: Vec<Branch>,
    next_refresh: u64,
    /// The nodes from each end of the link in hand up to where the two meet, and the loop that they make.
    arms: [Vec<Id>; 2],
    steps: Vec<Step>,
}

/// A node, and the best part that it tops.
#[derive(Clone, Copy)]
struct Branch {
    parent: Id,
    depth: u32,
    gain: f32,
}

/// An edge of the loop, on the way round from its highest node.
#[derive(Clone, Copy)]
struct Step {
    length: f32,
    /// What the node at its far end gains without the rest of the loop.
    gain: f32,
    /// What the best stretch gains that comes the other way round and stops short of this edge.
    gain_beyond: f32,
}

impl Gains {
    pub fn at_price(price: f32) -> Self {
        Self { price, ..Self::default() }
    }

    fn refresh(&mut self, tree: &Tree) {
        let alone = |id| Branch {
            parent: tree[id].parent,
            depth: 0,
            gain: if tree.is_food(id) { self.price } else { 0.0 },
        };
        self.branches = (0..tree.capacity() as Id).map(alone).collect();
        let edges = tree.edges();
        for edge in &edges {
            self.branches[edge.ends[1]].depth = self.branches[edge.ends[0]].depth + 1;
        }
        for edge in edges.iter().rev() {
            self.branches[edge.ends[0]].gain +=
                (self.branches[edge.ends[1]].gain - edge.length as f32).max(0.0);
        }
    }

    /// Fills the arms. It gives up at a node that has been moved since the refresh.
    fn climb(&mut self, tree: &Tree, mut heads: [Id; 2]) -> Option<()> {
        self.arms.iter_mut().for_each(Vec::clear);
        let depth = |id: Id| {
            let branch = self.branches.get(id as usize)?;
            (branch.parent == tree[id].parent).then_some(branch.depth)
        };
        while heads[0] != heads[1] {
            let side = usize::from(depth(heads[0])? < depth(heads[1])?);
            self.arms[side].push(heads[side]);
            heads[side] = tree[heads[side]].parent;
        }
        Some(())
    }

    /// Lays out the loop: down the first arm, over a link of this length, and up the second.
    fn lay_out(&mut self, tree: &Tree, link: f32) {
        let rise = |id: Id| tree[id].rise as f32;
        let gain = |id: Id| self.branches[id as usize].gain;
        let own_gain = |arm: &[Id], at: usize| {
            gain(arm[at]) - arm[..at].last().map_or(0.0, |&below| (gain(below) - rise(below)).max(0.0))
        };
        let [down, up] = &self.arms;
        self.steps.clear();
        for at in (0..down.len()).rev() {
            self.steps.push(Step { length: rise(down[at]), gain: own_gain(down, at), gain_beyond: 0.0 });
        }
        let mut length = link;
        for at in 0..up.len() {
            self.steps.push(Step { length, gain: own_gain(up, at), gain_beyond: 0.0 });
            length = rise(up[at]);
        }
        self.steps.push(Step { length, gain: 0.0, gain_beyond: 0.0 });
    }

    /// The node whose edge it is best to cut, and its arm, unless it is best to do without the link.
    fn best_cut(&mut self) -> Option<(Id, usize)> {
        let (mut sum, mut most) = (0.0, 0_f32);
        for at in (1..self.steps.len()).rev() {
            sum += self.steps[at - 1].gain - self.steps[at].length;
            most = most.max(sum);
            self.steps[at - 1].gain_beyond = most;
        }
        let (mut sum, mut most) = (0.0, 0_f32);
        let mut best = (f32::MIN, 0);
        let link = self.arms[0].len();
        for (at, step) in self.steps.iter().enumerate() {
            let score = most + step.gain_beyond + OUTSIDE_WEIGHT * step.length;
            if score > best.0 || (score == best.0 && at == link) {
                best = (score, at);
            }
            sum += step.gain - step.length;
            most = most.max(sum);
        }
        let side = usize::from(best.1 > link);
        Some((self.arms[side][best.1.abs_diff(link).checked_sub(1)?], side))
    }
}

impl Walker {
    /// Tries one link. The tree must hold all the food.
    pub fn relink(&mut self, terrain: &Terrain) {
        if self.work >= self.gains.next_refresh {
            self.gains.refresh(&self.tree);
            self.work += self.tree.capacity() as u64;
            self.gains.next_refresh = self.work + WORK_A_REFRESH * self.tree.capacity() as u64;
        }
        let food = self.roster.next(&self.tree, false);
        let other = self.random.pick(terrain.near.of(food));
        let ends = [self.wander(food), self.wander(other)];
        let is_climbed = self.gains.climb(&self.tree, ends).is_some();
        let edges = self.gains.arms[0].len() + self.gains.arms[1].len();
        self.work += 3 + edges as u64;
        // In a shorter loop, tightening has already done what can be done.
        if !is_climbed || edges < 4 {
            return;
        }
        let bare = self.tree[ends[0]].at.distance(self.tree[ends[1]].at) as f32;
        let gap = narrowest_gap(&self.tree, ends, [NONE; 2]) as f32;
        self.gains.lay_out(&self.tree, bare - TIGHTENING * (bare - gap));
        if let Some((top, side)) = self.gains.best_cut() {
            self.replace_edge(top, ends, side);
            self.tree.commit();
        }
    }
}
