//! The slime search beyond the sizes that brute force can reach.

use fairway_core::slime::{self, Cell, Puzzle, Search};
use proptest::prelude::*;

use crate::strategies::{seeded, slime_puzzle};

/// A search that has spent its budget in this many slices, or has ended sooner.
pub fn search_for(puzzle: &Puzzle, slices: u16) -> Search {
    let mut search = Search::new(puzzle.clone()).unwrap();
    for slice in 0..slices {
        if !search.advance(f32::from(slice) / f32::from(slices)) {
            break;
        }
    }
    search
}

#[test]
fn the_worked_examples_are_proven_at_every_n() {
    let examples: [(&str, &[usize]); 3] = [
        ("(0,0) (2,-1) (3,1) (0,4) (5,5)", &[0, 1, 3, 5, 8, 11]),
        (
            "(0,0) (20,0) (15,15) (-10,4) (-10,3) (0,-5) (7,6) (7,7) (8,8) (9,8) (10,-2) (-1,12) (-3,10)",
            &[0, 1, 2, 3, 4, 11, 14, 20, 22, 28, 33, 38, 45, 55],
        ),
        (
            "0,0 1,0 2,0 3,0 5,0 6,0 7,0 0,9 1,9 2,9 3,8 4,9 5,10 6,10 7,9 3,3 4,4 5,5",
            &[0, 1, 2, 3, 4, 5, 6, 7, 8, 11, 12, 13, 16, 17, 18, 19, 20, 21, 22],
        ),
    ];
    for (food, fewest) in examples {
        for (n, &cells) in fewest.iter().enumerate() {
            let puzzle = slime::read(food.into(), n.to_string().as_str().into()).unwrap().value;
            let solution = slime::solve(&puzzle).unwrap();
            assert_eq!((solution.cells.len(), solution.proven()), (cells, true), "{food}, N = {n}");
        }
    }
}

#[test]
fn annealing_finds_the_forks_that_a_spanning_tree_lacks() {
    let food: Vec<Cell> = (0..30)
        .flat_map(|at| [(0, 0), (10, 10), (0, 10)].map(|(x, y)| Cell::new(x + 10 * at, y + 10 * at)))
        .collect();
    let puzzle = Puzzle::new(&food, 61).unwrap();
    // One diagonal of 300 steps, with a spur of 5 to each of the 30 foods beside it, makes 451 cells.
    assert_eq!(search_for(&puzzle, 0).size(), 601);
    assert!(search_for(&puzzle, 50).size() <= 451);
}

#[test]
fn a_search_that_outgrows_its_proof_gives_way_with_a_true_bound() {
    let food: Vec<Cell> = (0..60).map(|at| Cell::new(at * 37 % 101, at * at % 103)).collect();
    let puzzle = Puzzle::new(&food, 50).unwrap();
    let solution = search_for(&puzzle, 600).solution();
    assert!(solution.lower_bound < solution.cells.len() && slime::check(&puzzle, &solution.cells).ok);
}

/// The same distinct cells every time, scattered over a square.
fn scattered(count: i32, side: i32) -> Vec<Cell> {
    let mut random = oorandom::Rand32::new(1);
    let mut coordinate = || random.rand_range(0..side as u32) as i32;
    let cells: Vec<Cell> = (0..count).map(|_| Cell::new(coordinate(), coordinate())).collect();
    Puzzle::new(&cells, 0).unwrap().food().to_vec()
}

#[test]
fn with_all_the_food_the_bound_comes_close() {
    for (count, side, gap_percent) in [(80, 30, 6), (300, 200, 3), (500, 5000, 1)] {
        let food = scattered(count, side);
        let solution = search_for(&Puzzle::new(&food, food.len()).unwrap(), 500).solution();
        let cells = solution.cells.len();
        let bound = solution.lower_bound;
        assert!(bound <= cells && 100 * cells <= (100 + gap_percent) * bound, "{bound} under {cells}");
    }
}

#[test]
fn with_part_of_the_food_the_bound_falls_away_slowly() {
    let food = scattered(400, 1000);
    for (percent, gap_percent) in [(99, 2), (95, 4), (90, 6), (80, 11), (50, 28)] {
        let solution = search_for(&Puzzle::new(&food, 4 * percent).unwrap(), 500).solution();
        let cells = solution.cells.len();
        let bound = solution.lower_bound;
        assert!(
            bound <= cells && 100 * bound >= (100 - gap_percent) * cells,
            "{bound} under {cells} at {percent}%"
        );
    }
}

#[test]
fn one_food_fewer_makes_the_network_no_larger() {
    let food = scattered(400, 1300);
    for counts in [195..=201, 394..=400] {
        let size = |n| slime::solve(&Puzzle::new(&food, n).unwrap()).unwrap().cells.len();
        let sizes: Vec<usize> = counts.map(size).collect();
        assert!(sizes.is_sorted(), "{sizes:?}");
    }
}

#[test]
fn the_search_ends_when_the_bound_meets_the_network() {
    // There are too many foods for the exact search. They are turned by 45°, so that every fork of the shortest
    // rectilinear tree falls on a cell.
    let turn = |Cell { x, y }| Cell::new(x + y + 999_999_000, x - y - 999_999_000);
    let food: Vec<Cell> = scattered(80, 60).into_iter().map(turn).collect();
    let mut search = Search::new(Puzzle::new(&food, food.len()).unwrap()).unwrap();
    while search.advance(search.fixed_share()) {}
    assert!(search.solution().proven() && search.fixed_share() < 1.0);
}

#[test]
fn food_at_the_ends_of_the_grid_changes_nothing_that_is_near() {
    let near = scattered(70, 40);
    let fewest_seen = slime::solve(&Puzzle::new(&near, 60).unwrap()).unwrap().cells.len();
    for far in [60_000_000, 1_000_000_000] {
        let corners = [(far, far), (-far, -far), (far, -far), (-far, far), (0, far)].map(Cell::from);
        let solution = search_for(&Puzzle::new(&[&near[..], &corners].concat(), 60).unwrap(), 300).solution();
        assert!(solution.lower_bound <= fewest_seen && solution.cells.len() <= fewest_seen + 2);
    }
}

#[test]
fn a_short_budget_goes_wholly_to_the_network() {
    let food = scattered(1000, 2000);
    let puzzle = Puzzle::new(&food, food.len()).unwrap();
    assert_eq!(search_for(&puzzle, 200).lower_bound(), search_for(&puzzle, 0).lower_bound());
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_network_on_the_way_is_right(puzzle in slime_puzzle(&[9, 14, 60, 2000], 150)) {
        let mut search = Search::new(puzzle.clone()).unwrap();
        for slice in 0..12_u8 {
            let size = search.size();
            search.advance(f32::from(slice) / 12.0);
            let solution = search.solution();
            prop_assert_eq!(slime::check(&puzzle, &solution.cells).faults, []);
            prop_assert!(solution.lower_bound <= solution.cells.len() && solution.cells.len() <= size);
        }
    }

    #[test]
    fn the_same_work_gives_the_same_network(puzzle in slime_puzzle(&[200], 100)) {
        prop_assert_eq!(search_for(&puzzle, 5).solution(), search_for(&puzzle, 5).solution());
    }
}
