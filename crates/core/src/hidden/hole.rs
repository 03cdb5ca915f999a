//! Makes holes. Knobs are placed at random, and the keys show their distances. Then clues are removed for as long as
//! the level's steps still find every knob.
//!
//! Few boards that are made this way are hard. So the knobs are moved one at a time, and a move is kept unless it
//! takes the board further from the level's recipe.

use std::ops::RangeInclusive;

use super::position::{Position, cells_of};
use super::puzzle::floor_of;
use super::steps::{Step, deduce_knobs, without_redundant};
use super::{Clue, ClueState, Puzzle};
use crate::doorknob::{Key, Spot, Spots};
use crate::hole::{Candidate, Hole, Level, choose};
use crate::random::Random;

/// A clue of 0 gives its knob away, and counting more than 4 steps is a chore.
const DISTANCES: RangeInclusive<u8> = 1..=4;
/// The hardest boards tend to show only 1s, and to look alike. So this many clues must be larger.
const LARGER_CLUES: usize = 2;
/// Further right, the keyboard has too few keys.
const LAST_COLUMN: u8 = 17;
const TRIES: usize = 16;
/// The most knob moves in one try.
const MOVES: usize = 200;

struct Recipe {
    /// Few enough that a thumb can hit each on a small phone.
    columns: u8,
    knobs: usize,
    hardest_step: Step,
    /// How many knobs are left when no clue has an only spot.
    hard_knobs: RangeInclusive<usize>,
    /// The fewest decoys at that point. A decoy is an empty cell that would meet two clues or more, and so looks like
    /// a knob.
    decoys: usize,
    /// Whether it takes more than one budget to finish.
    needs_second_budget: bool,
}

fn recipe(level: Level) -> Recipe {
    let (columns, knobs, hardest_step, hard_knobs, decoys) = match level.number() {
        1 => (7, 3, Step::OnlySpot, 0..=0, 0),
        2 => (8, 4, Step::OnlySpot, 0..=0, 0),
        3 => (8, 3, Step::LastKnob, 1..=1, 0),
        4 => (9, 4, Step::LastKnob, 1..=1, 2),
        5 => (9, 4, Step::Budget, 2..=2, 2),
        6 => (10, 5, Step::Budget, 3..=3, 3),
        _ => (10, 5, Step::Budget, 3..=5, 4),
    };
    Recipe { columns, knobs, hardest_step, hard_knobs, decoys, needs_second_budget: level.number() == 7 }
}

pub fn hole(seed: u32, level: Level) -> Hole<Puzzle> {
    choose(seed, level, TRIES, |_, random| propose(&recipe(level), random))
}

fn propose(recipe: &Recipe, random: &mut Random) -> Option<Candidate<Puzzle>> {
    let first_column = random.within(0..=(LAST_COLUMN + 1 - recipe.columns).into()) as u8;
    let columns = (first_column, first_column + recipe.columns - 1);
    let floor = floor_of(columns);
    let cells: Vec<Spot> = floor.iter().collect();
    let all_clues = possible_clues(floor, random);

    let mut knobs = Spots::default();
    let mut best: Option<(usize, Vec<Clue>)> = None;
    for _ in 0..MOVES {
        // Move one knob. Until a board has been kept there are no knobs, so all of them are placed.
        let removed: Spots = knobs.iter().nth(random.below(recipe.knobs)).into_iter().collect();
        let mut new_knobs = knobs - removed;
        while new_knobs.len() < recipe.knobs {
            new_knobs = new_knobs.with(random.pick(&cells));
        }
        let true_clues =
            all_clues.iter().copied().filter(|clue| clue.state(new_knobs) == ClueState::Met).collect();
        let Some(clues) = fewest_clues(recipe, floor, true_clues) else { continue };
        let miss = distance_from_recipe(recipe, &clues, floor, new_knobs);
        if best.as_ref().is_none_or(|&(best_miss, _)| miss <= best_miss) {
            knobs = new_knobs;
            best = Some((miss, clues));
        }
        if miss == 0 {
            break;
        }
    }
    let (miss, clues) = best?;
    let puzzle = Puzzle::new_unchecked(&clues, recipe.knobs, columns);
    Some(Candidate { hole: Hole { puzzle, par: recipe.knobs }, miss })
}

/// Every clue that a key on the floor may show, in a random order.
fn possible_clues(floor: Spots, random: &mut Random) -> Vec<Clue> {
    let mut clues = Vec::new();
    for key in Key::all().filter(|key| floor.contains(key.spot())) {
        clues.extend(DISTANCES.map(|distance| Clue::new(key, distance)));
    }
    random.shuffle(&mut clues);
    clues
}

/// Removes each clue that the level's steps can do without, from the last to the first. Returns `None` if the steps
/// get stuck even with all of the clues.
fn fewest_clues(recipe: &Recipe, floor: Spots, clues: Vec<Clue>) -> Option<Vec<Clue>> {
    let are_enough = |clues: &[Clue]| {
        deduce_knobs(&mut Position::new(clues, floor, recipe.knobs), recipe.hardest_step) == 0
    };
    are_enough(&clues).then(|| without_redundant(clues, are_enough))
}

/// How far a board is from the recipe, or 0 if it matches.
fn distance_from_recipe(recipe: &Recipe, clues: &[Clue], floor: Spots, knobs: Spots) -> usize {
    // Needing the wrong steps counts most, so that if no board matches, the nearest one is still about as hard.
    const STEPS_WEIGHT: usize = 3;

    let mut position = Position::new(clues, floor, recipe.knobs);
    let hard_knobs = deduce_knobs(&mut position, Step::OnlySpot);
    let wanted_knobs = hard_knobs.clamp(*recipe.hard_knobs.start(), *recipe.hard_knobs.end());
    let clues_met = |spot: Spot| position.unmet.iter().filter(|clue| clue.cells.contains(spot)).count();
    let most_met = |cells: Spots| cells.iter().map(clues_met).max().unwrap_or(0);
    let empty = position.open_cells - knobs;
    let decoys = empty.iter().filter(|&spot| clues_met(spot) > 1).count();
    let larger_clues = clues.iter().filter(|clue| clue.distance() > 1).count();

    let mut distance = STEPS_WEIGHT * hard_knobs.abs_diff(wanted_knobs)
        + recipe.decoys.saturating_sub(decoys)
        + LARGER_CLUES.saturating_sub(larger_clues);
    if recipe.hardest_step == Step::Budget {
        // Some empty cell should meet as many clues as any knob. Otherwise a player could skip the budget, and just
        // take the cell that meets the most clues.
        if most_met(empty) < most_met(knobs) {
            distance += 1;
        }
        let needs_second_budget = !one_budget_is_enough(&position);
        if needs_second_budget != recipe.needs_second_budget {
            distance += STEPS_WEIGHT;
        }
    }
    distance
}

/// Whether some budget rules out so many cells that the easier steps find all the rest.
fn one_budget_is_enough(position: &Position) -> bool {
    let finishes = |group: &[_]| {
        let mut after = position.clone();
        after.rule_out(position.open_cells - cells_of(group));
        (deduce_knobs(&mut after, Step::LastKnob) == 0).then_some(())
    };
    position.find_in_disjoint_groups(position.knobs_left, finishes).is_some()
}
