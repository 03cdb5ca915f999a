//! Where the card, the calls and the numbers to choose from lie.
//!
//! A wide board has room for all 75 numbers. A narrower one shows only the card and the calls, and while a square
//! or a letter is picked, lays that column's numbers over the last of the calls. In a game with few calls, a player
//! needs no numbers but the calls, so the calls take the whole space.

use fairway_core::bingo::{Call, LETTERS, Shape, Square};

use crate::geometry::{Fitting, Rect};
use crate::target::Targets;
use crate::{View, Zone};

/// A column's fifteen numbers take two rows of tiles, after one tile for its letter.
const TILES_ACROSS: u8 = 8;

#[derive(Clone, Copy)]
pub struct Layout {
    pub scale: f64,
    pub card: Rect,
    first_square: Rect,
    first_ball: Rect,
    balls_across: usize,
    pub numbers: Numbers,
}

/// Which numbers there are to choose from.
#[derive(Clone, Copy)]
pub enum Numbers {
    /// The board of all 75.
    All { first_tile: Rect },
    /// A row of the five letters over the numbers of one `column`, if one is picked.
    Picker { area: Rect, column: Option<usize> },
    /// Only the calls themselves.
    CallsOnly,
}

/// One way to arrange the parts, in its own units.
struct Plan {
    size: (f64, f64),
    card: Rect,
    square_height: f64,
    first_ball: Rect,
    balls_across: usize,
    numbers: Numbers,
}

const fn picker(area: Rect) -> Numbers {
    Numbers::Picker { area, column: None }
}

const WIDE: Plan = Plan {
    size: (1080.0, 480.0),
    card: Rect::new(16.0, 16.0, 388.0, 448.0),
    square_height: 72.0,
    first_ball: Rect::new(855.0, 20.0, 34.0, 33.8),
    balls_across: 6,
    numbers: Numbers::All { first_tile: Rect::new(424.0, 15.0, 51.0, 45.0) },
};
const SIDE_BY_SIDE: Plan = Plan {
    size: (826.0, 480.0),
    card: Rect::new(16.0, 16.0, 388.0, 448.0),
    square_height: 72.0,
    first_ball: Rect::new(421.0, 21.0, 43.0, 48.7),
    balls_across: 9,
    numbers: picker(Rect::new(416.0, 266.0, 397.0, 198.0)),
};
const STACKED: Plan = Plan {
    size: (412.0, 508.0),
    card: Rect::new(12.0, 8.0, 388.0, 300.0),
    square_height: 49.0,
    first_ball: Rect::new(14.0, 319.0, 29.5, 29.5),
    balls_across: 13,
    numbers: picker(Rect::new(9.0, 379.0, 394.0, 123.0)),
};

const GAME_SIDE_BY_SIDE: Plan = Plan {
    first_ball: Rect::new(421.0, 21.0, 77.4, 87.6),
    balls_across: 5,
    numbers: Numbers::CallsOnly,
    ..SIDE_BY_SIDE
};
const GAME_STACKED: Plan = Plan {
    first_ball: Rect::new(14.0, 319.0, 48.0, 60.0),
    balls_across: 8,
    numbers: Numbers::CallsOnly,
    ..STACKED
};

/// The most calls that the plans for a game have room for.
pub const MAX_GAME_CALLS: usize = 24;

/// The least width of a view for each of these plans, in CSS pixels.
const SIDE_BY_SIDE_FROM: f64 = 440.0;
const WIDE_FROM: f64 = 720.0;

fn plan_for(width: f64, has_game_layout: bool) -> Plan {
    match width {
        ..SIDE_BY_SIDE_FROM if has_game_layout => GAME_STACKED,
        _ if has_game_layout => GAME_SIDE_BY_SIDE,
        ..SIDE_BY_SIDE_FROM => STACKED,
        ..WIDE_FROM => SIDE_BY_SIDE,
        _ => WIDE,
    }
}

/// The column of the picked square or letter. The page gives a picked ball the turn −1, so that it has none.
fn picked_column(view: &View) -> Option<usize> {
    let (_, column) = view.picked.as_ref()?.cell;
    usize::try_from(column).ok().filter(|&column| column < LETTERS.len())
}

impl Layout {
    pub fn height(width: f64, has_game_layout: bool) -> f64 {
        let (plan_width, plan_height) = plan_for(width, has_game_layout).size;
        width * plan_height / plan_width
    }

    pub fn new(view: &View, has_game_layout: bool) -> Self {
        let width = if view.is_flat() { view.width.max(SIDE_BY_SIDE_FROM) } else { view.width };
        let Plan { size, card, square_height, first_ball, balls_across, numbers } =
            plan_for(width, has_game_layout);
        let fitting = Fitting::new(size, view);
        let card = fitting.place(card);
        let numbers = match numbers {
            Numbers::CallsOnly => Numbers::CallsOnly,
            Numbers::All { first_tile } => Numbers::All { first_tile: fitting.place(first_tile) },
            Numbers::Picker { area, .. } => {
                Numbers::Picker { area: fitting.place(area), column: picked_column(view) }
            }
        };
        let margin = 0.19 * square_height;
        let first_square =
            Rect::new(card.left + 14.0, card.bottom() - margin - 5.0 * square_height, 72.0, square_height);
        Self {
            scale: fitting.scale,
            card,
            first_square,
            first_ball: fitting.place(first_ball),
            balls_across,
            numbers,
        }
    }

    pub fn square(self, (row, column): Square) -> Rect {
        self.first_square.tile(column as f64, row as f64)
    }

    /// A tile of a column, if that column shows. Tile 0 holds its letter, and tiles 1 to 15 hold its numbers.
    pub fn tile(self, column: usize, index: u8) -> Option<Rect> {
        let (across, down) = (f64::from(index % TILES_ACROSS), f64::from(index / TILES_ACROSS));
        match self.numbers {
            Numbers::CallsOnly => None,
            Numbers::All { first_tile } => Some(first_tile.tile(across, 2.0 * column as f64 + down)),
            Numbers::Picker { area, column: picked } => (picked == Some(column))
                .then(|| area.inset(3.0).first_tile(TILES_ACROSS, 3).tile(across, 1.0 + down)),
        }
    }

    pub fn number(self, call: Call) -> Option<Rect> {
        self.tile(call.column(), (call.number() - 1) % Call::PER_COLUMN + 1)
    }

    /// The area of the picker, while it is open.
    pub fn picker(self) -> Option<Rect> {
        match self.numbers {
            Numbers::Picker { area, column: Some(_) } => Some(area),
            _ => None,
        }
    }

    /// The picker's button for a column.
    pub fn letter(self, column: usize) -> Option<Rect> {
        self.picker().map(|area| area.inset(3.0).first_tile(5, 3).tile(column as f64, 0.0))
    }

    /// The place of a call, by its index, unless the picker covers it.
    pub fn ball(self, index: usize) -> Option<Rect> {
        let (row, column) = (index / self.balls_across, index % self.balls_across);
        let rect = self.first_ball.tile(column as f64, row as f64);
        let is_covered = self.picker().is_some_and(|area| area.contains(rect.centre()));
        (!is_covered).then_some(rect)
    }

    pub fn rail(self) -> Rect {
        let capacity =
            if matches!(self.numbers, Numbers::CallsOnly) { MAX_GAME_CALLS } else { Call::COUNT.into() };
        let rows = capacity.div_ceil(self.balls_across);
        let Rect { left, top, width, height } = self.first_ball;
        Rect::new(left, top, width * self.balls_across as f64, height * rows as f64).inset(-5.0)
    }

    pub fn targets(self, calls: &[Call]) -> Targets {
        let mut targets = Targets { scale: self.scale, places: Vec::new() };
        let mut add = |zone, cell, name, rect: Option<Rect>| {
            if let Some(rect) = rect {
                targets.add(zone, cell, name, rect);
            }
        };
        for call in Call::all() {
            add(Zone::Number, (call.number().into(), 0), call.to_string(), self.number(call));
        }
        for (square, cell) in Shape::WHOLE_CARD.squares().zip(Shape::WHOLE_CARD.cells()) {
            add(Zone::Square, cell, String::new(), Some(self.square(square)));
        }
        for (column, letter) in LETTERS.iter().enumerate() {
            add(Zone::Key, (0, column as i32), letter.to_string(), self.letter(column));
        }
        for (index, call) in calls.iter().enumerate() {
            add(Zone::Ball, (call.number().into(), index as i32 + 1), call.to_string(), self.ball(index));
        }
        targets
    }
}
