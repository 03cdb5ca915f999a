//! Draws connections as cells, skipping the stretches that pass nothing.
//!
//! A straight stretch with no food on it and no other cell beside it stays or goes as a whole when the
//! network is trimmed, so its two ends can stand for it. To find such stretches the plane is cut into
//! squares. Each food and each straight run claims every square that it is in or beside, and a square
//! with one claim holds nothing but that food or run.

use super::cell_index::{CellIndex, NONE, TileCache};
use crate::slime::Cell;

/// A square's side is two to this power.
const SQUARE_BITS: i32 = 4;
/// Stands in place of a run's number for a square with food, or with more than one claim.
const SHARED: u32 = NONE - 1;
/// With fewer cells than this for each food and connection, too little can be skipped to be worth finding the claims.
const SPARSE_CELLS: u64 = 24;

pub struct Layout {
    /// It may list a cell twice.
    pub cells: Vec<Cell>,
    /// In the order of their cells.
    pub skips: Vec<Skip>,
    /// An upper bound on the number of cells, including those that were skipped.
    pub size: usize,
}

/// A stretch from one cell of the layout to the next, in a direction of [`Cell::STEPS`].
pub struct Skip {
    pub from: Cell,
    pub direction: usize,
}

/// A straight line of `steps + 1` cells.
struct Run {
    from: Cell,
    direction: usize,
    steps: i32,
}

impl Layout {
    /// Each connection runs diagonally, then straight. `length` is their total length.
    pub fn new(connections: &[[Cell; 2]], length: u64, food: &[Cell]) -> Self {
        let runs = runs_of(connections);
        let mut layout = Self { cells: Vec::new(), skips: Vec::new(), size: length as usize + 1 };
        let is_sparse = length > SPARSE_CELLS * (connections.len() + food.len()) as u64;
        let claims = is_sparse.then(|| claims(&runs, food, layout.size));
        let mut cache = TileCache::default();
        for (run, number) in runs.iter().zip(0..) {
            let mut first = 0;
            let mut is_skipping = false;
            // Takes the run a square at a time, from step `first` to step `last`.
            while first <= run.steps {
                let last = if is_sparse { run.last_in_square(first) } else { run.steps };
                let from = run.cell(first);
                // A skip needs two different ends, so a single cell can extend one but not start one.
                let can_skip = (first < last || is_skipping)
                    && claims.as_ref().is_some_and(|claims| claims.get(square(from), &mut cache) == number);
                if can_skip {
                    if is_skipping {
                        // The far end of the skip moves on to `last`.
                        layout.cells.pop();
                    } else {
                        layout.cells.push(from);
                        layout.skips.push(Skip { from, direction: run.direction });
                    }
                    layout.cells.push(run.cell(last));
                } else {
                    push_line(&mut layout.cells, from, run.direction, last - first + 1);
                }
                first = last + 1;
                is_skipping = can_skip;
            }
        }
        layout
    }
}

fn runs_of(connections: &[[Cell; 2]]) -> Vec<Run> {
    let mut runs = Vec::with_capacity(2 * connections.len());
    for &[from, to] in connections {
        let diagonal = Run::towards(from, to, from.x.abs_diff(to.x).min(from.y.abs_diff(to.y)));
        let bend = diagonal.cell(diagonal.steps);
        if diagonal.steps > 0 {
            runs.push(Run { steps: diagonal.steps - 1, ..diagonal });
        }
        runs.push(Run::towards(bend, to, bend.distance(to)));
    }
    runs
}

/// For each square, the number of the only run that claims it.
fn claims(runs: &[Run], food: &[Cell], size: usize) -> CellIndex {
    let mut claims = CellIndex::with_capacity(size >> SQUARE_BITS);
    let mut cache = TileCache::default();
    let mut claim = |a: Cell, b: Cell, number: u32| {
        let low = square(Cell::new(a.x.min(b.x) - 1, a.y.min(b.y) - 1));
        let high = square(Cell::new(a.x.max(b.x) + 1, a.y.max(b.y) + 1));
        for x in low.x..high.x + 1 {
            for y in low.y..high.y + 1 {
                let claim = claims.entry(Cell::new(x, y), &mut cache);
                *claim = if *claim == NONE || *claim == number { number } else { SHARED };
            }
        }
    };
    for &cell in food {
        claim(cell, cell, SHARED);
    }
    for (run, number) in runs.iter().zip(0..) {
        let mut at = 0;
        while at <= run.steps {
            let last = run.last_in_square(at);
            claim(run.cell(at), run.cell(last), number);
            at = last + 1;
        }
    }
    claims
}

impl Run {
    fn towards(from: Cell, to: Cell, steps: u32) -> Self {
        let step = (to.x.cmp(&from.x) as i32, to.y.cmp(&from.y) as i32);
        let direction = Cell::STEPS.iter().position(|&other| other == step).unwrap_or(0);
        Self { from, direction, steps: steps as i32 }
    }

    fn cell(&self, at: i32) -> Cell {
        let (dx, dy) = Cell::STEPS[self.direction];
        self.from.step((dx * at, dy * at))
    }

    /// The last step that is in the same square as this one.
    fn last_in_square(&self, at: i32) -> i32 {
        const EDGE: i32 = (1 << SQUARE_BITS) - 1;
        let steps_to_edge = |coordinate: i32, step: i32| match step {
            0 => EDGE,
            1 => EDGE - (coordinate & EDGE),
            _ => coordinate & EDGE,
        };
        let Cell { x, y } = self.cell(at);
        let (dx, dy) = Cell::STEPS[self.direction];
        (at + steps_to_edge(x, dx).min(steps_to_edge(y, dy))).min(self.steps)
    }
}

/// Adds `count` cells in a line that starts at `cell`.
pub fn push_line(cells: &mut Vec<Cell>, mut cell: Cell, direction: usize, count: i32) {
    for _ in 0..count {
        cells.push(cell);
        cell = cell.step(Cell::STEPS[direction]);
    }
}

fn square(Cell { x, y }: Cell) -> Cell {
    Cell::new(x >> SQUARE_BITS, y >> SQUARE_BITS)
}
