//! Shortens a network by simulated annealing.
//!
//! Every move leaves one tree, so whatever is best when time runs out is valid. When only some of the food is
//! wanted, where to grow matters most. So the tree is grown over all the food and pruned again, in rounds, and the
//! best of them gets the rest of the time.
//!
//! That is a heuristic. `tests/puzzles/more_food.rs` checks that more food to choose from never makes the network
//! much larger.

mod add_drop;
mod exchange;
mod graph;
mod queue;
mod relink;
mod stage;
mod state;
mod tighten;
mod tree;

pub use graph::FoodGraph;
use stage::Stage;
use state::State;
use tree::{Id, Tree};

use super::network::{Edge, INFINITE_PRIZE, Skeleton, grow_tree};

/// The penalty for each food above or below N at the end of a stage, as a share of the prize. It starts at zero.
const FINAL_PENALTY: f32 = 0.03;
/// The work between two updates of the stage's progress, and so of the temperature.
const WORK_PER_UPDATE: u64 = 1000;
/// No round starts that is likely to end after this share of the budget.
const END_OF_ROUNDS: f32 = 0.7;
/// Copying a tree is slow, so at least this much work for each food is done between two copies.
const WORK_PER_FOOD_BETWEEN_COPIES: u64 = 4;

pub struct Annealer {
    n: usize,
    current: State,
    /// The shortest tree that has been copied. The current tree may be shorter.
    saved_tree: Tree,
    /// The work at which the next copy may be made.
    next_copy: u64,
    stage: Stage,
    /// The share of the budget that was spent, and the work that was done, when the stage began.
    spent_before_stage: f32,
    work_before_stage: u64,
    /// The share of the budget that was spent when the current round began.
    spent_before_round: f32,
}

impl Annealer {
    pub fn new(graph: &FoodGraph, n: usize, first_edges: &[Edge]) -> Self {
        let current = if n < graph.food_count() {
            State::new(first_edges, graph)
        } else {
            // With all the food, the first network's edges are in order of length. `State` needs them in the
            // order of a growing tree.
            let root = first_edges[0].ends[0] as Id;
            State::new(&grow_tree(&graph.near, &[root], n, INFINITE_PRIZE), graph)
        };
        let saved_tree = current.tree.clone();
        let mut annealer = Self {
            n,
            current,
            saved_tree,
            next_copy: 0,
            stage: Stage::Last,
            spent_before_stage: 0.0,
            work_before_stage: 0,
            spent_before_round: 0.0,
        };
        annealer.restart(graph);
        annealer
    }

    /// Starts the stages again from the best tree, for a new budget.
    pub fn restart(&mut self, graph: &FoodGraph) {
        self.save_if_best();
        self.current.restart_from(&self.saved_tree, self.n);
        self.stage = Stage::first(self.n, graph.food_count());
        if self.stage == Stage::Most {
            self.current.span_all_food(graph);
            self.current.queue_tree_foods();
        }
        self.spent_before_stage = 0.0;
        self.spent_before_round = 0.0;
        self.work_before_stage = self.current.work;
    }

    pub fn length(&self) -> u64 {
        self.best().totals.length as u64
    }

    pub fn skeleton(&self) -> Skeleton {
        self.best().skeleton()
    }

    /// Does about `work`, at the temperature that suits the share of the whole budget that is `spent`.
    pub fn advance(&mut self, graph: &FoodGraph, work: u64, spent: f32) {
        let end = self.current.work + work;
        while self.current.work < end {
            let progress = self.stage_progress(graph, spent);
            if progress >= 1.0 && !self.stage.is_last() {
                self.next_stage(graph, spent);
            } else {
                self.make_moves(graph, end.min(self.current.work + WORK_PER_UPDATE), progress.min(1.0));
            }
        }
    }

    /// Makes the moves of the current stage until the work done reaches `end`.
    fn make_moves(&mut self, graph: &FoodGraph, end: u64, progress: f32) {
        let temperature = self.stage.start_temperature() * (1.0 - progress);
        self.current.objective.penalty = FINAL_PENALTY * progress * progress;
        self.current.objective.may_change_foods = self.stage.may_change_foods();
        while self.current.work < end {
            if self.stage == Stage::Relink {
                self.current.try_relink(graph);
            } else {
                self.current.try_move(graph, temperature);
            }
            if self.is_current_best() && self.current.work >= self.next_copy {
                self.save_if_best();
                self.next_copy = self.current.work + WORK_PER_FOOD_BETWEEN_COPIES * graph.food_count() as u64;
            }
        }
    }

    /// For each count of foods up to N, the length of some tree with that many. Those trees come from the best one,
    /// by dropping again and again the food that saves most.
    pub fn lengths_by_count(&self) -> Vec<u64> {
        let mut state = State { tree: self.best().clone(), ..self.current.clone() };
        let mut lengths = vec![0; state.tree.totals.food_count + 1];
        for count in (2..lengths.len()).rev() {
            lengths[count] = state.tree.totals.length as u64;
            let foods: Vec<Id> = state.tree.foods().collect();
            let length_without = |&food: &Id| {
                state.replace_with_fork(food);
                state.tighten();
                let length = state.tree.totals.length;
                state.tree.roll_back();
                length
            };
            let costliest = foods.into_iter().min_by_key(length_without).unwrap_or_default();
            state.replace_with_fork(costliest);
            state.tighten();
            state.tree.commit();
        }
        lengths.truncate(self.n + 1);
        lengths[self.n] = self.length();
        lengths
    }

    /// How far the current stage has come. At 1 it is over.
    fn stage_progress(&self, graph: &FoodGraph, spent: f32) -> f32 {
        let share = self.stage.budget_share(1.0 - self.spent_before_stage).max(f32::EPSILON);
        let by_share = (spent - self.spent_before_stage) / share;
        let work_done = self.current.work - self.work_before_stage;
        let by_work = work_done as f32 / self.stage.work_budget(self.n, graph.food_count());
        by_share.max(by_work)
    }

    fn next_stage(&mut self, graph: &FoodGraph, spent: f32) {
        self.save_if_best();
        // `Most` takes far longer than a round, so it must not count towards the estimate of one.
        if self.stage == Stage::Most {
            self.spent_before_round = spent;
        }
        let last_round_share = spent - self.spent_before_round;
        let has_time_for_round = spent + last_round_share < END_OF_ROUNDS;
        self.stage = match self.stage {
            Stage::First | Stage::Part if has_time_for_round => Stage::Whole,
            Stage::Most | Stage::Whole => Stage::Relink,
            Stage::Relink => {
                let is_pruned = self.current.prune(self.n, 2 * self.length());
                if is_pruned { Stage::Part } else { Stage::Last }
            }
            _ => Stage::Last,
        };
        match self.stage {
            Stage::Whole => {
                self.spent_before_round = spent;
                self.current.span_all_food(graph);
            }
            Stage::Relink => self.current.start_relinking(self.n),
            Stage::Last => self.current.restart_from(&self.saved_tree, self.n),
            _ => {}
        }
        self.spent_before_stage = spent;
        self.work_before_stage = self.current.work;
        self.next_copy = 0;
    }

    #[inline(always)]
    fn is_current_best(&self) -> bool {
        let totals = self.current.tree.totals;
        totals.length < self.saved_tree.totals.length && totals.food_count >= self.n
    }

    fn best(&self) -> &Tree {
        if self.is_current_best() { &self.current.tree } else { &self.saved_tree }
    }

    fn save_if_best(&mut self) {
        if self.is_current_best() {
            self.saved_tree = self.current.tree.clone();
        }
    }
}
