//! The turned plane, seen along one of its four directions.
//!
//! No food lies strictly inside the diamond that has a straight piece of a shortest tree as its diagonal:
//! without that piece the food is still joined to one of its ends, and is nearer to the other than the piece is long.

use crate::order::ascending;
use crate::slime::Cell;
use crate::slime::plane::Point;

/// A food, with `x` ahead and `y` to the left.
#[derive(Clone, Copy)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
    pub food: u32,
    /// The places of the first spot with this `x`, and of the first with a larger one.
    pub column: u32,
    pub beyond: u32,
}

pub struct View {
    /// In ascending order of `x`.
    pub spots: Vec<Spot>,
    /// For each food, the longest straight piece that can start at it and run ahead.
    pub reach: Vec<i32>,
}

impl View {
    /// Looks along `u`, turned left so many times. Every reach is endless until it is measured.
    pub fn new(food: &[Cell], turns: usize) -> Self {
        let turned = |cell: Cell| {
            let Point { u, v } = cell.into();
            [(u, v), (v, -u), (-u, -v), (-v, u)][turns]
        };
        let mut spots: Vec<Spot> = Vec::with_capacity(food.len());
        for at in ascending(food.iter().map(|&cell| turned(cell).0.into())) {
            let (x, y) = turned(food[at]);
            spots.push(Spot { x, y, food: at as u32, column: 0, beyond: 0 });
        }
        let mut column = 0;
        for same in spots.chunk_by_mut(|a, b| a.x == b.x) {
            let beyond = column + same.len() as u32;
            same.iter_mut().for_each(|spot| (spot.column, spot.beyond) = (column, beyond));
            column = beyond;
        }
        Self { spots, reach: vec![i32::MAX; food.len()] }
    }

    /// Finds the reach of the spot at a place, up to `most`, and says how many spots it looked at.
    pub fn measure(&mut self, place: usize, most: i32) -> u64 {
        let from = self.spots[place];
        let (mut reach, mut seen) = (most, 1);
        for spot in &self.spots[from.beyond as usize..] {
            let (ahead, aside) = (spot.x - from.x, (spot.y - from.y).abs());
            if ahead >= reach {
                break;
            }
            (reach, seen) = (limited(reach, ahead, aside), seen + 1);
        }
        self.reach[from.food as usize] = reach;
        seen
    }
}

/// A reach, cut to keep a food that lies so far ahead and aside out of its diamond.
#[inline(always)]
pub fn limited(reach: i32, ahead: i32, aside: i32) -> i32 {
    if aside < ahead { reach.min(ahead + aside) } else { reach }
}
