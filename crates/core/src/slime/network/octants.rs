//! A sparse graph that holds a minimum spanning tree (Yao's graph, by Guibas and Stolfi's sweep).
//!
//! Two foods in the same half-open octant around a third are nearer to each other than the farther one
//! is to the third, so a spanning tree needs only the nearest food in each octant. Four octants are
//! enough, as an edge can be found from either end.

use super::Edge;
use crate::order::ascending;
use crate::slime::Cell;

/// Axes `(a, b)` in which an octant is `Δa ≥ 0, Δb > 0`, and distance within it is `Δa + Δb`.
type Axes = fn(i64, i64) -> (i64, i64);

const OCTANTS: [Axes; 4] = [|x, y| (y, x - y), |x, y| (y - x, x), |x, y| (-x, x + y), |x, y| (-x - y, y)];

pub fn nearest_in_each_octant(food: &[Cell]) -> Vec<Edge> {
    let mut edges = Vec::with_capacity(4 * food.len());
    for axes in OCTANTS {
        let turned: Vec<(i64, i64)> = food.iter().map(|cell| axes(cell.x.into(), cell.y.into())).collect();
        let by_a = ascending(turned.iter().map(|&(a, _)| -a));
        // With `b` falling and ties in rising `a`, a food sees only those with a strictly larger `b`.
        let sweep = ascending(by_a.iter().rev().map(|&at| -turned[at].1));
        // Foods with the same `a` share a rank, which keeps the tree of minima small.
        let (mut rank, mut highest) = (vec![0; food.len()], 0);
        for pair in by_a.windows(2) {
            highest += usize::from(turned[pair[0]].0 != turned[pair[1]].0);
            rank[pair[1]] = highest;
        }

        let mut seen = PrefixMinimum(vec![NOTHING; highest + 1]);
        for at in sweep.into_iter().map(|place| by_a[food.len() - 1 - place]) {
            let own = (turned[at].0 + turned[at].1) << INDEX_BITS | at as i64;
            let nearest = seen.up_to(rank[at]);
            if nearest != NOTHING {
                let length = (nearest >> INDEX_BITS) - (own >> INDEX_BITS);
                edges.push(Edge {
                    ends: [at, (nearest & ((1 << INDEX_BITS) - 1)) as usize],
                    length: length as u32,
                });
            }
            seen.offer(rank[at], own);
        }
    }
    edges
}

/// A food is one number, with `a + b` above its index, so that the nearer of two takes no branch to find.
const INDEX_BITS: u32 = 24;
const NOTHING: i64 = i64::MAX;

/// A Fenwick tree of minima.
struct PrefixMinimum(Vec<i64>);

impl PrefixMinimum {
    #[inline(always)]
    fn offer(&mut self, mut rank: usize, value: i64) {
        while let Some(least) = self.0.get_mut(rank) {
            *least = value.min(*least);
            rank |= rank + 1;
        }
    }

    #[inline(always)]
    fn up_to(&self, rank: usize) -> i64 {
        let (mut least, mut end) = (NOTHING, rank + 1);
        while end > 0 {
            least = least.min(self.0[end - 1]);
            end &= end - 1;
        }
        least
    }
}
