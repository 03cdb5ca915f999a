//! What the judge says of an answer.

use serde::Serialize;

use crate::message::{Breach, Note, Rule};

/// One way in which an answer breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Fault {
    /// The rule that is broken.
    pub rule: Rule,
    /// What is wrong, as a code with parameters.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", tsify(type = "Breach"))]
    pub breach: Breach,
    /// What is wrong, in English.
    pub message: String,
    /// The cells at fault: `[row, column]`, or `[x, y]` for slime.
    pub cells: Vec<(i32, i32)>,
}

impl Fault {
    pub(crate) fn new(rule: Rule, breach: Breach, cells: Vec<(i32, i32)>) -> Self {
        Self { rule, message: breach.to_string(), breach, cells }
    }
}

/// An answer is right exactly when it has no fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Verdict {
    /// Whether the answer is right.
    pub ok: bool,
    /// In the order of the rules.
    pub faults: Vec<Fault>,
    /// What was skipped or changed while the puzzle and the answer were read.
    pub notes: Vec<Note>,
}

impl Verdict {
    pub(crate) fn new(faults: Vec<Fault>) -> Self {
        Self { ok: faults.is_empty(), faults, notes: Vec::new() }
    }

    /// The rules that the answer breaks, each once.
    pub fn broken_rules(&self) -> Vec<Rule> {
        let mut rules: Vec<Rule> = self.faults.iter().map(|fault| fault.rule).collect();
        rules.dedup();
        rules
    }
}
