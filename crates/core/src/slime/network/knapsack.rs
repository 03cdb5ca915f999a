//! A short part of a tree that holds N foods, found by listing parts for every count of foods.
//!
//! Every part has a top node. Working up from the leaves, each node lists the shortest parts that have it at their
//! top, one for each count of foods: a child's branch is either left out, or joined by one of the child's own parts.
//!
//! That is exact while the lists are short, and most stay short because the lower bound rules out poor parts. A long
//! list is thinned to a few parts spread over all its counts, each the best among those of about its count. So time
//! and memory are linear in the size of the tree.

use super::prizes::LowerBound;
use super::{Edge, RootedTree};

/// A list with more parts than `MAX_LIST_LENGTH` is thinned to about `THINNED_SIZE`.
const MAX_LIST_LENGTH: usize = 48;
const THINNED_SIZE: u32 = 20;
/// Stands for the position of a child's part when its branch is left out.
const LEFT_OUT: u8 = u8::MAX;

/// A list has the most foods first, and each part in it is shorter than the one before.
#[derive(Clone, Copy)]
struct Part {
    foods: u32,
    length: u32,
    /// The positions of its two halves: in the node's list before the last child was joined, and in that child's list.
    made_of: [u8; 2],
}

/// The lists of a fork and of a food, before any child is joined.
const FORK_ALONE: &[Part] = &[Part { foods: 0, length: 0, made_of: [0; 2] }];
const FOOD_ALONE: &[Part] = &[Part { foods: 1, length: 0, made_of: [0; 2] }];

/// Like `shortest_part`, given a bound on how short a part could be.
pub fn part_by_knapsack(tree: &RootedTree, n: usize, to_beat: u64, bound: LowerBound) -> Option<Vec<Edge>> {
    let edges = &tree.edges[..];
    let mut joiner = Joiner { n: n as u32, to_beat: to_beat as u32, bound, spare: Vec::new() };
    let mut lists: Vec<Vec<Part>> = Vec::new();
    lists.resize_with(tree.node_count, Vec::new);
    // The `made_of` of every part in every list, and where the list that each edge made begins.
    let mut history = Vec::new();
    let mut starts = vec![0; edges.len()];
    let mut best_edge = None;
    for (at, &Edge { ends: [parent, child], length }) in edges.iter().enumerate().rev() {
        let list_of = |node: usize| match &lists[node][..] {
            [] if tree.is_food(node) => FOOD_ALONE,
            [] => FORK_ALONE,
            list => list,
        };
        let list = joiner.join(list_of(parent), list_of(child), length);
        starts[at] = history.len();
        history.extend(list.iter().map(|part| part.made_of));
        if list[0].foods == joiner.n && list[0].length < joiner.to_beat {
            joiner.to_beat = list[0].length;
            best_edge = Some(at);
        }
        lists[parent] = list;
        lists[child] = Vec::new();
    }

    // Undoes the joins from the best one on, keeping track of which part in its list each node uses.
    let best_edge = best_edge?;
    let mut positions = vec![LEFT_OUT; tree.node_count];
    let mut chosen = Vec::new();
    positions[edges[best_edge].ends[0]] = 0;
    for at in best_edge..edges.len() {
        let [parent, child] = edges[at].ends;
        if positions[parent] != LEFT_OUT {
            let [in_parent, in_child] = history[starts[at] + usize::from(positions[parent])];
            positions[parent] = in_parent;
            positions[child] = in_child;
            if in_child != LEFT_OUT {
                chosen.push(edges[at]);
            }
        }
    }
    Some(chosen)
}

struct Joiner {
    n: u32,
    to_beat: u32,
    bound: LowerBound,
    /// An empty list whose memory is used again.
    spare: Vec<Part>,
}

impl Joiner {
    /// A node's list, once it may also use a child at the end of an edge of this length.
    fn join(&mut self, own: &[Part], child: &[Part], edge_length: u32) -> Vec<Part> {
        let mut list: Vec<Part> =
            own.iter().zip(0..).map(|(&part, at)| Part { made_of: [at, LEFT_OUT], ..part }).collect();
        let is_child_short = child.len() < own.len();
        let (short, long) = if is_child_short { (child, own) } else { (own, child) };
        for (one, i) in short.iter().zip(0..) {
            // The sums of `one` with each part of the long list are in order, so they are merged with the list so far.
            let before = std::mem::replace(&mut list, std::mem::take(&mut self.spare));
            list.reserve(before.len() + long.len());
            let mut before_at = 0;
            for (other, j) in long.iter().zip(0..) {
                let sum = Part {
                    foods: (one.foods + other.foods).min(self.n),
                    length: (one.length + other.length).saturating_add(edge_length),
                    made_of: if is_child_short { [j, i] } else { [i, j] },
                };
                while let Some(&part) = before.get(before_at).filter(|part| part.foods >= sum.foods) {
                    self.push_if_shorter(&mut list, part);
                    before_at += 1;
                }
                self.push_if_shorter(&mut list, sum);
            }
            for &part in &before[before_at..] {
                self.push_if_shorter(&mut list, part);
            }
            self.spare = before;
            self.spare.clear();
            if list.len() > MAX_LIST_LENGTH {
                self.drop_hopeless(&mut list);
            }
            if list.len() > MAX_LIST_LENGTH {
                thin(&mut list);
            }
        }
        self.drop_hopeless(&mut list);
        list
    }

    /// Drops the parts that cannot be in a result shorter than `to_beat`.
    ///
    /// Suppose that a result uses a part which gains `d` less than the best in the list. With the best in its place
    /// it would gain `d` more, and still could not beat the lower bound. So the result is at least `d` over the bound.
    /// The node alone always stays, so that no list is empty.
    fn drop_hopeless(&self, list: &mut Vec<Part>) {
        let gain = |part: &Part| self.bound.prize * f64::from(part.foods) - f64::from(part.length);
        let margin = f64::from(self.to_beat) - self.bound.length as f64;
        let least_gain = list.iter().map(gain).fold(f64::MIN, f64::max) - margin;
        list.retain(|part| part.length == 0 || gain(part) >= least_gain);
    }

    /// `part` must hold no more foods than the last in the list. If it holds as many, it takes that one's place.
    #[inline(always)]
    fn push_if_shorter(&self, list: &mut Vec<Part>, part: Part) {
        match list.last_mut() {
            Some(last) if part.length >= last.length => {}
            Some(last) if part.foods == last.foods => *last = part,
            _ if part.length < self.to_beat => list.push(part),
            _ => {}
        }
    }
}

/// Keeps both ends, the best part at each of a series of prizes, and the best in each range of counts.
fn thin(list: &mut Vec<Part>) {
    let last = list.len() - 1;
    let range_width = (list[0].foods - list[last - 1].foods) / THINNED_SIZE + 1;
    let mut is_kept = [false; LEFT_OUT as usize];

    // The best part at a prize is made of the best parts at that prize, so thinning never loses these.
    let mut best = last;
    let mut prize = 1;
    while best > 0 {
        is_kept[best] = true;
        prize += prize / 2 + 1;
        best = highest_gain(&list[..=best], prize, 1);
    }

    // In each range, the prize is the slope between the parts on either side of it.
    let mut start = 1;
    while start < last {
        let fewest = list[start].foods / range_width * range_width;
        let end = (start..last).find(|&at| list[at].foods < fewest).unwrap_or(last);
        let (above, below) = (list[start - 1], list[end]);
        let best = highest_gain(&list[start..end], above.length - below.length, above.foods - below.foods);
        is_kept[start + best] = true;
        start = end;
    }

    // Moves the kept parts to the front, without a branch. The first is already in place.
    let mut kept_count = 1;
    for at in 1..=last {
        list[kept_count] = list[at];
        kept_count += usize::from(is_kept[at]);
    }
    list.truncate(kept_count);
}

/// The position of the part that gains most, if this many `foods` are worth this much `length`.
fn highest_gain(parts: &[Part], length: u32, foods: u32) -> usize {
    let mut best_gain = i64::MIN;
    let mut best_at = 0;
    for (at, part) in parts.iter().enumerate() {
        let gain = i64::from(part.foods) * i64::from(length) - i64::from(part.length) * i64::from(foods);
        if gain > best_gain {
            best_gain = gain;
            best_at = at;
        }
    }
    best_at
}
