//! A tight lower bound on the cells of a network that holds N of the foods.
//!
//! In the turned plane a network is a rectilinear tree, twice as long, whose forks are all cells. The shortest
//! tree with forks anywhere is no longer. `full_trees` lists components that such a tree can be made of, and
//! `certificate` gives a length that no tree of them is under. Those two, on `clumps`, make the bound true.
//! The rest only makes it tight, in rounds of `relaxation` and `regroup`.
//!
//! A network on part of the food becomes a tree on all of it if each food that is left out is joined by a jump. So let
//! any two foods be joined by a jump, at one price. The shortest tree, less that price for each food that is left
//! out, is no longer than the network. Every food is in that tree, which is all that `full_trees` asks.

mod certificate;
mod clumps;
mod components;
mod dendrogram;
mod full_trees;
mod isotonic;
mod regroup;
mod relaxation;
#[cfg(test)]
mod tests;
mod view;

use certificate::{Jumps, MOVE};
use clumps::Clumps;
use full_trees::FullTrees;
use regroup::Regrouping;
use relaxation::Relaxation;

use super::Cell;
use super::network::Edge;

/// More would outgrow the list of components, and make single steps long.
pub const MOST_FOODS: usize = 20_000;
/// Food that is left out may lie anywhere, and the sums of longer distances would overflow.
const MOST_DISTANCE: u32 = 1 << 26;
const STEPS_A_ROUND: usize = 20;
/// It has stalled when so many rounds close less than one part in so many of the gap to the network.
const ROUNDS_A_TRIAL: usize = 5;
const STALLED: i64 = 50;

pub struct Bound {
    /// In units of about three nanoseconds.
    pub work: u64,
    /// The cells that a network would have if its clumps needed no joining.
    base: usize,
    jumps: Jumps,
    /// The best certificate, what it was before the trial in hand, and what the last trial added.
    least: i64,
    before: i64,
    gain: i64,
    steps: usize,
    stage: Stage,
}

enum Stage {
    Listing(Box<FullTrees>),
    Relaxing(Box<Relaxation>, Option<Regrouping>),
    Over,
}

impl Bound {
    /// Needs food whose first network is within the limit. `near` is its survey's, and N is at least 2.
    pub fn new(food: &[Cell], near: &[Edge], n: usize) -> Self {
        let clumps = Clumps::new(food, near, n);
        let base = food.len() - clumps.joins.len();
        let jumps = Jumps { count: food.len() - n, length: clumps.lengths.last().copied().unwrap_or(0) };
        let is_wide = food.iter().any(|cell| cell.distance(food[0]) > MOST_DISTANCE);
        let stage = if n <= base || is_wide {
            Stage::Over
        } else {
            Stage::Listing(Box::new(FullTrees::new(food, clumps)))
        };
        Self { work: 0, base: base.min(n), jumps, least: 0, before: 0, gain: i64::MAX, steps: 0, stage }
    }

    /// No network has fewer cells than this.
    pub fn cells(&self) -> usize {
        self.base + ((self.least + MOVE - 1) / MOVE) as usize
    }

    /// Whether more work is likely to matter, beside a network of `size` cells.
    pub fn is_gaining(&self, size: usize) -> bool {
        self.gain > ((size - self.base) as i64 * MOVE - self.least) / STALLED
            && !matches!(self.stage, Stage::Over)
    }

    /// Does a little more: at most the combs of one root, or a pass or two over the components.
    pub fn step(&mut self) {
        match &mut self.stage {
            Stage::Listing(trees) => {
                let is_done = !trees.step();
                self.work = 2 * trees.work;
                if (is_done || trees.is_too_large)
                    && let Stage::Listing(trees) = std::mem::replace(&mut self.stage, Stage::Over)
                    && !trees.is_too_large
                {
                    let FullTrees { components, dendrogram, bottlenecks, .. } = *trees;
                    let relaxation = Relaxation::new(components, dendrogram, &bottlenecks, self.jumps.count);
                    self.stage = Stage::Relaxing(Box::new(relaxation), None);
                }
            }
            Stage::Relaxing(relaxation, regrouping @ None) => {
                relaxation.step();
                (self.work, self.steps) = (self.work + relaxation.work(), self.steps + 1);
                if self.steps.is_multiple_of(STEPS_A_ROUND) {
                    let Relaxation { components, dendrogram, heights, .. } = &**relaxation;
                    self.least = self.least.max(certificate::least_length(
                        components,
                        &dendrogram.parents,
                        heights,
                        self.jumps,
                    ));
                    *regrouping = Some(Regrouping::new(relaxation));
                    self.work += 6 * relaxation.work();
                }
                if self.steps.is_multiple_of(STEPS_A_ROUND * ROUNDS_A_TRIAL) {
                    (self.gain, self.before) = (self.least - self.before, self.least);
                }
            }
            Stage::Relaxing(relaxation, in_hand @ Some(_)) => {
                if let Some(work) = in_hand.as_mut().and_then(|regrouping| regrouping.step(relaxation)) {
                    self.work += work;
                } else if let Some(regrouping) = in_hand.take() {
                    regrouping.finish(relaxation);
                }
            }
            Stage::Over => {}
        }
    }
}
