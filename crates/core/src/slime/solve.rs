//! The search for the fewest cells, as a value that the caller advances.
//!
//! It starts from the first network. A small puzzle gets a quick anneal, whose tree the exact search then
//! proves shortest or beats. Everything else, and whatever outgrows the exact search, is annealed. The work
//! is done in slices. The lower bound is tightened between them, and the search ends if the network meets it.

use serde::{Deserialize, Serialize};

use super::bound::{self, Bound};
use super::cell::by_column;
use super::improve::{Annealer, FoodGraph};
use super::network::Survey;
use super::prove::{Progress, Prover};
use super::{Cell, Puzzle};
use crate::InputError;

/// The work of one [`Search::advance`]: under half a millisecond.
const SLICE_WORK: u64 = 20_000;
/// [`solve`] takes this many slices, and one more for every `FOODS_PER_EXTRA_SLICE` foods.
const FIXED_SLICES: usize = 1_700;
const FOODS_PER_EXTRA_SLICE: usize = 25;
/// The work that the bound may do for each slice. It is in the bound's own units, and takes about half as long.
const BOUND_WORK_PER_SLICE: u64 = 70_000;
/// The bound starts only if the budget has a slice left for every this many foods. With less time the bound
/// would stay weak, and the time is better spent on the network.
const BOUND_FOODS_PER_SLICE: usize = 3;
/// The slices that must be done before their pace is used to estimate how many are left.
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
    slices_done: usize,
    /// Made on the first advance, so that the first network does not wait for it.
    improver: Option<Box<Improver>>,
    bound: Option<Bound>,
    /// The total work that the bound may have done so far.
    bound_budget: u64,
}

/// What looks for a shorter network than the first.
struct Improver {
    graph: FoodGraph,
    annealer: Annealer,
    phase: Phase,
}

enum Phase {
    /// A quick anneal, which gives the exact search a tree to beat.
    WarmingUp,
    Proving(Box<Prover>),
    /// `spent_before` is the share of the budget that earlier phases took.
    Annealing {
        spent_before: f32,
    },
}

impl Improver {
    fn new(puzzle: &Puzzle, survey: &Survey) -> Self {
        let graph = FoodGraph::new(puzzle.food(), &survey.near);
        let annealer = Annealer::new(&graph, puzzle.n(), &survey.first_edges);
        let phase = if Prover::can_handle(puzzle.food().len(), annealer.length()) {
            Phase::WarmingUp
        } else {
            Phase::Annealing { spent_before: 0.0 }
        };
        Self { graph, annealer, phase }
    }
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
        let survey = Survey::new(&puzzle)?;
        Ok(Self { puzzle, survey, slices_done: 0, improver: None, bound: None, bound_budget: 0 })
    }

    /// Does a little more, and says whether to go on. `spent` is the share of the caller's budget,
    /// of time or of work, that is gone: the search paces itself to be done at 1.
    pub fn advance(&mut self, spent: f32) -> bool {
        if spent >= 1.0 || self.size() <= self.survey.lower_bound {
            return false;
        }
        let did_tighten = self.tighten_bound(spent);
        if !did_tighten {
            self.improve_network(spent);
        }
        true
    }

    /// Does one slice of work on the network.
    fn improve_network(&mut self, spent: f32) {
        self.slices_done += 1;
        let food = self.puzzle.food();
        let improver =
            self.improver.get_or_insert_with(|| Box::new(Improver::new(&self.puzzle, &self.survey)));
        let Improver { graph, annealer, phase } = &mut **improver;
        match phase {
            Phase::WarmingUp => {
                let warm_up_slices = (food.len() * food.len()).div_ceil(20);
                annealer.advance(graph, SLICE_WORK, self.slices_done as f32 / warm_up_slices as f32);
                if self.slices_done >= warm_up_slices {
                    *phase = Phase::Proving(Box::new(Prover::new(food, &annealer.lengths_by_count())));
                }
            }
            Phase::Proving(prover) => match prover.advance(2 * SLICE_WORK, spent) {
                Progress::Proved(length, shorter) => {
                    self.survey.lower_bound = length as usize + 1;
                    self.survey.skeleton = shorter.unwrap_or_else(|| annealer.skeleton());
                    self.improver = None;
                }
                Progress::Working => {}
                Progress::GaveUp => {
                    annealer.restart(graph);
                    *phase = Phase::Annealing { spent_before: spent };
                }
            },
            Phase::Annealing { spent_before } => {
                let spent_of_phase = (spent - *spent_before) / (1.0 - *spent_before);
                annealer.advance(graph, SLICE_WORK, spent_of_phase);
            }
        }
    }

    /// Works on the bound if it is its turn, and says whether it was. Its turns are not counted as slices,
    /// so the network gets all of [`solve`]'s fixed work.
    fn tighten_bound(&mut self, spent: f32) -> bool {
        let size = self.size();
        let Some(bound) = &mut self.bound else {
            let should_start = self.should_start_bound(spent);
            if should_start {
                self.bound = Some(Bound::new(self.puzzle.food(), &self.survey.near, self.puzzle.n()));
            }
            return should_start;
        };
        if !bound.is_gaining(size) {
            return false;
        }
        if bound.work >= self.bound_budget {
            self.bound_budget += BOUND_WORK_PER_SLICE;
            return false;
        }
        while bound.work < self.bound_budget && bound.is_gaining(size) {
            bound.step();
        }
        self.survey.lower_bound = self.survey.lower_bound.max(bound.cells());
        true
    }

    fn should_start_bound(&self, spent: f32) -> bool {
        let food_count = self.puzzle.food().len();
        // At the pace so far, `slices_done * (1 - spent) / spent` slices are left.
        let has_time =
            (BOUND_FOODS_PER_SLICE * self.slices_done) as f32 * (1.0 - spent) >= food_count as f32 * spent;
        food_count <= bound::MAX_FOODS && self.slices_done >= PACING_SLICES && has_time
    }

    /// No network has fewer cells than this.
    pub fn lower_bound(&self) -> usize {
        self.survey.lower_bound
    }

    /// The share of [`solve`]'s fixed work that is done.
    pub fn fixed_share(&self) -> f32 {
        let total = FIXED_SLICES + self.puzzle.food().len() / FOODS_PER_EXTRA_SLICE;
        self.slices_done as f32 / total as f32
    }

    /// The best network so far has at most this many cells. Unlike the network itself, it is cheap to ask for.
    pub fn size(&self) -> usize {
        let length = self.leading_annealer().map_or(self.survey.skeleton.length, Annealer::length);
        // A tree has one cell more than its length, but the network for N = 0 has none.
        length as usize + self.puzzle.n().min(1)
    }

    /// The best network so far.
    pub fn solution(&self) -> Solution {
        let annealed = self.leading_annealer().map(Annealer::skeleton);
        let best = annealed.as_ref().unwrap_or(&self.survey.skeleton);
        Solution { cells: best.to_cells(&self.puzzle), lower_bound: self.survey.lower_bound }
    }

    /// The annealer, if its tree is shorter than the survey's.
    fn leading_annealer(&self) -> Option<&Annealer> {
        let annealer = &self.improver.as_ref()?.annealer;
        (annealer.length() < self.survey.skeleton.length).then_some(annealer)
    }
}
