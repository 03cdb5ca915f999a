//! A sparse graph that holds a minimum spanning tree (Yao's graph, by Guibas and Stolfi's sweep).
//!
//! Two foods in the same half-open octant around a third are nearer to each other than the farther one
//! is to the third, so a spanning tree needs only the nearest food in each octant. Four octants are
//! enough, as an edge can be found from either end.

use super::Edge;
use crate::slime::Cell;
use crate::slime::order::ascending;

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
        let mut rank = vec![0; food.len()];
        for (place, pair) in by_a.windows(2).enumerate() {
            rank[pair[1]] = if turned[pair[0]].0 == turned[pair[1]].0 { rank[pair[0]] } else { place + 1 };
        }

        let mut seen = PrefixMinimum(vec![NOTHING; food.len()]);
        for at in sweep.into_iter().map(|place| by_a[food.len() - 1 - place]) {
            let (sum, nearest) = seen.up_to(rank[at]);
            if sum != NOTHING.0 {
                edges.push(Edge { ends: [at, nearest], length: food[at].distance(food[nearest]) });
            }
            seen.offer(rank[at], (turned[at].0 + turned[at].1, at));
        }
    }
    edges
}

const NOTHING: (i64, usize) = (i64::MAX, 0);

/// A Fenwick tree of minima.
struct PrefixMinimum(Vec<(i64, usize)>);

impl PrefixMinimum {
    fn offer(&mut self, mut rank: usize, value: (i64, usize)) {
        while let Some(least) = self.0.get_mut(rank).filter(|least| value < **least) {
            *least = value;
            rank |= rank + 1;
        }
    }

    fn up_to(&self, rank: usize) -> (i64, usize) {
        let (mut least, mut end) = (NOTHING, rank + 1);
        while end > 0 {
            least = least.min(self.0[end - 1]);
            end &= end - 1;
        }
        least
    }
}
