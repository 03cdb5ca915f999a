//! The foods that moves start from, each in turn.

use super::tree::{Id, Tree};

/// Foods take turns in about the order that they were added, which keeps near ones together in the cache.
#[derive(Clone)]
pub struct FoodQueue {
    pub foods: Vec<Id>,
    is_queued: Vec<bool>,
    /// The position in `foods` of the one that had the last turn.
    turn: usize,
}

impl FoodQueue {
    pub fn new(food_count: usize) -> Self {
        Self { foods: Vec::new(), is_queued: vec![false; food_count], turn: 0 }
    }

    pub fn add(&mut self, food: Id) {
        if !self.is_queued[food as usize] {
            self.is_queued[food as usize] = true;
            self.foods.push(food);
        }
    }

    pub fn clear(&mut self) {
        self.foods.clear();
        self.is_queued.fill(false);
    }

    /// A food that has left the tree is removed from the queue when its turn comes, unless the tree `needs_more`
    /// foods. It may then be the only one left to add, and moves that start from other foods seldom pick it.
    #[inline(always)]
    pub fn next(&mut self, tree: &Tree, needs_more: bool) -> Id {
        loop {
            self.turn = if self.turn + 1 < self.foods.len() { self.turn + 1 } else { 0 };
            let food = self.foods[self.turn];
            if tree[food].is_in_tree || needs_more {
                return food;
            }
            self.is_queued[food as usize] = false;
            self.foods.swap_remove(self.turn);
        }
    }
}
