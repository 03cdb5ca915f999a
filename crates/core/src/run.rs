//! The verdict on one run of a golfer's program. The page and the command line both ask here.
//!
//! ```
//! use fairway_core::run::{Ending, Run, Verdict};
//! use fairway_core::{InputError, slime};
//!
//! let puzzle: slime::Puzzle = "[(0,0),(1,1)] 2".parse()?;
//! let run = Run { ending: Ending::Failed, printed: "0 0\n1 1\n", value: None, allows_error: false };
//! assert_eq!(run.judge(&puzzle).verdict, Verdict::Crashed);
//! assert_eq!(Run { allows_error: true, ..run }.judge(&puzzle).verdict, Verdict::Right);
//! # Ok::<(), InputError>(())
//! ```

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::message::Problem;
use crate::puzzle::Puzzle;
use crate::{Fault, Field, InputError, Read, limits};

/// How a program came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "RunEnding"))]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// By itself, with no error.
    Finished,
    /// With an error, a signal or an exit code other than 0.
    Failed,
    /// It was stopped at the time limit.
    TimedOut,
    /// It was stopped for printing more than [`limits::OUTPUT_BYTES`].
    Flooded,
}

/// What a program did on one case.
#[derive(Clone, Copy, Debug)]
pub struct Run<'a> {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub printed: &'a str,
    /// What a function returned, as text. This is the answer, unless only `printed` can be read as one.
    pub value: Option<&'a str>,
    /// Whether what was printed is judged even if the program then failed.
    pub allows_error: bool,
}

/// What a run comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "RunVerdict"))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The answer breaks no rule.
    Right,
    /// The answer breaks a rule.
    Wrong,
    /// The output is no answer, or is too long.
    Unreadable,
    /// The program failed.
    Crashed,
    /// The program was stopped at the time limit.
    TooSlow,
}

impl Verdict {
    /// Every verdict.
    pub const ALL: [Self; 5] = [Self::Right, Self::Wrong, Self::Unreadable, Self::Crashed, Self::TooSlow];
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Unreadable => "unreadable",
            Self::Crashed => "crashed",
            Self::TooSlow => "too slow",
        })
    }
}

/// A verdict with its grounds.
pub struct Judged<P: Puzzle> {
    /// What the run comes to.
    pub verdict: Verdict,
    /// The answer, if it is right or wrong.
    pub answer: Option<Read<P::Answer>>,
    /// Why it is wrong.
    pub faults: Vec<Fault>,
    /// Why it is unreadable.
    pub refusal: Option<InputError>,
    /// Whether the verdict is on the returned value, and not on what was printed.
    pub is_of_value: bool,
}

impl Run<'_> {
    /// Judges the run as an answer to `puzzle`.
    pub fn judge<P: Puzzle>(&self, puzzle: &P) -> Judged<P> {
        match self.ending {
            Ending::Flooded => Judged::too_much_output(),
            _ if self.printed.len() > limits::OUTPUT_BYTES => Judged::too_much_output(),
            Ending::Finished => self.judge_finished(puzzle),
            Ending::Failed if self.allows_error => self.judge_despite_error(puzzle),
            Ending::Failed => Judged::unanswered(Verdict::Crashed),
            Ending::TimedOut => Judged::unanswered(Verdict::TooSlow),
        }
    }

    fn judge_finished<P: Puzzle>(&self, puzzle: &P) -> Judged<P> {
        let Some(value) = self.value else { return Judged::of_output(puzzle, self.printed) };
        let returned = Judged { is_of_value: true, ..Judged::of_output(puzzle, value) };
        if returned.answer.is_some() || self.is_silent() {
            return returned;
        }
        // A function that prints its answer often returns something by accident, such as the stream.
        let printed = Judged::of_output(puzzle, self.printed);
        if printed.answer.is_some() { printed } else { returned }
    }

    fn judge_despite_error<P: Puzzle>(&self, puzzle: &P) -> Judged<P> {
        let printed = Judged::of_output(puzzle, self.printed);
        // A program that printed nothing has simply crashed, unless nothing is the right answer.
        if self.is_silent() && printed.verdict != Verdict::Right {
            return Judged::unanswered(Verdict::Crashed);
        }
        printed
    }

    fn is_silent(&self) -> bool {
        self.printed.trim().is_empty()
    }
}

impl<P: Puzzle> Judged<P> {
    /// Judges what a reader made of some text.
    pub fn of_reading(puzzle: &P, reading: Result<Read<P::Answer>, InputError>) -> Self {
        match reading {
            Ok(answer) => {
                let faults = puzzle.check(&answer.value);
                let verdict = if faults.is_empty() { Verdict::Right } else { Verdict::Wrong };
                Self { answer: Some(answer), faults, ..Self::unanswered(verdict) }
            }
            Err(error) => Self::unreadable(error),
        }
    }

    fn of_output(puzzle: &P, output: &str) -> Self {
        if output.len() > limits::OUTPUT_BYTES {
            return Self::too_much_output();
        }
        // Advice on how to save a file is of no use to a program.
        let reading = puzzle.read_answer(&output).map_err(|error| match error.problem {
            Problem::Undecodable {} => InputError { problem: Problem::OutputNotText {}, ..error },
            _ => error,
        });
        Self::of_reading(puzzle, reading)
    }

    fn too_much_output() -> Self {
        let problem = Problem::TooMuchOutput { limit: limits::OUTPUT_BYTES >> 20 };
        Self::unreadable(InputError::new(Field::Answer, problem))
    }

    fn unreadable(error: InputError) -> Self {
        Self { refusal: Some(error), ..Self::unanswered(Verdict::Unreadable) }
    }

    fn unanswered(verdict: Verdict) -> Self {
        Self { verdict, answer: None, faults: Vec::new(), refusal: None, is_of_value: false }
    }
}
