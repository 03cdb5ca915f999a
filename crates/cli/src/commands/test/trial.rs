//! One run of the program on one puzzle, with its verdict.

use anyhow::Result;
use fairway_core::limits;
use fairway_core::run::{Ending, Run};
use serde::Serialize;

use crate::args::{self, InputForm};
use crate::input::decode;
use crate::judgement::Judgement;
use crate::kinds::Kind;
use crate::layout::{and_more, clipped, section};
use crate::program::Program;

const LINES_SHOWN: usize = 20;

#[derive(Serialize)]
#[serde(bound = "")]
pub struct Trial<P: Kind> {
    #[serde(flatten)]
    pub judgement: Judgement<P>,
    #[serde(skip)]
    pub ended_in_error: bool,
    input: String,
    output: String,
    stderr: String,
}

impl<P: Kind> Trial<P> {
    pub fn run(program: &Program, puzzle: P, args: &args::Test) -> Result<Self> {
        let input = match args.input {
            InputForm::Json => serde_json::to_string(&puzzle)?,
            InputForm::Challenge => puzzle.to_string(),
            InputForm::Lines => puzzle.to_lines(),
        };
        let run = program.run(&input)?;
        let output = decode(&run.stdout[..])?;
        let stderr = decode(&run.stderr[..])?;
        let ending = match run.status {
            // This comes first: the pipe is closed at the limit, which may crash the program before Fairway ends it.
            _ if run.stdout.len() > limits::OUTPUT_BYTES => Ending::Flooded,
            Some(status) if status.success() => Ending::Finished,
            Some(_) => Ending::Failed,
            None => Ending::TimedOut,
        };
        let judged =
            Run { ending, printed: &output, value: None, allows_error: args.allow_error }.judge(&puzzle);
        let why_no_answer = match (&judged.refusal, run.status) {
            (Some(error), _) => error.to_string(),
            (None, Some(status)) => {
                format!("The program ended with {}.", status.to_string().replace(':', ""))
            }
            (None, None) => format!("The program ran past the timeout of {} s.", args.timeout.as_secs_f64()),
        };
        let judgement = Judgement::new(puzzle, judged, Some(why_no_answer));
        Ok(Self { judgement, ended_in_error: ending == Ending::Failed, input, output, stderr })
    }

    /// What went in, what came out and what is wrong with it, as paragraphs.
    pub fn paragraphs(&self) -> Vec<String> {
        let mut paragraphs = vec![section("Input", self.input.lines()), self.start_of_output()];
        paragraphs.extend(self.end_of_stderr());
        if !self.judgement.notes.is_empty() {
            let notes = self.judgement.notes.iter().map(|note| &note.message);
            paragraphs.push(section("Notes on reading the output", notes));
        }
        paragraphs.extend(self.judgement.paragraphs());
        paragraphs
    }

    fn start_of_output(&self) -> String {
        if self.output.is_empty() {
            return section("Output", ["(none)"]);
        }
        let lines = self.output.lines();
        let more = and_more(lines.clone().count(), LINES_SHOWN, "more line");
        section("Output", lines.take(LINES_SHOWN).map(quoted).chain(more))
    }

    fn end_of_stderr(&self) -> Option<String> {
        let lines = self.stderr.trim_end().lines();
        let count = lines.clone().count();
        let heading = if count > LINES_SHOWN { "The end of standard error" } else { "Standard error" };
        (count > 0).then(|| section(heading, lines.skip(count.saturating_sub(LINES_SHOWN)).map(quoted)))
    }
}

/// The bar sets the program's lines apart from ours, and shows where their leading spaces start.
fn quoted(line: &str) -> String {
    format!("|{}", clipped(line))
}
