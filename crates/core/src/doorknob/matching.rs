//! Bipartite matching of knobs to presses, by augmenting paths (Kuhn's algorithm).
//!
//! A knob that finds no augmenting path has visited only keys whose presses are all taken, by knobs
//! that can use no other key. Those knobs outnumber those presses, which proves by Hall's theorem
//! that no matching holds them all.

use super::{Key, Spot, Spots};

/// A key that was pressed, with the knobs that it may light.
#[derive(Clone, Copy)]
pub struct PressedKey {
    pub key: Key,
    pub presses: usize,
    pub nearest: Spots,
}

/// Knobs that outnumber the presses that can reach them.
pub struct Surplus {
    pub knobs: Spots,
    pub keys: Vec<PressedKey>,
}

#[derive(Clone)]
pub struct Matching<'a> {
    keys: &'a [PressedKey],
    /// The knobs that each of those keys lights.
    lit: [Spots; Key::COUNT],
}

impl<'a> Matching<'a> {
    pub fn new(keys: &'a [PressedKey]) -> Self {
        Self { keys, lit: [Spots::default(); Key::COUNT] }
    }

    /// Finds `knob` a press of its own. On failure the matching is unchanged.
    pub fn add(&mut self, knob: Spot) -> Result<(), Surplus> {
        let mut visited = [false; Key::COUNT];
        if self.augment(knob, &mut visited) {
            return Ok(());
        }
        let full = || (0..self.keys.len()).filter(|&at| visited[at]);
        Err(Surplus {
            knobs: full().fold(Spots::from(knob), |knobs, at| knobs | self.lit[at]),
            keys: full().map(|at| self.keys[at]).collect(),
        })
    }

    /// Gives `knob` a free press of a key that it is nearest to, or a press whose knob can move to another key.
    fn augment(&mut self, knob: Spot, visited: &mut [bool; Key::COUNT]) -> bool {
        for (at, pressed) in self.keys.iter().enumerate() {
            if visited[at] || !pressed.nearest.contains(knob) {
                continue;
            }
            visited[at] = true;
            let lit = self.lit[at];
            if lit.len() < pressed.presses {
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
