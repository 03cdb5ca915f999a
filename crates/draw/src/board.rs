//! What every board can do.

use serde::Serialize;

use crate::geometry::{Point, Rect};
use crate::{Camera, Colour, Scene, View};

pub trait Board {
    /// The height that suits this width, in CSS pixels.
    fn height(&self, width: f64) -> f64;

    /// The accent colour to use where no page gives one.
    fn accent(&self) -> Colour;

    /// `marked` holds the cells of a fault, as the judge gives them.
    fn draw(&self, view: &View, marked: &[(i32, i32)]) -> Scene;

    /// What lies at a point, given in CSS pixels from the top left.
    fn target_at(&self, view: &View, point: Point) -> Option<Target>;

    /// Where the view's cursor goes on a step right and down. With no cursor, where it starts.
    fn step(&self, view: &View, by: (i32, i32)) -> Option<Target>;

    /// Shows our solution as it stands after so many steps, and says what the last of them did. With no
    /// step, shows all of it again.
    fn seek(&mut self, step: Option<usize>) -> Moment;

    /// The camera that shows `cells`, or everything if there are none, on a board that can be panned.
    fn fit(&self, _view: &View, _cells: &[(i32, i32)]) -> Option<Camera> {
        None
    }
}

/// One step of a replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "is", rename_all = "lowercase")]
pub enum Moment {
    Start,
    /// `tied` counts the knobs at that distance, of which `knob` is the first.
    #[serde(rename_all = "camelCase")]
    Press {
        key: String,
        knob: Option<(i32, i32)>,
        distance: u8,
        tied: usize,
        was_burning: bool,
    },
    /// `tally` counts the calls under each letter, and `missing` has the letters that a win still needs.
    Call {
        turn: usize,
        call: String,
        tally: Vec<usize>,
        missing: Vec<String>,
    },
    /// The network has reached one more food, and has `size` cells.
    Spread {
        foods: usize,
        wanted: usize,
        at: (i32, i32),
        size: usize,
    },
}

/// Something on a board that can be pointed at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Target {
    pub zone: Zone,
    /// `[row, column]`, `[x, y]` in the dish, or `[number, turn]` for a call (turn 0 on the number board).
    pub cell: (i32, i32),
    /// The key's symbol, or the call as in `B9`.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Zone {
    Floor,
    Key,
    Square,
    Number,
    Ball,
    Dish,
}

/// The targets of a board with a fixed layout, each with its place in scene units.
pub(crate) struct Targets {
    pub scale: f64,
    pub places: Vec<(Target, Rect)>,
}

impl Targets {
    pub fn add(&mut self, zone: Zone, cell: (i32, i32), name: String, rect: Rect) {
        self.places.push((Target { zone, cell, name }, rect));
    }

    pub fn at(self, (x, y): Point) -> Option<Target> {
        let point = (x / self.scale, y / self.scale);
        self.places.into_iter().find(|(_, rect)| rect.contains(point)).map(|(target, _)| target)
    }

    /// The nearest target that lies mostly in the given direction. At an edge the cursor stays.
    pub fn step(self, view: &View, (right, down): (i32, i32)) -> Option<Target> {
        let Some((here, from)) =
            self.under_cursor(view).map(|(target, rect)| (target.clone(), rect.centre()))
        else {
            return self.places.into_iter().next().map(|(target, _)| target);
        };
        let (right, down) = (f64::from(right), f64::from(down));
        let cost = |rect: Rect| {
            let (dx, dy) = (rect.centre().0 - from.0, rect.centre().1 - from.1);
            let (ahead, aside) = (dx * right + dy * down, (dx * down - dy * right).abs());
            (ahead > 1.0 && (down != 0.0 || aside < rect.height)).then_some((ahead + 1.5 * aside) as i64)
        };
        let reachable = self.places.into_iter().filter_map(|(target, rect)| Some((cost(rect)?, target)));
        reachable.min_by_key(|&(cost, _)| cost).map(|(_, target)| target).or(Some(here))
    }

    pub fn cursor(&self, view: &View) -> Option<Rect> {
        self.under_cursor(view).map(|&(_, rect)| rect)
    }

    /// A ball's call may have gone, so the rail is matched by turn alone.
    fn under_cursor(&self, view: &View) -> Option<&(Target, Rect)> {
        let cursor = view.cursor.as_ref()?;
        let is_there = |target: &Target| match (target.zone, cursor.zone) {
            (Zone::Ball, Zone::Ball) => target.cell.1 <= cursor.cell.1,
            _ => target == cursor,
        };
        self.places.iter().rev().find(|(target, _)| is_there(target))
    }
}
