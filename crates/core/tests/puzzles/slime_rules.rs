//! The slime's rules word for word, however slow. The real code is compared with these.

use fairway_core::slime::{Cell, Puzzle};

pub fn is_connected(cells: &[Cell]) -> bool {
    let mut reached: Vec<Cell> = cells.iter().take(1).copied().collect();
    while let Some(&next) = cells
        .iter()
        .find(|cell| !reached.contains(cell) && reached.iter().any(|near| near.distance(**cell) == 1))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

pub fn joins_n_foods(puzzle: &Puzzle, cells: &[Cell]) -> bool {
    cells.iter().filter(|cell| puzzle.food().contains(cell)).count() == puzzle.n() && is_connected(cells)
}

pub fn removable(puzzle: &Puzzle, cells: &[Cell]) -> Vec<(i32, i32)> {
    let can_go = |at: &usize| joins_n_foods(puzzle, &[&cells[..*at], &cells[at + 1..]].concat());
    (0..cells.len()).filter(can_go).map(|at| cells[at].into()).collect()
}

/// The fewest cells, by trying every set of cells in the 4x4 square around the origin.
pub fn fewest_by_brute_force(puzzle: &Puzzle) -> usize {
    let square: Vec<Cell> = (0..16).map(|at| Cell::new(at % 4 - 2, at / 4 - 2)).collect();
    let chosen =
        |set: u32| -> Vec<Cell> { (0..16).filter(|at| set >> at & 1 == 1).map(|at| square[at]).collect() };
    let food: u32 = (0..16).filter(|&at| puzzle.food().contains(&square[at])).map(|at| 1 << at).sum();
    let fits = |size, set: u32| {
        set.count_ones() == size
            && (set & food).count_ones() as usize == puzzle.n()
            && is_connected(&chosen(set))
    };
    (0..=16).find(|&size| (0..1 << 16).any(|set| fits(size, set))).unwrap() as usize
}
