//! The verdict on one answer, with its reasons, as data and as text.

use fairway_core::run::{Judged, Verdict};
use fairway_core::{Fault, Note, link};
use serde::Serialize;

use crate::grid::MarkedCells;
use crate::kinds::Kind;
use crate::layout::{and_more, section};

const FAULTS_SHOWN: usize = 8;
/// A longer code would fill the terminal, and is not safe in an address either.
const LONGEST_CODE: usize = 2_000;

#[derive(Serialize)]
#[serde(bound = "")]
pub struct Judgement<P: Kind> {
    pub verdict: Verdict,
    /// Why it is not right: the first fault, or why there is no answer.
    pub message: Option<String>,
    pub puzzle: P,
    answer: Option<P::Answer>,
    faults: Vec<Fault>,
    pub notes: Vec<Note>,
    link: Option<String>,
    #[serde(skip)]
    link_has_answer: bool,
}

impl<P: Kind> Judgement<P> {
    /// `why_no_answer` becomes the message if `judged` has no answer.
    pub fn new(puzzle: P, judged: Judged<P>, why_no_answer: Option<String>) -> Self {
        let Judged { verdict, answer, faults, .. } = judged;
        let (answer, notes) = answer.map(|read| (read.value, read.notes)).unzip();
        let message = match answer {
            Some(_) => faults.first().map(|fault| fault.message.clone()),
            None => why_no_answer,
        };
        let code_with_answer = answer.as_ref().and_then(|answer| short_code(&puzzle, Some(answer)));
        Self {
            verdict,
            message,
            link_has_answer: code_with_answer.is_some(),
            link: code_with_answer.or_else(|| short_code(&puzzle, None)),
            puzzle,
            answer,
            faults,
            notes: notes.unwrap_or_default(),
        }
    }

    /// The board, the reasons and the link code of a failure, as paragraphs.
    pub fn paragraphs(&self) -> Vec<String> {
        [self.board(), Some(self.reasons()), self.link_code()].into_iter().flatten().collect()
    }

    fn board(&self) -> Option<String> {
        let marked: MarkedCells = self.faults.iter().flat_map(|fault| &fault.cells).copied().collect();
        let heading = match self.answer {
            None => "The puzzle, with no answer",
            Some(_) if marked.is_empty() => "Your answer",
            Some(_) => "Your answer, with the cells at fault in [brackets]",
        };
        Some(section(heading, self.puzzle.draw(self.answer.as_ref(), &marked)?.lines()))
    }

    fn reasons(&self) -> String {
        if self.faults.is_empty() {
            return section(&format!("Why it is judged “{}”", self.verdict), &self.message);
        }
        let shown = self.faults.iter().take(FAULTS_SHOWN).map(|fault| fault.message.clone());
        section("Faults", shown.chain(and_more(self.faults.len(), FAULTS_SHOWN, "more fault")))
    }

    fn link_code(&self) -> Option<String> {
        let contents = if self.link_has_answer { "your answer" } else { "the puzzle alone" };
        let heading = format!("To open {contents} on Fairway’s page, end its address with");
        Some(section(&heading, [format!("#{}", self.link.as_ref()?)]))
    }
}

fn short_code<P: Kind>(puzzle: &P, answer: Option<&P::Answer>) -> Option<String> {
    link::code_of(puzzle, answer).ok().filter(|code| code.len() <= LONGEST_CODE)
}
