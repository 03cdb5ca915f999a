use std::collections::BTreeSet;

use fairway_core::message::Problem;
use fairway_core::puzzle::Puzzle as _;
use fairway_core::slime::{self, Cell, Puzzle};
use fairway_core::{Action, Hint};
use proptest::prelude::*;
use proptest::sample::Index;

use super::Game;
use crate::strategies::{cells, seeded, slime_puzzle};

fn follow(puzzle: &Puzzle, drawn: &[Cell], ours: Option<&Vec<Cell>>) -> Game<Vec<Cell>> {
    super::follow(puzzle, drawn.to_vec(), ours, |cells, hint| match hint.action {
        Action::Add => cells.push(hint.cell.into()),
        Action::Remove => cells.retain(|&cell| cell != hint.cell.into()),
    })
}

fn removals(hints: &[Hint]) -> usize {
    hints.iter().filter(|hint| hint.action == Action::Remove).count()
}

fn all_of(food: &str) -> Puzzle {
    let listed = slime::read(food.into(), "0".into()).unwrap().value;
    Puzzle::new(listed.food(), listed.food().len()).unwrap()
}

/// Every smallest network, by growing every connected set of cells from every food, on the endless grid.
fn smallest_networks(puzzle: &Puzzle) -> Vec<BTreeSet<Cell>> {
    let mut sets = BTreeSet::from([BTreeSet::<Cell>::new()]);
    let size_limit = slime::solve(puzzle).unwrap().cells.len();
    let foods_within = |set: &BTreeSet<Cell>, steps: usize| {
        let is_near = |food: &&Cell| set.iter().any(|cell| cell.distance(**food) as usize <= steps);
        puzzle.food().iter().filter(is_near).count()
    };
    loop {
        let networks: Vec<_> =
            sets.iter().filter(|set| foods_within(set, 0) == puzzle.n()).cloned().collect();
        if !networks.is_empty() {
            return networks;
        }
        let grow = |set: &BTreeSet<Cell>| -> Vec<BTreeSet<Cell>> {
            let around = set.iter().flat_map(|cell| Cell::STEPS.map(|step| cell.step(step)));
            let next: Vec<Cell> = if set.is_empty() { puzzle.food().to_vec() } else { around.collect() };
            next.into_iter().filter(|cell| !set.contains(cell)).map(|cell| set | &[cell].into()).collect()
        };
        // Drop each set that cannot reach N foods within the size limit.
        sets = sets
            .iter()
            .flat_map(grow)
            .filter(|set| foods_within(set, size_limit - set.len()) >= puzzle.n())
            .collect();
    }
}

#[test]
fn a_network_may_bulge_as_far_as_it_can_come_back() {
    let puzzle = all_of("(0,0) (14,0)");
    let removed = |x, y| removals(&follow(&puzzle, &[Cell::new(x, y)], None).hints);
    assert_eq!(
        [removed(7, 7), removed(7, -7), removed(7, 8), removed(6, 7), removed(-1, 0)],
        [0, 0, 1, 1, 1]
    );
    assert_eq!(removed(1_000_000_000, -1_000_000_000), 1);
}

#[test]
fn the_fork_comes_first_and_each_hint_says_why() {
    let hints = follow(&all_of("(0,0) (3,3) (-3,3) (0,-1)"), &[Cell::new(0, 0), Cell::new(9, 9)], None).hints;
    assert_eq!(
        hints[0].message,
        "Remove this cell: no smallest network holds it together with your other cells."
    );

    let hints = follow(&all_of("(3,3) (-3,3) (3,-3) (-3,-3)"), &[], None).hints;
    let messages: Vec<_> = hints[..4].iter().map(|hint| (hint.cell, hint.message.as_str())).collect();
    let expected = [
        ((0, 0), "Fork here, in empty space: branches that share a stem need fewer cells."),
        ((1, 1), "Add this cell: it is on the way to the oat 2 steps to the north-east."),
        ((2, 2), "Add this cell: it is on the way to the oat 1 step to the north-east."),
        ((3, 3), "Take this oat: it is one of those that the best network joins."),
    ];
    assert_eq!(messages, expected);
}

#[test]
fn a_large_puzzle_needs_our_network() {
    for food in ["(0,0) (16,0)", "(0,0) (1,0) (2,0) (3,0) (4,0) (5,0) (6,0) (7,0) (8,0) (9,0) (10,0)"] {
        let refusal = all_of(food).hint(&Vec::new(), None).unwrap_err();
        assert_eq!(refusal.problem, Problem::TooLargeToHint { foods: 10, side: 16 });
    }
}

#[test]
fn a_network_as_small_as_ours_needs_no_hint() {
    let line = |y| (0..=20).map(|x| Cell::new(x, if x % 20 == 0 { 0 } else { y })).collect::<Vec<_>>();
    assert_eq!(all_of("(0,0) (20,0)").hint(&line(1), Some(&line(0))), Ok(None));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn hints_keep_as_much_as_any_smallest_network_can(
        puzzle in slime_puzzle(&[3, 4, 5], 4),
        scribble in cells(7, 5),
        which: Index,
    ) {
        let networks = smallest_networks(&puzzle);
        let every_other: Vec<Cell> = which.get(&networks).iter().copied().skip(1).step_by(2).collect();
        for drawn in [[&every_other[..], &scribble].concat(), every_other, scribble] {
            let distinct: BTreeSet<Cell> = drawn.iter().copied().collect();
            let Game { hints, answer: network } = follow(&puzzle, &drawn, None);
            prop_assert!(networks.contains(&network.into_iter().collect()));
            let fewest_removals = networks.iter().map(|network| (&distinct - network).len()).min();
            prop_assert_eq!(Some(removals(&hints)), fewest_removals);
            prop_assert!(hints.iter().all(|hint| hint.is_exact));
        }
    }

    #[test]
    fn hints_reach_the_proven_size_up_to_the_limits(puzzle in slime_puzzle(&[16], 10), scribble in cells(24, 12)) {
        let solution = slime::solve(&puzzle).unwrap();
        prop_assert_eq!(follow(&puzzle, &scribble, None).answer.len(), solution.lower_bound);
        let half: Vec<Cell> = solution.cells.into_iter().step_by(2).collect();
        prop_assert_eq!(removals(&follow(&puzzle, &half, None).hints), 0);
    }

    #[test]
    fn hints_on_a_large_puzzle_lead_to_our_size(puzzle in slime_puzzle(&[20], 14), scribble in cells(20, 12)) {
        // These two foods make the dish too wide for exact hints.
        let far_food = [Cell::new(-20, 0), Cell::new(20, 0)];
        let wide = Puzzle::new(&[puzzle.food(), &far_food].concat(), puzzle.n()).unwrap();
        let ours = slime::Search::new(wide.clone()).unwrap().solution().cells;
        let Game { hints, answer: network } = follow(&wide, &scribble, Some(&ours));
        prop_assert!(network.len() <= ours.len());
        prop_assert!(hints.iter().all(|hint| !hint.is_exact));
    }
}
