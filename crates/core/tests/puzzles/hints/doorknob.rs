use fairway_core::Action;
use fairway_core::doorknob::{self, House, Puzzle, Spot, Spots};
use fairway_core::puzzle::Puzzle as _;
use proptest::prelude::*;

use super::Game;
use crate::doorknob::{brute_force, some_of};
use crate::strategies::{doorknob_puzzle, seeded};

fn follow(puzzle: &Puzzle, answer: House) -> Game<House> {
    super::follow(puzzle, answer, None, |house, hint| {
        let spot = Spots::from(Spot::try_from(hint.cell).unwrap());
        let restored = |of: fn(House) -> Spots| (of(*house) - spot) | (of(puzzle.house) & spot);
        *house = match hint.action {
            Action::Add => house.lit(spot),
            Action::Remove => House::new(restored(House::knobs), restored(House::burning)),
        };
    })
}

#[test]
fn each_hint_says_why() {
    let puzzle = doorknob::read("2".into(), " D D    D".into()).unwrap().value;
    let hints = follow(&puzzle, "FF F    F".parse().unwrap()).hints;
    let messages: Vec<_> = hints.iter().map(|hint| (hint.cell, hint.message.as_str())).collect();
    let expected = [
        ((0, 0), "Put this square back as it was: knobs do not move, and fires do not go out."),
        ((0, 8), "Put this knob out: every key that was pressed has a nearer one."),
        ((0, 3), "Put this knob out: it ties with another that burns, and a press lights only one."),
    ];
    assert_eq!(messages, expected);
    assert_eq!(
        follow(&puzzle, puzzle.house).hints[0].message,
        "Light this knob: it is 1 step from key 2, and no knob is nearer. Steps are never diagonal."
    );
}

#[test]
fn a_knob_that_serves_two_keys_is_lit_for_both() {
    let puzzle = doorknob::read("23".into(), " D D D".into()).unwrap().value;
    assert_eq!(puzzle.par(), Some(1));
    assert_eq!(follow(&puzzle, puzzle.house).answer, " D F D".parse().unwrap());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn hints_from_the_start_light_the_fewest_knobs(puzzle in doorknob_puzzle()) {
        let lit = |house: &House| (house.burning() - puzzle.house.burning()).len();
        let fewest = brute_force(&puzzle).iter().map(lit).min();
        prop_assert_eq!(puzzle.par(), fewest);
        prop_assert_eq!(Some(follow(&puzzle, puzzle.house).hints.len()), fewest);
    }

    #[test]
    fn hints_keep_the_fires_of_any_right_answer(puzzle in doorknob_puzzle(), bits: u128) {
        let mut outcomes: Vec<House> = brute_force(&puzzle).into_iter().collect();
        outcomes.sort_by_key(|house| house.rows());
        // The low bits choose an outcome, and the high bits choose which of its fires are already lit.
        let outcome = outcomes[bits as usize % outcomes.len()];
        let begun = puzzle.house.lit(some_of(outcome.burning(), bits >> 64));
        let Game { hints, answer: house } = follow(&puzzle, begun);
        prop_assert!(hints.iter().all(|hint| hint.action == Action::Add));
        prop_assert!(outcomes.contains(&house));
    }

    #[test]
    fn hints_mend_any_house(puzzle in doorknob_puzzle(), other in doorknob_puzzle(), bits: u128) {
        let knobs = puzzle.house.knobs();
        for start in [other.house, House::new(knobs, some_of(knobs, bits))] {
            prop_assert!(brute_force(&puzzle).contains(&follow(&puzzle, start).answer));
        }
    }
}
