use fairway_core::Rule;
use fairway_core::bingo::{self, Call, Card, Puzzle};
use proptest::prelude::*;

use crate::strategies::{bingo_puzzle, seeded, valid_card};

fn puzzle(calls: &str) -> Puzzle {
    bingo::read(calls.into(), None).unwrap().value
}

/// Plays the calls one by one, and gives the turn on which a shape is first daubed.
pub fn winning_turn(puzzle: &Puzzle, card: &Card) -> Option<usize> {
    let shapes = puzzle.shapes();
    (1..=puzzle.calls.len()).find(|&turn| {
        let is_daubed =
            |square| puzzle.calls[..turn].iter().any(|call| i32::from(call.number()) == card[square]);
        shapes.iter().any(|shape| shape.numbered().all(is_daubed))
    })
}

/// The earliest line, by trying every set of the first 16 calls as the line's numbers.
fn brute_force(calls: &[Call]) -> Option<usize> {
    let calls = &calls[..calls.len().min(16)];
    let is_line = |set: &u32| {
        let chosen: Vec<Call> =
            (0..calls.len()).filter(|at| set >> at & 1 == 1).map(|at| calls[at]).collect();
        let tally = Call::tally(&chosen);
        // A row or a diagonal, with the free centre or without; the N column; or any other column.
        matches!(tally, [1, 1, 0 | 1, 1, 1] | [0, 0, 4, 0, 0]) || tally.contains(&5)
    };
    // The highest bit of a set is its last call, so the first set that is found ends earliest.
    (0_u32..1 << calls.len())
        .filter(|set| matches!(set.count_ones(), 4 | 5))
        .find(is_line)
        .map(|set| set.ilog2() as usize + 1)
}

#[test]
fn the_worked_examples_win_on_calls_5_and_8() {
    let first = bingo::solve(&puzzle("O61 B2 N36 G47 I16 N35 I21"));
    assert_eq!((first.call, first.card.0[2]), (Some(5), [2, 16, 0, 47, 61]));
    let second = bingo::solve(&puzzle("N42 N34 O66 N40 B6 O65 O63 N41 B3"));
    assert_eq!((second.call, second.squares), (Some(8), (0..5).map(|row| (row, 2)).collect()));
}

#[test]
fn a_short_list_says_which_letters_are_needed() {
    let solution = bingo::solve(&puzzle("I16 N31"));
    assert_eq!((solution.call, solution.squares.len()), (None, 0));
    assert_eq!(solution.notes[0].message, "No card can win yet. The nearest win still needs B, G and O.");
}

#[test]
fn a_late_card_is_told_what_was_possible() {
    let card = bingo::solve(&puzzle("N31 N32 N33 N34")).card;
    let verdict = bingo::check(&puzzle("B5 I30 G60 O75 N31 N32 N33 N34"), &card);
    assert_eq!(
        verdict.faults[0].message,
        "This card wins on call 8; call 4 is possible with B5, I30, G60, O75."
    );
}

#[test]
fn every_broken_rule_is_reported_with_its_squares() {
    let mut card = bingo::solve(&puzzle("")).card;
    card[(0, 0)] = card[(1, 1)];
    card[Card::CENTRE] = 40;
    let faults: Vec<_> =
        bingo::check(&puzzle(""), &card).faults.into_iter().map(|fault| (fault.rule, fault.cells)).collect();
    let expected = [
        (Rule::WrongColumn, vec![(0, 0)]),
        (Rule::RepeatedNumber, vec![(0, 0), (1, 1)]),
        (Rule::FreeCentre, vec![(2, 2)]),
    ];
    assert_eq!(faults, expected);
}

#[test]
fn the_chance_of_a_tie_is_exact() {
    let chance = |calls: &str, pattern: &str| {
        bingo::tie_chance(&bingo::read(calls.into(), Some(pattern.into())).unwrap().value)
    };
    let everything = Call::all().map(|call| call.to_string() + " ").collect::<String>();
    let cases = [
        (chance("O61 B2 N36 G47 I16", ""), 49.0 / 759_375.0),
        (chance("N42 N34 O66 N40 B6 O65 O63 N41", ""), 1.0 / 1365.0),
        (chance("B1 O61 B2 O62", "corners"), (2.0_f64 / 210.0).powi(2)),
        (chance(&everything, "blackout"), 1.0 / 3003.0),
        (chance("B1 B2", ""), 0.0),
    ];
    for (found, exact) in cases {
        assert!((found - exact).abs() <= 1e-14 * exact, "{found} is not {exact}");
    }
}

#[test]
fn each_pattern_wins_as_soon_as_its_letters_have_come() {
    let win = |pattern: &str| {
        bingo::solve(&bingo::read("1 16 2 61 17 62 46 47 31".into(), Some(pattern.into())).unwrap().value)
            .call
    };
    let wins = ["line", "stamp", "corners", "x", "blackout", "..x../...../..x../...../....."].map(win);
    assert_eq!(wins, [Some(7), Some(5), Some(6), Some(8), None, Some(9)]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_set_of_calls_makes_a_line_sooner(puzzle in bingo_puzzle()) {
        let puzzle = Puzzle { pattern: None, ..puzzle };
        prop_assert_eq!(bingo::solve(&puzzle).call, brute_force(&puzzle.calls));
    }

    #[test]
    fn our_card_is_valid_and_wins_when_we_say(puzzle in bingo_puzzle()) {
        let solution = bingo::solve(&puzzle);
        prop_assert_eq!(winning_turn(&puzzle, &solution.card), solution.call);
        prop_assert_eq!(bingo::check(&puzzle, &solution.card).faults, []);
    }

    #[test]
    fn a_valid_card_is_late_exactly_when_it_wins_after_ours(puzzle in bingo_puzzle(), card in valid_card()) {
        let is_late = winning_turn(&puzzle, &card) != bingo::solve(&puzzle).call;
        let expected = if is_late { vec![Rule::Late] } else { vec![] };
        prop_assert_eq!(bingo::check(&puzzle, &card).broken_rules(), expected);
    }
}
