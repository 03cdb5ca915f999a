//! A short part of a tree that holds N foods, found by giving a prize for each food (Lagrangian relaxation).
//!
//! A part's gain is its prizes less its length. At any prize, one pass up the tree finds the part that gains most: a
//! branch is kept if its foods are worth more than its length. On a plot of length against foods, those parts are the
//! corners of the lower convex hull. The prize is moved until it has found the two neighbouring corners on either side
//! of N (Eisner and Severance).
//!
//! No part with N foods lies under the line between those two, which gives a lower bound. The larger of them is
//! pruned to N. The result is close to the line unless the two are far apart, which on a large tree is rare.

use super::{Edge, RootedTree, length_of};
use crate::limits;

/// The search stops once a better prize could raise the bound by less than one part in this many.
const CLOSE_ENOUGH: u64 = 2000;
/// Longer edges count as this long, so that gains cannot overflow. No part with such an edge is short enough anyway.
const MAX_EDGE_LENGTH: u32 = 4 * limits::CELLS as u32;

/// No part with N foods is shorter than `length`.
#[derive(Clone, Copy, Default)]
pub struct LowerBound {
    pub length: u64,
    /// The prize for a food that proves it.
    pub prize: f64,
}

/// The size of a part.
#[derive(Clone, Copy, Default)]
struct Size {
    foods: i32,
    length: i64,
}

/// The prize for a food as an exact fraction: this many `foods` are worth this much `length`.
#[derive(Clone, Copy)]
struct Prize {
    foods: i32,
    length: i64,
}

impl Size {
    /// The prizes less the length, multiplied by `prize.foods` to keep it a whole number.
    #[inline(always)]
    fn gain(self, prize: Prize) -> i64 {
        i64::from(self.foods) * prize.length - self.length * i64::from(prize.foods)
    }

    /// Its length with `n` foods, rounded up, if each food more or fewer changed the length by the prize.
    fn length_with(self, n: usize, prize: Prize) -> u64 {
        let scaled = n as i64 * prize.length - self.gain(prize);
        (scaled.max(0) as u64).div_ceil(prize.foods as u64)
    }
}

/// The nearest corner of the hull so far on one side of N.
struct Corner {
    size: Size,
    /// The prize at which it gains most. The two first corners, one food and the whole tree, have none.
    prize: Option<Prize>,
}

/// A node at its position in the tree's order, in which the root is first and node `i + 1` ends edge `i`.
#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    /// The length of the edge to the parent.
    edge_length: u32,
    is_food: bool,
}

/// Like `shortest_part`, but also says how short a part could be.
pub fn part_by_prize(tree: &RootedTree, n: usize, to_beat: u64) -> (Option<Vec<Edge>>, LowerBound) {
    let nodes = nodes_in_order(tree);
    let all_foods = nodes.iter().filter(|node| node.is_food).count();
    let all_length = nodes.iter().map(|node| i64::from(node.edge_length)).sum();
    let mut smaller = Corner { size: Size { foods: 1, length: 0 }, prize: None };
    let mut larger = Corner { size: Size { foods: all_foods as i32, length: all_length }, prize: None };
    let mut bound = LowerBound::default();
    let mut parts = Vec::new();
    loop {
        // The slope of the line between the two corners.
        let prize = Prize {
            foods: larger.size.foods - smaller.size.foods,
            length: larger.size.length - smaller.size.length,
        };
        let top = find_best_parts(&nodes, prize, &mut parts);
        let best = parts[top];
        let length = best.length_with(n, prize);
        if length > bound.length {
            bound = LowerBound { length, prize: prize.length as f64 / f64::from(prize.foods) };
        }
        if bound.length >= to_beat {
            return (None, bound);
        }
        if bound.length + bound.length / CLOSE_ENOUGH >= larger.size.length_with(n, prize) {
            break;
        }
        if best.foods < n as i32 {
            smaller = Corner { size: best, prize: Some(prize) };
        } else {
            larger = Corner { size: best, prize: Some(prize) };
        }
    }

    let must_stay =
        smaller.prize.map_or(vec![false; nodes.len()], |prize| members(&nodes, prize, &mut parts));
    let mut is_kept =
        larger.prize.map_or(vec![true; nodes.len()], |prize| members(&nodes, prize, &mut parts));
    drop_surplus(&nodes, &mut is_kept, must_stay, larger.size.foods as usize - n);
    let is_inside = |&(_, at): &(&Edge, usize)| is_kept[at] && is_kept[nodes[at].parent as usize];
    let part: Vec<Edge> = tree.edges.iter().zip(1..).filter(is_inside).map(|(&edge, _)| edge).collect();
    ((length_of(&part) < to_beat).then_some(part), bound)
}

/// About how much one more food adds to the length of the tree's best part with `n` of them.
pub fn marginal_prize(tree: &RootedTree, n: usize) -> f64 {
    let (_, bound) = part_by_prize(tree, n, u64::MAX);
    bound.prize
}

fn nodes_in_order(tree: &RootedTree) -> Vec<Node> {
    let mut positions = vec![0; tree.node_count];
    let mut nodes = Vec::with_capacity(tree.edges.len() + 1);
    nodes.push(Node { parent: 0, edge_length: 0, is_food: tree.is_food(tree.root()) });
    for &Edge { ends: [parent, child], length } in &tree.edges {
        positions[child] = nodes.len() as u32;
        let edge_length = length.min(MAX_EDGE_LENGTH);
        nodes.push(Node { parent: positions[parent], edge_length, is_food: tree.is_food(child) });
    }
    nodes
}

/// For each node, puts in `parts` the part that gains most with that node at its top. Gives the top of the best one.
fn find_best_parts(nodes: &[Node], prize: Prize, parts: &mut Vec<Size>) -> usize {
    parts.clear();
    parts.extend(nodes.iter().map(|node| Size { foods: node.is_food.into(), length: 0 }));
    let mut best_top = 0;
    let mut best_gain = i64::MIN;
    for (at, node) in nodes.iter().enumerate().rev() {
        let gain = parts[at].gain(prize);
        if gain > best_gain {
            best_top = at;
            best_gain = gain;
        }
        let branch = branch_of(node, parts[at]);
        let added = if at > 0 && branch.gain(prize) > 0 { branch } else { Size::default() };
        let above = &mut parts[node.parent as usize];
        above.foods += added.foods;
        above.length += added.length;
    }
    best_top
}

/// A node's part, with the edge to its parent.
#[inline(always)]
fn branch_of(node: &Node, part: Size) -> Size {
    Size { length: part.length + i64::from(node.edge_length), ..part }
}

/// For each node, whether it is in the part that gains most at this prize.
fn members(nodes: &[Node], prize: Prize, parts: &mut Vec<Size>) -> Vec<bool> {
    let top = find_best_parts(nodes, prize, parts);
    let mut is_member = vec![false; nodes.len()];
    is_member[top] = true;
    for (at, node) in nodes.iter().enumerate().skip(top + 1) {
        is_member[at] = is_member[node.parent as usize] && branch_of(node, parts[at]).gain(prize) > 0;
    }
    is_member
}

/// Drops up to `surplus` foods, from the end of the tree's order. A node stays if it must, or if a child of it stays.
fn drop_surplus(nodes: &[Node], is_kept: &mut [bool], mut must_stay: Vec<bool>, mut surplus: usize) {
    for (at, node) in nodes.iter().enumerate().rev() {
        let foods = usize::from(node.is_food);
        if is_kept[at] && !must_stay[at] && surplus >= foods {
            is_kept[at] = false;
            surplus -= foods;
        }
        must_stay[node.parent as usize] |= is_kept[at];
    }
}
