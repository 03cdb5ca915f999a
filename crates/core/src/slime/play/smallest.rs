//! Of all the smallest networks, one that holds the most of the cells that a player has drawn.
//!
//! This is Dreyfus and Wagner's recurrence on a grid, with no pruning. A cell weighs [`WEIGHT`], and a drawn
//! cell one less. No network here has as many cells as that, so the lightest is a smallest one, and among those
//! it holds the most drawn cells. It has exactly N foods, since one with more could lose a leaf.
//!
//! Moving each cell to the nearest cell of a box keeps a network connected. If the box holds the food and the
//! drawn cells, the network gets no heavier, so that box is all the grid we need. A smallest network loses no
//! cell when moved into the food's own box. If it went `k` cells past an edge and came back, `2k + 1` cells
//! would land on that edge. So a drawn cell further out than half of the edge can be left off the grid.

use std::cell::Cell as Slot;

use wide::u16x8;

use crate::slime::{Cell, Puzzle};

/// The most foods that the search takes.
pub const MAX_FOODS: usize = 10;
/// The longest side of a box around them.
pub const LONGEST_SIDE: usize = 16;

const WEIGHT: u16 = 256;
const UNREACHED: u16 = u16::MAX;
const LANES: usize = 8;

/// The lightest tree for each set of foods and each cell.
pub struct Table {
    /// The cell at index 0. The grid has a border of cells that are too heavy to use.
    origin: Cell,
    width: usize,
    weights: Vec<u16>,
    /// At `set * weights.len() + at`: the weight of the lightest tree on those foods and that cell, less the
    /// cell's own.
    trees: Vec<u16>,
    lightest: Lightest,
}

/// The lightest network: the tree on a set of foods and the cell of one more food.
#[derive(Clone, Copy)]
struct Lightest {
    weight: u16,
    set: usize,
    at: usize,
}

impl Table {
    /// `None` if the puzzle is too large.
    pub fn new(puzzle: &Puzzle, drawn: &[Cell]) -> Option<Self> {
        let food = puzzle.food();
        let first = food.first().copied().unwrap_or_default();
        let (low, high) = food.iter().fold((first, first), widened);
        if food.len() > MAX_FOODS || low.distance(high) as usize >= LONGEST_SIDE {
            return None;
        }
        let reach = low.distance(high) / 2;
        let is_near = |cell: &&Cell| {
            let nearest_in_box = Cell::new(cell.x.max(low.x).min(high.x), cell.y.max(low.y).min(high.y));
            cell.distance(nearest_in_box) <= reach
        };
        let (low, high) = drawn.iter().filter(is_near).fold((low, high), widened);

        // One column is the border on both sides, since the rows lie end to end.
        let (width, height) = ((high.x - low.x) as usize + 2, (high.y - low.y) as usize + 1);
        let area = (width * (height + 2) + 1).next_multiple_of(LANES);
        let mut weights = vec![UNREACHED; area];
        for row in 1..=height {
            weights[row * width + 1..][..width - 1].fill(WEIGHT);
        }
        let trees = vec![UNREACHED; area * count_sets(food)];
        let lightest = Lightest { weight: if puzzle.n() == 0 { 0 } else { UNREACHED }, set: 0, at: 0 };
        let mut table = Self { origin: low.step((-1, -1)), width, weights, trees, lightest };
        for &cell in drawn.iter().filter(is_near) {
            let at = table.index(cell);
            table.weights[at] = WEIGHT - 1;
        }
        table.fill(puzzle);
        Some(table)
    }

    /// How many cells a smallest network has.
    pub fn size(&self) -> usize {
        self.lightest.weight.div_ceil(WEIGHT).into()
    }

    /// How many cells it takes to join these N foods, given as one bit for each of `food`.
    pub fn size_on(&self, set: usize, food: &[Cell]) -> usize {
        let last = set.ilog2() as usize;
        let weight = self.tree_weight(set ^ (1 << last), self.index(food[last]));
        usize::from(weight.div_ceil(WEIGHT)) + 1
    }

    /// The cells of the lightest network.
    pub fn network(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        let Lightest { weight, set, at } = self.lightest;
        if weight > 0 {
            cells.push(self.cell(at));
            self.trace(set, at, &mut cells);
        }
        cells
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.y - self.origin.y) as usize * self.width + (cell.x - self.origin.x) as usize
    }

    fn cell(&self, at: usize) -> Cell {
        self.origin.step(((at % self.width) as i32, (at / self.width) as i32))
    }

    fn tree_weight(&self, set: usize, at: usize) -> u16 {
        self.trees[set * self.weights.len() + at]
    }

    /// Finds the trees on each set of fewer than N foods, and the lightest network.
    fn fill(&mut self, puzzle: &Puzzle) {
        let food = puzzle.food();
        let area = self.weights.len();
        for set in 0..count_sets(food) {
            let set_size = set.count_ones() as usize;
            if set_size >= puzzle.n() {
                continue;
            }
            if set_size == 1 {
                let at = self.index(food[set.ilog2() as usize]);
                self.trees[set * area + at] = 0;
            }
            let (smaller, rest) = self.trees.split_at_mut(set * area);
            let trees = &mut rest[..area];
            // Goes through each way to split the set in two, once.
            let mut part = set & set.wrapping_sub(1);
            while part > set ^ part {
                join(trees, &smaller[part * area..][..area], &smaller[(set ^ part) * area..][..area]);
                part = (part - 1) & set;
            }
            if set_size == 0 {
                trees.fill(0);
            }
            spread(trees, &self.weights, self.width);
            if set_size + 1 == puzzle.n() {
                let first_later = (usize::BITS - set.leading_zeros()) as usize;
                for &last in &food[first_later..] {
                    let at = self.index(last);
                    let weight = self.tree_weight(set, at).saturating_add(self.weights[at]);
                    if weight < self.lightest.weight {
                        self.lightest = Lightest { weight, set, at };
                    }
                }
            }
        }
    }

    /// Adds the cells of the lightest tree on `set` and `at`, all but `at` itself.
    fn trace(&self, set: usize, at: usize, cells: &mut Vec<Cell>) {
        let weight = self.tree_weight(set, at);
        if weight == 0 {
            return;
        }
        let splits = |&part: &usize| {
            part & set == part
                && self.tree_weight(part, at).saturating_add(self.tree_weight(set ^ part, at)) == weight
        };
        if let Some(part) = (1..set).find(splits) {
            self.trace(part, at, cells);
            return self.trace(set ^ part, at, cells);
        }
        // Straight steps come first, since a player would not zigzag for nothing.
        for direction in [0, 2, 4, 6, 1, 3, 5, 7] {
            let (dx, dy) = Cell::STEPS[direction];
            let next = at.wrapping_add_signed(dy as isize * self.width as isize + dx as isize);
            if self.tree_weight(set, next).saturating_add(self.weights[next]) == weight {
                cells.push(self.cell(next));
                return self.trace(set, next, cells);
            }
        }
    }
}

/// A network is a tree on N - 1 foods that reaches a later food, so the last food is in no set.
fn count_sets(food: &[Cell]) -> usize {
    (1 << food.len()) / 2
}

/// The corners of a box, moved so that it holds the cell too.
pub fn widened((low, high): (Cell, Cell), cell: &Cell) -> (Cell, Cell) {
    (Cell::new(low.x.min(cell.x), low.y.min(cell.y)), Cell::new(high.x.max(cell.x), high.y.max(cell.y)))
}

/// At each cell, tries the two trees that meet there.
fn join(trees: &mut [u16], left: &[u16], right: &[u16]) {
    let halves = left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0);
    for (tree, (&left, &right)) in trees.as_chunks_mut::<LANES>().0.iter_mut().zip(halves) {
        *tree = u16x8::new(*tree).min(u16x8::new(left).saturating_add(u16x8::new(right))).to_array();
    }
}

/// Extends the trees by paths: sweeps the grid forwards and backwards in turn, until a sweep changes nothing.
fn spread(trees: &mut [u16], weights: &[u16], width: usize) {
    let grid = Slot::from_mut(trees).as_slice_of_cells().iter().zip(weights);
    sweep(grid.clone(), width);
    while sweep(grid.clone().rev(), width) {
        if !sweep(grid.clone(), width) {
            break;
        }
    }
}

/// Tries each cell's tree from the four neighbours that come before it. Says whether any became lighter.
fn sweep<'a>(grid: impl Iterator<Item = (&'a Slot<u16>, &'a u16)> + Clone, width: usize) -> bool {
    // This runs `width - 1` cells ahead of `grid`, which therefore gives the last of the three neighbours above.
    let mut cells = grid.clone();
    cells.nth(width - 2);
    // The weight of the tree that comes by way of each neighbour.
    let mut beside = UNREACHED;
    let mut above_before = UNREACHED;
    let mut above = UNREACHED;
    let mut has_changed = false;
    for ((neighbour_tree, &neighbour_weight), (tree, &weight)) in grid.zip(cells) {
        let above_after = neighbour_tree.get().saturating_add(neighbour_weight);
        let lightest = tree.get().min(above_before).min(above).min(above_after).min(beside);
        has_changed |= tree.replace(lightest) != lightest;
        beside = lightest.saturating_add(weight);
        above_before = above;
        above = above_after;
    }
    has_changed
}
