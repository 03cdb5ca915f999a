//! The next move, and the step that proves it.
//!
//! Wrong knobs come off first. Then each hint is the easiest deduction from the knobs that are placed.

use super::position::{Position, UnmetClue};
use super::steps::{Deduction, Step, next_deduction};
use super::{Clue, Puzzle, solve};
use crate::InputError;
use crate::doorknob::{Key, Spot, Spots};
use crate::hint::{Action, Hint};
use crate::message::Advice;

pub fn hint(puzzle: &Puzzle, placed: Spots) -> Result<Option<Hint>, InputError> {
    let answer: Spots = solve(puzzle)?.cells.into_iter().collect();
    let mut position = puzzle.start_position();
    for knob in (placed & answer).iter() {
        position.place(knob);
    }

    let wrong = placed - answer;
    // Prefer a knob that breaks a clue, as that mistake is the easiest to see.
    if let Some(knob) = (wrong - position.open_cells).first().or(wrong.first()) {
        let (advice, look) = why_wrong(puzzle, position, knob);
        let look = if look.is_empty() { placed } else { look };
        return Ok(Some(Hint::new(Action::Remove, knob.cell(), look.cells(), advice)));
    }
    let Some(missing) = (answer - placed).first() else { return Ok(None) };
    let (spot, advice, look) = match next_deduction(&position, Step::Budget) {
        Some(deduction) => {
            let look = key_spots(&deduction.met_clues) | key_spots(&deduction.group);
            (deduction.spot, advice_for(puzzle, &deduction), look)
        }
        None => (missing, Advice::EveryCase {}, key_spots(&position.unmet)),
    };
    Ok(Some(Hint::new(Action::Add, spot.cell(), look.cells(), advice)))
}

/// Why `knob` is wrong, given the right knobs in `position`, and the keys that show it.
fn why_wrong(puzzle: &Puzzle, mut position: Position, knob: Spot) -> (Advice, Spots) {
    if let Some(clue) = puzzle.clues().iter().find(|clue| clue.cleared().contains(knob)) {
        let advice = Advice::BreaksClue { key: clue.key().symbol().into(), shown: clue.distance() };
        return (advice, clue.key().spot().into());
    }
    if position.knobs_left == 0 {
        return (Advice::SpareKnob {}, Spots::default());
    }
    position.place(knob);
    // Look for clues that between them need one more knob than is left.
    let over_budget = position.find_in_disjoint_groups(position.knobs_left + 1, |group| Some(group.to_vec()));
    match over_budget.as_deref() {
        Some(group @ [clue]) => (Advice::NoKnobLeft { key: clue.key.symbol().into() }, key_spots(group)),
        Some(group) => (Advice::OverBudget { keys: key_symbols(group) }, key_spots(group)),
        None => (Advice::DeadEnd {}, Spots::default()),
    }
}

fn advice_for(puzzle: &Puzzle, Deduction { step, met_clues, group, .. }: &Deduction) -> Advice {
    match step {
        Step::OnlySpot => only_spot_advice(puzzle, met_clues[0].key),
        Step::LastKnob => Advice::LastKnob { keys: key_symbols(met_clues) },
        Step::Budget => Advice::Budget { key: met_clues[0].key.symbol().into(), keys: key_symbols(group) },
    }
}

/// Names the clues that clear the other cells at this key's distance. They are chosen greedily, to keep the list short.
fn only_spot_advice(puzzle: &Puzzle, key: Key) -> Advice {
    let clues = puzzle.clues();
    let clue = clues.iter().find(|clue| clue.key() == key).expect("a deduction is about a clue");
    let mut to_clear = (clue.ring() & puzzle.floor()) - puzzle.open_cells();
    let mut keys = Vec::new();
    while !to_clear.is_empty() {
        let cells_cleared = |other: &&Clue| (other.cleared() & to_clear).len();
        let best = clues.iter().max_by_key(cells_cleared).expect("a puzzle has clues");
        to_clear = to_clear - best.cleared();
        keys.push(best.key().symbol().into());
    }
    Advice::OnlySpot { key: key.symbol().into(), steps: clue.distance().into(), keys }
}

fn key_spots(clues: &[UnmetClue]) -> Spots {
    clues.iter().map(|clue| clue.key.spot()).collect()
}

fn key_symbols(clues: &[UnmetClue]) -> Vec<String> {
    clues.iter().map(|clue| clue.key.symbol().into()).collect()
}
