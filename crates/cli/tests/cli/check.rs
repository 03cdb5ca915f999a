//! `fairway check`: its verdicts and pictures.

use serde_json::json;

use crate::fairway::{Folder, Outcome};

fn check(kind_and_flags: &str, puzzle: &str, answer: &str) -> Outcome {
    Folder::new().with("puzzle", puzzle).run_with_input(&format!("check {kind_and_flags} puzzle"), answer)
}

#[test]
fn any_right_answer_is_right() {
    for answer in ["(0,0) (1,1) (2,0)", "0 0\n1 -1\n2 0\n", "OxO"] {
        assert_eq!(check("slime", "[(0,0),(2,0)] 2", answer).exits(0).stdout, "The answer is right.\n");
    }
}

#[test]
fn a_house_is_drawn_with_its_keys_and_faults() {
    let outcome = check("doorknob", r#"13 [" D D"]"#, " D F").exits(1);
    outcome.prints("  0  1 [D] .  F  3  .").prints("You pressed key 1");
}

#[test]
fn a_card_is_drawn_with_its_faults() {
    let card = "1 16 31 46 61\n2 17 32 47 62\n3 18 0 48 63\n4 19 34 49 64\n5 20 35 50 7";
    check("bingo", "B1", card).exits(1).prints("18  free    48").prints("50    [7]\n");
}

#[test]
fn a_dish_is_drawn_with_y_upward() {
    let outcome = check("slime", "[(0,0),(2,0),(0,-1)] 2", "(0,0) (1,0) (1,1) (2,0)").exits(1);
    outcome.prints("      0  1  2\n   1  . [x] .\n   0  O [x] O\n  -1  o  .  .\n");
}

#[test]
fn a_wide_dish_is_cut_down_to_the_place_of_the_fault() {
    let far = "(-1000000000,-1000000000),(1000000000,1000000000)";
    let outcome = check("slime", &format!("[{far}] 2"), far).exits(1).prints("[O]").prints("Only a part");
    let picture = outcome.stdout.split("\n\n").nth(1).unwrap();
    assert!(picture.lines().count() < 24 && picture.lines().all(|line| line.len() <= 80), "{picture}");
}

#[test]
fn an_unreadable_answer_is_not_right_and_has_a_place() {
    let outcome = check("slime", "[(0,0)] 1", "(0,0)\n(1,2.5)").exits(1);
    outcome.prints("The answer is unreadable.").prints("standard input:2:4: “2.5”");
}

#[test]
fn json_has_the_faults_and_a_link_that_checks_alike() {
    let judged = check("slime --json", "[(0,0)] 1", "(0,0) (1,0)").exits(1).json();
    assert_eq!((&judged["verdict"], &judged["answer"]), (&json!("wrong"), &json!([[0, 0], [1, 0]])));
    assert_eq!(judged["faults"][0]["rule"], "removable");
    assert_eq!(judged["faults"][0]["cells"], json!([[1, 0]]));

    let code = judged["link"].as_str().unwrap();
    let folder = Folder::new().with("saved.fairway", format!("?mode=challenge#{code}\n"));
    for link in [code, &format!("https://example.org/#{code}"), "saved.fairway"] {
        assert_eq!(folder.run(&format!("check slime --json {link}")).exits(1).json(), judged);
    }
    folder.run_with_input(&format!("check slime {code} -"), "(0,0)").exits(0);
    folder.run(&format!("check bingo {code}")).refuses_with("another kind of puzzle");
    folder.run(&format!("check slime {}", &code[..code.len() - 1])).refuses_with("damaged");
}

#[test]
fn what_cannot_be_judged_exits_with_2() {
    Folder::new().run_with_input("check bingo -", "B1").refuses_with("cannot both come from");
    Folder::new().with("calls", "B1").run("check bingo calls card").refuses_with("Cannot read card");
}
