//! The sets of the current size that are the union of two smaller labels, each with every such pair of labels.

use rustc_hash::FxHashMap;

use super::labels::FoodSet;
use super::level::Entry;

const NONE: u32 = u32::MAX;

pub struct Candidate {
    pub foods: FoodSet,
    /// No subtree on these foods costs less.
    pub min_cost: i32,
    /// The head of its linked list of splits.
    last_split: u32,
}

/// A pair of labels that make up a candidate.
struct Split {
    labels: [u32; 2],
    previous: u32,
}

#[derive(Default)]
pub struct Candidates {
    pub pending: Vec<Candidate>,
    by_foods: FxHashMap<FoodSet, u32>,
    splits: Vec<Split>,
}

impl Candidates {
    #[inline(always)]
    pub fn propose(&mut self, a: Entry, b: Entry) {
        let foods = a.foods | b.foods;
        let index = *self.by_foods.entry(foods).or_insert_with(|| {
            self.pending.push(Candidate { foods, min_cost: i32::MAX, last_split: NONE });
            self.pending.len() as u32 - 1
        });
        let candidate = &mut self.pending[index as usize];
        candidate.min_cost = candidate.min_cost.min(a.min_cost + b.min_cost);
        let previous = std::mem::replace(&mut candidate.last_split, self.splits.len() as u32);
        self.splits.push(Split { labels: [a.index, b.index], previous });
    }

    /// The labels of each way to split a candidate.
    pub fn splits(&self, candidate: &Candidate) -> impl Iterator<Item = [u32; 2]> {
        let split = |index: u32| self.splits.get(index as usize);
        std::iter::successors(split(candidate.last_split), move |last| split(last.previous))
            .map(|split| split.labels)
    }

    pub fn clear(&mut self) {
        self.by_foods.clear();
        self.splits.clear();
    }

    pub fn bytes(&self) -> usize {
        // The candidates count twice, for the map that finds them.
        self.splits.capacity() * size_of::<Split>() + 2 * self.pending.capacity() * size_of::<Candidate>()
    }
}
