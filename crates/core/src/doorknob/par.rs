//! The fewest knobs that leave no pressed key without a burning knob among its nearest.
//!
//! That is a smallest hitting set. Each of its knobs is the only one that serves some key, or it could go, so
//! each has a press of its own and the house is right. The search takes the leftmost key that is not served,
//! and tries each of its nearest knobs. It skips a knob if another serves all the same keys, and either serves
//! more or comes earlier. Going from the left, that leaves about two choices a key.

use super::{COLUMNS, House, Key, Puzzle, Spot, Spots, press};

/// The fewest knobs to light, if those that burn in `answer` stay as they are.
pub fn fewest_to_light(puzzle: &Puzzle, answer: House) -> Spots {
    let mut choices = Vec::new();
    let pressed: Spots = puzzle.keys.tally().map(|(key, _)| key.spot()).collect();
    for column in 0..COLUMNS {
        for key in Key::all().filter(|key| key.spot().column() == column && pressed.contains(key.spot())) {
            let nearest = press(puzzle.house, key).nearest;
            if !nearest.is_empty() && !nearest.overlaps(answer.burning()) {
                choices.push(nearest);
            }
        }
    }
    let mut best = Spot::all().collect();
    let all_waiting = (1 << choices.len()) - 1;
    search(&choices, all_waiting, Spots::default(), &mut best);
    best
}

/// `choices` has each key's nearest knobs, and `waiting` a bit for each key that `lit` does not serve.
fn search(choices: &[Spots], waiting: u64, lit: Spots, best: &mut Spots) {
    if lit.len() >= best.len() {
        return;
    }
    // With no key waiting, this index is past the end.
    let leftmost = waiting.trailing_zeros() as usize;
    let Some(knobs) = choices.get(leftmost) else {
        *best = lit;
        return;
    };
    // The waiting keys that have this knob among their nearest, as bits.
    let served_by = |knob| {
        waiting & choices.iter().rev().fold(0, |keys, nearest| keys << 1 | u64::from(nearest.contains(knob)))
    };
    for knob in knobs.iter() {
        let served = served_by(knob);
        let is_dominated = knobs.iter().any(|other| {
            let served_by_other = served_by(other);
            let serves_them_all = served & !served_by_other == 0;
            serves_them_all && (served_by_other != served || other < knob)
        });
        if !is_dominated {
            search(choices, waiting & !served, lit.with(knob), best);
        }
    }
}
