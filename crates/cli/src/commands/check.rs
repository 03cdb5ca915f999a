//! `fairway check`.

use std::path::Path;

use anyhow::{Result, bail};
use fairway_core::run::{Judged, Verdict};
use fairway_core::{Field, Read};

use crate::input::{File, PuzzleInput, is_stdin, read_puzzle};
use crate::judgement::Judgement;
use crate::kinds::Kind;
use crate::{args, output};

/// Says whether the answer is right.
pub fn check<P: Kind>(args: &args::Check) -> Result<bool> {
    let PuzzleInput { puzzle, answer: linked_answer, notes } = read_puzzle::<P>(&args.puzzle)?;
    let (reading, why_no_answer) = if let (None, Some(answer)) = (&args.answer, linked_answer) {
        output::to_stderr("note: Judged the answer in the link. For another, name its file, or - for input.");
        (Ok(Read { value: answer, notes: Vec::new() }), None)
    } else {
        let path = args.answer.as_deref().unwrap_or(Path::new("-"));
        if is_stdin(path) && is_stdin(&args.puzzle) {
            bail!("The puzzle and the answer cannot both come from standard input. Name a file for one.");
        }
        let file = File::read(path, Field::Answer)?;
        let reading = puzzle.read_answer(&file.text.as_str());
        let why_no_answer = reading.as_ref().err().map(|error| file.explain(error, &file.text));
        (reading, why_no_answer)
    };
    let judged = Judged::of_reading(&puzzle, reading);
    let mut judgement = Judgement::new(puzzle, judged, why_no_answer);
    // The notes on the puzzle go before those on the answer.
    judgement.notes.splice(..0, notes);
    output::notes(&judgement.notes);

    let is_right = judgement.verdict == Verdict::Right;
    if args.json {
        output::json(&judgement)?;
    } else {
        let mut paragraphs = vec![format!("The answer is {}.", judgement.verdict)];
        if !is_right {
            paragraphs.extend(judgement.paragraphs());
        }
        output::text(&paragraphs.join("\n\n"))?;
    }
    Ok(is_right)
}
