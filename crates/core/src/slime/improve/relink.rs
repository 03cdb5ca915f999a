//! The move that gives a tree on all the food a better part: link two near nodes, and cut the cycle that this closes
//! wherever the part gains most.
//!
//! Each food earns a prize, and a part's gain is its prizes less its length. A branch is worth keeping if it gains
//! more than its edge costs. So one cut can give up a whole stretch of the cycle with little food, and one link can
//! take in a long stretch with much. Adding and dropping a few foods at a time could do either only by way of much
//! worse trees.

use super::FoodGraph;
use super::exchange::{Cut, narrowest_gap};
use super::state::State;
use super::tree::{Id, NONE, Tree};

/// Tightening saves about this share of the difference between a link's length and the narrowest gap.
const TIGHTENING_SHARE: f32 = 0.35;
/// The weight of length outside the part. The rest of the tree is kept short too, as a later link may take it in.
const OUTSIDE_WEIGHT: f32 = 0.05;
/// The gains are worked out again after this much work for each node.
const REFRESH_WORK_PER_NODE: u64 = 6;

/// What each branch gains, as of the last refresh.
#[derive(Clone, Default)]
pub struct BranchGains {
    prize: f32,
    branches: Vec<Branch>,
    /// The work at which the next refresh is due.
    next_refresh: u64,
    /// The nodes from each end of the current link up to their common ancestor, which is left out.
    paths: [Vec<Id>; 2],
    /// The edges of those paths and the link, in order round the cycle from the common ancestor.
    cycle: Vec<CycleEdge>,
}

/// A node as it was at the last refresh.
#[derive(Clone, Copy)]
struct Branch {
    parent: Id,
    depth: u32,
    /// The gain of the best part that has this node at its top.
    gain: f32,
}

#[derive(Clone, Copy)]
struct CycleEdge {
    length: f32,
    /// What the node at its far end gains without the rest of the cycle.
    gain: f32,
    /// The gain of the best stretch that comes the other way round the cycle and stops short of this edge.
    gain_beyond: f32,
}

impl BranchGains {
    pub fn new(prize: f32) -> Self {
        Self { prize, ..Self::default() }
    }

    fn refresh(&mut self, tree: &Tree) {
        let alone = |id| Branch {
            parent: tree[id].parent,
            depth: 0,
            gain: if tree.is_food(id) { self.prize } else { 0.0 },
        };
        self.branches = (0..tree.capacity() as Id).map(alone).collect();
        let edges = tree.edges();
        for edge in &edges {
            let [parent, child] = edge.ends;
            self.branches[child].depth = self.branches[parent].depth + 1;
        }
        for edge in edges.iter().rev() {
            let [parent, child] = edge.ends;
            self.branches[parent].gain += (self.branches[child].gain - edge.length as f32).max(0.0);
        }
    }

    /// Fills `paths`. It gives up with `None` at a node whose parent has changed since the refresh.
    fn find_paths(&mut self, tree: &Tree, mut heads: [Id; 2]) -> Option<()> {
        for path in &mut self.paths {
            path.clear();
        }
        let depth = |id: Id| {
            let branch = self.branches.get(id as usize)?;
            (branch.parent == tree[id].parent).then_some(branch.depth)
        };
        while heads[0] != heads[1] {
            let deeper = if depth(heads[0])? < depth(heads[1])? { 1 } else { 0 };
            self.paths[deeper].push(heads[deeper]);
            heads[deeper] = tree[heads[deeper]].parent;
        }
        Some(())
    }

    /// Fills `cycle`: down the first path, over the link, and up the second path.
    fn list_cycle(&mut self, tree: &Tree, link_length: f32) {
        let edge_length = |id: Id| tree[id].edge_length as f32;
        let gain = |id: Id| self.branches[id as usize].gain;
        // A node's gain, less what it draws from the node below it on the path.
        let own_gain = |path: &[Id], at: usize| {
            let from_below =
                path[..at].last().map_or(0.0, |&below| (gain(below) - edge_length(below)).max(0.0));
            gain(path[at]) - from_below
        };
        let [down, up] = &self.paths;
        self.cycle.clear();
        for at in (0..down.len()).rev() {
            let length = edge_length(down[at]);
            self.cycle.push(CycleEdge { length, gain: own_gain(down, at), gain_beyond: 0.0 });
        }
        let mut length = link_length;
        for at in 0..up.len() {
            self.cycle.push(CycleEdge { length, gain: own_gain(up, at), gain_beyond: 0.0 });
            length = edge_length(up[at]);
        }
        self.cycle.push(CycleEdge { length, gain: 0.0, gain_beyond: 0.0 });
    }

    /// The best edge of the cycle to cut, or `None` if that is the link itself.
    ///
    /// A cut leaves two chains that hang from the common ancestor, and the part takes the best stretch of each.
    fn best_cut(&mut self) -> Option<Cut> {
        let mut sum = 0.0;
        let mut gain_beyond = 0_f32;
        for at in (1..self.cycle.len()).rev() {
            sum += self.cycle[at - 1].gain - self.cycle[at].length;
            gain_beyond = gain_beyond.max(sum);
            self.cycle[at - 1].gain_beyond = gain_beyond;
        }

        let link_at = self.paths[0].len();
        let mut sum = 0.0;
        let mut gain_before = 0_f32;
        let mut best_score = f32::MIN;
        let mut best_at = 0;
        for (at, edge) in self.cycle.iter().enumerate() {
            let score = gain_before + edge.gain_beyond + OUTSIDE_WEIGHT * edge.length;
            if score > best_score || (score == best_score && at == link_at) {
                best_score = score;
                best_at = at;
            }
            sum += edge.gain - edge.length;
            gain_before = gain_before.max(sum);
        }

        if best_at == link_at {
            return None;
        }
        let side = if best_at < link_at { 0 } else { 1 };
        Some(Cut { node: self.paths[side][best_at.abs_diff(link_at) - 1], side })
    }
}

impl State {
    /// Tries one link. The tree must hold all the food.
    pub fn try_relink(&mut self, graph: &FoodGraph) {
        if self.work >= self.gains.next_refresh {
            self.gains.refresh(&self.tree);
            self.work += self.tree.capacity() as u64;
            self.gains.next_refresh = self.work + REFRESH_WORK_PER_NODE * self.tree.capacity() as u64;
        }
        let food = self.queue.next(&self.tree, false);
        let other = self.random.pick(graph.near.of(food));
        let ends = [self.pick_link_end(food), self.pick_link_end(other)];
        let has_paths = self.gains.find_paths(&self.tree, ends).is_some();
        let edge_count = self.gains.paths[0].len() + self.gains.paths[1].len();
        self.work += 3 + edge_count as u64;
        // In a shorter cycle, tightening has already done what can be done.
        if !has_paths || edge_count < 4 {
            return;
        }
        let distance = self.tree[ends[0]].at.distance(self.tree[ends[1]].at) as f32;
        let gap = narrowest_gap(&self.tree, ends, [NONE; 2]) as f32;
        self.gains.list_cycle(&self.tree, distance - TIGHTENING_SHARE * (distance - gap));
        if let Some(cut) = self.gains.best_cut() {
            self.replace_edge(cut, ends);
            self.tree.commit();
        }
    }
}
