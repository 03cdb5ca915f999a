//! `fairway solve`.

use anyhow::Result;
use fairway_core::Note;
use serde::Serialize;

use crate::input::{PuzzleInput, read_puzzle};
use crate::kinds::Kind;
use crate::{args, output};

#[derive(Serialize)]
struct Solved<'a, Answer> {
    answer: &'a Answer,
    #[serde(flatten)]
    findings: serde_json::Value,
    notes: Vec<Note>,
}

pub fn solve<P: Kind>(args: &args::Solve) -> Result<()> {
    let PuzzleInput { puzzle, mut notes, .. } = read_puzzle::<P>(&args.puzzle)?;
    let solution = puzzle.solve()?;
    let (findings, solver_notes) = P::findings(&solution);
    notes.extend(solver_notes);
    output::notes(&notes);
    let answer = P::answer_in(&solution);
    if args.json {
        output::json(&Solved { answer, findings, notes })
    } else {
        output::text(&puzzle.print_answer(answer))
    }
}
