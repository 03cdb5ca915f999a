//! Shortens a network by simulated annealing.
//!
//! Every move leaves one tree, so whatever is best when time runs out is valid. When only some of the food is
//! wanted, where to grow matters most. So the tree is grown over all the food and pruned again, in rounds, and the
//! best of them gets the rest of the time.

mod exchange;
mod forage;
mod relink;
mod stage;
mod terrain;
mod tighten;
mod tree;
mod walker;

use stage::Stage;
pub use terrain::Terrain;
use tree::{Id, Tree};
use walker::Walker;

use super::network::{ANY_PRICE, Edge, Skeleton, grow};

/// The last fine for each food off N, as a share of a food's price.
const STRICTNESS: f32 = 0.03;
/// The work between two looks at how far the stage in hand has come.
const STRETCH: u64 = 1000;
/// No round starts that is likely to end after this share of the allowance.
const END_OF_ROUNDS: f32 = 0.7;

pub struct Annealer {
    n: usize,
    walker: Walker,
    /// The shortest tree that was copied, and the work before which copying another would cost too much.
    kept: Tree,
    next_copy: u64,
    stage: Stage,
    /// The share of the allowance that was spent when that stage began, and the work that was done.
    began: f32,
    work_before: u64,
    /// The share that was spent when the round in hand began.
    round_began: f32,
}

impl Annealer {
    /// `first` is the first network.
    pub fn new(terrain: &Terrain, n: usize, first: &[Edge]) -> Self {
        let walker = match n < terrain.foods() {
            true => Walker::new(first, terrain),
            false => Walker::new(&grow(&terrain.near, &[first[0].ends[0] as Id], n, ANY_PRICE), terrain),
        };
        let kept = walker.tree.clone();
        let mut annealer = Self {
            n,
            walker,
            kept,
            next_copy: 0,
            stage: Stage::Last,
            began: 0.0,
            work_before: 0,
            round_began: 0.0,
        };
        annealer.reheat(terrain);
        annealer
    }

    /// Makes ready for a new allowance.
    pub fn reheat(&mut self, terrain: &Terrain) {
        self.keep_best();
        self.walker.resume(&self.kept, self.n);
        self.stage = Stage::first(self.n, terrain.foods());
        if self.stage == Stage::Most {
            self.walker.grow_whole(terrain);
            self.walker.enrol_all();
        }
        (self.began, self.round_began, self.work_before) = (0.0, 0.0, self.walker.work);
    }

    pub fn length(&self) -> u64 {
        self.best().totals.length as u64
    }

    pub fn skeleton(&self) -> Skeleton {
        self.best().skeleton()
    }

    /// Does about `work`, at the heat that suits the share of the whole allowance that is `spent`.
    pub fn advance(&mut self, terrain: &Terrain, work: u64, spent: f32) {
        let end = self.walker.work + work;
        while self.walker.work < end {
            let progress = self.progress(terrain, spent);
            if progress >= 1.0 && !self.stage.is_last() {
                self.next_stage(terrain, spent);
            } else {
                self.walk(terrain, end.min(self.walker.work + STRETCH), progress.min(1.0));
            }
        }
    }

    /// Makes the moves of the stage in hand until the work is at `end`.
    fn walk(&mut self, terrain: &Terrain, end: u64, progress: f32) {
        let heat = self.stage.heat() * (1.0 - progress);
        self.walker.market.strictness = STRICTNESS * progress * progress;
        self.walker.market.is_open = self.stage.trades();
        while self.walker.work < end {
            if self.stage == Stage::Relink {
                self.walker.relink(terrain);
            } else {
                self.walker.step(terrain, heat);
            }
            if self.is_walker_best() && self.walker.work >= self.next_copy {
                self.keep_best();
                self.next_copy = self.walker.work + 4 * terrain.foods() as u64;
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
        lengths.truncate(self.n + 1);
        lengths[self.n] = self.length();
        lengths
    }

    /// How far the stage in hand has come. At 1 it is over.
    fn progress(&self, terrain: &Terrain, spent: f32) -> f32 {
        let by_time = (spent - self.began) / self.stage.share(1.0 - self.began).max(f32::EPSILON);
        let by_work = (self.walker.work - self.work_before) as f32 / self.stage.work(self.n, terrain.foods());
        by_time.max(by_work)
    }

    fn next_stage(&mut self, terrain: &Terrain, spent: f32) {
        self.keep_best();
        let to_beat = 2 * self.length();
        // The long anneal of most of the food is no measure of a round.
        if self.stage == Stage::Most {
            self.round_began = spent;
        }
        let fits_a_round = spent + (spent - self.round_began) < END_OF_ROUNDS;
        self.stage = match self.stage {
            Stage::First | Stage::Part if fits_a_round => Stage::Whole,
            Stage::Most | Stage::Whole => Stage::Relink,
            Stage::Relink if self.walker.cut_down(terrain, self.n, to_beat) => Stage::Part,
            _ => Stage::Last,
        };
        match self.stage {
            Stage::Whole => {
                self.round_began = spent;
                self.walker.grow_whole(terrain);
            }
            Stage::Relink => self.walker.set_price(terrain, self.n),
            Stage::Last => self.walker.resume(&self.kept, self.n),
            _ => {}
        }
        (self.began, self.work_before, self.next_copy) = (spent, self.walker.work, 0);
    }

    #[inline(always)]
    fn is_walker_best(&self) -> bool {
        let totals = self.walker.tree.totals;
        totals.length < self.kept.totals.length && totals.held >= self.n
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
