//! A lower bound on the rest of a tree, from the foods that are left for it.
//!
//! A tree costs at least half the perimeter of the box around its foods. The rest of the tree may leave out only
//! a known number of the other foods. So its box is no smaller than the smallest one that is left by removing
//! that many foods from the four sides.

use super::labels::FoodSet;
use crate::order::ascending;
use crate::slime::Cell;
use crate::slime::plane::Point;

/// With more foods left out than this the bound is slow, and too weak to help.
const MAX_LEFT_OUT: usize = 6;

pub struct Extremes {
    /// For each side of the turned plane, each food with its reach (how far out it lies), farthest first.
    by_side: [Vec<(FoodSet, i64)>; 4],
}

/// One side of the box, once its outermost foods are removed.
#[derive(Clone, Copy, Default)]
struct Side {
    removed: FoodSet,
    reach: i64,
}

impl Extremes {
    pub fn new(food: &[Cell]) -> Self {
        let points: Vec<Point> = food.iter().map(|&cell| cell.into()).collect();
        let by_side = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(du, dv): (i64, i64)| {
            let reach = |at: usize| du * i64::from(points[at].u) + dv * i64::from(points[at].v);
            let farthest_first = ascending((0..points.len()).map(|at| -reach(at)));
            farthest_first.into_iter().map(|at| (1 << at, reach(at))).collect()
        });
        Self { by_side }
    }

    /// A lower bound on the cost of a tree that holds all but `left_out` of the foods outside `taken`.
    pub fn lower_bound(&self, taken: FoodSet, left_out: usize) -> i32 {
        if left_out > MAX_LEFT_OUT {
            return 0;
        }
        // Each side, after each count of removals.
        let mut sides = [[Side::default(); MAX_LEFT_OUT + 1]; 4];
        for (choices, foods) in sides.iter_mut().zip(&self.by_side) {
            let mut removed = 0;
            let remaining = foods.iter().filter(|(food, _)| food & taken == 0);
            for (side, &(food, reach)) in choices[..=left_out].iter_mut().zip(remaining) {
                *side = Side { removed, reach };
                removed |= food;
            }
        }
        smallest_box(&sides, 0, left_out).min(i16::MAX.into()) as i32
    }
}

/// The least sum of reaches over one choice for each side, with at most `left_out` foods removed in all.
fn smallest_box(sides: &[[Side; MAX_LEFT_OUT + 1]], removed: FoodSet, left_out: usize) -> i64 {
    let Some((choices, others)) = sides.split_first() else { return 0 };
    let mut least = i64::MAX;
    for side in &choices[..=left_out] {
        let removed = removed | side.removed;
        if removed.count_ones() as usize > left_out {
            break;
        }
        least = least.min(side.reach + smallest_box(others, removed, left_out));
    }
    least
}
