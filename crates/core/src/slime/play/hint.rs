//! The next move in a dish.
//!
//! The target is a smallest network that holds as many of the drawn cells as any does. So a removal is asked for
//! only if no smallest network holds them all, and no other target needs fewer. Each move leaves the drawing
//! one move nearer to that target, and the next target is no further away, so the hints never go in circles.

use super::smallest::{LONGEST_SIDE, MAX_FOODS, Table};
use crate::hint::{Action, Hint, rectangle};
use crate::message::{Advice, Problem};
use crate::slime::{Adjacency, Cell, Puzzle, check};
use crate::{Field, InputError};

/// On a puzzle that is too large for the exact search, the target is `ours`.
pub fn hint(puzzle: &Puzzle, drawn: &[Cell], ours: Option<&[Cell]>) -> Result<Option<Hint>, InputError> {
    if let Some(table) = Table::new(puzzle, drawn) {
        return Ok(hint_towards(&table.network(), puzzle, drawn, true));
    }
    let too_large = Problem::TooLargeToHint { foods: MAX_FOODS, side: LONGEST_SIDE };
    let ours = ours.ok_or(InputError::new(Field::Food, too_large))?;
    let is_as_good = drawn.len() <= ours.len() && check(puzzle, drawn).ok;
    Ok(if is_as_good { None } else { hint_towards(ours, puzzle, drawn, false) })
}

fn hint_towards(target: &[Cell], puzzle: &Puzzle, drawn: &[Cell], is_exact: bool) -> Option<Hint> {
    let network = Adjacency::new(target);
    // The latest stray cell is the likeliest to be a loose end, so removing it leaves the drawing whole.
    let (action, cell, advice) = match drawn.iter().rfind(|&&cell| network.position(cell).is_none()) {
        Some(&cell) if !is_exact => (Action::Remove, cell, Advice::NotInOurs {}),
        Some(&cell) if puzzle.food().contains(&cell) => (Action::Remove, cell, Advice::LeaveOat {}),
        Some(&cell) => (Action::Remove, cell, Advice::WastedCell {}),
        None => {
            let target =
                Target { is_drawn: network.flags(drawn), is_food: network.flags(puzzle.food()), network };
            // A fork is what a player is least likely to find. On a large board it could be far out of sight.
            let fork = if is_exact { target.missing_fork() } else { None };
            let at = fork.or_else(|| target.next_cell(drawn))?;
            (Action::Add, target.network.cells[at], target.reason_for(at))
        }
    };
    // The cell is on the rim of a 3x3 block, at a place that varies from cell to cell.
    let hash = cell.x.wrapping_mul(3) ^ cell.y.wrapping_mul(5);
    let middle = cell.step(Cell::STEPS[hash as usize % 8]);
    let look = rectangle(middle.step((-1, -1)).into(), (3, 3));
    Some(Hint { is_exact, ..Hint::new(action, cell.into(), look, advice) })
}

/// A network that holds all the drawn cells.
struct Target {
    network: Adjacency,
    is_drawn: Vec<bool>,
    is_food: Vec<bool>,
}

impl Target {
    fn missing_fork(&self) -> Option<usize> {
        self.first_missing(|at| !self.is_food[at] && self.is_fork(at))
    }

    /// A missing neighbour of the latest drawn cell that has one, or a food if nothing is drawn.
    fn next_cell(&self, drawn: &[Cell]) -> Option<usize> {
        for &cell in drawn.iter().rev() {
            let next = self.network.neighbours(self.network.position(cell)?).find(|&at| !self.is_drawn[at]);
            if next.is_some() {
                return next;
            }
        }
        self.first_missing(|at| self.is_food[at])
    }

    fn first_missing(&self, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        self.network.as_listed.iter().copied().find(|&at| !self.is_drawn[at] && is_wanted(at))
    }

    fn reason_for(&self, cell: usize) -> Advice {
        if self.is_food[cell] {
            return Advice::TakeOat {};
        }
        if self.is_fork(cell) {
            return Advice::ForkHere {};
        }
        // Follows the branch away from the drawing, to the first food or fork.
        let mut is_passed = vec![false; self.is_food.len()];
        for at in self.network.neighbours(cell) {
            is_passed[at] = self.is_drawn[at];
        }
        let mut at = cell;
        loop {
            is_passed[at] = true;
            let Some(next) = self.network.neighbours(at).find(|&next| !is_passed[next]) else {
                return Advice::CloseGap {};
            };
            if self.is_food[next] || self.is_fork(next) {
                let (from, to) = (self.network.cells[cell], self.network.cells[next]);
                let steps = from.distance(to) as usize;
                let direction = compass_point(from, to).into();
                return if self.is_food[next] {
                    Advice::TowardsOat { steps, direction }
                } else {
                    Advice::TowardsFork { steps, direction }
                };
            }
            at = next;
        }
    }

    /// Whether three branches meet here. Neighbours that touch each other are one branch.
    fn is_fork(&self, at: usize) -> bool {
        const CORNERS: u8 = 0b1010_1010;
        let around = self.network.directions(at);
        // Two sides touch across the corner between them. With that corner filled in,
        // each branch is one run of bits.
        let filled = around | (around.rotate_left(1) & around.rotate_right(1) & CORNERS);
        let run_starts = filled & !filled.rotate_left(1);
        run_starts.count_ones() >= 3
    }
}

/// The way from one cell to another, with north up. An axis counts if it has at least half of the distance.
fn compass_point(from: Cell, to: Cell) -> &'static str {
    const POINTS: [[&str; 3]; 3] =
        [["south-west", "south", "south-east"], ["west", "", "east"], ["north-west", "north", "north-east"]];
    let half = from.distance(to).div_ceil(2);
    let side = |from: i32, to: i32| {
        if from.abs_diff(to) < half {
            1
        } else if to > from {
            2
        } else {
            0
        }
    };
    POINTS[side(from.y, to.y)][side(from.x, to.x)]
}
