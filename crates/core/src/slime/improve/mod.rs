//! Shortens a network by simulated annealing.
//!
//! Every move leaves one tree, so whatever is best when time runs out is valid. When only some of the
//! food is wanted, where to grow matters most, so quick anneals from random starts come first, and the
//! best of them gets the rest of the time.

mod exchange;
mod forage;
mod terrain;
mod tighten;
mod tree;
mod walker;

pub use terrain::Terrain;
use tree::{Id, Tree};
use walker::Walker;

use super::network::Skeleton;
use crate::random::Random;

/// The first heat, as a share of the spacing of the food. It falls to nothing.
const HEAT: f32 = 0.07;
/// The last fine for each food off N, as a share of a food's price.
const STRICTNESS: f32 = 0.3;
/// Starts are scouted for this share of the allowance, with this work a food, if N is at most this.
const SCOUTING_SHARE: f32 = 0.6;
const SCOUTING_WORK: u64 = 3000;
const MOST_SCOUTED: usize = 1000;

pub struct Annealer {
    walker: Walker,
    /// The shortest tree that was copied, and the work before which copying another would cost too much.
    kept: Tree,
    next_copy: u64,
    is_scouting: bool,
    /// The share of the allowance that was spent when the last anneal began.
    cooling_since: f32,
}

impl Annealer {
    pub fn new(terrain: &Terrain, n: usize, root: usize) -> Self {
        let walker = Walker::grown_from(root as Id, terrain, n, Random::new(1));
        let mut annealer =
            Self { kept: walker.tree.clone(), walker, next_copy: 0, is_scouting: false, cooling_since: 0.0 };
        annealer.reheat(terrain);
        annealer
    }

    /// Makes ready for a new allowance.
    pub fn reheat(&mut self, terrain: &Terrain) {
        let n = self.walker.market.wanted;
        (self.is_scouting, self.cooling_since) = (n < terrain.food.len() && n <= MOST_SCOUTED, 0.0);
    }

    pub fn length(&self) -> u64 {
        self.best().totals.length as u64
    }

    pub fn skeleton(&self) -> Skeleton {
        self.best().skeleton()
    }

    /// Does about `work`, at the heat that suits the share of the whole allowance that is `spent`.
    pub fn advance(&mut self, terrain: &Terrain, work: u64, spent: f32) {
        let progress = self.progress(terrain, spent);
        self.walker.market.strictness = STRICTNESS * progress * progress;
        let end = self.walker.work + work;
        while self.walker.work < end {
            self.walker.step(terrain, HEAT * (1.0 - progress));
            if self.is_walker_best() && self.walker.work >= self.next_copy {
                self.keep_best();
                self.next_copy = self.walker.work + 4 * terrain.food.len() as u64;
            }
        }
    }

    /// For each count of foods up to N, the length of the best tree with its dearest foods peeled off.
    pub fn peeled_lengths(&self) -> Vec<u64> {
        let mut walker = Walker { tree: self.best().clone(), ..self.walker.clone() };
        let mut lengths = vec![0; walker.tree.totals.held + 1];
        for count in (2..lengths.len()).rev() {
            lengths[count] = walker.tree.totals.length as u64;
            let held: Vec<Id> = walker.tree.held_foods().collect();
            let mut length_without = |food: Id, is_kept: bool| {
                walker.release(food);
                walker.tighten();
                let length = walker.tree.totals.length;
                walker.settle(is_kept);
                length
            };
            let dearest = held.into_iter().min_by_key(|&food| length_without(food, false));
            length_without(dearest.unwrap_or_default(), true);
        }
        lengths.truncate(walker.market.wanted + 1);
        lengths[walker.market.wanted] = self.length();
        lengths
    }

    /// How far the anneal in hand has come. It starts the next one when that is due.
    fn progress(&mut self, terrain: &Terrain, spent: f32) -> f32 {
        let n = self.walker.market.wanted;
        let scouted = self.walker.work as f32 / (SCOUTING_WORK * n as u64) as f32;
        if !self.is_scouting {
            return ((spent - self.cooling_since) / (1.0 - self.cooling_since)).min(1.0);
        } else if spent <= SCOUTING_SHARE && scouted < 1.0 {
            return scouted.max(spent / SCOUTING_SHARE);
        }
        self.keep_best();
        if spent > SCOUTING_SHARE {
            self.walker.resume(&self.kept);
            (self.is_scouting, self.cooling_since) = (false, spent);
        } else {
            let root = self.walker.random.below(terrain.food.len()) as Id;
            (self.walker, self.next_copy) =
                (Walker::grown_from(root, terrain, n, self.walker.random.clone()), 0);
        }
        0.0
    }

    #[inline(always)]
    fn is_walker_best(&self) -> bool {
        let totals = self.walker.tree.totals;
        totals.length < self.kept.totals.length && totals.held >= self.walker.market.wanted
    }

    fn best(&self) -> &Tree {
        if self.is_walker_best() { &self.walker.tree } else { &self.kept }
    }

    fn keep_best(&mut self) {
        if self.is_walker_best() {
            self.kept = self.walker.tree.clone();
        }
    }
}
