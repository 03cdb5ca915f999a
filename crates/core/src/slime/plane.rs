//! The grid turned by 45°. With `u = x + y` and `v = x − y`, twice the king's distance is the
//! Manhattan distance, in which the two axes can be handled one at a time.

use crate::slime::Cell;

/// A cell has `u` and `v` of the same parity; other points lie between cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub u: i32,
    pub v: i32,
}

impl From<Cell> for Point {
    fn from(Cell { x, y }: Cell) -> Self {
        Self { u: x + y, v: x - y }
    }
}

impl From<Point> for Cell {
    fn from(Point { u, v }: Point) -> Self {
        let (u, v) = (i64::from(u), i64::from(v));
        Self::new(((u + v) / 2) as i32, ((u - v) / 2) as i32)
    }
}

impl Point {
    #[inline(always)]
    pub fn is_cell(self) -> bool {
        (self.u ^ self.v) & 1 == 0
    }

    /// In king's moves.
    #[inline(always)]
    pub fn distance(self, other: Self) -> i64 {
        let du = i64::from(self.u) - i64::from(other.u);
        let dv = i64::from(self.v) - i64::from(other.v);
        (du.abs() + dv.abs()) >> 1
    }
}

/// The box around some points. For two, it holds all the shortest paths between them.
#[derive(Clone, Copy)]
pub struct BoundingBox {
    low: Point,
    high: Point,
}

impl BoundingBox {
    #[inline(always)]
    pub fn of(point: Point) -> Self {
        Self { low: point, high: point }
    }

    #[inline(always)]
    pub fn with(self, Point { u, v }: Point) -> Self {
        let Self { low, high } = self;
        Self {
            low: Point { u: low.u.min(u), v: low.v.min(v) },
            high: Point { u: high.u.max(u), v: high.v.max(v) },
        }
    }

    /// The king's moves from one box to another, rounded down.
    #[inline(always)]
    pub fn gap(self, other: Self) -> i64 {
        let apart = |low: i32, high: i32| (i64::from(low) - i64::from(high)).max(0);
        let du = apart(self.low.u.max(other.low.u), self.high.u.min(other.high.u));
        let dv = apart(self.low.v.max(other.low.v), self.high.v.min(other.high.v));
        (du + dv) >> 1
    }
}

/// The length of the shortest tree on three cells: half the perimeter of their box, rounded up to a cell.
#[inline(always)]
pub fn fork_length(a: Point, b: Point, c: Point) -> i64 {
    let BoundingBox { low, high } = BoundingBox::of(a).with(b).with(c);
    (i64::from(high.u) - i64::from(low.u) + i64::from(high.v) - i64::from(low.v) + 1) >> 1
}

/// Where that tree forks: at the median. If that is no cell, a nudge towards any side of the box that
/// it does not touch costs the least, and `choice` picks the side.
#[inline(always)]
pub fn fork(a: Point, b: Point, c: Point, choice: usize) -> Point {
    let middle = |a: i32, b: i32, c: i32| a.min(b).max(a.max(b).min(c));
    let median @ Point { u, v } = Point { u: middle(a.u, b.u, c.u), v: middle(a.v, b.v, c.v) };
    if median.is_cell() {
        return median;
    }
    let BoundingBox { low, high } = BoundingBox::of(a).with(b).with(c);
    let nudges = [(u < high.u, 1, 0), (v < high.v, 0, 1), (u > low.u, -1, 0), (v > low.v, 0, -1)];
    let (_, du, dv) = (choice..choice + 4)
        .map(|side| nudges[side % 4])
        .find(|&(has_room, ..)| has_room)
        .unwrap_or_default();
    Point { u: u + du, v: v + dv }
}
