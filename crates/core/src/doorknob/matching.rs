//! Bipartite matching of knobs to presses, by augmenting paths (Kuhn's algorithm).
//!
//! A knob that finds no augmenting path has visited only keys whose presses are all taken, by knobs
//! that can use no other key. Those knobs outnumber those presses, which proves by Hall's theorem
//! that no matching holds them all.

use super::{Key, Spot, Spots};

/// A key that was pressed, with the knobs that it may light.
#[derive(Clone, Copy)]
pub struct Source {
    pub key: Key,
    pub presses: usize,
    pub nearest: Spots,
}

/// Knobs that outnumber the presses that can reach them.
pub struct Crowd {
    pub knobs: Spots,
    pub sources: Vec<Source>,
}

#[derive(Clone)]
pub struct Matching<'a> {
    sources: &'a [Source],
    /// The knobs that each source lights.
    lit: [Spots; Key::COUNT],
}

impl<'a> Matching<'a> {
    pub fn new(sources: &'a [Source]) -> Self {
        Self { sources, lit: [Spots::default(); Key::COUNT] }
    }

    /// Finds `knob` a press of its own. On failure the matching is unchanged.
    pub fn add(&mut self, knob: Spot) -> Result<(), Crowd> {
        let mut visited = [false; Key::COUNT];
        if self.augment(knob, &mut visited) {
            return Ok(());
        }
        let full = || (0..self.sources.len()).filter(|&at| visited[at]);
        Err(Crowd {
            knobs: full().fold(Spots::from(knob), |knobs, at| knobs | self.lit[at]),
            sources: full().map(|at| self.sources[at]).collect(),
        })
    }

    fn augment(&mut self, knob: Spot, visited: &mut [bool; Key::COUNT]) -> bool {
        for (at, source) in self.sources.iter().enumerate() {
            if visited[at] || !source.nearest.contains(knob) {
                continue;
            }
            visited[at] = true;
            let lit = self.lit[at];
            if lit.len() < source.presses {
                self.lit[at] = lit.with(knob);
                return true;
            }
            if let Some(moved) = lit.iter().find(|&other| self.augment(other, visited)) {
                self.lit[at] = lit.with(knob) - Spots::from(moved);
                return true;
            }
        }
        false
    }
}
