//! What can be pointed at on a board, and how the keyboard's cursor moves from one such target to the next.

use serde::{Deserialize, Serialize};

use crate::View;
use crate::geometry::{Point, Rect};

/// When the cursor looks for the nearest target, distance to the side counts this much more than distance ahead.
const SIDEWAYS_WEIGHT: f64 = 1.25;

/// Something on a board that can be pointed at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Target {
    /// The part of the board that it lies in.
    pub zone: Zone,
    /// `[row, column]`, `[x, y]` in the dish, or `[number, turn]` for a call (turn 0 on the number board).
    pub cell: (i32, i32),
    /// The key's symbol, or the call as in `B9`.
    pub name: String,
}

/// A part of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Zone {
    /// The floor of the house.
    Floor,
    /// The keyboard, or the letters that choose a column of numbers.
    Key,
    /// A grid of squares, such as the bingo card.
    Square,
    /// The board of all 75 numbers.
    Number,
    /// The calls in order.
    Ball,
    /// The slime's endless grid.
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

    /// The nearest target that lies mostly in the given direction. At an edge the cursor stays. With no cursor, it
    /// is the first target of the zone `start`, or else the first of all.
    pub fn step(self, view: &View, (right, down): (i32, i32), start: Option<Zone>) -> Option<Target> {
        let Some((current, from)) = self.under_cursor(view) else {
            let first = self.places.iter().find(|(target, _)| start.is_none_or(|zone| target.zone == zone));
            return first.map(|(target, _)| target.clone());
        };
        let mut zone_left = from.left;
        let mut zone_right = from.right();
        for (_, rect) in self.places.iter().filter(|(target, _)| target.zone == current.zone) {
            zone_left = zone_left.min(rect.left);
            zone_right = zone_right.max(rect.right());
        }
        let (right, down) = (f64::from(right), f64::from(down));
        let (from_x, from_y) = from.centre();
        let cost = |rect: Rect| {
            let (x, y) = rect.centre();
            let (dx, dy) = (x - from_x, y - from_y);
            let ahead = dx * right + dy * down;
            let aside = (dx * down - dy * right).abs();
            // What stands beside the cursor's zone is reached sideways, and never by going up or down.
            let is_beside = rect.right() < zone_left || zone_right < rect.left;
            let is_in_line = if down == 0.0 { is_beside || aside < rect.height } else { !is_beside };
            (ahead > 1.0 && is_in_line).then_some((ahead + SIDEWAYS_WEIGHT * aside) as i64)
        };
        let reachable = self.places.iter().filter_map(|(target, rect)| Some((cost(*rect)?, target)));
        let nearest = reachable.min_by_key(|&(cost, _)| cost);
        Some(nearest.map_or(current, |(_, target)| target).clone())
    }

    pub fn cursor(&self, view: &View) -> Option<Rect> {
        self.under_cursor(view).map(|&(_, rect)| rect)
    }

    /// An edit may have removed the call that the cursor was on. So a ball is matched by its turn alone: it is the
    /// last one whose turn is not after the cursor's.
    fn under_cursor(&self, view: &View) -> Option<&(Target, Rect)> {
        let cursor = view.cursor.as_ref()?;
        let turn_of = |&Target { cell: (_, turn), .. }: &Target| turn;
        let is_there = |target: &Target| match (target.zone, cursor.zone) {
            (Zone::Ball, Zone::Ball) => turn_of(target) <= turn_of(cursor),
            _ => target == cursor,
        };
        self.places.iter().rev().find(|(target, _)| is_there(target))
    }
}
