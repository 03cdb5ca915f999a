use std::collections::HashSet;

use fairway_core::Rule;
use fairway_core::doorknob::{self, House, Key, Puzzle, Spots};
use proptest::prelude::*;

use crate::strategies::{doorknob_puzzle, seeded};

const HOUSE: &str = "D    D       D     D\n    D\n\n              D  D";

fn puzzle(keys: &str, house: &str) -> Puzzle {
    doorknob::read(keys.into(), house.into()).unwrap().value
}

/// Every final house, by trying each choice of each press.
pub fn brute_force(Puzzle { keys, house }: &Puzzle) -> HashSet<House> {
    let press = |houses: HashSet<House>, key: &Key| {
        let least = house.knobs().iter().map(|knob| knob.distance(key.spot())).min();
        let tied = house.knobs().iter().filter(|knob| Some(knob.distance(key.spot())) == least);
        let lit =
            tied.flat_map(|knob| houses.iter().map(move |house| house.lit(Spots::default().with(knob))));
        if least.is_some() { lit.collect() } else { houses }
    };
    keys.0.iter().fold(HashSet::from([*house]), press)
}

/// The spots whose place in the list has a bit set.
pub fn some_of(spots: Spots, bits: u128) -> Spots {
    spots.iter().enumerate().filter(|(at, _)| bits >> at & 1 == 1).map(|(_, spot)| spot).collect()
}

#[test]
fn keys_lie_on_the_staggered_grid() {
    let place = |symbol| Key::new(symbol).map(|key| (key.spot().row(), key.spot().column())).unwrap();
    assert_eq!(
        "10qpdlzm".chars().map(place).collect::<Vec<_>>(),
        [(0, 0), (0, 18), (1, 1), (1, 19), (2, 6), (2, 18), (3, 3), (3, 15)]
    );
}

#[test]
fn ties_go_to_the_first_knob_in_reading_order() {
    let solved = doorknob::solve(&puzzle("helloworld123", HOUSE)).house;
    assert_eq!(solved, puzzle("", "F    F       F     D\n    F\n\n              D  F").house);
}

#[test]
fn a_house_with_no_knob_comes_back_with_a_note() {
    let solution = doorknob::solve(&puzzle("abc", ""));
    assert_eq!(solution.house, House::default());
    assert_eq!(solution.notes[0].message, "The house has no knob, so nothing burns.");
}

#[test]
fn each_fault_names_its_rule_and_cells() {
    let faults = |keys, house, answer| {
        let verdict = doorknob::check(&puzzle(keys, house), &puzzle("", answer).house);
        verdict.faults.into_iter().map(|fault| (fault.rule, fault.cells)).collect::<Vec<_>>()
    };
    assert_eq!(faults("22", " D D", " F F"), []);
    assert_eq!(faults("2", " D D", " F F"), [(Rule::TooMany, vec![(0, 1), (0, 3)])]);
    assert_eq!(faults("q", "D  D", "D  F"), [(Rule::NotNearest, vec![(0, 3)]), (Rule::Unlit, vec![(0, 0)])]);
    assert_eq!(
        faults("", "D F", " DD"),
        [(0, 0), (0, 1), (0, 2)].map(|cell| (Rule::HouseChanged, vec![cell]))
    );
    // Four presses for four knobs, but three of them can only be lit by 2 and 3.
    assert_eq!(
        faults("2300", " D D D            D", " F F F            F"),
        [(Rule::TooMany, vec![(0, 1), (0, 3), (0, 5)])]
    );
}

#[test]
fn the_most_tangled_house_is_counted_without_listing_it() {
    // A knob on every spot that no key lies on, so that each key ties between up to four knobs.
    let knobs = doorknob::Spot::all().filter(|&spot| Key::all().all(|key| key.spot() != spot)).collect();
    let keys = doorknob::Keys(Key::all().collect::<Vec<_>>().repeat(2500));
    let puzzle = Puzzle { keys, house: House::new(knobs, Spots::default()) };
    let found = doorknob::outcomes(&puzzle, 100);
    assert_eq!((found.houses.len(), found.complete, found.most), (100, false, found.possible.len()));
    assert!((36 / 4..36 / 2).contains(&found.fewest));
    assert!(found.houses.iter().all(|house| doorknob::check(&puzzle, house).ok));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_solver_gives_a_possible_house(puzzle in doorknob_puzzle()) {
        prop_assert!(brute_force(&puzzle).contains(&doorknob::solve(&puzzle).house));
    }

    #[test]
    fn outcomes_agree_with_brute_force_whatever_the_limit(puzzle in doorknob_puzzle(), limit in 0..6_usize) {
        let all = brute_force(&puzzle);
        let fires = || all.iter().map(|house| house.burning());
        let found = doorknob::outcomes(&puzzle, limit);
        prop_assert_eq!((found.houses.len(), found.complete), (all.len().min(limit), all.len() <= limit));
        prop_assert_eq!(found.certain, fires().reduce(|a, b| a & b).unwrap().cells());
        prop_assert_eq!(found.possible, fires().reduce(|a, b| a | b).unwrap().cells());
        prop_assert_eq!(Some(found.fewest), fires().map(Spots::len).min());
        prop_assert_eq!(Some(found.most), fires().map(Spots::len).max());
        let listed = doorknob::outcomes(&puzzle, usize::MAX).houses;
        prop_assert_eq!((listed.len(), &HashSet::from_iter(listed)), (all.len(), &all));
    }

    #[test]
    fn the_judge_accepts_exactly_the_possible_houses(puzzle in doorknob_puzzle(), masks in any::<[u32; 16]>()) {
        let possible = brute_force(&puzzle);
        let reachable = possible.iter().fold(Spots::default(), |all, house| all | house.burning());
        // Joining two sets of random bits lights about three knobs in four.
        let guesses = masks.map(|mask| puzzle.house.lit(some_of(reachable, (mask | mask >> 7).into())));
        for house in possible.iter().chain(&guesses) {
            prop_assert_eq!(doorknob::check(&puzzle, house).ok, possible.contains(house));
        }
    }
}
