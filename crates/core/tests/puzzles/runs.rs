//! The verdict on a program's run, and the input that a full program is given.

use fairway_core::limits::OUTPUT_BYTES;
use fairway_core::puzzle::Puzzle;
use fairway_core::run::Ending::{Failed, Finished, Flooded, TimedOut};
use fairway_core::run::Verdict::{Crashed, Right, TooSlow, Unreadable, Wrong};
use fairway_core::run::{Judged, Run};
use fairway_core::{bingo, doorknob, slime};

const RIGHT: &str = "[(0,0),(1,1)]";
const WRONG: &str = "[(0,0)]";
const JUNK: &str = "#<IO:<STDOUT>>";

fn two_foods(n: usize) -> slime::Puzzle {
    format!("{RIGHT} {n}").parse().unwrap()
}

fn judge_printed<P: Puzzle>(puzzle: &P, printed: &str) -> Judged<P> {
    Run { ending: Finished, printed, value: None, allows_error: false }.judge(puzzle)
}

#[test]
fn each_way_of_ending_has_its_verdict() {
    let at_limit = format!("{RIGHT}{}", " ".repeat(OUTPUT_BYTES - RIGHT.len()));
    let flood = format!("{at_limit} ");
    for (ending, printed, value, allows_error, verdict, is_of_value) in [
        (Finished, RIGHT, None, false, Right, false),
        (Finished, "", None, false, Wrong, false),
        (Finished, JUNK, Some(RIGHT), false, Right, true),
        (Finished, RIGHT, Some(WRONG), false, Wrong, true),
        (Finished, RIGHT, Some(JUNK), false, Right, false),
        (Finished, WRONG, Some(JUNK), false, Wrong, false),
        (Finished, JUNK, Some(JUNK), false, Unreadable, true),
        (Finished, "\n", Some(JUNK), false, Unreadable, true),
        (Finished, RIGHT, Some(&flood), false, Right, false),
        (Finished, &at_limit, None, false, Right, false),
        (Finished, &flood, Some(RIGHT), false, Unreadable, false),
        (Failed, RIGHT, None, false, Crashed, false),
        (Failed, RIGHT, None, true, Right, false),
        (Failed, WRONG, None, true, Wrong, false),
        (Failed, JUNK, None, true, Unreadable, false),
        (Failed, "", None, true, Crashed, false),
        (Failed, &flood, None, false, Unreadable, false),
        (Flooded, RIGHT, None, true, Unreadable, false),
        (TimedOut, RIGHT, None, true, TooSlow, false),
    ] {
        let judged = Run { ending, printed, value, allows_error }.judge(&two_foods(2));
        let row = format!("{ending:?} {printed:.20} {:.20} {allows_error}", value.unwrap_or("-"));
        assert_eq!((judged.verdict, judged.is_of_value), (verdict, is_of_value), "{row}");
    }
}

#[test]
fn no_output_is_the_right_network_for_no_food_even_after_an_allowed_error() {
    assert_eq!(judge_printed(&two_foods(0), "").verdict, Right);
    let failed = Run { ending: Failed, printed: "", value: None, allows_error: true };
    assert_eq!(failed.judge(&two_foods(0)).verdict, Right);
}

fn names_an_unseen_character<P: Puzzle>() {
    let puzzle = P::cases(1).nth(30).unwrap();
    let right = puzzle.print_answer(P::answer_in(&puzzle.solve().unwrap()));
    for (end, named) in
        [("\0", "U+0000"), ("\0\0\0\0\0", "U+0000"), ("\x01", "U+0001"), ("\u{fffd}", "UTF-8")]
    {
        let message = judge_printed(&puzzle, &format!("{right}{end}")).refusal.unwrap().to_string();
        assert!(message.contains(named) && !message.contains("CSV"), "{message}");
        assert!(message.contains(&format!("line {},", right.lines().count())), "{message}");
    }
}

#[test]
fn a_character_that_cannot_be_seen_is_named_with_its_place() {
    names_an_unseen_character::<doorknob::Puzzle>();
    names_an_unseen_character::<bingo::Puzzle>();
    names_an_unseen_character::<slime::Puzzle>();
}

#[test]
fn each_field_has_its_own_lines() {
    let house: doorknob::Puzzle = r#"hi ["", " D"]"#.parse().unwrap();
    assert_eq!(house.to_lines(), format!("hi\n{0:20}\n{1:20}\n{0:20}\n{0:20}", "", " D"));
    assert_eq!("9 16".parse::<bingo::Puzzle>().unwrap().to_lines(), "B9 I16");
    assert_eq!(two_foods(1).to_lines(), "[(0,0),(1,1)]\n1");
}

#[test]
fn a_puzzle_knows_whether_its_challenge_could_ask_it() {
    let keeps = |text: &str| text.parse::<doorknob::Puzzle>().unwrap().keeps_promises();
    assert_eq!(
        [r#"q ["D"]"#, r#"q ["DF"]"#, r#"q [""]"#, r#" ["D"]"#].map(keeps),
        [true, false, false, false]
    );

    let game = bingo::Puzzle::cases(1).next().unwrap().to_string();
    let keeps = |text: &str| text.parse::<bingo::Puzzle>().unwrap().keeps_promises();
    assert_eq!([&game, &format!("{game}\ncorners"), "B1 I16 G46 O61"].map(keeps), [true, false, false]);
    assert!(two_foods(0).keeps_promises());
}
