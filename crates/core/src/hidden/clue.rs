//! A key that shows how far its nearest knob is.

use serde::Serialize;

use crate::doorknob::{Key, Spot, Spots};

/// Where the nearest knob is, against a clue's distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum ClueState {
    /// Further away, or nowhere yet.
    Unmet,
    /// At that distance.
    Met,
    /// Nearer.
    Broken,
}

/// A key, and the steps from it to its nearest knob.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    key: Key,
    distance: u8,
    ring: Spots,
    cleared: Spots,
}

impl Clue {
    /// The clue that shows this distance on this key.
    pub fn new(key: Key, distance: u8) -> Self {
        let centre = key.spot();
        Self {
            key,
            distance,
            ring: Spot::all().filter(|spot| spot.distance(centre) == distance).collect(),
            cleared: Spot::all().filter(|spot| spot.distance(centre) < distance).collect(),
        }
    }

    /// The key that shows it.
    pub fn key(self) -> Key {
        self.key
    }

    /// The number that it shows.
    pub fn distance(self) -> u8 {
        self.distance
    }

    /// The cells at its distance. At least one of them holds a knob.
    pub fn ring(self) -> Spots {
        self.ring
    }

    /// The cells that are nearer than that. None of them holds a knob.
    pub fn cleared(self) -> Spots {
        self.cleared
    }

    /// Whether these knobs meet it, break it or leave it unmet.
    pub fn state(self, knobs: Spots) -> ClueState {
        if self.cleared.overlaps(knobs) {
            ClueState::Broken
        } else if self.ring.overlaps(knobs) {
            ClueState::Met
        } else {
            ClueState::Unmet
        }
    }
}
