//! The next move, and the step that proves it.
//!
//! Wrong knobs come off first. Then each hint is the easiest deduction from the knobs that stand.

use super::position::{Need, Position};
use super::steps::{Deduction, Step, next};
use super::{Clue, Puzzle, solve};
use crate::InputError;
use crate::doorknob::{Key, Spot, Spots};
use crate::hint::{Action, Hint};
use crate::message::Advice;

pub fn hint(puzzle: &Puzzle, placed: Spots) -> Result<Option<Hint>, InputError> {
    let answer: Spots = solve(puzzle)?.cells.into_iter().collect();
    let mut position = puzzle.start();
    (placed & answer).iter().for_each(|knob| position.place(knob));

    let wrong = placed - answer;
    // The plainest mistake is one that breaks a clue.
    if let Some(knob) = (wrong - position.open).first().or(wrong.first()) {
        let (advice, look) = against(puzzle, position, knob);
        let look = if look.is_empty() { placed } else { look };
        return Ok(Some(Hint::new(Action::Remove, knob.cell(), look.cells(), advice)));
    }
    let Some(missing) = (answer - placed).first() else { return Ok(None) };
    let (spot, advice, look) = match next(&position, Step::Budget) {
        Some(deduction) => {
            let look = spots_of(&deduction.meets) | spots_of(&deduction.group);
            (deduction.spot, advice_for(puzzle, &deduction), look)
        }
        None => (missing, Advice::EveryCase {}, spots_of(&position.needs)),
    };
    Ok(Some(Hint::new(Action::Add, spot.cell(), look.cells(), advice)))
}

/// Why a knob cannot stand beside the right ones of `position`, and the keys that show it.
fn against(puzzle: &Puzzle, mut position: Position, knob: Spot) -> (Advice, Spots) {
    if let Some(clue) = puzzle.clues().iter().find(|clue| clue.cleared().contains(knob)) {
        let advice = Advice::BreaksClue { key: clue.key().symbol().into(), shown: clue.distance() };
        return (advice, clue.key().spot().into());
    }
    if position.knobs_left == 0 {
        return (Advice::SpareKnob {}, Spots::default());
    }
    position.place(knob);
    match position.find_in_groups(position.knobs_left + 1, |group| Some(group.to_vec())).as_deref() {
        Some(group @ [need]) => (Advice::NoKnobLeft { key: need.key.symbol().into() }, spots_of(group)),
        Some(group) => (Advice::OverBudget { keys: names(group) }, spots_of(group)),
        None => (Advice::DeadEnd {}, Spots::default()),
    }
}

fn advice_for(puzzle: &Puzzle, Deduction { step, meets, group, .. }: &Deduction) -> Advice {
    match step {
        Step::OnlySpot => only_spot(puzzle, meets[0].key),
        Step::LastKnob => Advice::LastKnob { keys: names(meets) },
        Step::Budget => Advice::Budget { key: meets[0].key.symbol().into(), keys: names(group) },
    }
}

/// Names few clues that between them clear the other cells at this key's distance.
fn only_spot(puzzle: &Puzzle, key: Key) -> Advice {
    let clues = puzzle.clues();
    let clue = clues.iter().find(|clue| clue.key() == key).expect("a deduction is about a clue");
    let mut to_clear = (clue.ring() & puzzle.floor()) - puzzle.open_cells();
    let mut keys = Vec::new();
    while !to_clear.is_empty() {
        let share = |other: &&Clue| (other.cleared() & to_clear).len();
        let clearing = clues.iter().max_by_key(share).expect("a puzzle has clues");
        to_clear = to_clear - clearing.cleared();
        keys.push(clearing.key().symbol().into());
    }
    Advice::OnlySpot { key: key.symbol().into(), steps: clue.distance().into(), keys }
}

fn spots_of(needs: &[Need]) -> Spots {
    needs.iter().map(|need| need.key.spot()).collect()
}

fn names(needs: &[Need]) -> Vec<String> {
    needs.iter().map(|need| need.key.symbol().into()).collect()
}
