//! How a board is being looked at.

use serde::{Deserialize, Serialize};

use crate::{Camera, Target, Theme};

/// All that a picture depends on besides its board.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// In CSS pixels.
    pub width: f64,
    /// In CSS pixels.
    pub height: f64,
    /// Device pixels to a CSS pixel, or none for a picture that must stay vector.
    pub pixel_ratio: Option<f64>,
    /// The colours that the page gives.
    pub theme: Theme,
    /// Where the slime's dish is seen from. With no camera, the view shows all of the food and the network.
    pub camera: Option<Camera>,
    /// Where the keyboard's cursor is, if it shows.
    pub cursor: Option<Target>,
    /// What is selected, such as a knob, a clue, or the square of a bingo card that waits for a number.
    pub picked: Option<Target>,
    /// How far the motion that follows an edit has come, from 0 to 1.
    pub motion: f64,
    /// Lays our answer over the visitor's.
    pub compare: bool,
    /// Shows this one of the house's outcomes, and marks the knobs that must or may burn.
    pub outcome: Option<usize>,
    /// Colours each key by the knob that it lights.
    pub colour_keys: bool,
    /// Lays the spanning tree of the eaten food over the slime's network, and marks the forks that beat it.
    pub spanning_tree: bool,
}

impl View {
    /// A still view with nothing selected.
    pub fn still(width: f64, height: f64, theme: Theme) -> Self {
        Self {
            width,
            height,
            pixel_ratio: None,
            theme,
            camera: None,
            cursor: None,
            picked: None,
            motion: 1.0,
            compare: false,
            outcome: None,
            colour_keys: false,
            spanning_tree: false,
        }
    }

    /// Whether the view is so low that a phone's upright layout would be drawn smaller than a wide one.
    pub(crate) fn is_flat(&self) -> bool {
        self.height < 0.55 * self.width
    }
}
