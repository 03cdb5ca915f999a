//! The next move in a house.
//!
//! First the hints undo what breaks a rule, so the player keeps every tie that they chose legally. Then they
//! light the fewest knobs that serve the other keys. No burning knob is nearest to one of those keys, so their
//! presses are still free, and lighting breaks no rule. The hints therefore never go back to undoing.

use super::par::fewest_to_light;
use super::{House, Key, Puzzle, ROWS, Spot, check, press};
use crate::Rule;
use crate::hint::{Action, Hint, rectangle};
use crate::message::Advice;

/// How many columns a region may grow by to take in a second knob.
const MAX_WIDENING: i32 = 6;

pub fn hint(puzzle: &Puzzle, answer: &House) -> Option<Hint> {
    for fault in check(puzzle, answer).faults {
        let advice = match fault.rule {
            Rule::HouseChanged => Advice::RestoreSquare {},
            Rule::NotNearest => Advice::NoKeyNearest {},
            Rule::TooMany => Advice::NoPressLeft {},
            _ => continue,
        };
        let spot = Spot::try_from(*fault.cells.last()?).ok()?;
        return Some(hint_at(puzzle.house, Action::Remove, spot, spot, advice));
    }
    let to_light = fewest_to_light(puzzle, *answer);
    // Take the keys in the order of typing, as a player would.
    let mut is_seen = [false; Key::COUNT];
    for &key in &puzzle.keys.0 {
        if is_seen[key.index()] {
            continue;
        }
        is_seen[key.index()] = true;
        let press = press(puzzle.house, key);
        if !press.nearest.overlaps(answer.burning()) {
            let knob = (press.nearest & to_light).first()?;
            let advice = Advice::LightKnob { key: key.symbol().into(), steps: press.distance.into() };
            return Some(hint_at(puzzle.house, Action::Add, knob, key.spot(), advice));
        }
    }
    None
}

/// A hint at `spot`, whose region is a strip of whole columns. The strip reaches towards the other knob that is
/// nearest to `from`, so that the player still has two to choose between.
fn hint_at(house: House, action: Action, spot: Spot, from: Spot, advice: Advice) -> Hint {
    let rival = house.knobs().iter().filter(|&knob| knob != spot).min_by_key(|knob| knob.distance(from));
    let column = i32::from(spot.column());
    let rival_column = i32::from(rival.unwrap_or(spot).column());
    let far_edge = rival_column.clamp(column - MAX_WIDENING, column + MAX_WIDENING);
    let width = (column - far_edge).abs() + 1;
    let look = rectangle((0, column.min(far_edge)), (ROWS.into(), width));
    Hint::new(action, spot.cell(), look, advice)
}
