//! What the trait promises holds for each kind of puzzle: every way of writing one reads back the same.

use fairway_core::link::{Code, code_of};
use fairway_core::puzzle::Puzzle;
use fairway_core::value::Json;
use fairway_core::{bingo, doorknob, hidden, slime};
use proptest::prelude::*;
use serde_json::{from_str, from_value, json, to_string};

use crate::strategies::{
    bingo_puzzle, cells, doorknob_puzzle, hidden_puzzle, seeded, slime_puzzle, unfinished_card,
};

fn reads_back<P: Puzzle>(puzzle: P, answer: P::Answer) -> Result<(), TestCaseError> {
    let puzzle_json = to_string(&puzzle)?;
    let answer_json = to_string(&answer)?;
    prop_assert_eq!(&P::read(&Json::from_iter(puzzle.print()).value())?.value, &puzzle);
    prop_assert_eq!(&P::read(&puzzle_json.parse::<Json>()?.value())?.value, &puzzle);
    prop_assert_eq!(&puzzle.to_string().parse::<P>()?, &puzzle);
    prop_assert_eq!(&from_str::<P>(&puzzle_json)?, &puzzle);

    prop_assert_eq!(&puzzle.read_answer(&puzzle.print_answer(&answer).as_str())?.value, &answer);
    prop_assert_eq!(&from_str::<P::Answer>(&answer_json)?, &answer);
    let code = code_of(&puzzle, Some(&answer))?;
    prop_assert_eq!(Code::find(&code)?.open()?, Some((puzzle, Some(answer))));
    Ok(())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn doorknob_reads_back(puzzle in doorknob_puzzle(), other in doorknob_puzzle()) {
        prop_assert_eq!(other.house.to_string().parse::<doorknob::House>()?, other.house);
        reads_back(puzzle, other.house)?;
    }

    #[test]
    fn bingo_reads_back(puzzle in bingo_puzzle(), card in unfinished_card()) {
        prop_assert_eq!(card.to_string().parse::<bingo::Card>()?, card);
        reads_back(puzzle, card)?;
    }

    #[test]
    fn hidden_reads_back(puzzle in hidden_puzzle(), knobs in prop::collection::vec((0..4, 0..20), 0..6)) {
        reads_back(puzzle, knobs.into_iter().map(|cell| cell.try_into().unwrap()).collect())?;
    }

    #[test]
    fn slime_reads_back(puzzle in slime_puzzle(&[5, 2_000_000_000], 20), network in cells(9, 20)) {
        for cell in &network {
            prop_assert_eq!(&cell.to_string().parse::<slime::Cell>()?, cell);
        }
        reads_back(puzzle, network)?;
    }
}

#[test]
fn serde_refuses_what_the_constructors_refuse() {
    fn refusal<P: Puzzle>(value: serde_json::Value) -> String {
        from_value::<P>(value).unwrap_err().to_string()
    }
    assert!(
        refusal::<doorknob::Puzzle>(json!({ "keys": "a!", "house": [] })).contains("a letter or a digit")
    );
    assert!(
        refusal::<doorknob::Puzzle>(json!({ "keys": "", "house": ["", "", "", "", "D"] })).contains("4 rows")
    );
    assert!(refusal::<bingo::Puzzle>(json!({ "calls": [1, 1] })).contains("already called"));
    assert!(refusal::<bingo::Puzzle>(json!({ "calls": [], "pattern": "star" })).contains("not a pattern"));
    assert!(refusal::<slime::Puzzle>(json!({ "food": [[0, 0]], "n": 2 })).contains("from 0 to 1"));
    assert!(
        refusal::<hidden::Puzzle>(json!({ "clues": { "q": 1 }, "knobs": 0, "columns": [0, 5] }))
            .contains("from 1")
    );
}
