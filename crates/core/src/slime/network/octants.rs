//! A sparse graph that holds a minimum spanning tree (Yao's graph, by Guibas and Stolfi's sweep).
//!
//! Two foods in the same half-open octant around a third are nearer to each other than the farther one
//! is to the third, so a spanning tree needs only the nearest food in each octant. Four octants are
//! enough, as an edge can be found from either end.

use super::Edge;
use crate::order::ascending;
use crate::slime::Cell;

/// A cell on axes in which one octant is `Δa ≥ 0, Δb > 0`, and distance within it is `Δa + Δb`.
struct Turned {
    a: i64,
    b: i64,
}

const OCTANTS: [fn(i64, i64) -> Turned; 4] = [
    |x, y| Turned { a: y, b: x - y },
    |x, y| Turned { a: y - x, b: x },
    |x, y| Turned { a: -x, b: x + y },
    |x, y| Turned { a: -x - y, b: y },
];

pub fn nearest_in_each_octant(food: &[Cell]) -> Vec<Edge> {
    let mut edges = Vec::with_capacity(4 * food.len());
    for turn in OCTANTS {
        let turned: Vec<Turned> = food.iter().map(|cell| turn(cell.x.into(), cell.y.into())).collect();
        let by_falling_a = ascending(turned.iter().map(|point| -point.a));
        // With `b` falling and ties in rising `a`, a food sees only those with a strictly larger `b`.
        let sweep = ascending(by_falling_a.iter().rev().map(|&at| -turned[at].b));
        // Foods with the same `a` share a rank, which keeps the tree of minima small.
        let mut rank = vec![0; food.len()];
        let mut highest = 0;
        for pair in by_falling_a.windows(2) {
            if turned[pair[0]].a != turned[pair[1]].a {
                highest += 1;
            }
            rank[pair[1]] = highest;
        }

        let mut seen = PrefixMinimum(vec![NOTHING; highest + 1]);
        for at in sweep.into_iter().map(|position| by_falling_a[food.len() - 1 - position]) {
            let own = (turned[at].a + turned[at].b) << INDEX_BITS | at as i64;
            let nearest = seen.up_to(rank[at]);
            if nearest != NOTHING {
                let length = (nearest >> INDEX_BITS) - (own >> INDEX_BITS);
                let other = nearest & ((1 << INDEX_BITS) - 1);
                edges.push(Edge { ends: [at, other as usize], length: length as u32 });
            }
            seen.insert(rank[at], own);
        }
    }
    edges
}

/// A food is packed into one number, with `a + b` above this many bits of index. The nearer of two foods is then
/// their minimum, which takes no branch.
const INDEX_BITS: u32 = 24;
const NOTHING: i64 = i64::MAX;

/// A Fenwick tree of minima.
struct PrefixMinimum(Vec<i64>);

impl PrefixMinimum {
    #[inline(always)]
    fn insert(&mut self, mut rank: usize, value: i64) {
        while let Some(least) = self.0.get_mut(rank) {
            *least = value.min(*least);
            rank |= rank + 1;
        }
    }

    #[inline(always)]
    fn up_to(&self, rank: usize) -> i64 {
        let mut least = NOTHING;
        let mut end = rank + 1;
        while end > 0 {
            least = least.min(self.0[end - 1]);
            end &= end - 1;
        }
        least
    }
}
