//! Pulls a tree tight around the nodes that have changed, as a soap film would.
//!
//! Two edges that leave a node in a similar direction share their first stretch and fork later, and a
//! fork with nothing to fork is dropped. Each step shortens the tree or removes a node, so it ends. A
//! bare new edge therefore finds its own best way onto the edges at either end.

use super::tree::{Id, Tree};
use crate::random::Random;
use crate::slime::plane::{fork, fork_length};

/// The nodes that wait to be looked at.
#[derive(Clone, Default)]
pub struct Slack(pub Vec<Id>);

impl Slack {
    /// Gives the number of nodes looked at.
    pub fn tighten(&mut self, tree: &mut Tree, random: &mut Random) -> u64 {
        let mut looks = 0;
        while let Some(id) = self.0.pop() {
            if tree[id].is_in_tree {
                looks += 1;
                self.look_at(id, tree, random);
            }
        }
        looks
    }

    fn look_at(&mut self, id: Id, tree: &mut Tree, random: &mut Random) {
        let (here, is_fork) = (tree[id].at, !tree.is_food(id));
        let (mut around, mut degree) = ([(id, here, 0); 8], 0);
        for (slot, other) in around.iter_mut().zip(tree.neighbours(id)) {
            *slot = (other, tree[other].at, here.distance(tree[other].at));
            degree += 1;
        }
        let around = &around[..degree];

        let twin = around.iter().find(|&&(_, _, length)| length == 0);
        if is_fork && let Some(&(heir, ..)) = twin.or(around.first().filter(|_| degree < 3)) {
            tree.merge_into(id, heir);
            return self.0.extend(around.iter().map(|neighbour| neighbour.0));
        }
        let mut best = (0, 0, 0);
        for second in 1..degree {
            for first in 0..second {
                let ((_, a, to_a), (_, b, to_b)) = (around[first], around[second]);
                let saving = to_a + to_b - fork_length(here, a, b);
                if saving > best.0 {
                    best = (saving, first, second);
                }
            }
        }
        let (1.., first, second) = best else { return };
        let ((a, at_a, _), (b, at_b, _)) = (around[first], around[second]);

        if is_fork && let [(c, at_c, _), (d, at_d, _), (e, at_e, _)] = *around {
            tree.move_fork(id, fork(at_c, at_d, at_e, random.below(4)));
            return self.0.extend_from_slice(&[c, d, e, id]);
        }
        let heir = match fork(here, at_a, at_b, random.below(4)) {
            at if at == at_a => a,
            at if at == at_b => b,
            at => tree.add_fork(at, id),
        };
        for end in [a, b].into_iter().filter(|&end| end != heir) {
            tree.hand_over(id, end, heir);
        }
        self.0.extend_from_slice(&[a, b, id]);
    }
}
