//! The sets of one size, cheapest first, with an index that finds those which share no food with another.

use wide::u64x8;

use super::labels::FoodSet;
use crate::order::ascending;

/// Entries are indexed in blocks of this many, which is the number of bits in a vector.
const BLOCK: usize = 512;

/// Enough of a label to rule out most pairs without touching it.
#[derive(Clone, Copy)]
pub struct Entry {
    pub foods: FoodSet,
    pub min_cost: i32,
    /// The label's position in `Labels::all`.
    pub index: u32,
}

pub struct Level {
    pub entries: Vec<Entry>,
    /// For each block of entries and each food, a bit for each entry that holds the food.
    holders: Vec<[u64x8; FoodSet::BITS as usize]>,
}

impl Level {
    pub fn new(unsorted: &[Entry]) -> Self {
        let order = ascending(unsorted.iter().map(|entry| entry.min_cost.into()));
        let entries: Vec<Entry> = order.into_iter().map(|at| unsorted[at]).collect();
        let mut holders = vec![[u64x8::ZERO; _]; entries.len().div_ceil(BLOCK)];
        for (at, entry) in entries.iter().enumerate() {
            for food in set_bits(entry.foods) {
                let words = holders[at / BLOCK][food].as_mut_array();
                words[at % BLOCK / 64] |= 1 << (at % 64);
            }
        }
        Self { entries, holders }
    }

    /// Visits the entries that avoid `foods` and cost at most `max_cost`, cheapest first, while `visit` says
    /// to go on. Gives the work done.
    #[inline(always)]
    pub fn visit_disjoint(&self, foods: FoodSet, max_cost: i32, mut visit: impl FnMut(Entry) -> bool) -> u64 {
        for (block, holders) in self.holders.iter().enumerate() {
            let entries = &self.entries[BLOCK * block..];
            let work = 2 * block as u64;
            let mut overlapping = u64x8::ZERO;
            for food in set_bits(foods) {
                overlapping |= holders[food];
            }
            if entries[0].min_cost > max_cost {
                return work;
            }
            if overlapping == !u64x8::ZERO {
                continue;
            }
            for (word, &bits) in overlapping.as_array().iter().enumerate() {
                for at in set_bits(!bits) {
                    let should_go_on = match entries.get(64 * word + at) {
                        Some(&entry) if entry.min_cost <= max_cost => visit(entry),
                        _ => false,
                    };
                    if !should_go_on {
                        return work;
                    }
                }
            }
        }
        2 * self.holders.len() as u64
    }
}

/// The positions of the set bits.
#[inline(always)]
fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let at = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(at)
    })
}
