//! What the judge says of an answer.

use serde::Serialize;

use crate::message::{Breach, Note};

/// A rule of one of the puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    HouseChanged,
    NotNearest,
    Unlit,
    TooMany,
    WrongColumn,
    RepeatedNumber,
    FreeCentre,
    Late,
    RepeatedCell,
    FoodCount,
    Disconnected,
    Removable,
}

/// One way in which an answer breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Fault {
    pub rule: Rule,
    #[serde(flatten)]
    pub breach: Breach,
    pub message: String,
    /// The cells at fault: `[row, column]`, or `[x, y]` for slime.
    pub cells: Vec<(i32, i32)>,
}

impl Fault {
    pub(crate) fn new(breach: Breach, cells: Vec<(i32, i32)>) -> Self {
        Self { rule: breach.rule(), message: breach.to_string(), breach, cells }
    }
}

/// An answer is right exactly when it has no fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Verdict {
    pub ok: bool,
    pub faults: Vec<Fault>,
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
