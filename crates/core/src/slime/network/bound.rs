//! Cheap, true lower bounds on the fewest cells. A network of k cells holds a tree of length k − 1.

use super::kruskal::Join;
use crate::slime::{Cell, Puzzle};

/// Needs N ≥ 2, and a first network within the limit.
pub fn fewest_cells(puzzle: &Puzzle, spanning: &[Join]) -> usize {
    let n = puzzle.n();
    let shortest = || spanning[..n - 1].iter().map(|join| u64::from(join.edge.length));

    // Any N foods' spanning tree is no shorter than the N − 1 shortest edges of the whole one, and a
    // tree with branch points is at least 2/3 of a spanning tree (Hwang).
    let hwang = (2 * shortest().sum::<u64>()).div_ceil(3);
    // The edges that link any N foods include one as long as the edge at which a piece first has N foods.
    let bottleneck = spanning.iter().find(|join| join.size >= n).map_or(0, |join| join.edge.length.into());
    // Call each of the N − 1 shortest edges a gap if its ends do not touch. Any N foods lie in more clumps of
    // touching foods than there are gaps. A cell touches at most four clumps, so it closes at most three gaps.
    let gaps = shortest().filter(|&length| length > 1).count() as u64;
    let clumps = n as u64 - 1 + gaps.div_ceil(3);
    let span = if n == puzzle.food().len() { half_perimeter(puzzle.food()) } else { 0 };

    hwang.max(bottleneck).max(clumps).max(span) as usize + 1
}

/// A step changes `x + y` and `x − y` by two in all, and a tree crosses the whole range of both.
fn half_perimeter(food: &[Cell]) -> u64 {
    let range = |axis: fn(&Cell) -> i32| {
        let values = food.iter().map(axis);
        let highest = values.clone().max().unwrap_or(0);
        let lowest = values.min().unwrap_or(0);
        u64::from(highest.abs_diff(lowest))
    };
    (range(|cell| cell.x + cell.y) + range(|cell| cell.x - cell.y)).div_ceil(2)
}
