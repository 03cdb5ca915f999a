//! Where the floor and the keys lie. Both use one column scale, so a key sits under its own spot.

use fairway_core::doorknob::{COLUMNS, Key, ROWS, Spot};

use crate::board::Targets;
use crate::geometry::Rect;
use crate::{View, Zone};

const WIDTH: f64 = 880.0;
const COLUMN: f64 = 40.0;
const MARGIN: f64 = 30.0;

#[derive(Clone, Copy)]
pub struct Layout {
    pub scale: f64,
    /// Rows are taller on a phone, to give a finger more room.
    pub stretch: f64,
}

impl Layout {
    pub fn new(width: f64) -> Self {
        Self { scale: width / WIDTH, stretch: if View::is_narrow(width) { 1.6 } else { 1.0 } }
    }

    pub fn height(self) -> f64 {
        (self.keyboard().bottom() + MARGIN / 2.0) * self.scale
    }

    pub fn floor(self) -> Rect {
        Rect::new(COLUMN, MARGIN, COLUMN * f64::from(COLUMNS), 60.0 * self.stretch * f64::from(ROWS))
    }

    pub fn spot(self, spot: Spot) -> Rect {
        let floor = self.floor();
        let first = Rect { width: COLUMN, height: floor.height / f64::from(ROWS), ..floor };
        first.tile(spot.column().into(), spot.row().into())
    }

    pub fn keyboard(self) -> Rect {
        Rect::new(10.0, self.floor().bottom() + 44.0, WIDTH - 20.0, 4.0 * self.key_height() + 20.0)
    }

    pub fn key(self, key: Key) -> Rect {
        let y = self.keyboard().top + 10.0 + (f64::from(key.spot().row()) + 0.5) * self.key_height();
        Rect::around((self.spot(key.spot()).centre().0, y), 2.0 * COLUMN, self.key_height())
    }

    pub fn targets(self) -> Targets {
        let mut targets = Targets { scale: self.scale, places: Vec::new() };
        let cell = |spot: Spot| (spot.row().into(), spot.column().into());
        Spot::all().for_each(|spot| targets.add(Zone::Floor, cell(spot), String::new(), self.spot(spot)));
        Key::all()
            .for_each(|key| targets.add(Zone::Key, cell(key.spot()), key.symbol().into(), self.key(key)));
        targets
    }

    fn key_height(self) -> f64 {
        62.0 * self.stretch
    }
}
