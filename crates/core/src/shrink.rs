//! Makes a failure smaller: it moves on to the first simpler puzzle that fails in the same way, until none does.
//!
//! The caller runs each puzzle, so the page and the command line can each do that in their own way.
//!
//! ```
//! use std::time::{Duration, Instant};
//!
//! use fairway_core::shrink::{Budget, Shrinker};
//! use fairway_core::{InputError, slime};
//!
//! let failing: slime::Puzzle = "[(0,0),(2,-1),(3,1),(0,4),(5,5)] 4".parse()?;
//! let mut shrinker = Shrinker::new(&failing, Budget { runs: 1_000, time: Duration::MAX });
//! let mut smallest = failing;
//! let start = Instant::now();
//! while let Some(puzzle) = shrinker.next_to_try(start.elapsed()) {
//!     if puzzle.food().len() >= 2 {
//!         shrinker.note_failure();
//!         smallest = puzzle;
//!     }
//! }
//! assert_eq!(smallest.food().len(), 2);
//! # Ok::<(), InputError>(())
//! ```

use std::time::Duration;
use std::vec;

use crate::puzzle::Puzzle;

/// When to settle for the smallest failure so far.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// The most puzzles to try.
    pub runs: usize,
    /// No run starts after this.
    pub time: Duration,
}

/// Chooses the puzzles to try, on the way from one failure to a smaller one.
pub struct Shrinker<P> {
    simpler: fn(&P) -> Vec<P>,
    budget: Budget,
    untried: vec::IntoIter<P>,
    /// The simplest puzzles are offered again at every step, and none is worth a second run.
    tried: Vec<P>,
    steps: usize,
    is_out_of_budget: bool,
}

impl<P: Puzzle> Shrinker<P> {
    /// Starts from a puzzle that fails.
    pub fn new(failing: &P, budget: Budget) -> Self {
        Self::using(P::simpler, failing, budget)
    }
}

impl<P: Clone + PartialEq> Shrinker<P> {
    fn using(simpler: fn(&P) -> Vec<P>, failing: &P, budget: Budget) -> Self {
        let untried = simpler(failing).into_iter();
        Self { simpler, budget, untried, tried: Vec::new(), steps: 0, is_out_of_budget: false }
    }

    /// The next puzzle to run, or `None` when shrinking is over. `elapsed` is the time that it has taken.
    pub fn next_to_try(&mut self, elapsed: Duration) -> Option<P> {
        let puzzle = self.untried.find(|puzzle| !self.tried.contains(puzzle))?;
        if self.tried.len() >= self.budget.runs || elapsed >= self.budget.time {
            self.is_out_of_budget = true;
            return None;
        }
        self.tried.push(puzzle.clone());
        Some(puzzle)
    }

    /// The puzzle that was last given has failed in the same way, so the next ones will be simpler than it.
    pub fn note_failure(&mut self) {
        let Some(failing) = self.tried.last() else { return };
        self.untried = (self.simpler)(failing).into_iter();
        self.steps += 1;
    }

    /// How often a simpler puzzle has taken the place of the last.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Whether it stopped with a simpler puzzle still to try.
    pub fn is_out_of_budget(&self) -> bool {
        self.is_out_of_budget
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Shrinks 40, where every number from 7 up fails. Gives the steps, whether the budget ended it, and the
    /// numbers that it ran.
    fn shrink_forty(runs: usize, time: Duration) -> (usize, bool, Vec<u32>) {
        let mut shrinker =
            Shrinker::using(|&number| vec![0, number / 2, number - 1], &40, Budget { runs, time });
        let mut ran = Vec::new();
        while let Some(number) = shrinker.next_to_try(Duration::ZERO) {
            ran.push(number);
            if number >= 7 {
                shrinker.note_failure();
            }
        }
        (shrinker.steps(), shrinker.is_out_of_budget(), ran)
    }

    #[test]
    fn takes_the_first_that_fails_and_runs_nothing_twice() {
        assert_eq!(shrink_forty(100, Duration::MAX), (5, false, vec![0, 20, 10, 5, 9, 4, 8, 7, 3, 6]));
    }

    #[test]
    fn stops_when_the_runs_are_spent() {
        assert_eq!(shrink_forty(4, Duration::MAX), (2, true, vec![0, 20, 10, 5]));
    }

    #[test]
    fn starts_no_run_when_the_time_is_spent() {
        assert_eq!(shrink_forty(100, Duration::ZERO), (0, true, vec![]));
    }
}
