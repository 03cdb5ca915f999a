//! `fairway test`: its cases, verdicts, shrinking and flags.

use fairway_core::puzzle::Puzzle;
use fairway_core::{bingo, doorknob, link, slime};
use serde_json::{Value, json};

use crate::fairway::{Folder, test_script};

fn passes_a_right_program_on_the_cores_cases<P: Puzzle>() {
    let kind = P::NAME;
    let as_json: fn(P) -> String = |puzzle| serde_json::to_string(&puzzle).unwrap();
    let forms = [
        ("json", as_json),
        ("challenge", |puzzle| puzzle.to_string()),
        ("lines", |puzzle| puzzle.to_lines()),
    ];
    for (form, write) in forms {
        let lines: String = P::cases(u32::MAX.into()).take(25).map(|puzzle| write(puzzle) + "\n").collect();
        let folder = Folder::new().with("script", format!("tee -a seen | \"$FAIRWAY\" solve {kind}"));
        let flags = format!("--seed {} --cases 25 --input {form} --timeout 600", u32::MAX);
        let outcome = folder.run(&format!("test {kind} {flags} -- sh script")).exits(0);
        assert_eq!(outcome.stdout, format!("25 right of 25 cases ({kind}, seed 4294967295).\n"));
        assert_eq!(outcome.stderr, "", "a progress bar is only for a terminal");
        assert_eq!(folder.command("cat").arg("seen").output().unwrap().stdout, lines.as_bytes());
    }
}

#[test]
fn a_right_program_passes_in_every_form_of_input() {
    passes_a_right_program_on_the_cores_cases::<doorknob::Puzzle>();
    passes_a_right_program_on_the_cores_cases::<bingo::Puzzle>();
    passes_a_right_program_on_the_cores_cases::<slime::Puzzle>();
}

#[test]
fn by_default_it_runs_200_cases_of_seed_1() {
    let report = test_script("bingo --json", "\"$FAIRWAY\" solve bingo").exits(0).json();
    let counts = json!({ "right": 200, "wrong": 0, "unreadable": 0, "crashed": 0, "too-slow": 0 });
    let expected = json!({
        "ok": true, "kind": "bingo", "seed": 1, "cases": 200, "counts": counts,
        "notRun": 0, "failures": [], "shrunk": null,
    });
    assert_eq!(report, expected);
}

#[test]
fn empty_output_is_right_exactly_where_n_is_0() {
    let report = test_script("slime --json", "").exits(1).json();
    let numbered = slime::cases(1).take(200).zip(1..);
    let expected: Vec<usize> = numbered.filter(|(puzzle, _)| puzzle.n() > 0).map(|(_, case)| case).collect();
    let failed: Value =
        report["failures"].as_array().unwrap().iter().map(|failure| failure["case"].clone()).collect();
    assert_eq!(failed, json!(expected));
    assert!(expected.len() < 200);
    assert_eq!(report["counts"]["wrong"], expected.len());
}

#[test]
fn a_failure_shrinks_to_one_with_the_same_verdict() {
    // The script is wrong on four foods or more. Once the 200 cases are over, it crashes on anything smaller.
    let script = r#"read -r puzzle
        echo >> runs
        case $puzzle in
            *\(*\(*\(*\(*) echo '[(999,999),(-999,-999)]' ;;
            *) if [ $(wc -l < runs) -gt 200 ]; then exit 1; fi
               echo "$puzzle" | "$FAIRWAY" solve slime ;;
        esac"#;
    let report = test_script("slime --input challenge --json", script).exits(1).json();
    let shrunk = &report["shrunk"];
    assert_eq!((&report["counts"]["crashed"], &shrunk["verdict"]), (&json!(0), &json!("wrong")));

    // On a busy machine the time may run out, so follow the rule only for as many steps as were taken.
    let mut expected: slime::Puzzle =
        serde_json::from_value(report["failures"][0]["puzzle"].clone()).unwrap();
    let next =
        |puzzle: &slime::Puzzle| puzzle.simpler().into_iter().find(|simpler| simpler.food().len() >= 4);
    for _ in 0..shrunk["steps"].as_u64().unwrap() {
        expected = next(&expected).unwrap();
    }
    assert_eq!(shrunk["puzzle"], json!(expected));
    assert_eq!(shrunk["input"], expected.to_string());
    assert!(shrunk["finished"] == false || next(&expected).is_none());
}

#[test]
fn a_wrong_answer_is_drawn_and_linked_as_the_program_gave_it() {
    let never_lights = r#"console.log(JSON.parse(fs.readFileSync(0)).house.join('\n'))"#;
    let folder = Folder::new().with("lazy.js", format!("const fs = require('fs'); {never_lights}"));
    let text = folder.run("test doorknob --cases 8 --timeout 600 -- node lazy.js").exits(1).stdout;
    let order = ["Failures:", "Input:", "Output:", "[D]", "Faults:", "#0", "of 8 cases"];
    assert!(order.map(|part| text.find(part).expect(part)).is_sorted(), "{text}");

    let code = link::Code::find(&text).unwrap();
    let (puzzle, answer) = code.open::<doorknob::Puzzle>().unwrap().unwrap();
    assert_eq!(answer, Some(puzzle.house));
    assert!(text.contains(&serde_json::to_string(&puzzle).unwrap()));
}

#[test]
fn a_crash_shows_the_end_of_standard_error_and_no_answer() {
    let script = "\"$FAIRWAY\" solve bingo; seq 50000 >&2; exit 3";
    let outcome = test_script("bingo --cases 1", script).exits(1);
    let outcome = outcome.prints("1 crashed of 1 case ").prints("exit status 3").prints("|49999\n  |50000\n");
    assert!(outcome.stdout.lines().count() < 60);
    let (_, answer) = link::Code::find(&outcome.stdout).unwrap().open::<bingo::Puzzle>().unwrap().unwrap();
    assert_eq!(answer, None);

    test_script("bingo --cases 1", "kill -KILL $$").exits(1).prints("1 crashed").prints("SIGKILL");
}

#[test]
fn with_allow_error_what_was_printed_is_judged() {
    let run = |script: &str| test_script("bingo --cases 2 --allow-error", &format!("{script}; exit 3"));
    run("\"$FAIRWAY\" solve bingo")
        .exits(0)
        .prints("In 2 cases the program printed a right answer, and ended in");
    run("seq 25").exits(1).prints("2 wrong");
    run("echo no").exits(1).prints("2 unreadable");
    run("true").exits(1).prints("2 crashed");
}

#[test]
fn bytes_that_are_not_text_are_unreadable() {
    let report = test_script("bingo --cases 2 --json", r"printf '\377\300\000'").exits(1).json();
    assert_eq!((&report["counts"]["unreadable"], &report["shrunk"]["answer"]), (&json!(2), &Value::Null));
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let script = r"text='oops\033[2J\007\302\233\177\r\342\200\256!'; printf $text; printf $text >&2";
    let text = test_script("bingo --cases 1", script);
    let json = test_script("bingo --cases 1 --json", script);
    assert_eq!(json.json()["shrunk"]["output"], "oops\x1b[2J\x07\u{9b}\x7f\r\u{202e}!");
    for outcome in [text.prints(r"|oops\u{1b}[2J"), json] {
        let printed = outcome.stdout + &outcome.stderr;
        assert_eq!(printed.chars().find(|&c| (c.is_control() && c != '\n') || c == '\u{202e}'), None);
    }
}

#[test]
fn what_cannot_be_done_exits_with_2() {
    let folder = Folder::new().with("golf.py", "");
    for (arguments, message) in [
        ("test slime --cases 0 -- true", "1..=10000"),
        ("test slime --cases 10001 -- true", "1..=10000"),
        ("test slime --seed -1 -- true", "0..=4294967295"),
        ("test slime --seed 4294967296 -- true", "0..=4294967295"),
        ("test slime --timeout 0 -- true", "seconds above 0"),
        ("test slime --timeout nan -- true", "seconds above 0"),
        ("test chess -- true", "doorknob, bingo, slime"),
        ("test slime", "<COMMAND>"),
        ("test slime --json -- ./missing", "Cannot run “./missing”: no such command"),
        ("test slime -- ./golf.py", "put its interpreter first"),
    ] {
        folder.run(arguments).refuses_with(message);
    }
}
