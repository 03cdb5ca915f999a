//! Wrong slime programs.

use fairway_core::Rule;
use fairway_core::slime::{Cell, Puzzle, Search, check};

use super::Suites;
use crate::promises;

/// The next step of a path, given how far it still has to go along x and y.
type Step = fn(i32, i32) -> (i32, i32);
/// The sort key by which cells are tried for pruning, given a cell and when it was drawn.
type Order = fn(Cell, i32) -> (i32, i32);

const DIAGONAL: Step = |dx, dy| (dx.signum(), dy.signum());
const X_FIRST: Step = |dx, dy| if dx == 0 { (0, dy.signum()) } else { (dx.signum(), 0) };
const Y_FIRST: Step = |dx, dy| if dy == 0 { (dx.signum(), 0) } else { (0, dy.signum()) };
const AS_DRAWN: Order = |_, drawn| (drawn, 0);
const SORTED: [Order; 4] = [|c, _| (c.x, c.y), |c, _| (-c.x, -c.y), |c, _| (c.y, c.x), |c, _| (-c.y, -c.x)];

/// Where the path to each food starts.
#[derive(Clone, Copy, Debug)]
enum Start {
    LastFood,
    FirstFood,
    NearestCell,
}

/// Walks to each food in turn until the network has N foods.
fn paths(puzzle: &Puzzle, start: Start, step: Step) -> Vec<Cell> {
    let food = puzzle.food();
    let mut cells = food[..puzzle.n().min(1)].to_vec();
    let mut foods_reached = cells.len();
    for (&previous, &target) in food.iter().zip(food.iter().skip(1)) {
        let mut cell = match start {
            Start::LastFood => previous,
            Start::FirstFood => food[0],
            Start::NearestCell => {
                cells.iter().copied().min_by_key(|cell| cell.distance(target)).unwrap_or(previous)
            }
        };
        while cell != target && foods_reached < puzzle.n() {
            cell = cell.step(step(target.x - cell.x, target.y - cell.y));
            if !cells.contains(&cell) {
                cells.push(cell);
                if food.contains(&cell) {
                    foods_reached += 1;
                }
            }
        }
    }
    cells
}

/// Tries each cell that is not food, `passes` times over, and takes it out if the rest stay connected.
fn pruned(puzzle: &Puzzle, mut cells: Vec<Cell>, order: Order, passes: usize) -> Vec<Cell> {
    let mut tried: Vec<(Cell, i32)> = cells.iter().copied().zip(0..).collect();
    tried.retain(|(cell, _)| !puzzle.food().contains(cell));
    tried.sort_by_key(|&(cell, drawn)| order(cell, drawn));
    for _ in 0..passes {
        let before = cells.len();
        for (cell, _) in &tried {
            let rest: Vec<Cell> = cells.iter().copied().filter(|other| other != cell).collect();
            if !check(puzzle, &rest).broken_rules().contains(&Rule::Disconnected) {
                cells = rest;
            }
        }
        if cells.len() == before {
            break;
        }
    }
    cells
}

/// A right network for the food and N that a program believes it has.
fn network(food: &[Cell], n: usize) -> Vec<Cell> {
    let mut seen = Puzzle::new(food, 0).unwrap();
    seen.want_at_most(n);
    Search::new(seen).unwrap().solution().cells
}

fn right_answer(puzzle: &Puzzle) -> Vec<Cell> {
    network(puzzle.food(), puzzle.n())
}

/// The cases that catch these mistakes are the same on every seed, so a few seeds are enough.
fn few_suites() -> Suites<Puzzle> {
    let mut suites = Suites::new();
    suites.by_seed.truncate(3);
    suites
}

#[test]
fn the_cases_keep_the_promises_and_hold_the_examples() {
    let suites = Suites::<Puzzle>::new();
    assert!(suites.all().all(promises::slime));
    assert!(suites.all().all(|puzzle| right_answer(puzzle).len() <= 300));
    suites.assert_passes(right_answer);
    // The challenge's lists, by their length and their last food.
    let lists = [(1, 2, 3), (4, 1, 1), (5, 5, 5), (8, 3, 3), (16, -5, 2), (13, -3, 10), (18, 5, 5)];
    suites.assert_has_case("no food", |puzzle| puzzle.food().is_empty());
    for (len, x, y) in lists {
        for n in 0..=len {
            let is_list = |food: &[Cell]| food.len() == len && food[len - 1] == Cell::new(x, y);
            suites.assert_has_case(&format!("{n} of {len} foods"), |puzzle| {
                puzzle.n() == n && is_list(puzzle.food())
            });
        }
    }
}

#[test]
fn too_little_pruning_is_caught() {
    let suites = few_suites();
    suites.assert_passes(|puzzle| {
        pruned(puzzle, paths(puzzle, Start::LastFood, DIAGONAL), AS_DRAWN, usize::MAX)
    });
    for (name, step) in [("diagonal", DIAGONAL), ("x first", X_FIRST), ("y first", Y_FIRST)] {
        suites.assert_catches(&format!("{name}, one pass as drawn"), |puzzle| {
            pruned(puzzle, paths(puzzle, Start::LastFood, step), AS_DRAWN, 1)
        });
        for start in [Start::LastFood, Start::FirstFood, Start::NearestCell] {
            suites.assert_catches(&format!("{name} from {start:?}, no pruning"), |puzzle| {
                paths(puzzle, start, step)
            });
            for (index, order) in SORTED.into_iter().enumerate() {
                let mistake = format!("{name} from {start:?}, one pass in order {index}");
                suites
                    .assert_catches(&mistake, |puzzle| pruned(puzzle, paths(puzzle, start, step), order, 1));
            }
        }
    }
    for order in SORTED {
        suites.assert_catches("two passes", |puzzle| {
            pruned(puzzle, paths(puzzle, Start::LastFood, X_FIRST), order, 2)
        });
        suites.assert_catches("fills a square, and prunes it once", |puzzle| {
            let square = (0..49).map(|at| Cell::new(at / 7 - 3, at % 7 - 3)).collect::<Vec<_>>();
            let fits =
                puzzle.n() == puzzle.food().len() && puzzle.food().iter().all(|cell| square.contains(cell));
            if fits { pruned(puzzle, square, order, 1) } else { right_answer(puzzle) }
        });
    }
}

#[test]
fn bounded_grids_are_caught() {
    let suites = few_suites();
    let sides: [fn(&Cell) -> i32; 4] = [|c| c.x, |c| -c.x, |c| c.y, |c| -c.y];
    for (side, reach) in sides.into_iter().enumerate() {
        for bound in [0, 9, 15, 20, 32, 50, 99, 127, 255, 999, 1024, 32_767, 65_535] {
            suites.assert_catches(&format!("side {side} ends at {bound}"), |puzzle| {
                right_answer(puzzle).into_iter().filter(|cell| reach(cell) <= bound).collect()
            });
        }
        for size in [16, 32, 64, 99, 256] {
            suites.assert_catches(&format!("{size} cells from side {side}"), |puzzle| {
                let cells = right_answer(puzzle);
                let edge = cells.iter().map(reach).min().unwrap_or(0);
                cells.into_iter().filter(|cell| reach(cell) - edge < size).collect()
            });
        }
    }
}

#[test]
fn misread_food_and_counts_are_caught() {
    type Misread = fn(Cell) -> Cell;
    let suites = few_suites();
    let misreadings: [(&str, Misread); 4] = [
        ("swaps x and y", |c| Cell::new(c.y, c.x)),
        ("flips y", |c| Cell::new(c.x, -c.y)),
        ("drops minus signs", |c| Cell::new(c.x.abs(), c.y.abs())),
        ("reads one digit", |c| Cell::new(c.x % 10, c.y % 10)),
    ];
    for (mistake, misread) in misreadings {
        suites.assert_catches(mistake, |puzzle| {
            let food: Vec<Cell> = puzzle.food().iter().copied().map(misread).collect();
            network(&food, puzzle.n())
        });
    }
    for (n, taken) in [(0, 1), (0, usize::MAX), (1, 0), (1, 2), (2, usize::MAX)] {
        suites.assert_catches(&format!("{taken} for N = {n} among many"), |puzzle| {
            let is_misread = puzzle.n() == n && puzzle.food().len() > 4;
            network(puzzle.food(), if is_misread { taken } else { puzzle.n() })
        });
    }
    suites.assert_catches("the origin for N = 1", |puzzle| {
        if puzzle.n() == 1 { vec![Cell::default()] } else { right_answer(puzzle) }
    });
    suites.assert_catches("joins the first N", |puzzle| network(&puzzle.food()[..puzzle.n()], puzzle.n()));
    suites.assert_catches("joins the last N", |puzzle| {
        network(&puzzle.food()[puzzle.food().len() - puzzle.n()..], puzzle.n())
    });
    suites.assert_catches("tells cells apart by their joined digits", |puzzle| {
        let mut seen = std::collections::BTreeSet::new();
        right_answer(puzzle).into_iter().filter(|cell| seen.insert(format!("{}{}", cell.x, cell.y))).collect()
    });
}

#[test]
fn wrong_paths_are_caught() {
    let suites = few_suites();
    suites.assert_catches("lists a fork once for each path", |puzzle| {
        let mut cells = right_answer(puzzle);
        let is_fork = |cell: &&Cell| cells.iter().filter(|other| other.distance(**cell) == 1).count() > 2;
        cells.extend(cells.iter().find(is_fork).copied());
        cells
    });
    suites.assert_catches("thinks that corners do not touch", |puzzle| {
        let mut cells = right_answer(puzzle);
        let lacks_side = |cell: &&Cell| {
            let has = |step| cells.contains(&cell.step(step));
            has((1, 1)) && !has((1, 0)) && !has((0, 1))
        };
        cells.extend(cells.iter().find(lacks_side).map(|cell| cell.step((1, 0))));
        cells
    });
    suites.assert_catches("gives only the food", |puzzle| puzzle.food()[..puzzle.n()].to_vec());
}
