//! Where the card, the number board and the rail of balls lie.

use fairway_core::bingo::{Call, Shape, Square};

use crate::board::Targets;
use crate::geometry::Rect;
use crate::{View, Zone};

/// Each letter takes two rows of the number board: its own tile, then its fifteen numbers.
const TILES_ACROSS: u8 = 8;

#[derive(Clone, Copy)]
pub struct Layout {
    pub scale: f64,
    pub card: Rect,
    first_tile: Rect,
    first_ball: Rect,
    balls_across: usize,
    /// On a phone the rail has only the rows that it needs.
    is_narrow: bool,
}

impl Layout {
    pub fn new(width: f64) -> Self {
        let is_narrow = View::is_narrow(width);
        let (units, card_left, first_tile, first_ball, balls_across) = match is_narrow {
            true => (412.0, 12.0, Rect::new(10.0, 476.0, 49.0, 42.0), Rect::new(14.0, 914.0, 32.0, 34.0), 12),
            false => {
                (880.0, 24.0, Rect::new(448.0, 15.0, 51.0, 45.0), Rect::new(27.5, 486.0, 33.0, 36.0), 25)
            }
        };
        let card = Rect::new(card_left, 16.0, 388.0, 448.0);
        Self { scale: width / units, card, first_tile, first_ball, balls_across, is_narrow }
    }

    pub fn height(self, calls: usize) -> f64 {
        (self.rail(calls).bottom() + 12.0) * self.scale
    }

    pub fn square(self, (row, column): Square) -> Rect {
        Rect::new(self.card.left + 14.0, self.card.top + 74.0, 72.0, 72.0).tile(column as f64, row as f64)
    }

    /// The tile of a letter (0), or of its first to fifteenth number.
    pub fn tile(self, column: usize, place: u8) -> Rect {
        let down = 2 * column as u8 + place / TILES_ACROSS;
        self.first_tile.tile((place % TILES_ACROSS).into(), down.into())
    }

    pub fn number(self, call: Call) -> Rect {
        self.tile(call.column(), (call.number() - 1) % Call::PER_COLUMN + 1)
    }

    pub fn ball(self, index: usize) -> Rect {
        self.first_ball.tile((index % self.balls_across) as f64, (index / self.balls_across) as f64)
    }

    pub fn rail(self, calls: usize) -> Rect {
        let rows = if self.is_narrow { calls.max(1) } else { Call::COUNT.into() }.div_ceil(self.balls_across);
        let Rect { left, top, width, height } = self.first_ball;
        Rect::new(left, top, width * self.balls_across as f64, height * rows as f64).inset(-5.0)
    }

    pub fn targets(self, calls: &[Call]) -> Targets {
        let mut targets = Targets { scale: self.scale, places: Vec::new() };
        for call in Call::all() {
            targets.add(Zone::Number, (call.number().into(), 0), call.to_string(), self.number(call));
        }
        for (square, cell) in Shape::WHOLE_CARD.squares().zip(Shape::WHOLE_CARD.cells()) {
            targets.add(Zone::Square, cell, String::new(), self.square(square));
        }
        for (index, call) in calls.iter().enumerate() {
            targets.add(
                Zone::Ball,
                (call.number().into(), index as i32 + 1),
                call.to_string(),
                self.ball(index),
            );
        }
        targets
    }
}
