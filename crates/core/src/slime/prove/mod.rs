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

use dreyfus_wagner::Exact;
use hanan::{ENDLESS, Grid};
use labels::Foods;

use super::Cell;
use super::network::Skeleton;

/// A larger count costs more to solve than its bound saves.
const LARGEST_DOLL: usize = 12;
/// Up to this many foods a proof is likely, and worth most of the time and much memory.
const FEW_FOODS: usize = 24;

pub enum Progress {
    Working,
    /// It would need more memory or time than it may have.
    GaveUp,
    /// The least length, with a tree that has it if that beats the one to beat.
    Proved(u64, Option<Skeleton>),
}

pub struct Prover {
    grid: Grid,
    n: usize,
    /// The memory, and the share of the allowance, after which it gives up.
    most_bytes: usize,
    most_spent: f32,
    /// For each count of foods, the cost of some tree, and a cost that no tree is under.
    ceilings: Vec<i32>,
    floors: Vec<i32>,
    /// The count in hand, and its search.
    count: usize,
    exact: Exact,
}

impl Prover {
    /// Whether a puzzle with this many foods and a tree of this length fits the search's sets and costs.
    pub fn suits(foods: usize, length: u64) -> bool {
        foods <= Foods::BITS as usize && 2 * length < ENDLESS as u64
    }

    /// `lengths[count]` is the length of some tree with that many foods, up to N, which is at least 3.
    pub fn new(food: &[Cell], lengths: &[u64]) -> Self {
        let n = lengths.len() - 1;
        let mut grid = Grid::new(food);
        let ceilings: Vec<i32> = lengths.iter().map(|&length| 2 * length as i32).collect();
        let floors: Vec<i32> = (0..=n as i32).map(|count| 2 * (count - 1).max(0)).collect();
        let exact = Exact::new(&mut grid, 3, ceilings[3], floors.clone());
        let (most_bytes, most_spent) =
            if food.len() <= FEW_FOODS { (160 << 20, 0.95) } else { (32 << 20, 0.4) };
        Self { grid, n, most_bytes, most_spent, ceilings, floors, count: 3, exact }
    }

    pub fn advance(&mut self, work: u64, spent: f32) -> Progress {
        let mut end = self.exact.work + work;
        while self.exact.work < end {
            if self.exact.bytes() > self.most_bytes || spent > self.most_spent {
                return Progress::GaveUp;
            } else if self.exact.step(&mut self.grid) {
                continue;
            } else if self.count == self.n {
                return Progress::Proved(self.exact.cost() as u64 / 2, self.exact.skeleton(&self.grid));
            }
            end = end.saturating_sub(self.exact.work);
            self.next_count();
        }
        Progress::Working
    }

    fn next_count(&mut self) {
        // Each further food adds at least a cell.
        for (more, floor) in self.floors[self.count..].iter_mut().enumerate() {
            *floor = self.exact.cost() + 2 * more as i32;
        }
        let last_doll = self.n.saturating_sub(3).min(LARGEST_DOLL);
        self.count = if self.count < last_doll { self.count + 1 } else { self.n };
        self.exact = Exact::new(&mut self.grid, self.count, self.ceilings[self.count], self.floors.clone());
    }
}
