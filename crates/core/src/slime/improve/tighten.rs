//! Shortens a tree around the nodes that have changed, by adding, moving and removing forks.
//!
//! Two edges that leave a node in a similar direction are made to share their first stretch and fork later. A
//! fork is removed if it has fewer than three edges, or lies on a neighbour. Each step shortens the tree or removes
//! a node, so tightening ends. A move can therefore add a plain edge between two nodes, and leave tightening to find
//! where it best joins the edges at either end.

use super::tree::{Id, Tree};
use crate::random::Random;
use crate::slime::plane::{Point, fork, fork_length};

/// Only this many of a node's neighbours are looked at.
const MAX_NEIGHBOURS: usize = 8;

#[derive(Clone, Default)]
pub struct Tightener {
    /// The nodes that wait to be visited.
    pub pending: Vec<Id>,
}

#[derive(Clone, Copy)]
struct Neighbour {
    id: Id,
    at: Point,
    distance: i64,
}

impl Tightener {
    /// Visits nodes until none is pending, and gives the number of visits.
    pub fn tighten(&mut self, tree: &mut Tree, random: &mut Random) -> u64 {
        let mut visits = 0;
        while let Some(id) = self.pending.pop() {
            if tree[id].is_in_tree {
                visits += 1;
                self.visit(id, tree, random);
            }
        }
        visits
    }

    fn visit(&mut self, id: Id, tree: &mut Tree, random: &mut Random) {
        let here = tree[id].at;
        let is_fork = !tree.is_food(id);
        let mut neighbours = [Neighbour { id, at: here, distance: 0 }; MAX_NEIGHBOURS];
        let mut degree = 0;
        for (slot, other) in neighbours.iter_mut().zip(tree.neighbours(id)) {
            let at = tree[other].at;
            *slot = Neighbour { id: other, at, distance: here.distance(at) };
            degree += 1;
        }
        let neighbours = &neighbours[..degree];

        let coincident = neighbours.iter().find(|neighbour| neighbour.distance == 0);
        let merge_target = if degree < 3 { coincident.or(neighbours.first()) } else { coincident };
        if is_fork && let Some(target) = merge_target {
            tree.merge_into(id, target.id);
            self.pending.extend(neighbours.iter().map(|neighbour| neighbour.id));
            return;
        }

        let Some([a, b]) = best_pair_to_fork(here, neighbours) else { return };
        // A fork with three edges needs no second fork, as it can move to the best place itself.
        if is_fork && let [first, second, third] = neighbours {
            tree.move_fork(id, fork(first.at, second.at, third.at, random.below(4)));
            self.pending.extend_from_slice(&[first.id, second.id, third.id, id]);
            return;
        }
        let junction = match fork(here, a.at, b.at, random.below(4)) {
            at if at == a.at => a.id,
            at if at == b.at => b.id,
            at => tree.add_fork(at, id),
        };
        for end in [a.id, b.id].into_iter().filter(|&end| end != junction) {
            tree.move_edge(id, end, junction);
        }
        self.pending.extend_from_slice(&[a.id, b.id, id]);
    }
}

/// The two neighbours whose edges from `here` would save most by sharing their first stretch, if any would save.
#[inline(always)]
fn best_pair_to_fork(here: Point, neighbours: &[Neighbour]) -> Option<[Neighbour; 2]> {
    let mut best_saving = 0;
    let mut best_pair = (0, 0);
    for second in 1..neighbours.len() {
        for first in 0..second {
            let (a, b) = (neighbours[first], neighbours[second]);
            let saving = a.distance + b.distance - fork_length(here, a.at, b.at);
            if saving > best_saving {
                best_saving = saving;
                best_pair = (first, second);
            }
        }
    }
    let (first, second) = best_pair;
    if best_saving > 0 { Some([neighbours[first], neighbours[second]]) } else { None }
}
