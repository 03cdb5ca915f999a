//! Draws connections as cells, skipping the stretches that pass nothing.
//!
//! A straight stretch with no food on it and no other cell beside it stays or goes as a whole when the
//! network is trimmed, so its two ends can stand for it. To find such stretches the plane is cut into
//! squares. Each food and each straight run claims every square that it is in or beside, and a square
//! with one claim holds only that.

use super::cell_index::{Bookmarks, CellIndex, NONE};
use crate::slime::Cell;

/// A square's side is two to this power.
const SQUARE_BITS: i32 = 4;
/// In place of a run's number, for a square with food or more than one claim.
const SHARED: u32 = NONE - 1;
/// Under this many cells to a food or connection, too little can be skipped to pay for the claims.
const SPARSE: u64 = 24;

pub struct Layout {
    /// It may list a cell twice.
    pub cells: Vec<Cell>,
    /// In the order of their cells.
    pub skips: Vec<Skip>,
    /// There are no more cells than this, with those that were skipped.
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
    /// Each connection runs diagonally, then straight. `length` is that of them all.
    pub fn new(connections: &[[Cell; 2]], length: u64, food: &[Cell]) -> Self {
        let runs = runs_of(connections);
        let mut layout = Self { cells: Vec::new(), skips: Vec::new(), size: length as usize + 1 };
        let is_sparse = length > SPARSE * (connections.len() + food.len()) as u64;
        let claims = is_sparse.then(|| claims(&runs, food, layout.size));
        let mut bookmarks = Bookmarks::default();
        for (run, number) in runs.iter().zip(0..) {
            let (mut at, mut is_skipping) = (0, false);
            while at <= run.steps {
                let (first, last) = (at, if is_sparse { run.last_in_square(at) } else { run.steps });
                let is_alone = (first < last || is_skipping)
                    && claims
                        .as_ref()
                        .is_some_and(|it| it.get(square(run.cell(at)), &mut bookmarks) == number);
                let from = run.cell(first);
                if is_alone && is_skipping {
                    layout.cells.pop();
                } else {
                    push_line(
                        &mut layout.cells,
                        from,
                        run.direction,
                        if is_alone { 1 } else { last - first + 1 },
                    );
                }
                if is_alone {
                    layout.cells.push(run.cell(last));
                }
                if is_alone && !is_skipping {
                    layout.skips.push(Skip { from, direction: run.direction });
                }
                (at, is_skipping) = (last + 1, is_alone);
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
    let (mut claims, mut bookmarks) = (CellIndex::with_room_for(size >> SQUARE_BITS), Bookmarks::default());
    let mut claim = |a: Cell, b: Cell, number: u32| {
        let low = square(Cell::new(a.x.min(b.x) - 1, a.y.min(b.y) - 1));
        let high = square(Cell::new(a.x.max(b.x) + 1, a.y.max(b.y) + 1));
        for x in low.x..high.x + 1 {
            for y in low.y..high.y + 1 {
                let claim = claims.entry(Cell::new(x, y), &mut bookmarks);
                *claim = if *claim == NONE || *claim == number { number } else { SHARED };
            }
        }
    };
    food.iter().for_each(|&cell| claim(cell, cell, SHARED));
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
        let room = |place: i32, step: i32| match step {
            0 => EDGE,
            1 => !place & EDGE,
            _ => place & EDGE,
        };
        let (Cell { x, y }, (dx, dy)) = (self.cell(at), Cell::STEPS[self.direction]);
        (at + room(x, dx).min(room(y, dy))).min(self.steps)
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
