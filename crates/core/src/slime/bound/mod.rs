//! A tight lower bound on the cells of a network that holds N of the foods.
//!
//! In the turned plane a network is a rectilinear tree, twice as long, whose forks are all cells. The shortest
//! tree that may fork anywhere is at most that long. `full_trees` lists components that such a tree can be made of,
//! and `certificate` gives a lower bound on the length of any tree of them. A mistake in those two, or in
//! `clumps`, `view`, `dendrogram` or `components`, can make the bound false. `relaxation`, `isotonic` and `regroup` only
//! choose the dendrogram and its heights. As long as they locate the components in each new dendrogram, a mistake in
//! them can only make the bound weak.
//!
//! A network on part of the food becomes a tree on all of it if each food that is left out is joined by a jump. So let
//! any two foods be joined by a jump, at one price. The shortest tree, less that price for each food that is left
//! out, is no longer than the network. Every food is in that tree, which is all that `full_trees` requires.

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

use certificate::{Jumps, KING_MOVE};
use clumps::Clumps;
use full_trees::FullTrees;
use regroup::Regrouping;
use relaxation::Relaxation;

use super::Cell;
use super::network::Edge;

/// More foods would outgrow the list of components, and make single steps slow.
pub const MAX_FOODS: usize = 20_000;
/// Food that is left out may lie anywhere, and the sums of longer distances would overflow.
const MAX_DISTANCE: u32 = 1 << 26;
const STEPS_A_ROUND: usize = 20;
/// Progress is measured over a period of this many rounds.
const ROUNDS_A_PERIOD: usize = 5;
/// The bound has stalled when a period gains no more than the gap to the network divided by this.
const STALL_DIVISOR: i64 = 50;

pub struct Bound {
    /// In units of about three nanoseconds.
    pub work: u64,
    /// The cells that a network would have if its clumps needed no joining.
    base_cells: usize,
    jumps: Jumps,
    /// The highest length that a certificate has given, times [`certificate::SCALE`].
    certified: i64,
    /// What `certified` was when the current period began.
    certified_before: i64,
    /// How much `certified` rose in the last whole period.
    last_gain: i64,
    /// How many steps the relaxation has taken.
    steps: usize,
    stage: Stage,
}

enum Stage {
    Listing(Box<FullTrees>),
    Relaxing(Box<Relaxation>, Option<Regrouping>),
    Over,
}

impl Bound {
    /// The food's first network must be within the limit, and N at least 2. `near` comes from the food's survey.
    pub fn new(food: &[Cell], near: &[Edge], n: usize) -> Self {
        let clumps = Clumps::new(food, near, n);
        let base_cells = food.len() - clumps.joins.len();
        let jumps = Jumps { count: food.len() - n, length: clumps.lengths.last().copied().unwrap_or(0) };
        let is_wide = food.iter().any(|cell| cell.distance(food[0]) > MAX_DISTANCE);
        let stage = if n <= base_cells || is_wide {
            Stage::Over
        } else {
            Stage::Listing(Box::new(FullTrees::new(food, clumps)))
        };
        Self {
            work: 0,
            base_cells: base_cells.min(n),
            jumps,
            certified: 0,
            certified_before: 0,
            last_gain: i64::MAX,
            steps: 0,
            stage,
        }
    }

    /// No network has fewer cells than this.
    pub fn cells(&self) -> usize {
        self.base_cells + ((self.certified + KING_MOVE - 1) / KING_MOVE) as usize
    }

    /// Whether more work is likely to bring the bound much nearer to a network of `size` cells.
    pub fn is_gaining(&self, size: usize) -> bool {
        let gap = (size - self.base_cells) as i64 * KING_MOVE - self.certified;
        self.last_gain > gap / STALL_DIVISOR && !matches!(self.stage, Stage::Over)
    }

    /// Does a little more: at most the combs of one root, or a pass or two over the components.
    pub fn step(&mut self) {
        match &mut self.stage {
            Stage::Listing(trees) => {
                let is_done = !trees.step();
                self.work = 2 * trees.work;
                if trees.is_too_large {
                    self.stage = Stage::Over;
                } else if is_done {
                    self.start_relaxing();
                }
            }
            Stage::Relaxing(relaxation, regrouping @ None) => {
                relaxation.step();
                self.work += relaxation.work();
                self.steps += 1;
                if self.steps.is_multiple_of(STEPS_A_ROUND) {
                    let Relaxation { components, dendrogram, heights, .. } = &**relaxation;
                    let length =
                        certificate::least_length(components, &dendrogram.parents, heights, self.jumps);
                    self.certified = self.certified.max(length);
                    *regrouping = Some(Regrouping::new(relaxation));
                    self.work += 6 * relaxation.work();
                }
                if self.steps.is_multiple_of(STEPS_A_ROUND * ROUNDS_A_PERIOD) {
                    self.last_gain = self.certified - self.certified_before;
                    self.certified_before = self.certified;
                }
            }
            Stage::Relaxing(relaxation, unfinished @ Some(_)) => {
                if let Some(work) = unfinished.as_mut().and_then(|regrouping| regrouping.step(relaxation)) {
                    self.work += work;
                } else if let Some(regrouping) = unfinished.take() {
                    regrouping.finish(relaxation);
                }
            }
            Stage::Over => {}
        }
    }

    /// Hands the finished list of components over to the relaxation.
    fn start_relaxing(&mut self) {
        let Stage::Listing(trees) = std::mem::replace(&mut self.stage, Stage::Over) else { return };
        let FullTrees { components, dendrogram, bottlenecks, .. } = *trees;
        let relaxation = Relaxation::new(components, dendrogram, &bottlenecks, self.jumps.count);
        self.stage = Stage::Relaxing(Box::new(relaxation), None);
    }
}
