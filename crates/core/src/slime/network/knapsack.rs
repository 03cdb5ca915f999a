//! A short part of a tree that holds N foods, found by listing parts for every count of foods.
//!
//! Every part has a top node. Working up from the leaves, each node lists the parts that it tops, one for
//! each count of foods: a child's branch is either left out or joined by one of the child's own parts. That
//! is exact while the lists are short, and a price that rules out poor parts keeps most of them so. A long list is
//! thinned to a few parts spread over all its counts, each the best bargain among its neighbours, so time and memory
//! are linear in the tree.

use super::Edge;
use super::pricing::Floor;

/// A list that outgrows `LONGEST` is thinned to about `KEPT`.
const LONGEST: usize = 48;
const KEPT: u32 = 20;
/// In place of a child's part, when its branch is left out.
const LEFT_OUT: u8 = u8::MAX;

/// A list has the most foods first, and each part in it is shorter than the one before.
#[derive(Clone, Copy)]
struct Part {
    foods: u32,
    length: u32,
    /// Its places in the node's list before the last child was joined, and in that child's list.
    made_of: [u8; 2],
}

/// The lists of a fork and of a food, before any child is joined.
static ALONE: [[Part; 1]; 2] =
    [[Part { foods: 0, length: 0, made_of: [0; 2] }], [Part { foods: 1, length: 0, made_of: [0; 2] }]];

/// Takes and gives what `shortest_part` does.
pub fn listed_part(
    tree: &[Edge],
    [foods, nodes]: [usize; 2],
    n: usize,
    to_beat: u64,
    floor: Floor,
) -> Option<Vec<Edge>> {
    let mut joiner = Joiner { n: n as u32, to_beat: to_beat as u32, floor, spare: Vec::new() };
    let mut lists: Vec<Vec<Part>> = Vec::new();
    lists.resize_with(nodes, Vec::new);
    let (mut history, mut starts, mut best) = (Vec::new(), vec![0; tree.len()], None);
    for (at, &Edge { ends: [parent, child], length }) in tree.iter().enumerate().rev() {
        let list_of = |node: usize| match &lists[node][..] {
            [] => &ALONE[usize::from(node < foods)][..],
            list => list,
        };
        let list = joiner.join(list_of(parent), list_of(child), length);
        starts[at] = history.len();
        history.extend(list.iter().map(|part| part.made_of));
        if list[0].foods == joiner.n && list[0].length < joiner.to_beat {
            (joiner.to_beat, best) = (list[0].length, Some(at));
        }
        (lists[parent], lists[child]) = (list, Vec::new());
    }

    let (first, mut places, mut chosen) = (best?, vec![LEFT_OUT; nodes], Vec::new());
    places[tree[first].ends[0]] = 0;
    for at in first..tree.len() {
        let [parent, child] = tree[at].ends;
        if places[parent] != LEFT_OUT {
            [places[parent], places[child]] = history[starts[at] + usize::from(places[parent])];
            if places[child] != LEFT_OUT {
                chosen.push(tree[at]);
            }
        }
    }
    Some(chosen)
}

struct Joiner {
    n: u32,
    to_beat: u32,
    floor: Floor,
    spare: Vec<Part>,
}

impl Joiner {
    /// A node's list, once it may also use a child at the end of an edge of this length.
    fn join(&mut self, own: &[Part], child: &[Part], edge: u32) -> Vec<Part> {
        let mut list: Vec<Part> =
            own.iter().zip(0..).map(|(&part, at)| Part { made_of: [at, LEFT_OUT], ..part }).collect();
        let is_child_short = child.len() < own.len();
        let (short, long) = if is_child_short { (child, own) } else { (own, child) };
        for (one, i) in short.iter().zip(0..) {
            let before = std::mem::replace(&mut list, std::mem::take(&mut self.spare));
            list.reserve(before.len() + long.len());
            let mut before_at = 0;
            for (other, j) in long.iter().zip(0..) {
                let sum = Part {
                    foods: (one.foods + other.foods).min(self.n),
                    length: (one.length + other.length).saturating_add(edge),
                    made_of: if is_child_short { [j, i] } else { [i, j] },
                };
                while let Some(&part) = before.get(before_at).filter(|part| part.foods >= sum.foods) {
                    self.offer(&mut list, part);
                    before_at += 1;
                }
                self.offer(&mut list, sum);
            }
            before[before_at..].iter().for_each(|&part| self.offer(&mut list, part));
            self.spare = before;
            self.spare.clear();
            if list.len() > LONGEST {
                self.drop_poor(&mut list);
            }
            if list.len() > LONGEST {
                thin(&mut list);
            }
        }
        self.drop_poor(&mut list);
        list
    }

    /// With the part that gains most in a poor one's place, a whole would still be no shorter than the floor. The node
    /// alone stays, so that no list is empty.
    fn drop_poor(&self, list: &mut Vec<Part>) {
        let gain = |part: &Part| self.floor.price * f64::from(part.foods) - f64::from(part.length);
        let room = f64::from(self.to_beat) - self.floor.least as f64;
        let least_gain = list.iter().map(gain).fold(f64::MIN, f64::max) - room;
        list.retain(|part| part.length == 0 || gain(part) >= least_gain);
    }

    /// Adds a part that holds no more foods than the last, if it is shorter.
    #[inline(always)]
    fn offer(&self, list: &mut Vec<Part>, part: Part) {
        match list.last_mut() {
            Some(last) if part.length >= last.length => {}
            Some(last) if part.foods == last.foods => *last = part,
            _ if part.length < self.to_beat => list.push(part),
            _ => {}
        }
    }
}

/// Keeps both ends, the best part at each of a series of prices, and the best in each range of counts.
fn thin(list: &mut Vec<Part>) {
    let last = list.len() - 1;
    let width = (list[0].foods - list[last - 1].foods) / KEPT + 1;
    let mut is_kept = [false; LEFT_OUT as usize];
    // The best part at a price is made of the best parts at that price, so these never lose to rounding.
    let (mut best, mut price) = (last, 1);
    while best > 0 {
        is_kept[best] = true;
        price += price / 2 + 1;
        best = best_bargain(&list[..=best], price, 1);
    }
    let mut start = 1;
    while start < last {
        let fewest = list[start].foods / width * width;
        let end = (start..last).find(|&at| list[at].foods < fewest).unwrap_or(last);
        let (above, below) = (list[start - 1], list[end]);
        is_kept[start
            + best_bargain(&list[start..end], above.length - below.length, above.foods - below.foods)] = true;
        start = end;
    }
    let mut kept = 1;
    for at in 1..=last {
        list[kept] = list[at];
        kept += usize::from(is_kept[at]);
    }
    list.truncate(kept);
}

/// The place of the part that gains most, if so many `foods` are worth so much `length`.
fn best_bargain(parts: &[Part], length: u32, foods: u32) -> usize {
    let mut best = (i64::MIN, 0);
    for (at, part) in parts.iter().enumerate() {
        let gain = i64::from(part.foods) * i64::from(length) - i64::from(part.length) * i64::from(foods);
        if gain > best.0 {
            best = (gain, at);
        }
    }
    best.1
}
