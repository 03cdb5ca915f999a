//! The shortest tree on any N of the foods, by Dreyfus and Wagner's recurrence over sets, pruned.
//!
//! A subtree on a set of foods is two smaller subtrees and a path from their fork. Every tree has a
//! fork whose three branches hold at most half of its foods each, so only sets up to N/2 are kept, and
//! the last step joins two of them to a third. A subtree is dropped when it cannot be in a shortest tree:
//!
//! - with the least that the other foods can cost, it is no shorter than the tree to beat; or
//! - it costs more than some other way of joining its foods to the rest (after Hougardy, Silvanus and
//!   Vygen). If a tree leaves out k foods, it holds one of any k + 1. So the cost of reaching the (k + 1)th nearest
//!   food outside the subtree is enough to join the rest.

use wide::i16x8;

use super::candidates::{Candidate, Candidates};
use super::hanan::{Cost, Grid, INFINITE, LANES, MOVE_COST, cost_at};
use super::labels::{FoodSet, Label, Labels, min_cost_of};
use super::level::{Entry, Level};
use super::trace::{BestTree, trace};
use crate::slime::network::Skeleton;

/// Going over this many vectors of a table counts as one unit of work.
const VECTORS_PER_WORK: u64 = 10;

pub struct ExactSearch {
    n: usize,
    /// Only trees that cost less than this are wanted.
    to_beat: i32,
    /// A lower bound on the cost of any tree with as many foods as the index.
    lower_bounds: Vec<i32>,
    labels: Labels,
    /// The size of the sets that are being made, each from a pair of smaller ones.
    size: usize,
    /// The next set to pair with larger ones: its size, and its position among the sets of that size.
    smaller_size: usize,
    smaller_at: usize,
    /// Whether the new sets are joined to a third, instead of being kept as labels.
    is_last_step: bool,
    candidates: Candidates,
    /// At exactly N/2 the rest of the tree is another of the candidates, so they bound each other.
    halves: Option<Level>,
    /// The cost at each site for the set that is being examined.
    table: Vec<i16x8>,
    best: Option<BestTree>,
    pub work: u64,
}

impl ExactSearch {
    /// Needs N ≥ 3.
    pub fn new(grid: &mut Grid, n: usize, to_beat: i32, lower_bounds: Vec<i32>) -> Self {
        let mut exact = Self {
            n,
            to_beat,
            lower_bounds,
            labels: Labels::default(),
            size: 1,
            smaller_size: 1,
            smaller_at: 0,
            is_last_step: false,
            candidates: Candidates::default(),
            halves: None,
            table: vec![i16x8::splat(INFINITE); grid.vectors()],
            best: None,
            work: 0,
        };
        let subtree_limit = to_beat - MOVE_COST - exact.lower_bounds[n - 1];
        for food in 0..grid.food_count() {
            let site = grid.food_sites[food];
            exact.table.fill(i16x8::splat(INFINITE));
            exact.table[site / LANES].as_mut_array()[site % LANES] = 0;
            exact.add_label(grid, 1 << food, subtree_limit, INFINITE);
        }
        exact
    }

    pub fn bytes(&self) -> usize {
        self.labels.bytes + self.candidates.bytes()
    }

    /// The cost of the shortest tree, once the search is over.
    pub fn cost(&self) -> i32 {
        self.to_beat
    }

    /// The shortest tree, if it beats the one that the search began with.
    pub fn skeleton(&self, grid: &Grid) -> Option<Skeleton> {
        self.best.map(|best| trace(grid, &self.labels, best, self.to_beat))
    }

    /// Takes one small step, and says whether there are more.
    pub fn step(&mut self, grid: &mut Grid) -> bool {
        if self.smaller_size <= self.size / 2 {
            self.pair_next();
        } else if 2 * self.size == self.n && !self.is_last_step && self.halves.is_none() {
            let entry = |half: &Candidate| Entry { foods: half.foods, min_cost: half.min_cost, index: 0 };
            let entries: Vec<Entry> = self.candidates.pending.iter().map(entry).collect();
            self.halves = Some(Level::new(&entries));
        } else if let Some(candidate) = self.candidates.pending.pop() {
            self.examine(grid, &candidate);
        } else {
            self.next_size();
        }
        !self.is_last_step || 3 * self.size <= 2 * self.n
    }

    /// Sets are kept up to N/2. The two smaller of the three branches hold from N/2 to 2N/3 foods.
    fn next_size(&mut self) {
        self.candidates.clear();
        self.size += 1;
        if !self.is_last_step {
            self.labels.close_level();
            if self.size > self.n / 2 {
                self.size = self.n.div_ceil(2);
                self.is_last_step = true;
            }
        }
        // Neither part is larger than the third branch.
        self.smaller_size = self.size.saturating_sub(self.n - self.size).max(1);
        self.smaller_at = 0;
    }

    /// The most that a whole tree may cost, if it is to be shorter than the best so far.
    #[inline(always)]
    fn tree_limit(&self) -> i32 {
        self.to_beat - MOVE_COST
    }

    /// Pairs one set with each set that makes it up to `self.size` foods.
    fn pair_next(&mut self) {
        let smaller_size = self.smaller_size;
        let Some(&first) = self.labels.level(smaller_size).entries.get(self.smaller_at) else {
            self.smaller_size += 1;
            self.smaller_at = 0;
            return;
        };
        self.smaller_at += 1;
        let cheapest_rest =
            self.rests().map(|rests| rests.entries.first().map_or(self.to_beat, |rest| rest.min_cost));
        let rest_cost = cheapest_rest.unwrap_or(0).max(self.lower_bounds[self.n - self.size]);
        let max_cost = self.tree_limit() - rest_cost - first.min_cost;
        let scan_work =
            self.labels.level(self.size - smaller_size).visit_disjoint(first.foods, max_cost, |second| {
                // Two sets of the same size meet twice, and are paired only once.
                if 2 * smaller_size < self.size || first.foods < second.foods {
                    self.candidates.propose(first, second);
                    self.work += 3;
                }
                true
            });
        self.work += 1 + scan_work;
    }

    /// The sets that may be the rest of the tree, once they are known.
    fn rests(&self) -> Option<&Level> {
        if self.is_last_step { Some(self.labels.level(self.n - self.size)) } else { self.halves.as_ref() }
    }

    /// The most that a candidate's subtree may cost, given the least that the rest of the tree can cost.
    fn limit_beside_rest(&mut self, grid: &Grid, candidate: &Candidate) -> i32 {
        let max_cost = self.tree_limit();
        let mut rest_cost = self.lower_bounds[self.n - self.size];
        if !self.is_last_step {
            let left_out = grid.food_count() - self.n;
            rest_cost = rest_cost.max(grid.extremes.lower_bound(candidate.foods, left_out));
            self.work += 4 + (left_out * left_out).min(40) as u64 / 2;
        }
        if let Some(rests) = self.rests()
            && candidate.min_cost + rest_cost <= max_cost
        {
            let mut cheapest = self.to_beat;
            self.work += rests.visit_disjoint(candidate.foods, max_cost - candidate.min_cost, |entry| {
                cheapest = entry.min_cost;
                false
            });
            rest_cost = rest_cost.max(cheapest);
        }
        max_cost - rest_cost
    }

    /// Works out what a candidate's forks cost and, unless it can be pruned, keeps it or completes a tree with it.
    fn examine(&mut self, grid: &mut Grid, candidate: &Candidate) {
        let foods = candidate.foods;
        let left_out = grid.food_count() - self.n;
        let subtree_limit = self.limit_beside_rest(grid, candidate);
        self.work += 2;
        if candidate.min_cost > subtree_limit {
            return;
        }
        let splits = || {
            self.candidates
                .splits(candidate)
                .map(|[a, b]| [&self.labels.all[a as usize], &self.labels.all[b as usize]])
        };
        let mut rejoin_cost = INFINITE;
        for [a, b] in splits() {
            // One part may be joined by way of the other, as long as that one has an exit to the rest.
            rejoin_cost = rejoin_cost.min(a.rejoin_cost.saturating_add(b.exit_cost(foods, left_out)));
            rejoin_cost = rejoin_cost.min(b.rejoin_cost.saturating_add(a.exit_cost(foods, left_out)));
            self.work += 5;
        }
        let max_cost = subtree_limit.min(rejoin_cost.into());
        if candidate.min_cost > max_cost {
            return;
        }
        self.table.fill(i16x8::splat(INFINITE));
        for [a, b] in splits().filter(|[a, b]| i32::from(a.min_cost) + i32::from(b.min_cost) <= max_cost) {
            let vectors = a.fork_into(b, &mut self.table);
            self.work += 2 + vectors as u64 / VECTORS_PER_WORK;
        }
        self.work += self.table.len() as u64 / VECTORS_PER_WORK;
        let min_cost = i32::from(min_cost_of(&self.table));
        if min_cost > max_cost {
            return;
        }
        if self.is_last_step {
            self.join_third(foods, min_cost);
        } else {
            self.add_label(grid, foods, subtree_limit, rejoin_cost);
        }
    }

    /// Makes a label from the forks in `self.table`.
    fn add_label(&mut self, grid: &mut Grid, foods: FoodSet, subtree_limit: i32, rejoin_cost: Cost) {
        self.work += grid.distance_transform(&mut self.table);
        let mut exits: Vec<(Cost, u8)> = Vec::with_capacity(grid.food_count() - self.size);
        for (food, &site) in grid.food_sites.iter().enumerate().filter(|(food, _)| foods >> food & 1 == 0) {
            let exit = (cost_at(&self.table, site), food as u8);
            exits.insert(exits.partition_point(|&other| other < exit), exit);
        }
        let left_out = grid.food_count() - self.n;
        let rejoin_cost = exits.get(left_out).map_or(rejoin_cost, |&(cost, _)| rejoin_cost.min(cost));
        if let Ok(max_cost @ 0..) = Cost::try_from(subtree_limit.min(rejoin_cost.into())) {
            self.labels.push(Label::new(foods, &mut self.table, max_cost, rejoin_cost, exits));
        }
    }

    /// Completes the forks in `self.table`, which cost `min_cost` or more, with each set that makes N foods.
    fn join_third(&mut self, foods: FoodSet, min_cost: i32) {
        let thirds = self.labels.level(self.n - self.size);
        let scan_work = thirds.visit_disjoint(foods, self.tree_limit() - min_cost, |third| {
            self.work += self.table.len() as u64 / VECTORS_PER_WORK;
            let cost = self.labels.all[third.index as usize].min_cost_with(&self.table).into();
            if cost < self.to_beat {
                self.to_beat = cost;
                self.best = Some(BestTree { pair: foods, third: third.foods });
            }
            true
        });
        self.work += scan_work;
    }
}
