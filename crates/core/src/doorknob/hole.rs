//! Doorknob holes: a word is typed in a house where no key has a tie, so there is one right answer.
//!
//! A hole is hard when knobs that stay cold look as if they burn. Random houses seldom have many of those, so
//! knobs are moved one at a time, and each move that brings the house no further from its level is kept.

use super::{COLUMNS, House, Key, Keys, Puzzle, ROWS, Spot, Spots};
use crate::hole::{Candidate, Hole, Level, choose};
use crate::random::Random;

/// Words of four to six letters, each with its keys within [`WIDTH`] columns.
/// Any change to it changes released holes.
const WORDS: &str = include_str!("words.txt");
/// The pressed keys and the knobs lie within so many columns, so that a phone can show them large.
const WIDTH: u8 = 12;
/// Counting more steps than this is a chore.
const MOST_STEPS: u8 = 4;
const TRIES: usize = 70;
const MOVES: usize = 500;
/// What a tie adds to a house's distance from its level: more than all else together.
const TIE: usize = 1000;

struct Recipe {
    letters: usize,
    knobs: usize,
    burning: usize,
    /// Cold knobs that miss being a key's nearest by one step.
    close: usize,
    /// Knobs that look nearest to a key and stay cold, or look nearest to none and burn. At least one is cold.
    traps: usize,
}

const RECIPES: [Recipe; 7] = [
    Recipe { letters: 4, knobs: 4, burning: 2, close: 0, traps: 0 },
    Recipe { letters: 4, knobs: 5, burning: 3, close: 1, traps: 0 },
    Recipe { letters: 5, knobs: 6, burning: 3, close: 2, traps: 0 },
    Recipe { letters: 5, knobs: 6, burning: 3, close: 2, traps: 1 },
    Recipe { letters: 6, knobs: 7, burning: 4, close: 2, traps: 2 },
    Recipe { letters: 6, knobs: 7, burning: 3, close: 4, traps: 2 },
    Recipe { letters: 6, knobs: 8, burning: 4, close: 4, traps: 3 },
];

pub fn hole(seed: u32, level: Level) -> Hole<Puzzle> {
    choose(seed, level, TRIES, |_, random| propose(&RECIPES[level.index()], random))
}

fn propose(recipe: &Recipe, random: &mut Random) -> Option<Candidate<Puzzle>> {
    let words: Vec<&str> = WORDS.split_whitespace().filter(|word| word.len() == recipe.letters).collect();
    let word = words[random.below(words.len())];
    let (mut keys, mut pressed) = (Vec::new(), Spots::default());
    // The columns at which the house can start, and still hold every key.
    let (mut first, mut last) = (0, COLUMNS - WIDTH);
    for letter in word.chars() {
        let key = Key::new(letter)?;
        keys.push(key);
        pressed = pressed.with(key.spot());
        first = first.max(key.spot().column().saturating_sub(WIDTH - 1));
        last = last.min(key.spot().column());
    }
    let left = random.within(first.into()..=last.into()) as u8;

    let (mut knobs, mut miss, mut par) = (Spots::default(), usize::MAX, 0);
    for _ in 0..MOVES {
        let mut moved = knobs;
        if knobs.len() == recipe.knobs {
            moved = knobs - Spots::from(knobs.iter().nth(random.below(recipe.knobs))?);
        }
        let spot = Spot::new(random.below(ROWS.into()) as u8, left + random.below(WIDTH.into()) as u8)?;
        // A knob on a pressed key asks nothing of the player.
        if pressed.contains(spot) || moved.contains(spot) {
            continue;
        }
        moved = moved.with(spot);
        if moved.len() < recipe.knobs {
            knobs = moved;
            continue;
        }
        let graded = grade(recipe, pressed, moved);
        if graded.0 <= miss {
            (knobs, (miss, par)) = (moved, graded);
        }
        if miss == 0 {
            break;
        }
    }
    let puzzle = Puzzle { keys: Keys(keys), house: House::new(knobs, Spots::default()) };
    (miss < TIE).then_some((miss, Hole { puzzle, par }))
}

/// How far the house is from the recipe, and how many of its knobs burn.
fn grade(recipe: &Recipe, pressed: Spots, knobs: Spots) -> (usize, usize) {
    let [mut burning, mut close, mut look_nearest] = [Spots::default(); 3];
    let mut miss = 0;
    for key in pressed.iter() {
        let Some(nearest) = knobs.iter().min_by_key(|knob| knob.distance(key)) else { continue };
        let (steps, mut seen) = (nearest.distance(key), nearest);
        miss += usize::from(steps.saturating_sub(MOST_STEPS));
        for knob in knobs.iter().filter(|&knob| knob != nearest) {
            match knob.distance(key) - steps {
                0 => miss += TIE,
                1 => close = close.with(knob),
                _ => {}
            }
            if apparent_distance(knob, key) < apparent_distance(seen, key) {
                seen = knob;
            }
        }
        (burning, look_nearest) = (burning.with(nearest), look_nearest.with(seen));
    }
    let (decoys, hidden) = ((look_nearest - burning).len(), (burning - look_nearest).len());
    miss += burning.len().abs_diff(recipe.burning) + (close - burning).len().abs_diff(recipe.close);
    miss += 2 * ((decoys + hidden).abs_diff(recipe.traps) + usize::from(recipe.traps > 0 && decoys == 0));
    (miss, burning.len())
}

/// The square of the distance in a straight line, which is what the eye goes by.
fn apparent_distance(knob: Spot, key: Spot) -> u32 {
    let (down, across) = (knob.row().abs_diff(key.row()), knob.column().abs_diff(key.column()));
    u32::from(down).pow(2) + u32::from(across).pow(2)
}
