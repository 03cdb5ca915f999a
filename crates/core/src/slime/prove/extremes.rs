//! A lower bound on the rest of a tree that knows which foods are left for it.
//!
//! A tree costs at least half the perimeter of the box around its foods. The rest may leave out only so
//! many of the other foods, so its box is at least the smallest that so many removals from the sides give.

use super::labels::Foods;
use crate::order::ascending;
use crate::slime::Cell;
use crate::slime::plane::Point;

/// With more removals than this the bound is slow, and too weak to help.
const MOST_MISSING: usize = 6;

/// For each side of the turned plane, each food with how far out it lies, farthest first.
pub struct Extremes([Vec<(Foods, i64)>; 4]);

impl Extremes {
    pub fn new(food: &[Cell]) -> Self {
        let points: Vec<Point> = food.iter().map(|&cell| cell.into()).collect();
        Self([(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(across, up): (i64, i64)| {
            let reach = |at: usize| across * i64::from(points[at].u) + up * i64::from(points[at].v);
            ascending((0..points.len()).map(|at| -reach(at)))
                .into_iter()
                .map(|at| (1 << at, reach(at)))
                .collect()
        }))
    }

    /// A cost that no tree is under which holds all but `missing` of the foods outside `taken`.
    pub fn floor(&self, taken: Foods, missing: usize) -> i32 {
        if missing > MOST_MISSING {
            return 0;
        }
        // For each side and each count of removals: the foods removed, and where the side then lies.
        let mut sides = [[(0, 0); MOST_MISSING + 1]; 4];
        for (side, foods) in sides.iter_mut().zip(&self.0) {
            let mut removed = 0;
            for (slot, &(food, reach)) in
                side[..=missing].iter_mut().zip(foods.iter().filter(|(food, _)| food & taken == 0))
            {
                *slot = (removed, reach);
                removed |= food;
            }
        }
        smallest_box(&sides, 0, missing).min(i16::MAX.into()) as i32
    }
}

fn smallest_box(sides: &[[(Foods, i64); MOST_MISSING + 1]], removed: Foods, missing: usize) -> i64 {
    let Some((side, others)) = sides.split_first() else { return 0 };
    let mut least = i64::MAX;
    for &(more, reach) in &side[..=missing] {
        if (removed | more).count_ones() as usize > missing {
            break;
        }
        least = least.min(reach + smallest_box(others, removed | more, missing));
    }
    least
}
