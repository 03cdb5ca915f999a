//! The turned plane, seen along one of its four directions.
//!
//! Take a straight piece of a shortest tree, and the diamond that has it as a diagonal. No food lies strictly inside
//! that diamond. If the piece were cut, such a food would still be joined to one of its ends. An edge from the food
//! to the other end would then mend the tree, and be shorter than the piece.

use crate::order::ascending;
use crate::slime::Cell;
use crate::slime::plane::Point;

/// A food, with `x` ahead and `y` to the left.
#[derive(Clone, Copy)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
    pub food: u32,
    /// The spots with this `x` are at `column_start..column_end` in [`View::spots`].
    pub column_start: u32,
    pub column_end: u32,
}

pub struct View {
    /// In ascending order of `x`.
    pub spots: Vec<Spot>,
    /// For each food, the longest straight piece that can start at it and run ahead.
    pub reach: Vec<i32>,
}

impl View {
    /// Looks along `u`, after `turns` quarter turns to the left. Every reach is endless until it is measured.
    pub fn new(food: &[Cell], turns: usize) -> Self {
        let turned = |cell: Cell| {
            let Point { u, v } = cell.into();
            [(u, v), (v, -u), (-u, -v), (-v, u)][turns]
        };
        let mut spots: Vec<Spot> = Vec::with_capacity(food.len());
        for at in ascending(food.iter().map(|&cell| turned(cell).0.into())) {
            let (x, y) = turned(food[at]);
            spots.push(Spot { x, y, food: at as u32, column_start: 0, column_end: 0 });
        }
        let mut start = 0;
        for column in spots.chunk_by_mut(|a, b| a.x == b.x) {
            let end = start + column.len() as u32;
            for spot in column {
                spot.column_start = start;
                spot.column_end = end;
            }
            start = end;
        }
        Self { spots, reach: vec![i32::MAX; food.len()] }
    }

    /// Finds the reach of the spot at a place, up to `limit`, and says how many spots it looked at.
    pub fn measure_reach(&mut self, place: usize, limit: i32) -> u64 {
        let from = self.spots[place];
        let mut reach = limit;
        let mut seen = 1;
        for spot in &self.spots[from.column_end as usize..] {
            let (ahead, aside) = (spot.x - from.x, (spot.y - from.y).abs());
            if ahead >= reach {
                break;
            }
            reach = cut_reach(reach, ahead, aside);
            seen += 1;
        }
        self.reach[from.food as usize] = reach;
        seen
    }
}

/// Shortens a reach, if need be, so that the food at `ahead` and `aside` is not inside its diamond.
#[inline(always)]
pub fn cut_reach(reach: i32, ahead: i32, aside: i32) -> i32 {
    if aside < ahead { reach.min(ahead + aside) } else { reach }
}
