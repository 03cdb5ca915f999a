//! Compares a network with the spanning tree of its food.

use fairway_core::slime::{self, Cell, Comparison, Puzzle};
use proptest::prelude::*;

use crate::search::search_for;
use crate::strategies::{seeded, slime_puzzle};

/// The spanning tree's cells and the forks, for all of the food and a right network.
fn compared(food: &str, network: &str) -> (usize, Vec<(i32, i32)>) {
    let mut puzzle = slime::read(food.into(), "0".into()).unwrap().value;
    puzzle.want_at_most(usize::MAX);
    let cells = slime::read_answer(&puzzle, network.into()).unwrap().value;
    assert_eq!(slime::check(&puzzle, &cells).faults, []);
    let Comparison { tree_cells, forks, .. } = Comparison::new(puzzle.food(), &cells);
    (tree_cells, forks.into_iter().map(Into::into).collect())
}

#[test]
fn a_fork_is_marked_once_however_wide_it_is() {
    assert_eq!(compared("0,0 4,0 2,4", "0,0 1,1 2,2 3,1 4,0 2,3 2,4"), (9, vec![(2, 2)]));
    let (tree_cells, forks) = compared(
        "-4,-4 5,-4 -4,5",
        "-4,-4 -3,-3 -2,-2 -1,-1 0,0 1,0 2,-1 3,-2 4,-3 5,-4 0,1 -1,2 -2,3 -3,4 -4,5",
    );
    assert_eq!((tree_cells, forks.len()), (19, 1));
}

#[test]
fn a_fork_that_saves_nothing_is_not_marked() {
    // The second fork, at (10, 0), has a twig that the tree would not need.
    let food = "0,0 4,0 2,4 8,0 12,0 10,1";
    let network = "0,0 1,1 2,2 3,1 4,0 2,3 2,4 5,0 6,0 7,0 8,0 9,-1 10,0 11,-1 12,0 10,1";
    assert_eq!(compared(food, network), (17, vec![(2, 2)]));
    assert_eq!(compared("0,0 3,0", "0,0 1,0 2,0 3,0"), (4, vec![]));
}

/// The cells of a minimum spanning tree, by Prim's algorithm on every pair.
fn spanning_cells(mut food: Vec<Cell>) -> usize {
    let mut joined: Vec<Cell> = food.pop().into_iter().collect();
    let mut cells = joined.len();
    while !food.is_empty() {
        let gap = |at: usize| joined.iter().map(|other| other.distance(food[at])).min().unwrap();
        let nearest = (0..food.len()).min_by_key(|&at| gap(at)).unwrap();
        cells += gap(nearest) as usize;
        joined.push(food.swap_remove(nearest));
    }
    cells
}

fn eaten(puzzle: &Puzzle, cells: &[Cell]) -> Vec<Cell> {
    puzzle.food().iter().copied().filter(|food| cells.contains(food)).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_tree_is_the_least_and_every_saving_has_a_fork(puzzle in slime_puzzle(&[5, 9, 14, 60], 40)) {
        let cells = search_for(&puzzle, 3).solution().cells;
        let Comparison { edges, tree_cells, forks } = Comparison::new(puzzle.food(), &cells);
        prop_assert_eq!(tree_cells, spanning_cells(eaten(&puzzle, &cells)));
        prop_assert_eq!(tree_cells, Comparison::count_tree_cells(puzzle.food(), &cells));
        prop_assert_eq!(edges.len(), puzzle.n().saturating_sub(1));
        prop_assert_eq!(forks.is_empty(), cells.len() >= tree_cells);
        prop_assert!(forks.iter().all(|fork| cells.contains(fork) && !puzzle.food().contains(fork)));
    }
}
