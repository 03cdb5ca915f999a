//! Changes the dendrogram where it holds the heights back.
//!
//! Joins that are level with their parents form a plateau, and can be made in any other order without
//! changing a price. So the groups under a plateau are joined anew, first those that the most shares link:
//! a group with too many shares within it is a cycle in the making, and its joins are then free to fall.
//! Every dendrogram gives a true bound, so the choice needs only to be good.

use super::dendrogram::Dendrogram;
use super::relaxation::Relaxation;
use crate::order::ascending;
use crate::slime::network::union_find::UnionFind;

/// This keeps a step short on a lattice, which is all one plateau.
const MAX_LINKS: usize = 1 << 15;

/// The shares that link two groups.
#[derive(Clone, Copy)]
struct Link {
    /// The two groups, packed into one number to sort by.
    groups: i64,
    /// A clump of each.
    ends: [u32; 2],
    share: f64,
}

#[derive(Clone, Default)]
struct Plateau {
    joins: Vec<u32>,
    /// Where components with a share meet on it. Each is a component's index, and an index into the list of clumps.
    meetings: Vec<[u32; 2]>,
}

pub struct Regrouping {
    /// Each is at the index of its top join, so it comes after those below it.
    plateaus: Vec<Plateau>,
    /// The index of the next plateau to be joined anew.
    next: usize,
    groups: UnionFind,
    joins: Vec<[u32; 2]>,
    heights: Vec<f64>,
}

impl Regrouping {
    pub fn new(Relaxation { components, dendrogram, heights, shares, .. }: &Relaxation) -> Self {
        let mut plateaus = vec![Plateau::default(); heights.len()];
        // For each join, the top join of its plateau.
        let mut tops = vec![0; heights.len()];
        for (join, &parent) in dendrogram.parents.iter().enumerate().rev() {
            let is_top = parent as usize == join || heights[join] < heights[parent as usize];
            tops[join] = if is_top { join as u32 } else { tops[parent as usize] };
            plateaus[tops[join] as usize].joins.push(join as u32);
        }
        for (at, component) in components.list.iter().enumerate().filter(|&(at, _)| shares[at] > 0.0) {
            for entry in component.after_first() {
                let top = tops[components.meetings[entry] as usize];
                let plateau = &mut plateaus[top as usize];
                if plateau.joins.len() > 1 {
                    plateau.meetings.push([at as u32, entry as u32]);
                }
            }
        }
        let groups = UnionFind::new(heights.len() + 1);
        Self { plateaus, next: 0, groups, joins: Vec::new(), heights: Vec::new() }
    }

    /// Joins one plateau anew and gives the work that took, or nothing when all are done.
    pub fn step(&mut self, relaxation: &Relaxation) -> Option<u64> {
        let plateau = self.plateaus.get(self.next)?;
        let mut join = |groups: &mut UnionFind, ends @ [a, b]: [u32; 2]| {
            if groups.union(a as usize, b as usize).is_some() {
                self.joins.push(ends);
                self.heights.push(relaxation.heights[self.next]);
            }
        };
        let links = links_on(plateau, &mut self.groups, relaxation);
        if !links.is_empty() {
            let sums = summed(&links);
            // The largest share comes first. The sort takes integers, so shares are counted in billionths.
            for at in ascending(sums.iter().map(|link| (-1e9 * link.share) as i64)) {
                join(&mut self.groups, sums[at].ends);
            }
        }
        // The old joins link whatever no share does.
        for &old in plateau.joins.iter().rev() {
            join(&mut self.groups, relaxation.dendrogram.joins[old as usize]);
        }
        self.next += 1;
        Some(4 + 30 * links.len() as u64)
    }

    /// Puts the new dendrogram in the place of the old.
    pub fn finish(self, relaxation: &mut Relaxation) {
        relaxation.dendrogram = Dendrogram::new(self.joins);
        relaxation.heights = self.heights;
        relaxation.locate();
    }
}

/// One link for each component and each two groups of the plateau that it has clumps in.
fn links_on(plateau: &Plateau, groups: &mut UnionFind, relaxation: &Relaxation) -> Vec<Link> {
    let mut links = Vec::new();
    // The groups that the current component has been seen in, each with one of its clumps there.
    let mut seen = Vec::<[u32; 2]>::new();
    let mut current = u32::MAX;
    for &[component, entry] in &plateau.meetings {
        let mut first = entry as usize;
        if component != current {
            current = component;
            seen.clear();
            // A meeting is between a clump and the one before it, and the first meeting brings in both.
            first -= 1;
        }
        for &clump in &relaxation.components.clumps[first..=entry as usize] {
            let group = groups.find(clump as usize) as u32;
            if seen.iter().any(|&[other, _]| other == group) {
                continue;
            }
            for &[other, end] in &seen {
                let groups = i64::from(group.min(other)) << 32 | i64::from(group.max(other));
                links.push(Link { groups, ends: [end, clump], share: relaxation.shares[component as usize] });
            }
            seen.push([group, clump]);
        }
        if links.len() > MAX_LINKS {
            break;
        }
    }
    links
}

/// Adds up the links between the same two groups.
fn summed(links: &[Link]) -> Vec<Link> {
    let mut sums: Vec<Link> = Vec::new();
    for at in ascending(links.iter().map(|link| link.groups)) {
        match sums.last_mut() {
            Some(sum) if sum.groups == links[at].groups => sum.share += links[at].share,
            _ => sums.push(links[at]),
        }
    }
    sums
}
