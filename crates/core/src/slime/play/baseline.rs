//! Three simple ways to play, against which holes are chosen. Any change to them changes released holes.

use super::smallest::MAX_FOODS;
use crate::random::Random;
use crate::slime::{Cell, Puzzle};

/// The fewest cells with no fork in empty space: the least spanning tree of any N foods, by Prim's algorithm.
pub fn size_without_forks(puzzle: &Puzzle) -> usize {
    let food = puzzle.food();
    let mut fewest = usize::MAX;
    for set in (0..1_u32 << food.len()).filter(|set| set.count_ones() as usize == puzzle.n()) {
        let mut gaps = Gaps::new(food, set);
        let mut cells = 1;
        let mut next = Some(set.trailing_zeros() as usize);
        while let Some(joined) = next {
            gaps.add(food[joined]);
            next = gaps.nearest(0);
            cells += next.map_or(0, |at| gaps.by_food[at].distance as usize);
        }
        fewest = fewest.min(cells);
    }
    fewest
}

/// A bit for each of the N foods that are left after dropping, again and again, the one whose distances to the
/// others have the greatest sum.
pub fn without_outliers(puzzle: &Puzzle) -> usize {
    let food = puzzle.food();
    let mut set = (1 << food.len()) - 1;
    for _ in puzzle.n()..food.len() {
        let members = || (0..food.len()).filter(|at| set >> at & 1 == 1);
        let remoteness = |&at: &usize| members().map(|other| food[other].distance(food[at])).sum::<u32>();
        if let Some(outlier) = members().max_by_key(remoteness) {
            set ^= 1 << outlier;
        }
    }
    set
}

/// How often a greedy player makes par in the given number of games, on a puzzle of 1 to 10 foods.
///
/// The player starts on any food, and keeps joining the food that is nearest to the network, by any shortest
/// path. Every choice among equals is random, so the player finds a good fork only by luck.
pub fn greedy_pars(puzzle: &Puzzle, par: usize, games: usize, seed: u64) -> usize {
    let mut random = Random::new(seed);
    (0..games).filter(|_| greedy_game(puzzle, &mut random) == par).count()
}

/// Plays one game, and gives the cells of the network.
fn greedy_game(puzzle: &Puzzle, random: &mut Random) -> usize {
    let food = puzzle.food();
    let mut gaps = Gaps::new(food, (1 << food.len()) - 1);
    let mut cells = 1;
    gaps.add(random.pick(food));
    while food.len() - (gaps.waiting.count_ones() as usize) < puzzle.n() {
        let Some(next) = gaps.nearest(random.below(food.len())) else { break };
        let goal = food[next];
        let Gap { distance, from: mut at } = gaps.by_food[next];
        for steps_left in (0..distance as i32).rev() {
            // Along each axis, any step will do that leaves the goal within reach.
            let mut step = |from: i32, to: i32| {
                random.within((from - 1).max(to - steps_left)..=(from + 1).min(to + steps_left))
            };
            at = Cell::new(step(at.x, goal.x), step(at.y, goal.y));
            gaps.add(at);
            cells += 1;
        }
    }
    cells
}

/// The way to a food from the nearest cell of the network.
#[derive(Clone, Copy)]
struct Gap {
    distance: u32,
    from: Cell,
}

/// How far a growing network is from each food.
struct Gaps<'a> {
    food: &'a [Cell],
    /// A bit for each food that is still to be joined.
    waiting: u32,
    by_food: [Gap; MAX_FOODS],
}

impl<'a> Gaps<'a> {
    fn new(food: &'a [Cell], waiting: u32) -> Self {
        Self { food, waiting, by_food: [Gap { distance: u32::MAX, from: Cell::default() }; MAX_FOODS] }
    }

    fn add(&mut self, cell: Cell) {
        for (at, (food, gap)) in self.food.iter().zip(&mut self.by_food).enumerate() {
            let distance = food.distance(cell);
            if distance < gap.distance {
                *gap = Gap { distance, from: cell };
            }
            if distance == 0 {
                self.waiting &= !(1 << at);
            }
        }
    }

    /// The nearest food that is waiting. A tie goes to the first, counting round from `start`.
    fn nearest(&self, start: usize) -> Option<usize> {
        let mut nearest: Option<usize> = None;
        for at in (0..self.food.len()).map(|at| (start + at) % self.food.len()) {
            let is_waiting = self.waiting >> at & 1 == 1;
            if is_waiting
                && nearest.is_none_or(|best| self.by_food[at].distance < self.by_food[best].distance)
            {
                nearest = Some(at);
            }
        }
        nearest
    }
}
