//! Judges a final house by the four rules, without the solver.

use super::matching::{Matching, PressedKey, Surplus};
use super::{COLUMNS, House, Key, Puzzle, ROWS, Spots};
use crate::message::Breach;
use crate::{Fault, Rule, Verdict};

/// Judges any final house by the rules.
pub fn check(puzzle: &Puzzle, answer: &House) -> Verdict {
    let house = puzzle.house;
    let pressed_key = |(key, presses)| PressedKey { key, presses, nearest: nearest(house, key) };
    let keys: Vec<PressedKey> = puzzle.keys.tally().map(pressed_key).collect();
    let reachable = keys.iter().fold(Spots::default(), |all, pressed| all | pressed.nearest);
    let removed = house.knobs() - answer.knobs();
    let added = answer.knobs() - house.knobs();
    let put_out = (house.burning() & answer.knobs()) - answer.burning();
    let newly_lit = (answer.burning() & house.knobs()) - house.burning();

    let mut faults = Vec::new();
    let mut blame_each = |spots: Spots, rule: Rule, breach: fn(u8, u8) -> Breach| {
        for spot in spots.iter() {
            faults.push(Fault::new(rule, breach(spot.row(), spot.column()), vec![spot.cell()]));
        }
    };
    blame_each(removed, Rule::HouseChanged, |row, column| Breach::KnobGone { row, column });
    blame_each(added, Rule::HouseChanged, |row, column| Breach::KnobAdded { row, column });
    blame_each(put_out, Rule::HouseChanged, |row, column| Breach::FireOut { row, column });
    blame_each(newly_lit - reachable, Rule::NotNearest, |row, column| Breach::NotNearest { row, column });
    faults.extend(keys.iter().filter_map(|pressed| unlit(pressed, answer)));
    faults.extend(surpluses(&keys, newly_lit & reachable).into_iter().map(too_many));
    Verdict::new(faults)
}

/// The knobs on the smallest ring around the key that has any.
fn nearest(house: House, key: Key) -> Spots {
    let ring = |radius| house.knobs().iter().filter(|knob| knob.distance(key.spot()) == radius).collect();
    (0..ROWS + COLUMNS).map(ring).find(|knobs: &Spots| !knobs.is_empty()).unwrap_or_default()
}

/// The fault of a key that has nearest knobs, but none that burns.
fn unlit(pressed: &PressedKey, answer: &House) -> Option<Fault> {
    if pressed.nearest.overlaps(answer.burning()) {
        return None;
    }
    let knob = pressed.nearest.first()?;
    let breach = Breach::Unlit { key: pressed.key.symbol().into(), row: knob.row(), column: knob.column() };
    Some(Fault::new(Rule::Unlit, breach, pressed.nearest.cells()))
}

/// The groups of burning knobs that outnumber their presses. Groups that share a knob become one.
fn surpluses(keys: &[PressedKey], burning: Spots) -> Vec<Surplus> {
    let mut matching = Matching::new(keys);
    let mut surpluses: Vec<Surplus> = Vec::new();
    for knob in burning.iter() {
        let Err(mut surplus) = matching.add(knob) else { continue };
        while let Some(at) = surpluses.iter().position(|other| other.knobs.overlaps(surplus.knobs)) {
            let mut other = surpluses.remove(at);
            other.keys.retain(|pressed| surplus.keys.iter().all(|known| known.key != pressed.key));
            surplus.knobs = surplus.knobs | other.knobs;
            surplus.keys.append(&mut other.keys);
        }
        surpluses.push(surplus);
    }
    surpluses
}

fn too_many(Surplus { knobs, keys }: Surplus) -> Fault {
    let breach = Breach::TooMany {
        knobs: knobs.len(),
        presses: keys.iter().map(|pressed| pressed.presses).sum(),
        keys: keys.iter().map(|pressed| pressed.key.symbol().into()).collect(),
    };
    Fault::new(Rule::TooMany, breach, knobs.cells())
}
