//! The result of all the cases, as data and as text.

use std::collections::BTreeMap;

use fairway_core::run::Verdict;
use serde::Serialize;

use super::trial::Trial;
use crate::judgement::Judgement;
use crate::kinds::Kind;
use crate::layout::{and_more, counted, section};

const FAILURES_SHOWN: usize = 5;

#[derive(Serialize)]
#[serde(bound = "", rename_all = "camelCase")]
pub struct Report<P: Kind> {
    pub ok: bool,
    kind: &'static str,
    seed: u32,
    cases: usize,
    counts: BTreeMap<Verdict, usize>,
    not_run: usize,
    /// How many cases had a right answer and then ended in an error, which `--allow-error` permits.
    #[serde(skip)]
    right_with_error: usize,
    failures: Vec<Failure<P>>,
    pub shrunk: Option<Shrunk<P>>,
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct Shrunk<P: Kind> {
    #[serde(flatten)]
    pub failure: Trial<P>,
    /// How many times the failing puzzle was replaced by a simpler one.
    pub steps: usize,
    /// Whether every simpler puzzle was tried within the budget.
    pub finished: bool,
}

/// A case that failed. Its output is not kept, as thousands of cases may each print up to the limit.
#[derive(Serialize)]
struct Failure<P> {
    /// The number of the case, counted from 1.
    case: usize,
    verdict: Verdict,
    message: String,
    puzzle: P,
}

impl<P: Kind> Report<P> {
    pub fn new(seed: u32, cases: usize) -> Self {
        let counts = Verdict::ALL.map(|verdict| (verdict, 0)).into();
        Self {
            ok: false,
            kind: P::NAME,
            seed,
            cases,
            counts,
            not_run: cases,
            right_with_error: 0,
            failures: Vec::new(),
            shrunk: None,
        }
    }

    /// Counts the next case.
    pub fn add(&mut self, trial: &Trial<P>) {
        let Judgement { verdict, message, puzzle, .. } = &trial.judgement;
        if *verdict == Verdict::Right && trial.ended_in_error {
            self.right_with_error += 1;
        }
        *self.counts.entry(*verdict).or_default() += 1;
        self.not_run -= 1;
        self.ok = self.count(Verdict::Right) == self.cases;
        if let Some(message) = message.clone() {
            let case = self.cases - self.not_run;
            self.failures.push(Failure { case, verdict: *verdict, message, puzzle: puzzle.clone() });
        }
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.counts[&verdict]
    }

    /// Such as `2 wrong, 1 crashed, 197 right`.
    pub fn tally(&self) -> String {
        let failures = Verdict::ALL.into_iter().filter(|&verdict| verdict != Verdict::Right);
        let seen = failures.chain([Verdict::Right]).filter(|&verdict| self.count(verdict) > 0);
        seen.map(|verdict| format!("{} {verdict}", self.count(verdict))).collect::<Vec<_>>().join(", ")
    }

    /// The summary comes last, where a terminal leaves it in view.
    pub fn to_text(&self) -> String {
        let mut paragraphs = Vec::new();
        if let (Some(first), Some(shrunk)) = (self.failures.first(), &self.shrunk) {
            paragraphs.extend([self.list_of_failures(), shrunk_heading(first, shrunk)]);
            paragraphs.extend(shrunk.failure.paragraphs());
        }
        if self.right_with_error > 0 {
            let cases = counted(self.right_with_error, "case");
            paragraphs.push(format!("In {cases} the program printed a right answer, and ended in an error."));
        }
        paragraphs.push(self.summary());
        paragraphs.join("\n\n")
    }

    fn list_of_failures(&self) -> String {
        let shown = self.failures.iter().take(FAILURES_SHOWN);
        let lines =
            shown.map(|Failure { case, verdict, message, .. }| format!("Case {case}, {verdict}: {message}"));
        section("Failures", lines.chain(and_more(self.failures.len(), FAILURES_SHOWN, "more failure")))
    }

    fn summary(&self) -> String {
        let Self { kind, seed, not_run, .. } = self;
        let summary = format!("{} of {} ({kind}, seed {seed}).", self.tally(), counted(self.cases, "case"));
        if *not_run == 0 {
            return summary;
        }
        let too_slow = self.count(Verdict::TooSlow);
        format!(
            "{summary}\nStopped after {too_slow} were too slow: {not_run} not run. --timeout allows longer."
        )
    }
}

fn shrunk_heading<P: Kind>(Failure { case, verdict, .. }: &Failure<P>, shrunk: &Shrunk<P>) -> String {
    let steps = match shrunk.steps {
        0 => String::new(),
        steps => format!(", shrunk in {}", counted(steps, "step")),
    };
    let unfinished = if shrunk.finished { "" } else { " Shrinking stopped at its limit of runs or time." };
    format!("Case {case}{steps}: {verdict}.{unfinished}")
}
