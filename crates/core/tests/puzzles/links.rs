use fairway_core::link::{self, Shared};
use fairway_core::slime::{self, Cell};
use fairway_core::{bingo, doorknob, limits};
use proptest::option;
use proptest::prelude::*;

use crate::strategies::{
    bingo_puzzle, cells, doorknob_puzzle, hidden_puzzle, seeded, slime_puzzle, valid_card,
};

fn shared() -> impl Strategy<Value = Shared> {
    let house = doorknob_puzzle().prop_map(|puzzle| puzzle.house);
    let card = (valid_card(), any::<i32>()).prop_map(|(mut card, wrong)| {
        card[(1, 3)] = wrong;
        card
    });
    let knobs = doorknob_puzzle().prop_map(|puzzle| puzzle.house.knobs().iter().collect());
    prop_oneof![
        (hidden_puzzle(), option::of(knobs)).prop_map(|(puzzle, answer)| Shared::Hidden(puzzle, answer)),
        (doorknob_puzzle(), option::of(house)).prop_map(|(puzzle, answer)| Shared::Doorknob(puzzle, answer)),
        (bingo_puzzle(), option::of(card)).prop_map(|(puzzle, answer)| Shared::Bingo(puzzle, answer)),
        (slime_puzzle(&[4, 2_000_000_000], 20), option::of(cells(4, 20)))
            .prop_map(|(puzzle, answer)| Shared::Slime(puzzle, answer)),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_code_opens_whole_wherever_it_stands(shared in shared()) {
        let code = link::encode(&shared);
        for text in [
            "CODE",
            " (CODE).\n",
            "https://a.example/b?c=d#CODE",
            "x#CODE?utm_source=y",
            "x#CODE&fbclid=1",
            "#CODE%29",
        ] {
            prop_assert_eq!(&link::decode(&text.replace("CODE", &code))?, &shared);
        }
    }

    #[test]
    fn a_cut_or_changed_code_is_damaged(shared in shared()) {
        let code = link::encode(&shared);
        for at in 0..code.len() {
            let other = if &code[at..=at] == "a" { "B" } else { "a" };
            let before = &code[..at];
            let after = &code[at + 1..];
            for damaged in [before, &format!("{before}{other}{after}"), &format!("{before}{after}")] {
                prop_assert!(link::decode(damaged).unwrap_err().to_string().contains("damaged"));
            }
        }
    }
}

#[test]
fn no_code_is_made_that_would_not_open() {
    let keys = doorknob::Keys(vec![doorknob::Key::new('a').unwrap(); limits::KEYS + 1]);
    assert!(link::code_of(&doorknob::Puzzle { keys, house: Default::default() }, None).is_err());
    let pattern = Some(bingo::Pattern::Painted(Default::default()));
    assert!(link::code_of(&bingo::Puzzle { calls: Default::default(), pattern }, None).is_err());
    let dish = slime::Puzzle::new(&[], 0).unwrap();
    assert!(link::code_of(&dish, Some(&vec![Cell::new(i32::MAX, 0)])).is_err());
}

#[test]
fn the_longest_code_opens() {
    let corner = |index: usize| {
        let far = (limits::COORDINATE - index as i32) * if index.is_multiple_of(2) { 1 } else { -1 };
        Cell::new(far, far)
    };
    let cells: Vec<Cell> = (0..limits::CELLS).map(corner).collect();
    let shared = Shared::Slime(slime::Puzzle::new(&cells[..limits::FOODS], 1).unwrap(), Some(cells));
    assert!(link::decode(&link::encode(&shared)).is_ok_and(|opened| opened == shared));
}
