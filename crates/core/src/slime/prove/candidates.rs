//! The sets of the size in hand that two smaller labels make up, each with all the ways that they do.

use rustc_hash::FxHashMap;

use super::labels::Foods;
use super::level::Entry;

const NONE: u32 = u32::MAX;

pub struct Candidate {
    pub foods: Foods,
    /// No subtree on these foods costs less.
    pub least: i32,
    last_split: u32,
}

struct Split {
    parts: [u32; 2],
    previous: u32,
}

#[derive(Default)]
pub struct Candidates {
    pub waiting: Vec<Candidate>,
    by_foods: FxHashMap<Foods, u32>,
    splits: Vec<Split>,
}

impl Candidates {
    #[inline(always)]
    pub fn propose(&mut self, a: Entry, b: Entry) {
        let foods = a.foods | b.foods;
        let index = *self.by_foods.entry(foods).or_insert_with(|| {
            self.waiting.push(Candidate { foods, least: i32::MAX, last_split: NONE });
            self.waiting.len() as u32 - 1
        });
        let candidate = &mut self.waiting[index as usize];
        candidate.least = candidate.least.min(a.least + b.least);
        let previous = std::mem::replace(&mut candidate.last_split, self.splits.len() as u32);
        self.splits.push(Split { parts: [a.index, b.index], previous });
    }

    /// The labels of each way to split a candidate.
    pub fn splits(&self, candidate: &Candidate) -> impl Iterator<Item = [u32; 2]> {
        let split = |index: u32| self.splits.get(index as usize);
        std::iter::successors(split(candidate.last_split), move |last| split(last.previous))
            .map(|split| split.parts)
    }

    pub fn clear(&mut self) {
        self.by_foods.clear();
        self.splits.clear();
    }

    pub fn bytes(&self) -> usize {
        // The candidates count twice, for the map that finds them.
        self.splits.capacity() * size_of::<Split>() + 2 * self.waiting.capacity() * size_of::<Candidate>()
    }
}
