//! Proves the fewest cells for a small puzzle.
//!
//! The exact search prunes well only if it knows how little the rest of a tree can cost. So it first
//! solves the same food for smaller counts, each of which bounds the next (Russian doll search).

mod candidates;
mod dreyfus_wagner;
mod extremes;
mod hanan;
mod labels;
mod level;
#[cfg(test)]
mod tests;
mod trace;

use dreyfus_wagner::ExactSearch;
use hanan::{Grid, INFINITE, MOVE_COST};
use labels::FoodSet;

use super::Cell;
use super::network::Skeleton;

/// The largest count that is solved only for its bound. A larger one costs more to solve than its bound saves.
const LARGEST_SUBPROBLEM: usize = 12;
/// The exact search needs at least this many foods, so it starts with this count.
const FIRST_COUNT: usize = 3;
/// Up to this many foods a proof is likely, and worth most of the time and much memory.
const FEW_FOODS: usize = 24;
const MEBIBYTE: usize = 1 << 20;

pub enum Progress {
    Working,
    /// It would need more memory or time than it may have.
    GaveUp,
    /// The least length, and a tree of that length if it is shorter than the one that was already known.
    Proved(u64, Option<Skeleton>),
}

pub struct Prover {
    grid: Grid,
    n: usize,
    /// It gives up once it uses more bytes than this, or more than this share of the budget is spent.
    memory_limit: usize,
    budget_share: f32,
    /// For each count of foods, the cost of some tree, and a cost that no tree is under.
    upper_bounds: Vec<i32>,
    lower_bounds: Vec<i32>,
    /// The count that is being solved, and its search.
    count: usize,
    exact: ExactSearch,
}

impl Prover {
    /// Whether a puzzle with this many foods and a tree of this length fits the search's sets and costs.
    pub fn can_handle(foods: usize, length: u64) -> bool {
        foods <= FoodSet::BITS as usize && MOVE_COST as u64 * length < INFINITE as u64
    }

    /// `lengths[count]` is the length of some tree with that many foods, up to N, which is at least 3.
    pub fn new(food: &[Cell], lengths: &[u64]) -> Self {
        let n = lengths.len() - 1;
        let mut grid = Grid::new(food);
        let upper_bounds: Vec<i32> = lengths.iter().map(|&length| MOVE_COST * length as i32).collect();
        let lower_bounds: Vec<i32> = (0..=n as i32).map(|count| MOVE_COST * (count - 1).max(0)).collect();
        let exact = ExactSearch::new(&mut grid, FIRST_COUNT, upper_bounds[FIRST_COUNT], lower_bounds.clone());
        let is_proof_likely = food.len() <= FEW_FOODS;
        let memory_limit = if is_proof_likely { 160 * MEBIBYTE } else { 32 * MEBIBYTE };
        let budget_share = if is_proof_likely { 0.95 } else { 0.4 };
        Self { grid, n, memory_limit, budget_share, upper_bounds, lower_bounds, count: FIRST_COUNT, exact }
    }

    pub fn advance(&mut self, work: u64, spent: f32) -> Progress {
        let mut end = self.exact.work + work;
        while self.exact.work < end {
            if self.exact.bytes() > self.memory_limit || spent > self.budget_share {
                return Progress::GaveUp;
            }
            let has_more_steps = self.exact.step(&mut self.grid);
            if has_more_steps {
                continue;
            }
            if self.count == self.n {
                let length = self.exact.cost() as u64 / MOVE_COST as u64;
                return Progress::Proved(length, self.exact.skeleton(&self.grid));
            }
            // The next search counts its work from zero.
            end = end.saturating_sub(self.exact.work);
            self.next_count();
        }
        Progress::Working
    }

    fn next_count(&mut self) {
        // Each further food adds at least a cell.
        for (further_foods, bound) in self.lower_bounds[self.count..].iter_mut().enumerate() {
            *bound = self.exact.cost() + MOVE_COST * further_foods as i32;
        }
        let last_subproblem = self.n.saturating_sub(3).min(LARGEST_SUBPROBLEM);
        self.count = if self.count < last_subproblem { self.count + 1 } else { self.n };
        self.exact = ExactSearch::new(
            &mut self.grid,
            self.count,
            self.upper_bounds[self.count],
            self.lower_bounds.clone(),
        );
    }
}
