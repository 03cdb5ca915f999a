//! Puzzles for testing a program. Each has a key and a knob, and no knob burns yet.
//!
//! People save outputs for these cases, so a change to them needs a new version.

use super::{COLUMNS, House, Key, Keys, Puzzle, ROWS, Spot, Spots, cases_v1};
use crate::random::Random;

/// Keys and a house. The examples are from <https://codegolf.stackexchange.com/questions/64139>.
const FIXED: [(&str, &str); 17] = [
    // The challenge's examples.
    ("d", "D         D  D     D\n    D\n\n              D  D"),
    ("helloworld123", "D    D       D     D\n    D\n\n              D  D"),
    // The farthest knobs, alone and beside one that is a step nearer.
    ("1", "\n\n\n                   D"),
    ("p", "\n\n\nD"),
    ("1", "\n\n                   D\n                   D"),
    ("0", "\n\nD\nD"),
    // The house does not wrap around, along a flat index or at any edge.
    ("p", "\n            D\nD"),
    ("q", "                   D\n       D"),
    ("1", "  D\n\n\nD"),
    ("1", "     D             D\n                   D\n\n                   D"),
    ("z", "   D\n\n\n     D"),
    // As text, a distance of 10 sorts before one of 2.
    ("3", "      D       D"),
    // Keys that look like a number, or like the marks.
    ("01", "D                 D"),
    ("1e1", "D    D"),
    ("fd", "\n\n    D D D D"),
    // A third press changes nothing, and the last of a long run counts.
    ("aaa", "\n\n  DD"),
    (
        "1111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111m",
        "D\n\n\n               D",
    ),
];
/// How many cases [`coverage_case`] makes.
const COVERAGE_CASES: usize = 11;

/// An endless run of puzzles, small and tricky first.
pub fn cases(seed: u64) -> impl Iterator<Item = Puzzle> {
    let mut older = cases_v1::cases(seed);
    let mut random = Random::new(!seed);
    (0..).map_while(move |index: usize| {
        let Some(index) = index.checked_sub(cases_v1::TRICKY.len()) else { return older.next() };
        if let Some(case) = FIXED.get(index) {
            return Some(cases_v1::read(case));
        }
        match index - FIXED.len() {
            index @ ..COVERAGE_CASES => Some(coverage_case(index)),
            index if index.is_multiple_of(2) => older.next(),
            index => Some(near_tie(index / 2 % Key::COUNT, &mut random)),
        }
    })
}

/// Houses in which each key has exactly one nearest knob, so that every key and every spot is tried.
///
/// The first four have one full row and press every key: between them, each spot must burn. The rest are full
/// of knobs, so a key lights its own spot. One presses every key, and six press those with some bit of their
/// index set, which tells any two keys apart.
fn coverage_case(index: usize) -> Puzzle {
    let rows = usize::from(ROWS);
    let has_knob = |spot: Spot| index >= rows || usize::from(spot.row()) == index;
    let is_pressed = |key: Key| match index.checked_sub(rows + 1) {
        Some(bit) => key.index() >> bit & 1 == 1,
        None => true,
    };
    puzzle_of(&is_pressed, &has_knob)
}

/// One key, one knob that is nearest to it, and a knob on every spot that is a step farther. Any error in a
/// distance is then likely to light the wrong one. Half of these have knobs on all the farther spots too.
fn near_tie(key_index: usize, random: &mut Random) -> Puzzle {
    let from = Key::all().nth(key_index).expect("the index is a key's").spot();
    // Far from the key there are few spots left to mistake, so most of the nearest knobs are close.
    let reach = random.pick(&[2, 4, 8, 22]);
    let nearest = loop {
        let spot = Spot::new(random.below(ROWS.into()) as u8, random.below(COLUMNS.into()) as u8);
        if let Some(spot) = spot.filter(|spot| spot.distance(from) <= reach) {
            break spot;
        }
    };
    let step_farther = nearest.distance(from) + 1;
    let farthest = if random.one_in(2) { step_farther } else { u8::MAX };
    let has_knob = |spot: Spot| spot == nearest || (step_farther..=farthest).contains(&spot.distance(from));
    puzzle_of(&|key| key.index() == key_index, &has_knob)
}

fn puzzle_of(is_pressed: &dyn Fn(Key) -> bool, has_knob: &dyn Fn(Spot) -> bool) -> Puzzle {
    let mut keys: Vec<Key> = Key::all().collect();
    keys.retain(|&key| is_pressed(key));
    let knobs = Spot::all().filter(|&spot| has_knob(spot)).collect();
    Puzzle { keys: Keys(keys), house: House::new(knobs, Spots::default()) }
}
