//! Holes: small graded puzzles for a person to play.
//!
//! A seed and a level give the same hole in every release and on every platform. So each kind chooses its
//! holes with integers, exact facts and a simulated player of its own, and never asks a solver that may improve.

use crate::message::Problem;
use crate::random::Random;
use crate::{Field, InputError};

/// A puzzle, with the fewest moves that win it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hole<P> {
    /// What the player is given.
    pub puzzle: P,
    /// The knobs that burn or are hidden, the numbers in the winning shape, or the cells of a smallest network.
    pub par: usize,
}

/// How hard a hole is, from 1 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 7] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The level with this number.
    ///
    /// # Errors
    /// If it is not from 1 to 7.
    pub fn new(number: u32) -> Result<Self, InputError> {
        match number {
            1..=7 => Ok(Self(number as u8)),
            _ => Err(InputError::new(Field::Options, Problem::BadLevel { text: number.to_string() })),
        }
    }

    /// From 1 to 7.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The level's position in a table of levels.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

/// A hole that is proposed for a level.
pub(crate) struct Candidate<P> {
    pub hole: Hole<P>,
    /// How far it is from what the level asks for, and 0 if it is just that.
    pub miss: usize,
}

/// The first candidate that is just what the level asks for, or else the nearest of `tries` proposals.
///
/// `propose` gets the seed and its random numbers, and gives `None` for a puzzle that is unfit to be a hole.
/// Should every try be unfit, seed 0 stands in. The frozen samples show that it succeeds at every level, so no
/// hole takes more than twice the tries.
pub(crate) fn choose<P>(
    seed: u32,
    level: Level,
    tries: usize,
    mut propose: impl FnMut(u32, &mut Random) -> Option<Candidate<P>>,
) -> Hole<P> {
    let mut random = Random::new(u64::from(level.0) << 32 | u64::from(seed));
    let mut best: Option<Candidate<P>> = None;
    for _ in 0..tries {
        let Some(candidate) = propose(seed, &mut random) else { continue };
        if candidate.miss == 0 {
            return candidate.hole;
        }
        if best.as_ref().is_none_or(|best| candidate.miss < best.miss) {
            best = Some(candidate);
        }
    }
    match best {
        Some(nearest) => nearest.hole,
        None => choose(0, level, tries, propose),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_of_the_nearest_candidates_is_chosen() {
        let mut misses = [Some(3), None, Some(1), Some(1), Some(2), Some(0)].into_iter().zip(0..);
        let hole = choose(9, Level::ALL[0], 5, |_, _| {
            let (miss, par) = misses.next()?;
            Some(Candidate { hole: Hole { puzzle: (), par }, miss: miss? })
        });
        assert_eq!(hole.par, 2);
    }

    #[test]
    fn seed_0_stands_in_when_every_try_is_unfit() {
        let hole = choose(9, Level::ALL[0], 5, |seed, _| {
            (seed == 0).then_some(Candidate { hole: Hole { puzzle: seed, par: 1 }, miss: 1 })
        });
        assert_eq!(hole.puzzle, 0);
    }
}
