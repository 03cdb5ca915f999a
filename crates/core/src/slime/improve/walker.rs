//! One tree on its random walk: a move is kept if it lengthens the tree by no more than a random
//! allowance (Metropolis). The allowance follows the heat and the spacing of the food nearby.

use super::Terrain;
use super::exchange::Climb;
use super::forage::Market;
use super::relink::Gains;
use super::tighten::Slack;
use super::tree::{Id, Tree};
use crate::random::Random;
use crate::slime::network::{ANY_PRICE, Edge, grow, price_of_food, shortest_part};

/// Trades are made this much hotter than other moves, as the way from one good choice of food to another is steeper.
const TRADING_HEAT: f32 = 2.0;

#[derive(Clone)]
pub struct Walker {
    pub tree: Tree,
    pub market: Market,
    pub random: Random,
    /// Effort spent, in the units of [`crate::slime::Search::advance`].
    pub work: u64,
    pub roster: Roster,
    pub slack: Slack,
    pub climb: Climb,
    pub gains: Gains,
    pub clump: Vec<Id>,
}

/// The foods to start moves from. One that has left the tree is struck off when its turn comes, unless the
/// tree is short of foods: it may be the only one to be had, and its neighbours seldom think of it.
#[derive(Clone)]
pub struct Roster {
    foods: Vec<Id>,
    is_listed: Vec<bool>,
    turn: usize,
}

impl Roster {
    pub fn enrol(&mut self, food: Id) {
        if !std::mem::replace(&mut self.is_listed[food as usize], true) {
            self.foods.push(food);
        }
    }

    fn clear(&mut self) {
        self.foods.clear();
        self.is_listed.fill(false);
    }

    /// Foods take turns in the order that they joined, which keeps near ones together in the cache.
    #[inline(always)]
    pub fn next(&mut self, tree: &Tree, is_short: bool) -> Id {
        loop {
            self.turn = if self.turn + 1 < self.foods.len() { self.turn + 1 } else { 0 };
            let food = self.foods[self.turn];
            if tree[food].is_in_tree || is_short {
                return food;
            }
            self.is_listed[food as usize] = false;
            self.foods.swap_remove(self.turn);
        }
    }
}

impl Walker {
    /// Starts from these edges, pulled tight. Each leads from a food that was reached before.
    pub fn new(edges: &[Edge], terrain: &Terrain) -> Self {
        let root = edges[0].ends[0] as Id;
        let mut walker = Self {
            tree: Tree::new(&terrain.near.food, root),
            market: Market::default(),
            random: Random::new(1),
            work: 0,
            roster: Roster { foods: Vec::new(), is_listed: vec![false; terrain.foods()], turn: 0 },
            slack: Slack::default(),
            climb: Climb::default(),
            gains: Gains::default(),
            clump: Vec::new(),
        };
        walker.roster.enrol(root);
        walker.attach(edges);
        walker
    }

    /// Grows the tree until it holds all the food. Moves then start from the new foods only.
    pub fn grow_whole(&mut self, terrain: &Terrain) {
        let held: Vec<Id> = self.tree.held_foods().collect();
        let edges = grow(&terrain.near, &held, terrain.foods(), ANY_PRICE);
        self.roster.clear();
        // The tree may hold all the food already, and the roster must not be empty.
        self.roster.enrol(held[0]);
        // New edges may leave any of them.
        self.slack.0.extend(held);
        self.attach(&edges);
    }

    /// Adds the edges, and pulls the tree tight at each food on the roster.
    fn attach(&mut self, edges: &[Edge]) {
        for &Edge { ends: [from, to], .. } in edges {
            self.tree.add_food(to as Id, from as Id);
            self.tree.commit();
            self.roster.enrol(to as Id);
        }
        for at in 0..self.roster.foods.len() {
            self.slack.0.push(self.roster.foods[at]);
            self.tighten();
            self.tree.commit();
        }
    }

    /// Makes ready to relink the tree for the sake of its best part with `wanted` foods.
    pub fn set_price(&mut self, terrain: &Terrain, wanted: usize) {
        let price = price_of_food(&self.tree.edges(), [terrain.foods(), self.tree.capacity()], wanted);
        self.gains = Gains::at_price(price as f32);
        self.enrol_all();
    }

    /// Has moves start from every food that the tree holds.
    pub fn enrol_all(&mut self) {
        self.tree.held_foods().for_each(|food| self.roster.enrol(food));
    }

    /// Keeps only the shortest part of the tree that holds `wanted` foods, if that is under `to_beat`.
    pub fn cut_down(&mut self, terrain: &Terrain, wanted: usize, to_beat: u64) -> bool {
        let (edges, nodes) = (self.tree.edges(), self.tree.capacity());
        let Some(part) = shortest_part(&edges, [terrain.foods(), nodes], wanted, to_beat) else {
            return false;
        };
        let mut is_kept = vec![false; nodes];
        for &Edge { ends: [parent, child], .. } in &part {
            (is_kept[parent], is_kept[child]) = (true, true);
        }
        // From the leaves up, so that each branch goes whole and bends nothing that stays.
        for node in edges.iter().rev().map(|edge| edge.ends[1]).chain([edges[0].ends[0]]) {
            if !is_kept[node] && node < terrain.foods() {
                self.release(node as Id);
                self.tighten();
                self.tree.commit();
            }
        }
        self.market.open(wanted, self.tree.totals.length);
        true
    }

    /// Goes on from an earlier tree.
    pub fn resume(&mut self, tree: &Tree, wanted: usize) {
        self.tree = tree.clone();
        self.market.open(wanted, tree.totals.length);
        self.enrol_all();
    }

    /// Tries one move.
    pub fn step(&mut self, terrain: &Terrain, heat: f32) {
        self.work += 3;
        let food = self.roster.next(&self.tree, self.tree.totals.held < self.market.wanted);
        let mut other = terrain.pick_near(food, &mut self.random);
        if self.random.one_in(6) {
            other = terrain.pick_near(other, &mut self.random);
        }
        let luck = heat * self.random.exponential();
        let is_open = self.market.is_open;
        if is_open {
            self.market.drift(self.tree.totals.held);
        }
        let trading_luck = luck * self.market.price * TRADING_HEAT;
        match [food, other].map(|id| self.tree[id].is_in_tree) {
            [true, true] if is_open && self.random.one_in(3) => self.shed(food, trading_luck),
            [true, true] => self.exchange(terrain, [food, other], luck * terrain.spacing[food as usize]),
            [true, false] if is_open => self.gather(terrain, [food, other], trading_luck),
            [false, true] if is_open => self.gather(terrain, [other, food], trading_luck),
            _ => {}
        }
    }

    pub fn tighten(&mut self) {
        self.work += 5 * self.slack.tighten(&mut self.tree, &mut self.random);
    }

    /// Keeps the move or takes it back, and says which.
    pub fn settle(&mut self, is_kept: bool) -> bool {
        if is_kept {
            self.tree.commit()
        } else {
            self.tree.roll_back()
        }
        is_kept
    }
}
