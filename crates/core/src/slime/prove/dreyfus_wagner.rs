//! The shortest tree on any N of the foods, by Dreyfus and Wagner's recurrence over sets, pruned.
//!
//! A subtree on a set of foods is two smaller subtrees and a path from their fork. Every tree has a
//! fork whose three branches hold at most half of its foods each, so only sets up to N/2 are kept, and
//! the last step joins two of them to a third. A subtree is dropped when it cannot be in a shortest tree:
//!
//! - with the least that the other foods can cost, it is no shorter than the tree to beat; or
//! - it costs more than some other way of joining its foods to the rest (after Hougardy, Silvanus and
//!   Vygen). The rest leaves out only so many foods, so the way to one more than that many will do.

use wide::i16x8;

use super::candidates::{Candidate, Candidates};
use super::hanan::{Cost, ENDLESS, Grid, LANES, cost_at};
use super::labels::{Foods, Label, Labels, least_of};
use super::level::{Entry, Level};
use super::trace::trace;
use crate::slime::network::Skeleton;

pub struct Exact {
    n: usize,
    /// Only trees that cost less than this are wanted.
    to_beat: i32,
    /// A lower bound on the cost of any tree with as many foods as the index.
    floors: Vec<i32>,
    labels: Labels,
    /// The size of the sets in hand, and how far the pairing of smaller sets has come.
    size: usize,
    pairing: (usize, usize),
    /// Whether those sets are joined to a third, and not kept.
    is_last_step: bool,
    candidates: Candidates,
    /// At exactly N/2 the rest of the tree is another of the candidates, so they bound each other.
    halves: Option<Level>,
    table: Vec<i16x8>,
    /// The two sides of the best tree so far.
    best: Option<[Foods; 2]>,
    pub work: u64,
}

impl Exact {
    /// Needs N ≥ 3.
    pub fn new(grid: &mut Grid, n: usize, to_beat: i32, floors: Vec<i32>) -> Self {
        let mut exact = Self {
            n,
            to_beat,
            floors,
            labels: Labels::default(),
            size: 1,
            pairing: (1, 0),
            is_last_step: false,
            candidates: Candidates::default(),
            halves: None,
            table: vec![i16x8::splat(ENDLESS); grid.vectors()],
            best: None,
            work: 0,
        };
        for food in 0..grid.foods.len() {
            let site = grid.foods[food];
            exact.table.fill(i16x8::splat(ENDLESS));
            exact.table[site / LANES].as_mut_array()[site % LANES] = 0;
            exact.keep(grid, 1 << food, to_beat - 2 - exact.floors[n - 1], ENDLESS);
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
        self.best.map(|sides| trace(grid, &self.labels, sides, self.to_beat))
    }

    /// Takes one small step, and says whether there are more.
    pub fn step(&mut self, grid: &mut Grid) -> bool {
        if self.pairing.0 <= self.size / 2 {
            self.pair_next();
        } else if 2 * self.size == self.n && !self.is_last_step && self.halves.is_none() {
            let entry = |half: &Candidate| Entry { foods: half.foods, least: half.least, index: 0 };
            self.halves = Some(Level::new(&self.candidates.waiting.iter().map(entry).collect::<Vec<_>>()));
        } else if let Some(candidate) = self.candidates.waiting.pop() {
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
                (self.size, self.is_last_step) = (self.n.div_ceil(2), true);
            }
        }
        // Neither part is larger than the third branch.
        self.pairing = (self.size.saturating_sub(self.n - self.size).max(1), 0);
    }

    /// Pairs one set with each set that makes up the size in hand.
    fn pair_next(&mut self) {
        let (small, at) = self.pairing;
        let Some(&first) = self.labels.level(small).entries.get(at) else {
            self.pairing = (small + 1, 0);
            return;
        };
        self.pairing.1 += 1;
        let cheapest_rest =
            self.rests().map(|rests| rests.entries.first().map_or(self.to_beat, |rest| rest.least));
        let most =
            self.to_beat - 2 - cheapest_rest.unwrap_or(0).max(self.floors[self.n - self.size]) - first.least;
        let runs = self.labels.level(self.size - small).visit_disjoint(first.foods, most, |second| {
            if 2 * small < self.size || first.foods < second.foods {
                self.candidates.propose(first, second);
                self.work += 3;
            }
            true
        });
        self.work += 1 + runs;
    }

    /// The sets that may be the rest of the tree, once they are known.
    fn rests(&self) -> Option<&Level> {
        if self.is_last_step { Some(self.labels.level(self.n - self.size)) } else { self.halves.as_ref() }
    }

    /// The most that a candidate's subtree may cost, beside the cheapest rest of a tree.
    fn room(&mut self, grid: &Grid, candidate: &Candidate) -> i32 {
        let (most, mut rest) = (self.to_beat - 2, self.floors[self.n - self.size]);
        if !self.is_last_step {
            let missing = grid.foods.len() - self.n;
            rest = rest.max(grid.extremes.floor(candidate.foods, missing));
            self.work += 4 + (missing * missing).min(40) as u64 / 2;
        }
        if let Some(rests) = self.rests().filter(|_| candidate.least + rest <= most) {
            let mut cheapest = self.to_beat;
            self.work += rests.visit_disjoint(candidate.foods, most - candidate.least, |entry| {
                cheapest = entry.least;
                false
            });
            rest = rest.max(cheapest);
        }
        most - rest
    }

    fn examine(&mut self, grid: &mut Grid, candidate: &Candidate) {
        let (foods, missing, room) = (candidate.foods, grid.foods.len() - self.n, self.room(grid, candidate));
        self.work += 2;
        if candidate.least > room {
            return;
        }
        let splits = || {
            self.candidates
                .splits(candidate)
                .map(|[a, b]| [&self.labels.all[a as usize], &self.labels.all[b as usize]])
        };
        let mut detour = ENDLESS;
        for [a, b] in splits() {
            // One part may lean on the other, as long as that one reaches the rest.
            detour = detour.min(a.detour.saturating_add(b.exit_cost(foods, missing)));
            detour = detour.min(b.detour.saturating_add(a.exit_cost(foods, missing)));
            self.work += 5;
        }
        let most = room.min(detour.into());
        if candidate.least > most {
            return;
        }
        self.table.fill(i16x8::splat(ENDLESS));
        for [a, b] in splits().filter(|[a, b]| i32::from(a.least) + i32::from(b.least) <= most) {
            self.work += 2 + a.fork_into(b, &mut self.table) as u64 / 10;
        }
        self.work += self.table.len() as u64 / 10;
        match i32::from(least_of(&self.table)) {
            least if least > most => {}
            least if self.is_last_step => self.join_third(foods, least),
            _ => self.keep(grid, foods, room, detour),
        }
    }

    /// Makes a label from the forks in `self.table`.
    fn keep(&mut self, grid: &mut Grid, foods: Foods, room: i32, detour: Cost) {
        self.work += grid.spread(&mut self.table);
        let mut exits: Vec<(Cost, u8)> = Vec::with_capacity(grid.foods.len() - self.size);
        for (food, &site) in grid.foods.iter().enumerate().filter(|(food, _)| foods >> food & 1 == 0) {
            let exit = (cost_at(&self.table, site), food as u8);
            exits.insert(exits.partition_point(|&other| other < exit), exit);
        }
        let detour = exits.get(grid.foods.len() - self.n).map_or(detour, |&(cost, _)| detour.min(cost));
        if let Ok(most @ 0..) = Cost::try_from(room.min(detour.into())) {
            self.labels.push(Label::new(foods, &mut self.table, most, detour, exits));
        }
    }

    /// Completes the forks in `self.table`, which cost `least` or more, with each set that makes N foods.
    fn join_third(&mut self, foods: Foods, least: i32) {
        let thirds = self.labels.level(self.n - self.size);
        let runs = thirds.visit_disjoint(foods, self.to_beat - 2 - least, |third| {
            self.work += self.table.len() as u64 / 10;
            let cost = self.labels.all[third.index as usize].least_with(&self.table).into();
            if cost < self.to_beat {
                (self.to_beat, self.best) = (cost, Some([foods, third.foods]));
            }
            true
        });
        self.work += runs;
    }
}
