//! Puzzles for testing a program. Food is distinct, and N is at most its count.
//!
//! People save outputs for these cases, so a change to them needs a new version.

use super::{Cell, Puzzle, cases_v1};

type Food = &'static [(i8, i8)];

/// The challenge's lists, from <https://codegolf.stackexchange.com/questions/48669>. Each is tried at every N.
#[rustfmt::skip]
const EXAMPLES: [Food; 8] = [
    &[],
    &[(2, 3)],
    &[(0, 0), (1, 0), (0, 1), (1, 1)],
    &[(0, 0), (2, -1), (3, 1), (0, 4), (5, 5)],
    &[(0, 0), (1, 0), (2, 0), (3, 0), (0, 3), (1, 3), (2, 3), (3, 3)],
    &[(0, 0), (1, 0), (2, 0), (3, 0), (0, 3), (1, 3), (2, 3), (3, 3), (0, 1), (0, 2), (3, 1), (3, 2), (8, 1),
      (8, 2), (-5, 1), (-5, 2)],
    &[(0, 0), (20, 0), (15, 15), (-10, 4), (-10, 3), (0, -5), (7, 6), (7, 7), (8, 8), (9, 8), (10, -2),
      (-1, 12), (-3, 10)],
    &[(0, 0), (1, 0), (2, 0), (3, 0), (5, 0), (6, 0), (7, 0), (0, 9), (1, 9), (2, 9), (3, 8), (4, 9), (5, 10),
      (6, 10), (7, 9), (3, 3), (4, 4), (5, 5)],
];

const CLUSTER: Food = &[(2, 1), (1, 1), (2, 2), (-1, 0), (3, 0), (1, -2)];

/// Food and N, each aimed at one common mistake.
const WRITTEN: [(Food, usize); 17] = [
    // Nothing, or one cell, among many foods that touch and leave the origin bare.
    (CLUSTER, 0),
    (CLUSTER, 1),
    // All of the food is away from the origin.
    (&[(17, -16), (19, -19), (16, -18)], 3),
    // Two foods that look the same if x and y are joined as text.
    (&[(1, 11), (11, 1)], 2),
    // Numbers that sort in another order as text.
    (&[(9, -1), (11, -2), (8, 0), (10, 2)], 3),
    // Tangles. Paths between these foods close loops, so taking one cell out frees another that was already
    // tried. They were found by a search over ways of drawing paths and orders of pruning.
    (&[(-3, 1), (2, -2), (2, -1), (1, -3)], 4),
    (&[(-2, 1), (0, -2), (-2, 0), (1, -2), (-1, -1)], 5),
    (&[(0, -3), (-2, 0), (-3, 1), (0, -2), (-1, -1), (1, -1)], 6),
    (&[(-2, 5), (2, -4), (0, 1), (0, 0), (1, -1), (-1, 2)], 6),
    (&[(5, -1), (-4, 2), (3, 0), (2, -1), (1, 0), (0, 1)], 6),
    (&[(4, -2), (5, 3), (-2, 1), (0, 1), (2, 0), (1, 0)], 6),
    (&[(2, -5), (0, 3), (0, -2), (0, 0), (-1, 2), (-1, 1)], 6),
    (&[(0, -2), (2, 5), (0, -1), (0, 1), (1, 0), (-2, 5)], 6),
    (&[(-4, 2), (4, -2), (-1, 0), (2, 0), (0, 1), (1, 1), (3, -1)], 7),
    (&[(-2, 2), (5, 0), (0, 0), (2, -2), (1, -1), (-1, 2), (3, -2), (0, 1), (4, -1)], 9),
    (&[(3, -1), (-2, 2), (4, 0), (-1, 4), (0, 5), (2, 0), (1, 1), (0, 2), (-3, 3)], 9),
    (&[(1, -3), (-2, 3), (3, -5), (-1, 5), (1, -1), (-1, 2), (-3, 5), (0, 0), (0, 1)], 9),
];

/// How far thin networks reach to each side of the origin: past grids of 32, 100 and 256 cells.
const HALF_LENGTHS: [i32; 3] = [20, 55, 130];
/// How far small networks lie from the origin: past grids, and past coordinates of 8 and 16 bits.
const OFFSETS: [i32; 4] = [60, 300, 1_100, 70_000];

// Where each group starts.
const WRITTEN_START: usize = 12;
const EXAMPLES_START: usize = cases_v1::TRICKY.len() + WRITTEN.len();
const LONG_START: usize = FAR_START - 2 * HALF_LENGTHS.len();
const FAR_START: usize = 200 - 2 * OFFSETS.len();

/// An endless run of puzzles, small and tricky first. The wide ones end the first 200, since a right program
/// may be slow on them.
pub fn cases(seed: u64) -> impl Iterator<Item = Puzzle> {
    let mut first_version = cases_v1::cases(seed);
    (0..).map_while(move |index: usize| fixed_case(index).or_else(|| first_version.next()))
}

/// The case at `index`, if it is one that this version adds. They are the same for every seed. The first
/// version's cases fill the other places, its tricky ones and then its random ones.
fn fixed_case(index: usize) -> Option<Puzzle> {
    let is_even = index.is_multiple_of(2);
    match index {
        ..WRITTEN_START => None,
        WRITTEN_START..EXAMPLES_START => {
            WRITTEN.get(index - WRITTEN_START).map(|&(food, n)| shifted_puzzle(food, n, (0, 0)))
        }
        EXAMPLES_START..LONG_START => example(index - EXAMPLES_START),
        LONG_START..FAR_START => Some(long_puzzle(HALF_LENGTHS[(index - LONG_START) / 2], is_even)),
        FAR_START.. => {
            let distance = *OFFSETS.get((index - FAR_START) / 2)?;
            let offset = if is_even { distance } else { -distance };
            Some(shifted_puzzle(EXAMPLES[3], 4, (offset, -offset)))
        }
    }
}

/// The example at `index`, counting through the first list at every N, then the second, and so on.
fn example(index: usize) -> Option<Puzzle> {
    let mut n = index;
    for food in EXAMPLES {
        if n <= food.len() {
            return Some(shifted_puzzle(food, n, (0, 0)));
        }
        n -= food.len() + 1;
    }
    None
}

/// A long puzzle that is only two cells thick, so that even its bounding box has few cells.
fn long_puzzle(half_length: i32, is_upright: bool) -> Puzzle {
    let cell = |along, across| if is_upright { Cell::new(across, along) } else { Cell::new(along, across) };
    Puzzle { food: vec![cell(half_length, 0), cell(-half_length, 1), cell(3, 1)], n: 3 }
}

fn shifted_puzzle(food: Food, n: usize, offset: (i32, i32)) -> Puzzle {
    Puzzle { food: food.iter().map(|&(x, y)| Cell::new(x.into(), y.into()).step(offset)).collect(), n }
}
