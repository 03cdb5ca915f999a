//! What the exact search remembers of each set of foods: the cost of joining them to each point.

use rustc_hash::FxHashMap;
use wide::i16x8;

use super::hanan::{Cost, ENDLESS, LANES, Table, cost_at};
use super::level::{Entry, Level};

/// A set of foods, one bit each.
pub type Foods = u64;

/// A set whose subtrees may be part of a shortest tree.
pub struct Label {
    pub foods: Foods,
    /// The least cost in `costs`.
    pub least: Cost,
    /// At most this joins the foods to the rest of any tree that holds them, so no subtree may cost more.
    pub detour: Cost,
    /// The other foods, cheapest to join first, with what joining costs.
    pub exits: Vec<(Cost, u8)>,
    /// The costs from vector `first` on. All others are [`ENDLESS`].
    first: usize,
    costs: Box<Table>,
}

impl Label {
    /// Keeps the costs of `table` that are within `most`.
    pub fn new(foods: Foods, table: &mut Table, most: Cost, detour: Cost, exits: Vec<(Cost, u8)>) -> Self {
        let (most, endless) = (i16x8::splat(most), i16x8::splat(ENDLESS));
        let mut least = endless;
        for costs in table.iter_mut() {
            *costs = (*costs).max(costs.simd_gt(most) & endless);
            least = least.min(*costs);
        }
        let first = table.iter().position(|&costs| costs != endless).unwrap_or(0);
        let last = table.iter().rposition(|&costs| costs != endless).unwrap_or(0);
        Self { foods, least: least.reduce_min(), detour, exits, first, costs: table[first..=last].into() }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.costs) + size_of_val(&self.exits[..])
    }

    pub fn cost_at(&self, site: usize) -> Cost {
        cost_at(&self.costs, site.wrapping_sub(self.first * LANES))
    }

    /// The cost of joining this set to the rest of a tree that holds `inside` and leaves out `missing` foods.
    pub fn exit_cost(&self, inside: Foods, missing: usize) -> Cost {
        let mut to_pass = missing + 1;
        for &(cost, food) in &self.exits {
            to_pass -= (!inside >> food & 1) as usize;
            if to_pass == 0 {
                return cost;
            }
        }
        ENDLESS
    }

    /// Lowers `table` to the cost of forking into these two sets, and gives the number of vectors touched.
    pub fn fork_into(&self, other: &Self, table: &mut Table) -> usize {
        let first = self.first.max(other.first);
        let count =
            (self.first + self.costs.len()).min(other.first + other.costs.len()).saturating_sub(first);
        if count > 0 {
            let (ours, theirs) =
                (&self.costs[first - self.first..][..count], &other.costs[first - other.first..][..count]);
            let table = &mut table[first..][..count];
            for at in 0..count {
                table[at] = table[at].min(ours[at].saturating_add(theirs[at]));
            }
        }
        count
    }

    /// The least that this set and `table` cost together at one point.
    pub fn least_with(&self, table: &Table) -> Cost {
        let sums =
            self.costs.iter().zip(&table[self.first..]).map(|(&ours, &theirs)| ours.saturating_add(theirs));
        sums.fold(i16x8::splat(ENDLESS), i16x8::min).reduce_min()
    }
}

pub fn least_of(table: &Table) -> Cost {
    let mut least = i16x8::splat(ENDLESS);
    for &costs in table {
        least = least.min(costs);
    }
    least.reduce_min()
}

/// All labels so far, by the number of their foods.
#[derive(Default)]
pub struct Labels {
    pub all: Vec<Label>,
    /// From size 1.
    levels: Vec<Level>,
    by_foods: FxHashMap<Foods, u32>,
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
        let entry =
            |(label, index): (&Label, u32)| Entry { foods: label.foods, least: label.least.into(), index };
        self.levels.push(Level::new(&self.all.iter().zip(0..).skip(start).map(entry).collect::<Vec<_>>()));
    }

    pub fn level(&self, size: usize) -> &Level {
        &self.levels[size - 1]
    }

    pub fn get(&self, foods: Foods) -> Option<&Label> {
        self.by_foods.get(&foods).map(|&index| &self.all[index as usize])
    }
}
