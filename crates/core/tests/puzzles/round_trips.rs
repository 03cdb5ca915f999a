//! Printing and then reading gives the same value, and no text makes a reader panic.

use fairway_core::{bingo, doorknob, slime};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::strategies::{bingo_puzzle, cells, doorknob_puzzle, seeded, slime_puzzle, valid_card};

/// Pieces that the readers give meaning to, so that random text gets past their first checks.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "0", "1", "2", "61", "-", ".", "e", "9999999999", " ", " ", "\n", "\n", "\r\n", "\t", ",", ",", ";",
    "|", ":", "=", "(", ")", "[", "]", "{", "}", "\"", "'", "\\", "```", "`", "#", "x", "y", "o", "O", "B",
    "D", "F", "x,y\n", "turn,call\n", "Title", "FREE", "1. ", "\u{feff}", "−", "В", "５", "🔥", "“",
];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn doorknob_puzzles(puzzle in doorknob_puzzle()) {
        let keys = puzzle.keys.to_string();
        let house = puzzle.house.to_string();
        prop_assert_eq!(doorknob::read(keys.as_str().into(), house.as_str().into())?.value, puzzle);
    }

    #[test]
    fn bingo_puzzles_and_cards(puzzle in bingo_puzzle(), card in valid_card()) {
        let calls = puzzle.calls.to_string();
        let pattern = puzzle.pattern.map(|pattern| pattern.to_string());
        prop_assert_eq!(bingo::read(calls.as_str().into(), pattern.as_deref().map(Into::into))?.value, puzzle);
        for written in [card, card.transposed()] {
            prop_assert_eq!(bingo::read_answer(written.to_string().as_str().into())?.value, card);
        }
    }

    #[test]
    fn slime_puzzles_and_networks(puzzle in slime_puzzle(&[5, 2_000_000_000], 20), network in cells(9, 20)) {
        let food = slime::print(puzzle.food());
        let n = puzzle.n().to_string();
        prop_assert_eq!(slime::read_answer(&puzzle, slime::print(&network).as_str().into())?.value, network);
        prop_assert_eq!(slime::read(food.as_str().into(), n.as_str().into())?.value, puzzle);
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_is_read_or_refused_at_a_place_inside_it(
        pieces in vec(select(PIECES), 0..24),
        // A bare pattern would be compiled again for every case.
        noise in proptest::string::string_regex("\\PC{0,2}").unwrap(),
    ) {
        let text = pieces.concat() + &noise;
        let text = text.as_str();
        let dish = slime::read("(0,0) (2,1)".into(), "1".into())?.value;
        let errors = [
            doorknob::read(text.into(), text.into()).err(),
            bingo::read(text.into(), None).err(),
            bingo::read("".into(), Some(text.into())).err(),
            bingo::read_answer(text.into()).err(),
            slime::read(text.into(), text.into()).err(),
            slime::read_answer(&dish, text.into()).err(),
        ];
        for error in errors.into_iter().flatten() {
            let Some(fairway_core::Place::Text { column, length, .. }) = error.place else {
                panic!("no place: {error}")
            };
            prop_assert!(column + length <= text.encode_utf16().count() + 1);
        }
    }
}
