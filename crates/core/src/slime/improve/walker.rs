//! One tree on its random walk: a move is kept if it lengthens the tree by no more than a random
//! allowance (Metropolis). The allowance follows the heat and the spacing of the food nearby.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Terrain;
use super::exchange::Climb;
use super::forage::Market;
use super::tighten::Slack;
use super::tree::{Id, Tree};
use crate::random::Random;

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
    pub clump: Vec<Id>,
}

/// The foods to start moves from. One that has left the tree is struck off when its turn comes.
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

    /// Foods take turns in the order that they joined, which keeps near ones together in the cache.
    #[inline(always)]
    fn next(&mut self, tree: &Tree) -> Id {
        loop {
            self.turn = if self.turn + 1 < self.foods.len() { self.turn + 1 } else { 0 };
            let food = self.foods[self.turn];
            if tree[food].is_in_tree {
                return food;
            }
            self.is_listed[food as usize] = false;
            self.foods.swap_remove(self.turn);
        }
    }
}

impl Walker {
    /// Starts from the tight tree that grows from `root` to the nearest food in reach, N − 1 times (Prim).
    pub fn grown_from(root: Id, terrain: &Terrain, n: usize, random: Random) -> Self {
        let mut walker = Self {
            tree: Tree::new(&terrain.food, root),
            market: Market { wanted: n, price: 0.0, strictness: 0.0 },
            random,
            work: (10 * n + terrain.food.len() / 4) as u64,
            roster: Roster { foods: Vec::new(), is_listed: vec![false; terrain.food.len()], turn: 0 },
            slack: Slack::default(),
            climb: Climb::default(),
            clump: Vec::new(),
        };
        let mut in_reach = BinaryHeap::from([Reverse((0, root, root))]);
        while let Some(Reverse((_, to, from))) = in_reach.pop().filter(|_| walker.tree.totals.held < n) {
            if to != root && walker.tree[to].is_in_tree {
                continue;
            } else if to != root {
                walker.tree.add_food(to, from);
                walker.tree.commit();
            }
            walker.roster.enrol(to);
            let outside = terrain.near(to).iter().filter(|&&other| !walker.tree[other].is_in_tree);
            in_reach.extend(outside.map(|&other| Reverse((terrain.distance(to, other), other, to))));
        }
        for at in 0..n {
            walker.slack.0.push(walker.roster.foods[at]);
            walker.tighten();
            walker.tree.commit();
        }
        walker.market.open(walker.tree.totals.length);
        walker
    }

    /// Goes on from an earlier tree.
    pub fn resume(&mut self, tree: &Tree) {
        self.tree = tree.clone();
        self.market.open(tree.totals.length);
        tree.held_foods().for_each(|food| self.roster.enrol(food));
    }

    /// Tries one move.
    pub fn step(&mut self, terrain: &Terrain, heat: f32) {
        self.work += 3;
        let food = self.roster.next(&self.tree);
        let mut other = terrain.pick_near(food, &mut self.random);
        if self.random.one_in(6) {
            other = terrain.pick_near(other, &mut self.random);
        }
        let luck = heat * self.random.exponential();
        let is_choosing = self.market.wanted < terrain.food.len();
        if is_choosing {
            self.market.drift(self.tree.totals.held);
        }
        if !self.tree[other].is_in_tree {
            self.gather(terrain, [food, other], luck * self.market.price);
        } else if is_choosing && self.random.one_in(3) {
            self.shed(food, luck * self.market.price);
        } else {
            self.exchange(terrain, [food, other], luck * terrain.spacing[food as usize]);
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
