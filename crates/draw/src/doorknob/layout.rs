//! Where the floor and the keys lie. Both use one column scale, so a key sits under its own spot.

use fairway_core::doorknob::{COLUMNS, Key, Puzzle, ROWS, Spot};

use super::Columns;
use crate::geometry::{Fitting, Rect};
use crate::target::Targets;
use crate::{Purpose, View, Zone};

/// Tiles are square, so that what looks nearest is nearest.
const TILE: f64 = 40.0;
// The room around the floor: for the rulers above it and on its left, for a wall, and for the open door below it.
const RULERS: f64 = 50.0;
const WALL: f64 = 30.0;
const DOORWAY: f64 = 44.0;
/// A game shows only so many columns, if they hold all of its keys and knobs. Their tiles then fit a finger.
const GAME_COLUMNS: u8 = 12;
/// A view that is narrower than this many CSS pixels is laid out for a phone.
const PHONE_WIDTH: f64 = 480.0;

/// The part of the house that is drawn.
#[derive(Clone, Copy)]
pub struct Extent {
    columns: Columns,
    has_keyboard: bool,
    has_rulers: bool,
}

impl Extent {
    pub const WHOLE: Self =
        Self { columns: Columns { first: 0, count: COLUMNS }, has_keyboard: true, has_rulers: true };

    /// A player or a reader needs no keyboard, since the keys that were pressed are marked on the floor.
    pub fn of(purpose: Purpose, puzzle: &Puzzle, knobs: impl Iterator<Item = Spot>) -> Self {
        let spots = puzzle.keys.tally().map(|(key, _)| key.spot()).chain(knobs);
        let (low, high) =
            spots.fold((COLUMNS, 0), |(low, high), spot| (low.min(spot.column()), high.max(spot.column())));
        let count = if high.saturating_sub(low) < GAME_COLUMNS { GAME_COLUMNS } else { COLUMNS };
        // The keys and knobs are centred, as far as the ends of the house allow.
        let first = ((low + high + 2).saturating_sub(count) / 2).min(COLUMNS - count);
        Self { columns: Columns { first, count }, has_keyboard: false, has_rulers: purpose != Purpose::Game }
    }

    /// The room above and left of the floor.
    fn margin(self) -> f64 {
        if self.has_rulers { RULERS } else { WALL }
    }

    /// In the drawing's own units.
    fn size(self, stretch: f64) -> (f64, f64) {
        let keyboard = if self.has_keyboard { 4.0 * key_height(stretch) + 30.0 } else { 0.0 };
        let margin = self.margin();
        let width = margin + TILE * f64::from(self.columns.count) + WALL;
        let height = margin + TILE * f64::from(ROWS) + DOORWAY + keyboard;
        (width, height)
    }

    fn stretch(self, width: f64) -> f64 {
        if width < PHONE_WIDTH && self.columns.count == COLUMNS {
            1.65
        } else if width < PHONE_WIDTH {
            1.3
        } else {
            1.0
        }
    }

    pub fn height(self, width: f64) -> f64 {
        let (drawing_width, drawing_height) = self.size(self.stretch(width));
        width * drawing_height / drawing_width
    }
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub scale: f64,
    /// How many times taller keys are than usual. It is more than 1 on a phone, where text grows with it.
    pub stretch: f64,
    extent: Extent,
    floor: Rect,
}

fn key_height(stretch: f64) -> f64 {
    58.0 * stretch
}

impl Layout {
    pub fn new(view: &View, extent: Extent) -> Self {
        let stretch = if view.is_flat() && extent.has_keyboard { 1.0 } else { extent.stretch(view.width) };
        let fitting = Fitting::new(extent.size(stretch), view);
        let margin = extent.margin();
        let floor = Rect::new(margin, margin, TILE * f64::from(extent.columns.count), TILE * f64::from(ROWS));
        Self { scale: fitting.scale, stretch, extent, floor: fitting.place(floor) }
    }

    pub fn floor(self) -> Rect {
        self.floor
    }

    pub fn has_keyboard(self) -> bool {
        self.extent.has_keyboard
    }

    pub fn has_rulers(self) -> bool {
        self.extent.has_rulers
    }

    pub fn first_column(self) -> u8 {
        self.extent.columns.first
    }

    pub fn shows(self, spot: Spot) -> bool {
        self.extent.columns.contains(spot)
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        self.extent.columns.spots()
    }

    pub fn spot(self, spot: Spot) -> Rect {
        self.extent.columns.place(self.floor, spot)
    }

    pub fn keyboard(self) -> Rect {
        let top = self.floor.bottom() + DOORWAY;
        Rect::new(self.floor.left - 36.0, top, self.floor.width + 60.0, 4.0 * key_height(self.stretch) + 20.0)
    }

    pub fn key(self, key: Key) -> Rect {
        let (x, _) = self.spot(key.spot()).centre();
        let y = self.keyboard().top + 10.0 + (f64::from(key.spot().row()) + 0.5) * key_height(self.stretch);
        Rect::around((x, y), 2.0 * TILE, key_height(self.stretch))
    }

    pub fn targets(self) -> Targets {
        let mut targets = Targets { scale: self.scale, places: Vec::new() };
        for spot in self.spots() {
            targets.add(Zone::Floor, spot.cell(), String::new(), self.spot(spot));
        }
        if self.has_keyboard() {
            for key in Key::all() {
                targets.add(Zone::Key, key.spot().cell(), key.symbol().into(), self.key(key));
            }
        }
        targets
    }
}
