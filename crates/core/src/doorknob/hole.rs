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
const MAX_STEPS: u8 = 4;
const TRIES: usize = 70;
const MOVES: usize = 500;
/// What a tie adds to a [`Grade::miss`]. It is more than all else together.
const TIE_MISS: usize = 1000;

/// What a level asks of a hole.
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

struct Grade {
    /// How far a house is from its recipe: 0 if it is just what the recipe asks for.
    miss: usize,
    /// How many of its knobs burn.
    par: usize,
}

pub fn hole(seed: u32, level: Level) -> Hole<Puzzle> {
    choose(seed, level, TRIES, |_, random| propose(&RECIPES[level.index()], random))
}

fn propose(recipe: &Recipe, random: &mut Random) -> Option<Candidate<Puzzle>> {
    let words: Vec<&str> = WORDS.split_whitespace().filter(|word| word.len() == recipe.letters).collect();
    let word = words[random.below(words.len())];
    let mut keys = Vec::new();
    let mut pressed = Spots::default();
    // The range of columns at which the house can start, and still hold every key.
    let mut first_start = 0;
    let mut last_start = COLUMNS - WIDTH;
    for letter in word.chars() {
        let key = Key::new(letter)?;
        keys.push(key);
        pressed = pressed.with(key.spot());
        first_start = first_start.max(key.spot().column().saturating_sub(WIDTH - 1));
        last_start = last_start.min(key.spot().column());
    }
    let left = random.within(first_start.into()..=last_start.into()) as u8;

    // A move adds a knob until there are enough. After that, it takes one away first.
    let mut knobs = Spots::default();
    let mut best = Grade { miss: usize::MAX, par: 0 };
    for _ in 0..MOVES {
        let mut moved = knobs;
        if knobs.len() == recipe.knobs {
            let removed = knobs.iter().nth(random.below(recipe.knobs))?;
            moved = knobs - Spots::from(removed);
        }
        let row = random.below(ROWS.into()) as u8;
        let column = left + random.below(WIDTH.into()) as u8;
        let spot = Spot::new(row, column)?;
        // A knob on a pressed key asks nothing of the player.
        if pressed.contains(spot) || moved.contains(spot) {
            continue;
        }
        moved = moved.with(spot);
        if moved.len() < recipe.knobs {
            knobs = moved;
            continue;
        }
        let grade = grade(recipe, pressed, moved);
        if grade.miss <= best.miss {
            knobs = moved;
            best = grade;
        }
        if best.miss == 0 {
            break;
        }
    }
    let puzzle = Puzzle { keys: Keys(keys), house: House::new(knobs, Spots::default()) };
    let hole = Hole { puzzle, par: best.par };
    (best.miss < TIE_MISS).then_some(Candidate { hole, miss: best.miss })
}

fn grade(recipe: &Recipe, pressed: Spots, knobs: Spots) -> Grade {
    let mut burning = Spots::default();
    let mut close = Spots::default();
    let mut seem_to_burn = Spots::default();
    let mut miss = 0;
    for key in pressed.iter() {
        let Some(nearest) = knobs.iter().min_by_key(|knob| knob.distance(key)) else { continue };
        let steps = nearest.distance(key);
        let mut looks_nearest = nearest;
        miss += usize::from(steps.saturating_sub(MAX_STEPS));
        for knob in knobs.iter().filter(|&knob| knob != nearest) {
            match knob.distance(key) - steps {
                0 => miss += TIE_MISS,
                1 => close = close.with(knob),
                _ => {}
            }
            if apparent_distance(knob, key) < apparent_distance(looks_nearest, key) {
                looks_nearest = knob;
            }
        }
        burning = burning.with(nearest);
        seem_to_burn = seem_to_burn.with(looks_nearest);
    }
    miss += burning.len().abs_diff(recipe.burning);
    miss += (close - burning).len().abs_diff(recipe.close);

    let cold_traps = (seem_to_burn - burning).len();
    let burning_traps = (burning - seem_to_burn).len();
    let mut trap_miss = (cold_traps + burning_traps).abs_diff(recipe.traps);
    if recipe.traps > 0 && cold_traps == 0 {
        trap_miss += 1;
    }
    Grade { miss: miss + 2 * trap_miss, par: burning.len() }
}

/// The square of the distance in a straight line, which is what the eye goes by.
fn apparent_distance(knob: Spot, key: Spot) -> u32 {
    let down = knob.row().abs_diff(key.row());
    let across = knob.column().abs_diff(key.column());
    u32::from(down).pow(2) + u32::from(across).pow(2)
}
