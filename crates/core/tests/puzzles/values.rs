//! Plain values are taken as they are, or refused.

use fairway_core::puzzle::Puzzle;
use fairway_core::value::Json;
use fairway_core::{InputError, Place, bingo, doorknob, slime};

fn read<P: Puzzle>(json: &str) -> Result<P, InputError> {
    Ok(P::read(&json.parse::<Json>()?.value())?.value)
}

fn keys(json: &str) -> Result<String, InputError> {
    read::<doorknob::Puzzle>(&format!(r#"{{"keys": {json}, "house": []}}"#))
        .map(|puzzle| puzzle.keys.to_string())
}

fn calls(json: &str) -> Result<String, InputError> {
    read::<bingo::Puzzle>(&format!(r#"{{"calls": {json}}}"#)).map(|puzzle| puzzle.to_string())
}

fn food(json: &str) -> Result<String, InputError> {
    read::<slime::Puzzle>(&format!(r#"{{"food": {json}, "n": 0}}"#)).map(|puzzle| slime::print(puzzle.food()))
}

#[test]
fn values_are_taken_as_they_are() {
    for json in ["123", r#"["1", 2, ["3"]]"#, r#"["1\n", "2\t3"]"#] {
        assert_eq!(keys(json).unwrap(), "123", "{json}");
    }
    for json in [
        r#"[1, "I16", 2, "I17"]"#,
        r#"[["B", 1], ["I", "16"], "B", 2, "i-17"]"#,
        r#"[{"letter": "B", "number": 1, "id": 7}, {"Call": "I16"}, "B2 I17"]"#,
        r#"[[1, "B1"], [2, "I16"], [3, "B2"], [4, "I17"]]"#,
        r#"[[4, "I17"], [3, "B2"], [2, "I16"], [1, "B1"]]"#,
        r#"[{"turn": 9, "call": 17}, {"turn": 5, "call": 2}, {"turn": 2, "call": 16}, {"turn": 1, "call": 1}]"#,
    ] {
        assert_eq!(calls(json).unwrap(), "B1 I16 B2 I17", "{json}");
    }
    for json in [
        r#"[["0", "1"], [1.0, 0]]"#,
        r#"[{"X": 0, "Y": 1, "name": "«a\" ]"}, {"y": "0", "x": 1, "more": {"x": 9}}]"#,
        r#"["0,1", "(1 0)"]"#,
        "[0, 1, 1, 0]",
        "[[[0, 1], [1, 0]]]",
        r#"["o", " o"]"#,
    ] {
        assert_eq!(food(json).unwrap(), "[(0,1),(1,0)]", "{json}");
    }
}

#[test]
fn a_wrong_item_is_named() {
    let refusals = [
        (keys(r#"["a", null]"#), "cannot be null"),
        (keys(r#"["a", true]"#), "cannot be true"),
        (keys(r#"["a", {"key": "b"}]"#), "cannot be {…}"),
        (calls("[1, 2.5]"), "not a whole number"),
        (calls(r#"[1, ["B", 20]]"#), "“B20” does not fit"),
        (calls(r#"[1, {"letter": "B"}]"#), "not a call"),
        (food("[[0, 0], [1, 2, 3]]"), "“[1,2,3]” is not a pair"),
        (
            calls(r#"[{"turn": 2, "call": 1}, {"turn": 1, "call": 2}, {"turn": 3, "call": 3}]"#),
            "out of order",
        ),
        (food(r#"[[0, 0], ["1,200", "3,100"]]"#), "not a coordinate"),
        (food(r#"[[0, 0], ["1.000", 250]]"#), "may mean 1 or 1000"),
        (food("[[0, 0], [1, null]]"), "“null” is not a coordinate"),
        (food("[[0, 0], [1, 4294967297]]"), "4294967297"),
    ];
    for (refusal, words) in refusals {
        let error = refusal.unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(error.place, Some(Place::Item { index: 1 }), "{error}");
    }
}

#[test]
fn only_a_full_card_may_be_given_as_columns() {
    let card = |json: &str| bingo::read_answer(fairway_core::Source::Value(json)).unwrap().value;
    let unfinished = card("[[0,0,0,0,0],[20,0,0,0,0],[0,0,null,0,0],[0,0,0,0,0],[0,0,0,0,0]]");
    assert_eq!(unfinished[(1, 0)], 20);
    let full =
        card(r#"[[1,2,3,4,5],[16,17,18,19,20],[31,32,"FREE",34,35],[46,47,48,49,50],[61,62,63,64,65]]"#);
    assert_eq!(full[(0, 1)], 16);
}
