//! Colours. A board mixes all that it needs from three that the page gives it, and a few of its own.

use std::fmt;

use serde::{Deserialize, Serialize};

/// `0xRRGGBBAA`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Colour(pub u32);

impl Colour {
    /// Pure white.
    pub const WHITE: Self = Self::rgb(0xffffff);
    /// A warm near-black.
    pub const SOOT: Self = Self::rgb(0x1f1a14);

    /// The opaque colour `0xRRGGBB`.
    pub const fn rgb(rgb: u32) -> Self {
        Self(rgb << 8 | 0xff)
    }

    /// This colour with a `share` of another.
    pub fn mix(self, other: Self, share: f64) -> Self {
        let from = self.bytes().map(f64::from);
        let to = other.bytes().map(f64::from);
        let mix_channel =
            |channel: usize| (from[channel] + (to[channel] - from[channel]) * share + 0.5) as u8;
        Self(u32::from_be_bytes(std::array::from_fn(mix_channel)))
    }

    /// This colour with an opacity from 0 to 1.
    pub fn faded(self, opacity: f64) -> Self {
        Self(self.0 & !0xff | u32::from((opacity * 255.0) as u8))
    }

    /// Red, green, blue and alpha.
    pub fn bytes(self) -> [u8; 4] {
        self.0.to_be_bytes()
    }

    /// Whether light text shows better on it than dark.
    pub fn is_dark(self) -> bool {
        let [red, green, blue, _] = self.bytes().map(u32::from);
        let brightness = (3 * red + 6 * green + blue) / 10;
        brightness < 140
    }

    /// A colour for text on this one.
    pub fn text_colour(self) -> Self {
        if self.is_dark() { Self::WHITE } else { Self::SOOT }
    }
}

/// As CSS.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0 & 0xff == 0xff { write!(f, "#{:06x}", self.0 >> 8) } else { write!(f, "#{:08x}", self.0) }
    }
}

/// The three colours that a page gives a board.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Theme {
    /// The background.
    pub paper: Colour,
    /// Text and lines.
    pub ink: Colour,
    /// The puzzle's own colour.
    pub accent: Colour,
}

impl Theme {
    pub(crate) fn light(accent: Colour) -> Self {
        Self { paper: Colour::rgb(0xfffcf5), ink: Colour::rgb(0x2b2520), accent }
    }

    /// Paper with a `share` of ink.
    pub(crate) fn shade(self, share: f64) -> Colour {
        self.paper.mix(self.ink, share)
    }

    /// Paper with a `share` of the accent.
    pub(crate) fn tint(self, share: f64) -> Colour {
        self.paper.mix(self.accent, share)
    }

    /// One of two `0xRRGGBB` colours, whichever is meant for this paper.
    pub(crate) fn light_or_dark(self, on_light: u32, on_dark: u32) -> Colour {
        Colour::rgb(if self.paper.is_dark() { on_dark } else { on_light })
    }

    pub(crate) fn fault(self) -> Colour {
        self.light_or_dark(0xd0103a, 0xff6b81)
    }

    /// The spanning tree, where it is laid over the slime's network.
    pub(crate) fn spanning_tree(self) -> Colour {
        self.light_or_dark(0x2a56c6, 0x4d8dff)
    }

    /// Our answer, where it is laid over someone else's.
    pub(crate) fn ours(self) -> Colour {
        self.light_or_dark(0x0b7a75, 0x4fd8cf)
    }
}
