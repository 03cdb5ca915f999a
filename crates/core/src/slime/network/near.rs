//! The sparse graph as a list of neighbours for each food.

use super::Edge;
use crate::slime::Cell;

pub struct NearFoods {
    pub food: Vec<Cell>,
    /// All the lists, end to end.
    lists: Vec<u32>,
    /// Where each food's list begins.
    starts: Vec<u32>,
}

impl NearFoods {
    /// `edges` are shortest first, and so is each list.
    pub fn new(food: &[Cell], edges: &[Edge]) -> Self {
        let mut starts = vec![0; food.len() + 1];
        for &Edge { ends: [a, b], .. } in edges {
            starts[a] += 1;
            starts[b] += 1;
        }
        for at in 1..starts.len() {
            starts[at] += starts[at - 1];
        }
        // Each of `starts` is at the end of its list, and moves to the start as the list is filled backwards.
        let mut lists = vec![0; 2 * edges.len()];
        for &Edge { ends: [a, b], .. } in edges.iter().rev() {
            for (from, to) in [(a, b), (b, a)] {
                starts[from] -= 1;
                lists[starts[from] as usize] = to as u32;
            }
        }
        Self { food: food.to_vec(), lists, starts }
    }

    #[inline(always)]
    pub fn of(&self, food: u32) -> &[u32] {
        &self.lists[self.starts[food as usize] as usize..self.starts[food as usize + 1] as usize]
    }

    #[inline(always)]
    pub fn distance(&self, a: u32, b: u32) -> u32 {
        self.food[a as usize].distance(self.food[b as usize])
    }

    /// The mean distance to the three nearest of a food's neighbours.
    pub fn spacing(&self, food: u32) -> f32 {
        let nearest = &self.of(food)[..self.of(food).len().min(3)];
        nearest.iter().map(|&other| self.distance(food, other) as f32).sum::<f32>() / nearest.len() as f32
    }
}
