//! The tree that is being annealed, and the choice of each move.
//!
//! A move is accepted if it makes the tree worse by no more than a random threshold (Metropolis). The threshold is
//! in proportion to the temperature, and to the spacing of the food nearby or the prize for a food.

use super::FoodGraph;
use super::add_drop::Objective;
use super::exchange::CycleFinder;
use super::queue::FoodQueue;
use super::relink::BranchGains;
use super::tighten::Tightener;
use super::tree::{Id, Tree};
use crate::random::Random;
use crate::slime::network::{Edge, INFINITE_PRIZE, grow_tree, marginal_prize, shortest_part};

/// Moves that add or drop foods run at this multiple of the temperature, because the barriers between good
/// choices of food are higher than those between good shapes.
const ADD_DROP_TEMPERATURE_FACTOR: f32 = 2.0;

#[derive(Clone)]
pub struct State {
    pub tree: Tree,
    pub objective: Objective,
    pub random: Random,
    /// The work done so far, in the units of [`crate::slime::Search::advance`].
    pub work: u64,
    pub queue: FoodQueue,
    pub tightener: Tightener,
    pub cycle_finder: CycleFinder,
    pub gains: BranchGains,
    /// The nodes that the current move adds or drops. It is kept here to save allocating it for each move.
    pub cluster: Vec<Id>,
}

impl State {
    /// Starts from these edges, tightened. Each leads from a food that was reached before.
    pub fn new(edges: &[Edge], graph: &FoodGraph) -> Self {
        let root = edges[0].ends[0] as Id;
        let mut state = Self {
            tree: Tree::new(&graph.near.food, root),
            objective: Objective::default(),
            random: Random::new(1),
            work: 0,
            queue: FoodQueue::new(graph.food_count()),
            tightener: Tightener::default(),
            cycle_finder: CycleFinder::default(),
            gains: BranchGains::default(),
            cluster: Vec::new(),
        };
        state.queue.add(root);
        state.add_edges(edges);
        state
    }

    /// Grows the tree until it holds all the food. Moves then start from the new foods only.
    pub fn span_all_food(&mut self, graph: &FoodGraph) {
        let old_foods: Vec<Id> = self.tree.foods().collect();
        let edges = grow_tree(&graph.near, &old_foods, graph.food_count(), INFINITE_PRIZE);
        self.queue.clear();
        // The tree may hold all the food already, and the queue must not be empty.
        self.queue.add(old_foods[0]);
        // A new edge may start at any of the old foods, so they all need tightening.
        self.tightener.pending.extend(old_foods);
        self.add_edges(&edges);
    }

    /// Adds the edges, and tightens the tree at each food in the queue.
    fn add_edges(&mut self, edges: &[Edge]) {
        for &Edge { ends: [from, to], .. } in edges {
            self.tree.add_food(to as Id, from as Id);
            self.tree.commit();
            self.queue.add(to as Id);
        }
        for at in 0..self.queue.foods.len() {
            self.tightener.pending.push(self.queue.foods[at]);
            self.tighten();
            self.tree.commit();
        }
    }

    /// Prepares for relinking that shortens the tree's best part with `n` foods.
    pub fn start_relinking(&mut self, n: usize) {
        let prize = marginal_prize(&self.tree.to_rooted(), n);
        self.gains = BranchGains::new(prize as f32);
        self.queue_tree_foods();
    }

    /// Lets moves start from every food that the tree holds.
    pub fn queue_tree_foods(&mut self) {
        for food in self.tree.foods() {
            self.queue.add(food);
        }
    }

    /// Prunes the tree to its shortest part with `n` foods if that is under `to_beat`, and says whether it did.
    pub fn prune(&mut self, n: usize, to_beat: u64) -> bool {
        let whole = self.tree.to_rooted();
        let Some(part) = shortest_part(&whole, n, to_beat) else {
            return false;
        };
        let mut is_kept = vec![false; whole.node_count];
        for &Edge { ends: [parent, child], .. } in &part {
            is_kept[parent] = true;
            is_kept[child] = true;
        }
        // Leaves go first, so that tightening removes each branch whole and does not bend what stays.
        let leaves_first = whole.edges.iter().rev().map(|edge| edge.ends[1]).chain([whole.root()]);
        for node in leaves_first {
            if !is_kept[node] && whole.is_food(node) {
                self.replace_with_fork(node as Id);
                self.tighten();
                self.tree.commit();
            }
        }
        self.objective.reset(n, self.tree.totals.length);
        true
    }

    /// Goes on from an earlier tree.
    pub fn restart_from(&mut self, tree: &Tree, n: usize) {
        self.tree = tree.clone();
        self.objective.reset(n, tree.totals.length);
        self.queue_tree_foods();
    }

    /// Tries one move between two near foods. Its kind depends on which of them the tree holds.
    pub fn try_move(&mut self, graph: &FoodGraph, temperature: f32) {
        self.work += 3;
        let needs_more = self.tree.totals.food_count < self.objective.n;
        let food = self.queue.next(&self.tree, needs_more);
        let mut other = graph.pick_near(food, &mut self.random);
        if self.random.one_in(6) {
            other = graph.pick_near(other, &mut self.random);
        }
        let relative_threshold = temperature * self.random.exponential();
        let may_change_foods = self.objective.may_change_foods;
        if may_change_foods {
            self.objective.adjust_prize(self.tree.totals.food_count);
        }
        let add_drop_threshold = relative_threshold * self.objective.prize * ADD_DROP_TEMPERATURE_FACTOR;
        match [food, other].map(|id| self.tree[id].is_in_tree) {
            [true, true] if may_change_foods && self.random.one_in(3) => {
                self.try_drop(food, add_drop_threshold)
            }
            [true, true] => {
                let threshold = relative_threshold * graph.spacing[food as usize];
                self.try_exchange(graph, [food, other], threshold);
            }
            [true, false] if may_change_foods => self.try_add(graph, food, other, add_drop_threshold),
            [false, true] if may_change_foods => self.try_add(graph, other, food, add_drop_threshold),
            _ => {}
        }
    }

    pub fn tighten(&mut self) {
        let visits = self.tightener.tighten(&mut self.tree, &mut self.random);
        self.work += 5 * visits;
    }

    /// Commits the move if it is accepted, and rolls it back if not.
    pub fn finish_move(&mut self, is_accepted: bool) {
        if is_accepted {
            self.tree.commit();
        } else {
            self.tree.roll_back();
        }
    }
}
