//! What the exact search remembers of each set of foods: the cost of joining them to each site.

use rustc_hash::FxHashMap;
use wide::i16x8;

use super::hanan::{Cost, INFINITE, LANES, Table, cost_at};
use super::level::{Entry, Level};

/// A set of foods, one bit each.
pub type FoodSet = u64;

/// A set whose subtrees may be part of a shortest tree.
pub struct Label {
    pub foods: FoodSet,
    /// The least cost in `costs`.
    pub min_cost: Cost,
    /// The foods can be joined to the rest of any tree that holds them for this much, so no subtree may cost more.
    pub rejoin_cost: Cost,
    /// The cost of joining each other food to the set, and that food's number, cheapest first.
    pub exits: Vec<(Cost, u8)>,
    /// `costs` is the stretch of a table that starts at this vector. All costs outside it are [`INFINITE`].
    first: usize,
    costs: Box<Table>,
}

impl Label {
    /// Keeps the costs of `table` that are within `max_cost`.
    pub fn new(
        foods: FoodSet,
        table: &mut Table,
        max_cost: Cost,
        rejoin_cost: Cost,
        exits: Vec<(Cost, u8)>,
    ) -> Self {
        let max_cost = i16x8::splat(max_cost);
        let infinite = i16x8::splat(INFINITE);
        let mut min_cost = infinite;
        for costs in table.iter_mut() {
            // A cost over the limit becomes infinite.
            *costs = (*costs).max(costs.simd_gt(max_cost) & infinite);
            min_cost = min_cost.min(*costs);
        }
        let first = table.iter().position(|&costs| costs != infinite).unwrap_or(0);
        let last = table.iter().rposition(|&costs| costs != infinite).unwrap_or(0);
        Self {
            foods,
            min_cost: min_cost.reduce_min(),
            rejoin_cost,
            exits,
            first,
            costs: table[first..=last].into(),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.costs) + size_of_val(&self.exits[..])
    }

    pub fn cost_at(&self, site: usize) -> Cost {
        cost_at(&self.costs, site.wrapping_sub(self.first * LANES))
    }

    /// The cost of joining this set to the rest of a tree that holds `inside` and leaves out `left_out` foods.
    /// Of the cheapest `left_out + 1` exits to foods that are not `inside`, that tree holds at least one.
    pub fn exit_cost(&self, inside: FoodSet, left_out: usize) -> Cost {
        let mut exits_needed = left_out + 1;
        for &(cost, food) in &self.exits {
            let is_outside = inside >> food & 1 == 0;
            exits_needed -= usize::from(is_outside);
            if exits_needed == 0 {
                return cost;
            }
        }
        INFINITE
    }

    /// Lowers `table` to the cost of forking into these two sets, and gives the number of vectors touched.
    pub fn fork_into(&self, other: &Self, table: &mut Table) -> usize {
        let first = self.first.max(other.first);
        let end = (self.first + self.costs.len()).min(other.first + other.costs.len());
        let count = end.saturating_sub(first);
        if count > 0 {
            let ours = &self.costs[first - self.first..][..count];
            let theirs = &other.costs[first - other.first..][..count];
            let table = &mut table[first..][..count];
            for at in 0..count {
                table[at] = table[at].min(ours[at].saturating_add(theirs[at]));
            }
        }
        count
    }

    /// The least that this set and `table` cost together at one site.
    pub fn min_cost_with(&self, table: &Table) -> Cost {
        let sums =
            self.costs.iter().zip(&table[self.first..]).map(|(&ours, &theirs)| ours.saturating_add(theirs));
        sums.fold(i16x8::splat(INFINITE), i16x8::min).reduce_min()
    }
}

pub fn min_cost_of(table: &Table) -> Cost {
    let mut min_cost = i16x8::splat(INFINITE);
    for &costs in table {
        min_cost = min_cost.min(costs);
    }
    min_cost.reduce_min()
}

/// All labels so far, by the number of their foods.
#[derive(Default)]
pub struct Labels {
    pub all: Vec<Label>,
    /// The level of each size, from size 1.
    levels: Vec<Level>,
    by_foods: FxHashMap<FoodSet, u32>,
    pub bytes: usize,
}

impl Labels {
    pub fn push(&mut self, label: Label) {
        self.bytes += label.bytes();
        self.by_foods.insert(label.foods, self.all.len() as u32);
        self.all.push(label);
    }

    /// Makes a level of the labels that were pushed since the last one.
    pub fn close_level(&mut self) {
        let start = self.levels.iter().map(|level| level.entries.len()).sum();
        let entry = |(label, index): (&Label, u32)| Entry {
            foods: label.foods,
            min_cost: label.min_cost.into(),
            index,
        };
        let entries: Vec<Entry> = self.all.iter().zip(0..).skip(start).map(entry).collect();
        self.levels.push(Level::new(&entries));
    }

    pub fn level(&self, size: usize) -> &Level {
        &self.levels[size - 1]
    }

    pub fn get(&self, foods: FoodSet) -> Option<&Label> {
        self.by_foods.get(&foods).map(|&index| &self.all[index as usize])
    }
}
