//! Bingo holes: a short list of calls, in which the player must see which shape fills first.
//!
//! A hole is hard when the win comes late and other shapes are full just after it. Only a line and a stamp
//! offer a choice of shapes, so the hard levels use those two. No hole takes more than five numbers.

use super::card::COLUMNS_BESIDE_CENTRE;
use super::{Call, Calls, Pattern, Puzzle};
use crate::hole::{Candidate, Hole, Level, choose};
use crate::random::Random;

const TRIES: usize = 6000;
/// A shape that is full within so many calls of the win is a near miss.
const NEAR_MISS_CALLS: usize = 3;
/// The win may come this many calls after the earliest that its recipe asks for.
const WIN_SPREAD: usize = 2;
/// The most calls that a hole shows.
const MAX_CALLS: usize = 22;

/// The shapes of a pattern, as how many calls each needs under each letter. Shapes with the same needs count
/// once, and a row through N is left out, since the middle row is never later.
const LINES: &[[u8; 5]] =
    &[[1, 1, 0, 1, 1], [5, 0, 0, 0, 0], [0, 5, 0, 0, 0], [0, 0, 4, 0, 0], [0, 0, 0, 5, 0], [0, 0, 0, 0, 5]];
const STAMPS: &[[u8; 5]] = &[[2, 2, 0, 0, 0], [0, 0, 0, 2, 2]];
const CORNERS: &[[u8; 5]] = &[[2, 0, 0, 0, 2]];

/// The kind of shape that wins a hole.
#[derive(Clone, Copy, PartialEq)]
enum Winner {
    /// The middle row or a diagonal: one each of B, I, G and O.
    Across,
    Column,
    Stamp,
    Corners,
}

/// What a level asks of a hole.
struct Recipe {
    /// The seed picks one, so that the level does not give the answer away.
    winners: &'static [Winner],
    /// The earliest call on which the win may come.
    call: usize,
    /// If there are any, the first is one call behind. A stamp can have only one.
    near_misses: usize,
}

const RECIPES: [Recipe; 7] = {
    use Winner::*;
    [
        Recipe { winners: &[Across], call: 5, near_misses: 0 },
        Recipe { winners: &[Across, Column, Corners], call: 7, near_misses: 0 },
        Recipe { winners: &[Across, Column], call: 7, near_misses: 1 },
        Recipe { winners: &[Across, Column, Column], call: 10, near_misses: 1 },
        Recipe { winners: &[Stamp], call: 13, near_misses: 1 },
        Recipe { winners: &[Across, Column, Column], call: 12, near_misses: 2 },
        Recipe { winners: &[Across, Column, Column], call: 13, near_misses: 3 },
    ]
};

pub fn hole(seed: u32, level: Level) -> Hole<Puzzle> {
    let recipe = &RECIPES[level.index()];
    // Every try has the same winner, or the one that is likeliest by chance would crowd out the others.
    choose(seed, level, TRIES, |seed, random| {
        propose(recipe, Random::new(seed.into()).pick(recipe.winners), random)
    })
}

fn propose(recipe: &Recipe, winner: Winner, random: &mut Random) -> Option<Candidate<Puzzle>> {
    let (pattern, shapes) = match winner {
        Winner::Across | Winner::Column => (None, LINES),
        Winner::Stamp => (Some(Pattern::Stamp), STAMPS),
        Winner::Corners => (Some(Pattern::Corners), CORNERS),
    };
    let is_line = pattern.is_none();
    // Only the letters matter, so numbers are drawn once the letters are known to be fit.
    let mut letters = [0; MAX_CALLS];
    let mut called = [0; 5];
    let mut winning_call = None;
    let mut par = 0;
    let mut near_misses: usize = 0;
    let mut has_miss_by_one = false;
    // A line wins late only if one of B, I, G and O stays away, which seldom happens by chance.
    let absent = random.pick(&COLUMNS_BESIDE_CENTRE);
    let absent_until = if is_line { recipe.call } else { 0 };
    for (turn, letter) in (1..).zip(&mut letters) {
        *letter = if turn < absent_until { (absent + 1 + random.below(4)) % 5 } else { random.below(5) };
        called[*letter] += 1;
        for (at, needs) in shapes.iter().enumerate() {
            let has_just_filled =
                needs[*letter] == called[*letter] && (0..5).all(|column| called[column] >= needs[column]);
            if !has_just_filled {
                continue;
            }
            if let Some(call) = winning_call {
                has_miss_by_one |= turn == call + 1;
                if turn <= call + NEAR_MISS_CALLS {
                    near_misses += 1;
                }
                continue;
            }
            // The first of `LINES` runs across, and the others are columns.
            let is_wrong_line = is_line && (at == 0) != (winner == Winner::Across);
            if turn < recipe.call || is_wrong_line {
                return None;
            }
            winning_call = Some(turn);
            par = needs.iter().sum::<u8>();
        }
    }
    if winning_call? > recipe.call + WIN_SPREAD || has_miss_by_one != (recipe.near_misses > 0) {
        return None;
    }
    // The length of the list must not tell where the win is.
    let length = recipe.call + WIN_SPREAD + NEAR_MISS_CALLS + 1 + random.below(4);
    let calls = draw_numbers(&letters[..length], random)?;
    let hole = Hole { puzzle: Puzzle { calls, pattern }, par: par.into() };
    Some(Candidate { hole, miss: near_misses.abs_diff(recipe.near_misses) })
}

/// A random call under each of these letters, with no repeat. `None` if a letter runs out of numbers.
fn draw_numbers(letters: &[usize], random: &mut Random) -> Option<Calls> {
    let mut calls = Calls::default();
    for &letter in letters {
        // Take the first unused number from a random start, going round the column.
        let start = random.below(Call::PER_COLUMN.into());
        let mut numbers = Call::in_column(letter).chain(Call::in_column(letter)).skip(start);
        let unused = numbers.find(|call| !calls.contains(call))?;
        calls.push(unused).ok()?;
    }
    Some(calls)
}
