//! The moves that change which foods a tree holds, when N is less than all of them.
//!
//! They treat the puzzle as a prize-collecting Steiner tree. Each food in the tree earns a prize, which is adjusted
//! until the tree holds about N, and each food above or below N costs a penalty. Foods are added and dropped in
//! small clusters, since a distant cluster is only worth its edge when it is taken whole.

use super::FoodGraph;
use super::state::State;
use super::tree::Id;

/// How quickly the prize is adjusted: the share by which it changes over N moves.
const PRIZE_ADJUSTMENT: f32 = 0.01;

/// What the foods in a tree are worth, to be set against its length.
#[derive(Clone, Copy, Default)]
pub struct Objective {
    pub n: usize,
    /// What a food is worth, in cells.
    pub prize: f32,
    /// The charge for each food above or below N, as a share of the prize.
    pub penalty: f32,
    /// Whether foods may be added and dropped.
    pub may_change_foods: bool,
}

impl Objective {
    /// Starts the prize at the mean cost of a food in a tree of this length.
    pub fn reset(&mut self, n: usize, length: i64) {
        self.n = n;
        self.prize = length as f32 / n as f32;
    }

    /// The prizes less the penalties for this many foods, counted from zero at N.
    fn reward(&self, food_count: usize) -> f32 {
        let surplus = food_count as f32 - self.n as f32;
        self.prize * (surplus - self.penalty * surplus.abs())
    }

    /// Raises the prize if the tree has too few foods, and lowers it if it has too many.
    pub fn adjust_prize(&mut self, food_count: usize) {
        let sign = self.n.cmp(&food_count) as i32;
        self.prize *= 1.0 + sign as f32 * PRIZE_ADJUSTMENT / self.n as f32;
    }
}

/// The two terms that a move is judged by.
#[derive(Clone, Copy)]
struct Score {
    length: i64,
    reward: f32,
}

impl State {
    /// Links a food in the tree to one outside it, and then adds the next few foods that are nearest to the new ones.
    pub fn try_add(&mut self, graph: &FoodGraph, inside: Id, outside: Id, threshold: f32) {
        let before = self.score();
        let size = self.random_cluster_size();
        let mut link = Some((inside, outside));
        self.cluster.clear();
        while let Some((from, to)) = link
            && self.cluster.len() < size
        {
            self.tree.add_food(to, from);
            self.tightener.pending.push(from);
            self.tighten();
            self.cluster.push(to);
            let shortest_link_out = |&from: &Id| {
                let to = graph.near.of(from).iter().find(|&&to| !self.tree[to].is_in_tree)?;
                Some((from, *to))
            };
            let links = self.cluster.iter().filter_map(shortest_link_out);
            link = links.min_by_key(|&(from, to)| graph.near.distance(from, to));
            self.work += self.cluster.len() as u64;
        }
        let is_accepted = self.loss_since(before) <= threshold;
        self.finish_move(is_accepted);
        if is_accepted {
            for &food in &self.cluster {
                self.queue.add(food);
            }
        }
    }

    /// Drops a food and, if it is a leaf, the next few along the tree. At least two foods always stay.
    pub fn try_drop(&mut self, food: Id, threshold: f32) {
        let food_count = self.tree.totals.food_count;
        let is_leaf = self.tree.neighbours(food).nth(1).is_none();
        let size = if is_leaf { self.random_cluster_size().min(food_count - 2) } else { 1 };
        if food_count <= 2 || (!is_leaf && !self.random.one_in(4)) {
            return;
        }
        let before = self.score();

        // Searches breadth first until the visited nodes include `size` foods.
        self.cluster.clear();
        self.cluster.push(food);
        let mut visited = 0;
        let mut foods_found = 0;
        while foods_found < size {
            let id = self.cluster[visited];
            for other in self.tree.neighbours(id) {
                if !self.cluster.contains(&other) {
                    self.cluster.push(other);
                }
            }
            visited += 1;
            if self.tree.is_food(id) {
                foods_found += 1;
            }
        }

        for at in 0..visited {
            self.replace_with_fork(self.cluster[at]);
        }
        self.tighten();
        self.finish_move(self.loss_since(before) <= threshold);
    }

    /// Takes a food out of the tree and leaves a fork in its place, for tightening to move or remove.
    /// A node that is already a fork is left alone.
    pub fn replace_with_fork(&mut self, id: Id) {
        if self.tree.is_food(id) {
            let fork = self.tree.add_fork(self.tree[id].at, id);
            self.tree.merge_into(id, fork);
            self.tightener.pending.push(fork);
            self.work += 4;
        }
    }

    /// From 1 to 8, with small sizes the likeliest.
    fn random_cluster_size(&mut self) -> usize {
        let largest = 1 << self.random.below(4);
        1 + self.random.below(largest)
    }

    fn score(&self) -> Score {
        let totals = &self.tree.totals;
        Score { length: totals.length, reward: self.objective.reward(totals.food_count) }
    }

    /// How much worse the tree has become.
    fn loss_since(&self, before: Score) -> f32 {
        let after = self.score();
        (after.length - before.length) as f32 - (after.reward - before.reward)
    }
}
