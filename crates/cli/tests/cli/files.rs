//! `fairway solve`, and the forms in which a puzzle is read.

use std::io::{self, Read};
use std::process::Stdio;

use serde_json::json;

use crate::fairway::{Folder, Outcome, PROGRAM};

fn solve(kind_and_flags: &str, content: impl AsRef<[u8]>) -> Outcome {
    Folder::new().with("p.txt", content).run(&format!("solve {kind_and_flags} p.txt"))
}

#[test]
fn a_puzzle_reads_the_same_in_every_form_and_encoding() {
    let kinds = [
        ("doorknob", [r#"{"keys":"q","house":[""," D"]}"#, r#"q ["", " D"]"#, "q\n\n D\n"], "\n F  "),
        ("bingo", [r#"{"calls":[9,20,50,70]}"#, "B9 I20 G50 O70\nline", "9\n20\n50\n70\n"], " 9 "),
        ("slime", [r#"{"food":[[0,0],[2,2]],"n":2}"#, "{{0,0},{2,2}} 2", "x,y\n0,0\n2,2\n2\n"], "(1,1)"),
    ];
    for (kind, forms, part_of_answer) in kinds {
        let clean = Folder::new().run_with_input(&format!("solve {kind}"), forms[0]);
        let clean = clean.exits(0).prints(part_of_answer);
        for form in forms {
            let windows = format!("\u{feff}{}", form.replace('\n', "\r\n"));
            let utf16 =
                |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
            let fenced = format!("```\n{form}\n```\n");
            let little_endian = utf16(u16::to_le_bytes);
            let big_endian = utf16(u16::to_be_bytes);
            for saved in [form.as_bytes(), windows.as_bytes(), fenced.as_bytes(), &little_endian, &big_endian]
            {
                assert_eq!(solve(kind, saved), clean, "{saved:?}");
            }
        }
    }
}

#[test]
fn json_has_what_else_the_solver_found() {
    let solved = solve("slime --json", "[(3,4)] 1").exits(0).json();
    assert_eq!(solved, json!({ "answer": [[3, 4]], "lowerBound": 1, "proven": true, "notes": [] }));
    assert_eq!(solve("bingo --json", "O61 B2 N36 G47 I16").exits(0).json()["call"], 5);
}

#[test]
fn notes_go_to_standard_error() {
    let outcome = solve("slime", "[(0,0),(0,0)] 1").exits(0);
    assert_eq!(outcome.stdout, "[(0,0)]\n");
    assert!(outcome.stderr.starts_with("note: Dropped 1 repeated food"));
    assert!(solve("bingo", "B1").exits(0).stderr.starts_with("note: No card can win yet."));
}

#[test]
fn errors_name_the_file_and_the_place_in_it() {
    for (kind, content, message) in [
        ("bingo", "B1\r\nI16 B20", "p.txt:2:5: “B20”"),
        ("doorknob", r#"hi ["D X"]"#, "p.txt:1:8: “X”"),
        ("doorknob", "hi\nD\nDD X", "p.txt:3:4: “X”"),
        ("slime", "(0,0)\n(1,1) 3", "p.txt:2:7: N must be"),
        ("slime", "\n{\"é\": 1,\n \"ü\": ]}", "p.txt:3:7: This is not one JSON object"),
        ("slime", r#"{"food":[[0,0],[1]],"n":1}"#, "(food[1])"),
        ("slime", "[(0,0),(1,1)]", "p.txt: “n” is missing. A slime puzzle is written like this"),
        ("bingo", " \n", "p.txt: There is no puzzle here"),
        ("bingo", "PK\u{3}\u{4}", "p.txt: This is a workbook"),
    ] {
        solve(kind, content).refuses_with(message);
    }
}

#[test]
fn endless_input_is_refused_at_the_limit() {
    let folder = Folder::new();
    let mut command = folder.command(PROGRAM);
    let mut fairway =
        command.args(["solve", "slime"]).stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let written = io::copy(&mut io::repeat(b' ').take(64 << 20), &mut fairway.stdin.take().unwrap());
    Outcome::from(fairway.wait_with_output().unwrap()).refuses_with("limit of 32 MB");
    assert!(written.is_err(), "it read all of the input");
}
