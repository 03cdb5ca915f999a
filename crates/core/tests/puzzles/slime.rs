use fairway_core::slime::{self, Cell, Puzzle, Search, Solution};
use fairway_core::{Rule, limits};
use proptest::prelude::*;

use crate::slime_rules::{fewest_by_brute_force, is_connected, joins_n_foods, removable};
use crate::strategies::{cells, seeded, slime_puzzle};

fn puzzle(food: &str, n: usize) -> Puzzle {
    slime::read(food.into(), n.to_string().as_str().into()).unwrap().value
}

fn first_network(puzzle: &Puzzle) -> Solution {
    Search::new(puzzle.clone()).unwrap().solution()
}

fn faults(puzzle: &Puzzle, answer: &str) -> Vec<(Rule, Vec<(i32, i32)>)> {
    let answer = slime::read_answer(puzzle, answer.into()).unwrap().value;
    slime::check(puzzle, &answer).faults.into_iter().map(|fault| (fault.rule, fault.cells)).collect()
}

#[test]
fn each_fault_names_its_rule_and_cells() {
    let two = puzzle("(0,0) (2,0)", 2);
    assert_eq!(faults(&two, "(0,0) (1,1) (2,0)"), []);
    assert_eq!(faults(&two, "(0,0) (1,1) (1,0) (2,0)"), [(Rule::Removable, vec![(1, 1), (1, 0)])]);
    let all_wrong = [
        (Rule::RepeatedCell, vec![(0, 0)]),
        (Rule::FoodCount, vec![(0, 0)]),
        (Rule::Disconnected, vec![(5, 5)]),
    ];
    assert_eq!(faults(&two, "(5,5) (0,0) (0,0) (0,1)"), all_wrong);
    assert_eq!(faults(&puzzle("(0,0)", 0), "(9,9)"), [(Rule::Removable, vec![(9, 9)])]);
}

#[test]
fn a_long_way_round_is_right() {
    assert_eq!(faults(&puzzle("(0,0) (2,0)", 2), " x\nx x\nx x\nO O"), []);
}

#[test]
fn far_food_costs_nothing_unless_it_is_needed() {
    let food = "(-1000000000,1000000000) (1000000000,-1000000000) (999999998,-1000000000)";
    assert_eq!(slime::solve(&puzzle(food, 2)).unwrap().cells.len(), 3);
    let refusal = slime::solve(&puzzle(food, 3)).unwrap_err().to_string();
    assert_eq!(refusal, "The first network would have more cells than the limit of 2,000,000.");
}

#[test]
fn a_network_at_the_limit_is_solved_and_judged_without_recursion() {
    let longest = Puzzle::new(&[Cell::new(1, 0), Cell::new(limits::CELLS as i32, 7)], 2).unwrap();
    let solution = slime::solve(&longest).unwrap();
    assert_eq!((solution.cells.len(), solution.proven()), (limits::CELLS, true));
    assert!(slime::check(&longest, &solution.cells).ok);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_first_network_obeys_the_rules(puzzle in slime_puzzle(&[3, 6, 10, 16], 30)) {
        let solution = first_network(&puzzle);
        prop_assert!(joins_n_foods(&puzzle, &solution.cells));
        prop_assert_eq!(removable(&puzzle, &solution.cells), []);
        prop_assert_eq!(first_network(&puzzle), solution);
    }

    #[test]
    fn the_search_finds_the_fewest_cells_between_the_bound_and_the_first_network(puzzle in slime_puzzle(&[4], 7)) {
        let solution = first_network(&puzzle);
        let fewest = fewest_by_brute_force(&puzzle);
        prop_assert!((solution.lower_bound..=solution.cells.len()).contains(&fewest));
        let best = slime::solve(&puzzle).unwrap();
        prop_assert_eq!((best.cells.len(), best.proven()), (fewest, true));
    }

    #[test]
    fn the_judge_agrees_with_the_rules(food in cells(6, 8), mut answer in cells(6, 28)) {
        answer.sort();
        answer.dedup();
        let eaten = answer.iter().filter(|cell| food.contains(cell)).count();
        let puzzle = Puzzle::new(&food, eaten).unwrap();
        let verdict = slime::check(&puzzle, &answer);
        if is_connected(&answer) {
            let spare: Vec<_> = verdict.faults.into_iter().flat_map(|fault| fault.cells).collect();
            prop_assert_eq!(spare, removable(&puzzle, &answer));
        } else {
            prop_assert_eq!(verdict.broken_rules(), [Rule::Disconnected]);
        }
    }
}
