//! Judges any knobs by the rules. It measures each distance, and uses none of the solver's sets of cells.

use super::Puzzle;
use crate::doorknob::Spot;
use crate::message::Breach;
use crate::{Fault, Rule, Verdict};

/// Judges any knobs by the rules.
pub fn check(puzzle: &Puzzle, knobs: &[Spot]) -> Verdict {
    let mut faults = Vec::new();
    let mut add_fault = |rule, breach, cells: &[Spot]| {
        faults.push(Fault::new(rule, breach, cells.iter().map(|spot| spot.cell()).collect()));
    };

    let mut distinct: Vec<Spot> = Vec::new();
    for &knob in knobs {
        if distinct.contains(&knob) {
            add_fault(
                Rule::RepeatedCell,
                Breach::RepeatedKnob { row: knob.row(), column: knob.column() },
                &[knob],
            );
        } else {
            distinct.push(knob);
        }
    }
    if distinct.len() != puzzle.knobs() {
        add_fault(Rule::KnobCount, Breach::KnobCount { found: distinct.len(), wanted: puzzle.knobs() }, &[]);
    }
    let (first, last) = puzzle.columns();
    for &knob in distinct.iter().filter(|knob| !(first..=last).contains(&knob.column())) {
        add_fault(Rule::Outside, Breach::KnobOutside { column: knob.column(), first, last }, &[knob]);
    }
    for clue in puzzle.clues() {
        let key = clue.key();
        let shown = clue.distance();
        let nearest = distinct.iter().map(|&knob| (knob.distance(key.spot()), knob)).min();
        match nearest {
            Some((steps, _)) if steps == shown => {}
            Some((steps, knob)) if steps < shown => {
                add_fault(
                    Rule::Clue,
                    Breach::TooNear { key: key.symbol().into(), shown, steps: steps.into() },
                    &[knob],
                );
            }
            _ => add_fault(Rule::Clue, Breach::Unmet { key: key.symbol().into(), shown }, &[key.spot()]),
        }
    }
    Verdict::new(faults)
}
