//! A short part of a tree that holds N foods, found by giving each food a price.
//!
//! At any price, one pass up the tree finds the part that gains most: a branch is kept if its foods are worth more
//! than its length. The price is moved until two such parts lie next to each other, on either side of N (Eisner and
//! Severance). No part of N foods is under the line between the two, and the larger is cut down to N. That is close to
//! the line unless the two are far apart, as on a large tree they seldom are.

use super::{Edge, length_of};
use crate::limits;

/// The price is left alone once a better one could save less than one part in so many.
const CLOSE_ENOUGH: u64 = 2000;
/// No part with an edge this long is ever short enough, and counting it as no longer keeps the gains from overflowing.
const LONGEST_RISE: u32 = 4 * limits::CELLS as u32;

/// No part with N foods is shorter than `least`, as this `price` of a food shows.
#[derive(Clone, Copy, Default)]
pub struct Floor {
    pub least: u64,
    pub price: f64,
}

/// So many foods for so much length: a part, or a price.
#[derive(Clone, Copy, Default, PartialEq)]
struct Size {
    foods: i32,
    length: i64,
}

impl Size {
    /// What the foods are worth beyond the length, times the price's count of foods.
    #[inline(always)]
    fn gain(self, price: Self) -> i64 {
        i64::from(self.foods) * price.length - self.length * i64::from(price.foods)
    }

    /// Its length with `n` foods, rounded up, if foods came and went at this price.
    fn length_with(self, n: usize, price: Self) -> u64 {
        let scaled = n as i64 * price.length - self.gain(price);
        (scaled.max(0) as u64).div_ceil(price.foods as u64)
    }
}

/// The nearest part so far on one side of N, and the price at which it gains most. The first two have no price.
struct Side {
    size: Size,
    price: Option<Size>,
}

/// A node at its place in the tree's order, in which the root is first and node `i + 1` ends edge `i`.
#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    /// The length of the edge to the parent.
    rise: u32,
    is_food: bool,
}

/// Takes and gives what `shortest_part` does, and also says how short a part could be.
pub fn priced_part(
    tree: &[Edge],
    [foods, nodes]: [usize; 2],
    n: usize,
    to_beat: u64,
) -> (Option<Vec<Edge>>, Floor) {
    let nodes = in_order(tree, foods, nodes);
    let all_foods = nodes.iter().filter(|node| node.is_food).count();
    let all_length = nodes.iter().map(|node| i64::from(node.rise)).sum();
    let mut fewer = Side { size: Size { foods: 1, length: 0 }, price: None };
    let mut more = Side { size: Size { foods: all_foods as i32, length: all_length }, price: None };
    let (mut floor, mut parts) = (Floor::default(), Vec::new());
    loop {
        let price =
            Size { foods: more.size.foods - fewer.size.foods, length: more.size.length - fewer.size.length };
        let top = best_top(&nodes, price, &mut parts);
        let least = parts[top].length_with(n, price);
        if least > floor.least {
            floor = Floor { least, price: price.length as f64 / f64::from(price.foods) };
        }
        if floor.least >= to_beat {
            return (None, floor);
        } else if floor.least + floor.least / CLOSE_ENOUGH >= more.size.length_with(n, price) {
            break;
        } else if parts[top].foods < n as i32 {
            fewer = Side { size: parts[top], price: Some(price) };
        } else {
            more = Side { size: parts[top], price: Some(price) };
        }
    }

    let is_needed = fewer.price.map_or(vec![false; nodes.len()], |price| members(&nodes, price, &mut parts));
    let mut is_kept = more.price.map_or(vec![true; nodes.len()], |price| members(&nodes, price, &mut parts));
    cut_down(&nodes, &mut is_kept, is_needed, more.size.foods as usize - n);
    let is_inside = |&(_, at): &(&Edge, usize)| is_kept[at] && is_kept[nodes[at].parent as usize];
    let part: Vec<Edge> = tree.iter().zip(1..).filter(is_inside).map(|(&edge, _)| edge).collect();
    ((length_of(&part) < to_beat).then_some(part), floor)
}

/// What one more food adds to the length of the tree's best part with `n` of them, give or take.
pub fn price_of_food(tree: &[Edge], counts: [usize; 2], n: usize) -> f64 {
    let (_, floor) = priced_part(tree, counts, n, u64::MAX);
    floor.price
}

fn in_order(tree: &[Edge], foods: usize, nodes: usize) -> Vec<Node> {
    let mut places = vec![0; nodes];
    let mut ordered = Vec::with_capacity(tree.len() + 1);
    ordered.push(Node { parent: 0, rise: 0, is_food: tree[0].ends[0] < foods });
    for &Edge { ends: [parent, child], length } in tree {
        places[child] = ordered.len() as u32;
        ordered.push(Node { parent: places[parent], rise: length.min(LONGEST_RISE), is_food: child < foods });
    }
    ordered
}

/// Fills `parts` with the part that gains most under each node, and gives the node that tops the best of them.
fn best_top(nodes: &[Node], price: Size, parts: &mut Vec<Size>) -> usize {
    parts.clear();
    parts.extend(nodes.iter().map(|node| Size { foods: node.is_food.into(), length: 0 }));
    let (mut top, mut most) = (0, i64::MIN);
    for (at, node) in nodes.iter().enumerate().rev() {
        if parts[at].gain(price) > most {
            (top, most) = (at, parts[at].gain(price));
        }
        let branch = branch_of(node, parts[at]);
        let branch = if at > 0 && branch.gain(price) > 0 { branch } else { Size::default() };
        let above = &mut parts[node.parent as usize];
        *above = Size { foods: above.foods + branch.foods, length: above.length + branch.length };
    }
    top
}

/// A node's part, with the edge to its parent.
#[inline(always)]
fn branch_of(node: &Node, part: Size) -> Size {
    Size { length: part.length + i64::from(node.rise), ..part }
}

/// For each node, whether it is in the part that gains most at this price.
fn members(nodes: &[Node], price: Size, parts: &mut Vec<Size>) -> Vec<bool> {
    let top = best_top(nodes, price, parts);
    let mut is_member = vec![false; nodes.len()];
    is_member[top] = true;
    for (at, node) in nodes.iter().enumerate().skip(top + 1) {
        is_member[at] = is_member[node.parent as usize] && branch_of(node, parts[at]).gain(price) > 0;
    }
    is_member
}

/// Drops up to `surplus` foods, the latest first, but none that must stay or leads to one that stays.
fn cut_down(nodes: &[Node], is_kept: &mut [bool], mut must_stay: Vec<bool>, mut surplus: usize) {
    for (at, node) in nodes.iter().enumerate().rev() {
        if is_kept[at] && !must_stay[at] && surplus >= usize::from(node.is_food) {
            is_kept[at] = false;
            surplus -= usize::from(node.is_food);
        }
        must_stay[node.parent as usize] |= is_kept[at];
    }
}
