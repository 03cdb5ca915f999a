//! Slime holes: a few oats on a small board, graded by how seldom a greedy player makes par.
//!
//! Most random boards are dull. One is fit only if its oats keep apart and fill it, forks in empty space save
//! cells, and the oats to leave out are not simply the most remote. Of the fit ones, the first that has its
//! level's saving and difficulty is taken.

use super::baseline::{greedy_pars, size_without_forks, without_outliers};
use super::smallest::{Table, widened};
use crate::hole::{Candidate, Hole, Level, choose};
use crate::random::Random;
use crate::slime::{Cell, Puzzle};

/// The games that the greedy player has on each board.
const GAMES: usize = 100;
/// The most cells that are tried as places for one board's oats.
const PLACES_TRIED: usize = 60;

struct Recipe {
    oats: u8,
    n: u8,
    side: u8,
    /// The least distance between two oats.
    spacing: u8,
    /// The fewest cells that forks must save, against the best way from oat to oat.
    saving: u8,
    /// The fewest and the most games in which the greedy player may make par.
    pars: (u8, u8),
    /// How many boards are tried. There are fewer where a board takes longer to solve.
    tries: u16,
}

const RECIPES: [Recipe; 7] = [
    Recipe { oats: 4, n: 4, side: 7, spacing: 2, saving: 0, pars: (55, 85), tries: 300 },
    Recipe { oats: 4, n: 4, side: 8, spacing: 2, saving: 1, pars: (30, 50), tries: 300 },
    Recipe { oats: 5, n: 5, side: 8, spacing: 2, saving: 1, pars: (17, 29), tries: 300 },
    Recipe { oats: 6, n: 6, side: 9, spacing: 2, saving: 2, pars: (9, 16), tries: 200 },
    Recipe { oats: 7, n: 7, side: 10, spacing: 3, saving: 2, pars: (5, 8), tries: 160 },
    Recipe { oats: 8, n: 6, side: 11, spacing: 3, saving: 2, pars: (2, 4), tries: 120 },
    Recipe { oats: 9, n: 8, side: 11, spacing: 3, saving: 2, pars: (0, 1), tries: 90 },
];

pub fn hole(seed: u32, level: Level) -> Hole<Puzzle> {
    let recipe = &RECIPES[level.index()];
    choose(seed, level, recipe.tries.into(), |_, random| propose(recipe, random))
}

fn propose(recipe: &Recipe, random: &mut Random) -> Option<Candidate<Puzzle>> {
    let puzzle = Puzzle { food: scatter(recipe, random)?, n: recipe.n.into() };
    let table = Table::new(&puzzle, &[])?;
    let par = table.size();
    let saving = size_without_forks(&puzzle) - par;
    if saving == 0 && recipe.saving > 0 {
        return None;
    }
    if recipe.n < recipe.oats && table.size_on(without_outliers(&puzzle), puzzle.food()) == par {
        return None;
    }
    let pars = greedy_pars(&puzzle, par, GAMES, random.bits().into());
    let (fewest, most) = (usize::from(recipe.pars.0), usize::from(recipe.pars.1));
    let difficulty_miss = fewest.saturating_sub(pars) + pars.saturating_sub(most);
    let saving_miss = usize::from(recipe.saving).saturating_sub(saving);
    Some(Candidate { hole: Hole { puzzle, par }, miss: difficulty_miss + 2 * saving_miss })
}

/// Oats that keep apart, and span all of the board but for at most one row and one column.
fn scatter(recipe: &Recipe, random: &mut Random) -> Option<Vec<Cell>> {
    let last = i32::from(recipe.side) - 1;
    let mut food: Vec<Cell> = Vec::new();
    for _ in 0..PLACES_TRIED {
        let cell = Cell::new(random.within(0..=last), random.within(0..=last));
        if food.len() < recipe.oats.into()
            && food.iter().all(|oat| oat.distance(cell) >= recipe.spacing.into())
        {
            food.push(cell);
        }
    }
    let (low, high) = food.iter().fold((food[0], food[0]), widened);
    let spans_board = (high.x - low.x).min(high.y - low.y) >= last - 1;
    (food.len() == recipe.oats.into() && spans_board).then_some(food)
}
