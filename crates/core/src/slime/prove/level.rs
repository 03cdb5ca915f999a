//! The sets of one size, cheapest first, with an index that finds those which share no food with another.

use wide::u64x8;

use super::labels::Foods;
use crate::order::ascending;

/// The entries that one vector has bits for.
const RUN: usize = 512;

/// Enough of a label to rule out most pairs without touching it.
#[derive(Clone, Copy)]
pub struct Entry {
    pub foods: Foods,
    pub least: i32,
    pub index: u32,
}

pub struct Level {
    pub entries: Vec<Entry>,
    /// For each run of entries and each food, a bit for each entry that holds the food.
    holders: Vec<[u64x8; Foods::BITS as usize]>,
}

impl Level {
    pub fn new(unsorted: &[Entry]) -> Self {
        let order = ascending(unsorted.iter().map(|entry| entry.least.into()));
        let entries: Vec<Entry> = order.into_iter().map(|at| unsorted[at]).collect();
        let mut holders = vec![[u64x8::ZERO; _]; entries.len().div_ceil(RUN)];
        for (at, entry) in entries.iter().enumerate() {
            ones(entry.foods)
                .for_each(|food| holders[at / RUN][food].as_mut_array()[at % RUN / 64] |= 1 << (at % 64));
        }
        Self { entries, holders }
    }

    /// Visits the entries that avoid `foods` and cost at most `most`, cheapest first, while `visit` says
    /// to go on. Gives the work done.
    #[inline(always)]
    pub fn visit_disjoint(&self, foods: Foods, most: i32, mut visit: impl FnMut(Entry) -> bool) -> u64 {
        for (run, holders) in self.holders.iter().enumerate() {
            let (entries, mut clashes) = (&self.entries[RUN * run..], u64x8::ZERO);
            for food in ones(foods) {
                clashes |= holders[food];
            }
            if entries[0].least > most {
                return 2 * run as u64;
            } else if clashes == !u64x8::ZERO {
                continue;
            }
            for (word, &bits) in clashes.as_array().iter().enumerate() {
                for at in ones(!bits) {
                    if !entries.get(64 * word + at).is_some_and(|&entry| entry.least <= most && visit(entry))
                    {
                        return 2 * run as u64;
                    }
                }
            }
        }
        2 * self.holders.len() as u64
    }
}

/// The positions of the set bits.
#[inline(always)]
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let at = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(at)
    })
}
