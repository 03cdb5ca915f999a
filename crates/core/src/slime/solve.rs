//! The search for the fewest cells, as a value that the caller advances.
//!
//! It starts from the first network. A small puzzle gets a quick anneal, whose tree the exact search then
//! proves shortest or beats. Everything else, and whatever outgrows the exact search, is annealed. The lower
//! bound is tightened between those slices, and the search ends if the two meet.

use serde::{Deserialize, Serialize};

use super::bound::{self, Bound};
use super::cell::by_column;
use super::improve::{Annealer, Terrain};
use super::network::{Skeleton, Survey};
use super::prove::{Progress, Prover};
use super::{Cell, Puzzle};
use crate::InputError;

/// The work of one [`Search::advance`]: under half a millisecond.
const SLICE: u64 = 20_000;
/// The slices that [`solve`] takes, besides one for every few foods.
const FIXED_SLICES: usize = 1_700;
/// The work that the bound earns by a slice, and does at a time: about half as long as the slice takes.
const BOUND_SLICE: u64 = 70_000;
/// The bound starts only if the allowance has a slice left for every so many foods. With fewer it would
/// come to little, and the network needs them all. That is judged from the pace of the first few slices.
const FOODS_A_SLICE: usize = 3;
const PACING_SLICES: usize = 8;

/// A network, and how much smaller one could be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    /// The cells of the network.
    pub cells: Vec<Cell>,
    /// No network has fewer cells than this.
    pub lower_bound: usize,
}

impl Solution {
    /// Whether no network is smaller.
    pub fn proven(&self) -> bool {
        self.lower_bound == self.cells.len()
    }
}

/// The smallest network that a fixed amount of work finds, so the same on every machine.
///
/// # Errors
/// If the first network would be past the limit on cells.
pub fn solve(puzzle: &Puzzle) -> Result<Solution, InputError> {
    let mut search = Search::new(puzzle.clone())?;
    while search.advance(search.fixed_share()) {}
    Ok(search.solution())
}

/// A search that has a valid network at every moment.
///
/// ```
/// use std::time::Instant;
/// use fairway_core::slime::{self, Search};
///
/// let mut search = Search::new(slime::read("(0,0) (4,4) (8,0) (4,-4)".into(), "4".into())?.value)?;
/// let start = Instant::now();
/// while search.advance(start.elapsed().as_secs_f32() / 60.0) {}
/// assert_eq!((search.solution().cells.len(), search.solution().proven()), (13, true));
/// # Ok::<(), fairway_core::InputError>(())
/// ```
pub struct Search {
    puzzle: Puzzle,
    survey: Survey,
    slices: usize,
    /// Made on the first advance, so that the first network does not wait for it.
    tools: Option<Box<Tools>>,
    /// With the work that it may have done by now.
    bound: Option<(Bound, u64)>,
}

struct Tools {
    terrain: Terrain,
    annealer: Annealer,
    stage: Stage,
}

enum Stage {
    Warming,
    Proving(Box<Prover>),
    /// With the share of the allowance that was spent before it.
    Annealing(f32),
}

impl Search {
    /// Plans the first network, without laying out its cells.
    ///
    /// # Errors
    /// If it would be past the limit on cells.
    pub fn new(mut puzzle: Puzzle) -> Result<Self, InputError> {
        if (2..puzzle.food.len()).contains(&puzzle.n) {
            // Choosing among the food walks it many times, which is quicker if near foods lie close in memory.
            puzzle.food = by_column(&puzzle.food).into_iter().map(|at| puzzle.food[at]).collect();
        }
        Ok(Self { survey: Survey::new(&puzzle)?, puzzle, slices: 0, tools: None, bound: None })
    }

    /// Does a little more, and says whether to go on. `spent` is the share of the caller's allowance,
    /// of time or of work, that is gone: the search paces itself to be done at 1.
    pub fn advance(&mut self, spent: f32) -> bool {
        if spent >= 1.0 || self.size() <= self.survey.lower_bound {
            return false;
        }
        if self.tighten_bound(spent) {
            return true;
        }
        self.slices += 1;
        let (food, n) = (self.puzzle.food(), self.puzzle.n());
        let Tools { terrain, annealer, stage } = &mut **self.tools.get_or_insert_with(|| {
            let terrain = Terrain::new(food, &self.survey.near);
            let annealer = Annealer::new(&terrain, n, &self.survey.chosen);
            let stage = if Prover::suits(food.len(), annealer.length()) {
                Stage::Warming
            } else {
                Stage::Annealing(0.0)
            };
            Box::new(Tools { terrain, annealer, stage })
        });
        match stage {
            Stage::Warming => {
                let warm_slices = (food.len() * food.len()).div_ceil(20);
                annealer.advance(terrain, SLICE, self.slices as f32 / warm_slices as f32);
                if self.slices >= warm_slices {
                    *stage = Stage::Proving(Box::new(Prover::new(food, &annealer.peeled_lengths())));
                }
            }
            Stage::Proving(prover) => match prover.advance(2 * SLICE, spent) {
                Progress::Proved(length, shorter) => {
                    self.survey.lower_bound = length as usize + 1;
                    self.survey.first = shorter.unwrap_or_else(|| annealer.skeleton());
                    self.tools = None;
                }
                Progress::Working => {}
                Progress::GaveUp => {
                    annealer.reheat(terrain);
                    *stage = Stage::Annealing(spent);
                }
            },
            Stage::Annealing(before) => annealer.advance(terrain, SLICE, (spent - *before) / (1.0 - *before)),
        }
        true
    }

    /// Works on the bound if it is its turn, and says whether it was. Its turns are not counted as slices,
    /// so they take nothing from the network that fixed work finds.
    fn tighten_bound(&mut self, spent: f32) -> bool {
        let (food, size) = (self.puzzle.food(), self.size());
        let Some((bound, earned)) = &mut self.bound else {
            let is_due = food.len() <= bound::MOST_FOODS
                && self.slices >= PACING_SLICES
                && (FOODS_A_SLICE * self.slices) as f32 * (1.0 - spent) >= food.len() as f32 * spent;
            self.bound = is_due.then(|| (Bound::new(food, &self.survey.near, self.puzzle.n()), 0));
            return is_due;
        };
        if !bound.is_gaining(size) {
            return false;
        } else if bound.work >= *earned {
            *earned += BOUND_SLICE;
            return false;
        }
        while bound.work < *earned && bound.is_gaining(size) {
            bound.step();
        }
        self.survey.lower_bound = self.survey.lower_bound.max(bound.cells());
        true
    }

    /// No network has fewer cells than this.
    pub fn lower_bound(&self) -> usize {
        self.survey.lower_bound
    }

    /// The share of [`solve`]'s fixed work that is done.
    pub fn fixed_share(&self) -> f32 {
        self.slices as f32 / (FIXED_SLICES + self.puzzle.food().len() / 25) as f32
    }

    /// The best network so far has at most this many cells. Unlike the network itself, it is cheap to ask for.
    pub fn size(&self) -> usize {
        let length = self
            .tools
            .as_ref()
            .map_or(u64::MAX, |tools| tools.annealer.length())
            .min(self.survey.first.length);
        length as usize + self.puzzle.n().min(1)
    }

    /// The best network so far.
    pub fn solution(&self) -> Solution {
        let annealer = self.tools.as_ref().map(|tools| &tools.annealer);
        let shorter: Option<Skeleton> =
            annealer.filter(|it| it.length() < self.survey.first.length).map(Annealer::skeleton);
        Solution {
            cells: shorter.as_ref().unwrap_or(&self.survey.first).grow(&self.puzzle),
            lower_bound: self.survey.lower_bound,
        }
    }
}
