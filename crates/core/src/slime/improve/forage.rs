//! The moves that change which foods a tree holds, when N is less than all of them.
//!
//! Each food earns a price, which drifts until the tree holds about N, and each food above or below N
//! costs a fine. Foods come and go in small clumps, since a distant clump only pays when taken whole.

use super::Terrain;
use super::tree::Id;
use super::walker::Walker;

/// How quickly the price follows the count: its change over as many moves as there are foods.
const DRIFT: f32 = 0.01;

/// What a food is worth, in cells.
#[derive(Clone, Copy, Default)]
pub struct Market {
    pub wanted: usize,
    pub price: f32,
    /// The fine for each food off N, as a share of the price.
    pub strictness: f32,
    /// Whether foods may come and go.
    pub is_open: bool,
}

impl Market {
    /// Opens at the mean cost of a food in a tree of this length.
    pub fn open(&mut self, wanted: usize, length: i64) {
        (self.wanted, self.price) = (wanted, length as f32 / wanted as f32);
    }

    fn worth(&self, held: usize) -> f32 {
        let surplus = held as f32 - self.wanted as f32;
        self.price * (surplus - self.strictness * surplus.abs())
    }

    pub fn drift(&mut self, held: usize) {
        self.price *= 1.0 + self.wanted.cmp(&held) as i32 as f32 * DRIFT / self.wanted as f32;
    }
}

impl Walker {
    /// Reaches from a food in the tree to one outside it, and on to the nearest others.
    pub fn gather(&mut self, terrain: &Terrain, [inside, outside]: [Id; 2], allowance: f32) {
        let (before, size) = (self.profit(), self.clump_size());
        let mut link = Some((inside, outside));
        self.clump.clear();
        while let Some((from, to)) = link.filter(|_| self.clump.len() < size) {
            self.tree.add_food(to, from);
            self.slack.0.push(from);
            self.tighten();
            self.clump.push(to);
            let nearest_outside = |&from: &Id| {
                Some((from, *terrain.near.of(from).iter().find(|&&to| !self.tree[to].is_in_tree)?))
            };
            link = self
                .clump
                .iter()
                .filter_map(nearest_outside)
                .min_by_key(|&(from, to)| terrain.near.distance(from, to));
            self.work += self.clump.len() as u64;
        }
        if self.settle_trade(before, allowance) {
            (0..self.clump.len()).for_each(|at| self.roster.enrol(self.clump[at]));
        }
    }

    /// Gives up a food and the next few along the tree.
    pub fn shed(&mut self, food: Id, allowance: f32) {
        let is_leaf = self.tree.neighbours(food).nth(1).is_none();
        let size = if is_leaf { self.clump_size().min(self.tree.totals.held - 2) } else { 1 };
        if self.tree.totals.held <= 2 || (!is_leaf && !self.random.one_in(4)) {
            return;
        }
        let (before, mut visited, mut foods) = (self.profit(), 0, 0);
        self.clump.clear();
        self.clump.push(food);
        while foods < size {
            let id = self.clump[visited];
            for other in self.tree.neighbours(id) {
                if !self.clump.contains(&other) {
                    self.clump.push(other);
                }
            }
            (visited, foods) = (visited + 1, foods + usize::from(self.tree.is_food(id)));
        }
        for at in 0..visited {
            self.release(self.clump[at]);
        }
        self.tighten();
        self.settle_trade(before, allowance);
    }

    /// Leaves a fork where a food was, for tightening to move or drop.
    pub fn release(&mut self, id: Id) {
        if self.tree.is_food(id) {
            let fork = self.tree.add_fork(self.tree[id].at, id);
            self.tree.merge_into(id, fork);
            self.slack.0.push(fork);
            self.work += 4;
        }
    }

    fn clump_size(&mut self) -> usize {
        let most = 1 << self.random.below(4);
        1 + self.random.below(most)
    }

    fn profit(&self) -> (i64, f32) {
        (self.tree.totals.length, self.market.worth(self.tree.totals.held))
    }

    fn settle_trade(&mut self, (old_length, old_worth): (i64, f32), allowance: f32) -> bool {
        let (length, worth) = self.profit();
        self.settle((length - old_length) as f32 - (worth - old_worth) <= allowance)
    }
}
