//! The clumps joined two groups at a time into one, as a binary tree of joins.
//!
//! With the clumps in a row such that every group is a stretch of it, each join sits in one gap of the row.
//! Two clumps first share a group at the latest join between them, which a table of range maxima finds.

use crate::slime::network::union_find::UnionFind;

pub struct Dendrogram {
    /// Each names a clump from each of its two groups.
    pub joins: Vec<[u32; 2]>,
    /// For each join, the later one that takes its group in. The last join is its own parent.
    pub parents: Vec<u32>,
    /// Each clump's place in the row.
    pub places: Vec<u32>,
    /// At `level * clumps + place`, the latest join in the `2^level` gaps after that place.
    latest: Vec<u32>,
}

/// A group, as the stretch of the row from its first clump to its last.
#[derive(Clone, Copy)]
struct Stretch {
    first: u32,
    last: u32,
    /// The join that made it, or `u32::MAX` for a lone clump.
    join: u32,
}

impl Dendrogram {
    /// Needs at least one join, and together they must leave one group.
    pub fn new(joins: Vec<[u32; 2]>) -> Self {
        let clumps = joins.len() + 1;
        let mut groups = UnionFind::new(clumps);
        let mut stretches: Vec<Stretch> =
            (0..clumps as u32).map(|clump| Stretch { first: clump, last: clump, join: u32::MAX }).collect();
        // For each clump, the next in the row and the join between the two.
        let mut after = vec![[0; 2]; clumps];
        let last_join = clumps as u32 - 2;
        let mut parents = vec![last_join; clumps - 1];
        for (join, &[a, b]) in (0..).zip(&joins) {
            let (a, b) = (groups.find(a as usize), groups.find(b as usize));
            let (left, right) = (stretches[a], stretches[b]);
            for child in [left.join, right.join] {
                if let Some(parent) = parents.get_mut(child as usize) {
                    *parent = join;
                }
            }
            after[left.last as usize] = [right.first, join];
            groups.union(a, b).expect("a join is of two groups");
            stretches[groups.find(a)] = Stretch { first: left.first, last: right.last, join };
        }

        let levels = clumps.ilog2() as usize + 1;
        let mut places = vec![0; clumps];
        let mut latest = vec![0; levels * clumps];
        let mut clump = stretches[groups.find(0)].first;
        for (place, gap) in (0..).zip(&mut latest[..clumps]) {
            places[clump as usize] = place;
            let [next, join] = after[clump as usize];
            *gap = join;
            clump = next;
        }
        for level in 1..levels {
            let (below, above) = latest[(level - 1) * clumps..].split_at_mut(clumps);
            for ((both, &left), &right) in above.iter_mut().zip(&*below).zip(&below[1 << (level - 1)..]) {
                *both = left.max(right);
            }
        }
        Self { joins, parents, places, latest }
    }

    /// The join at which two different clumps first share a group.
    #[inline(always)]
    pub fn meeting(&self, a: u32, b: u32) -> usize {
        let (a, b) = (self.places[a as usize] as usize, self.places[b as usize] as usize);
        let level = a.abs_diff(b).ilog2() as usize;
        let start = level * self.places.len();
        // Two runs of `2^level` gaps, one from each end, cover all the gaps between the clumps.
        let from_left = self.latest[start + a.min(b)];
        let from_right = self.latest[start + a.max(b) - (1 << level)];
        from_left.max(from_right) as usize
    }
}
