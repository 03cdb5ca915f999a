//! Holes: knobs are put down, every key shows its distance, and clues are taken away while the level's steps still
//! find every knob.
//!
//! Few boards that are made so are hard. So the knobs are moved one at a time, and each move that brings the board
//! no further from its level is kept.

use std::ops::RangeInclusive;

use super::position::{Position, cells_of};
use super::puzzle::floor_of;
use super::steps::{Step, follow, without_spares};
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
const MOVES: usize = 200;

struct Recipe {
    /// Few enough that a thumb can hit each on a small phone.
    columns: u8,
    knobs: usize,
    hardest: Step,
    /// How many knobs are left when no clue has an only spot.
    hard_knobs: RangeInclusive<usize>,
    /// By then, the fewest empty cells that would meet two clues or more, and so look like knobs.
    decoys: usize,
    /// Whether it takes more than one budget to finish.
    has_second_budget: bool,
}

fn recipe(level: Level) -> Recipe {
    let (columns, knobs, hardest, hard_knobs, decoys) = match level.number() {
        1 => (7, 3, Step::OnlySpot, 0..=0, 0),
        2 => (8, 4, Step::OnlySpot, 0..=0, 0),
        3 => (8, 3, Step::LastKnob, 1..=1, 0),
        4 => (9, 4, Step::LastKnob, 1..=1, 2),
        5 => (9, 4, Step::Budget, 2..=2, 2),
        6 => (10, 5, Step::Budget, 3..=3, 3),
        _ => (10, 5, Step::Budget, 3..=5, 4),
    };
    Recipe { columns, knobs, hardest, hard_knobs, decoys, has_second_budget: level.number() == 7 }
}

pub fn hole(seed: u32, level: Level) -> Hole<Puzzle> {
    choose(seed, level, TRIES, |_, random| propose(&recipe(level), random))
}

fn propose(recipe: &Recipe, random: &mut Random) -> Option<Candidate<Puzzle>> {
    let first_column = random.within(0..=(LAST_COLUMN + 1 - recipe.columns).into()) as u8;
    let columns = (first_column, first_column + recipe.columns - 1);
    let floor = floor_of(columns);
    let cells: Vec<Spot> = floor.iter().collect();
    let possible = possible_clues(floor, random);

    let mut knobs = Spots::default();
    let mut best: Option<(usize, Vec<Clue>)> = None;
    for _ in 0..MOVES {
        let lifted: Spots = knobs.iter().nth(random.below(recipe.knobs)).into_iter().collect();
        let mut moved = knobs - lifted;
        while moved.len() < recipe.knobs {
            moved = moved.with(random.pick(&cells));
        }
        let shown = possible.iter().copied().filter(|clue| clue.state(moved) == ClueState::Met).collect();
        let Some(clues) = fewest_clues(recipe, floor, shown) else { continue };
        let miss = distance_from(recipe, &clues, floor, moved);
        if best.as_ref().is_none_or(|best| miss <= best.0) {
            knobs = moved;
            best = Some((miss, clues));
        }
        if miss == 0 {
            break;
        }
    }
    let (miss, clues) = best?;
    Some((miss, Hole { puzzle: Puzzle::of_valid(&clues, recipe.knobs, columns), par: recipe.knobs }))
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

/// Takes away each clue that the level's steps can do without, from the last. `None` if all of them are too few.
fn fewest_clues(recipe: &Recipe, floor: Spots, clues: Vec<Clue>) -> Option<Vec<Clue>> {
    let are_enough =
        |clues: &[Clue]| follow(&mut Position::new(clues, floor, recipe.knobs), recipe.hardest) == 0;
    are_enough(&clues).then(|| without_spares(clues, are_enough))
}

/// How far a board is from the recipe: 0 if it is just that.
fn distance_from(recipe: &Recipe, clues: &[Clue], floor: Spots, knobs: Spots) -> usize {
    let mut position = Position::new(clues, floor, recipe.knobs);
    let hard_knobs = follow(&mut position, Step::OnlySpot);
    let wanted_knobs = hard_knobs.clamp(*recipe.hard_knobs.start(), *recipe.hard_knobs.end());
    let clues_met = |spot: Spot| position.needs.iter().filter(|need| need.cells.contains(spot)).count();
    let most_met = |cells: Spots| cells.iter().map(clues_met).max().unwrap_or(0);
    let empty = position.open - knobs;
    let decoys = empty.iter().filter(|&spot| clues_met(spot) > 1).count();
    // Without a trap, whoever takes the cell that meets the most clues would need no budget.
    let lacks_trap = recipe.hardest == Step::Budget && most_met(empty) < most_met(knobs);
    let larger_clues = clues.iter().filter(|clue| clue.distance() > 1).count();
    let has_wrong_budgets =
        recipe.hardest == Step::Budget && one_budget_is_enough(&position) == recipe.has_second_budget;

    // Should no board be just right, the nearest still needs the level's steps.
    3 * hard_knobs.abs_diff(wanted_knobs)
        + 3 * usize::from(has_wrong_budgets)
        + usize::from(lacks_trap)
        + recipe.decoys.saturating_sub(decoys)
        + LARGER_CLUES.saturating_sub(larger_clues)
}

/// Whether some budget rules out so many cells that the easier steps find all the rest.
fn one_budget_is_enough(position: &Position) -> bool {
    let finishes = |group: &[_]| {
        let mut after = position.clone();
        after.rule_out(position.open - cells_of(group));
        (follow(&mut after, Step::LastKnob) == 0).then_some(())
    };
    position.find_in_groups(position.knobs_left, finishes).is_some()
}
