//! Lists full components, in which every food is a leaf, so that some shortest rectilinear tree on the clumps
//! is made of listed ones only (after Zachariasen, "Rectilinear full Steiner tree generation").
//!
//! Of all the shortest trees, choose one with the most edge ends at foods. Its components of two foods can be
//! taken from any one minimum spanning tree. By Hwang's theorem each larger one can be drawn as a comb: a
//! straight spine from a root food, with straight teeth to foods on alternate sides, and one of two ends.
//!
//! ```text
//!         o         o              o         o
//!         |         |              |         +--o
//!     o---+----+----+          o---+----+----+
//!              |                        |
//!              o                        o
//! ```
//!
//! The first end may also run straight on, and only a cross of four foods has two teeth at one point.
//! Flipping the corner and sliding the spine after it gives a comb of the same length that runs the other
//! way, so two directions are enough. A comb grows a tooth at a time, and is dropped when the chosen tree
//! cannot hold it, as it stands or flipped:
//!
//! - A food lies inside the diamond on a straight piece (see `view`), or the rectangle on two pieces that
//!   meet at a right angle. That gives a shorter tree only if it is strictly inside, so ties are kept.
//! - An edge between two of its foods is as long as their bottleneck, the longest edge between them in the
//!   spanning tree; or a part of it is as long as the spanning tree of that part's foods, in bottlenecks.
//!   Edges of the spanning tree can then take its place. They have more ends at foods, so ties are dropped.
//! - The spine would slide onto the food of a tooth, which also makes more ends at foods.

use super::clumps::Clumps;
use super::components::Components;
use super::dendrogram::Dendrogram;
use super::view::{Spot, View, cut_reach};
use crate::slime::Cell;

// The listing is given up past any of these limits.
const MAX_TEETH: usize = 250;
const MAX_ROOT_WORK: u64 = 1_000_000;
/// Counts the foods of all components together.
const MAX_LISTED: usize = 1 << 20;

// Directions, as left turns from the spine's.
const LEFT: usize = 1;
const BACK: usize = 2;
const RIGHT: usize = 3;

/// A food of the comb that is being grown. The root is a tooth with no length.
#[derive(Clone, Copy)]
struct Tooth {
    clump: u32,
    /// The length of the edge of the spine that leads to it.
    spine: i32,
    /// The length of its own edge.
    length: i32,
    /// The length of the comb so far, with this tooth.
    total: i32,
    /// The length of a spanning tree of the comb's foods so far, in bottlenecks.
    spanning: i32,
    /// How far the spine up to here can be slid to the right and to the left.
    slide: [i32; 2],
}

pub struct FullTrees {
    pub components: Components,
    /// In foods looked at.
    pub work: u64,
    /// The list has outgrown its limits, and is of no use.
    pub is_too_large: bool,
    /// The spanning tree's joins.
    pub dendrogram: Dendrogram,
    /// The length of each of those joins.
    pub bottlenecks: Vec<i32>,
    clump_of: Vec<u32>,
    views: [View; 4],
    steps: usize,
    /// The index of the view that looks along the current spine.
    direction: usize,
    spine_y: i32,
    /// The listing is given up if `work` passes this before the current root is done.
    work_limit: u64,
    comb: Vec<Tooth>,
}

impl FullTrees {
    /// Needs at least two clumps.
    pub fn new(food: &[Cell], Clumps { clump_of, joins, lengths }: Clumps) -> Self {
        let mut components = Components::default();
        for (ends, &length) in joins.iter().zip(&lengths) {
            components.clumps.extend_from_slice(ends);
            components.close(length);
        }
        Self {
            components,
            work: 0,
            is_too_large: false,
            dendrogram: Dendrogram::new(joins),
            bottlenecks: lengths,
            clump_of,
            views: [0, 1, 2, 3].map(|turns| View::new(food, turns)),
            steps: 0,
            direction: 0,
            spine_y: 0,
            work_limit: 0,
            comb: Vec::new(),
        }
    }

    /// Measures one reach or, once all are known, grows the combs of one root.
    /// Gives `false` if nothing was left to do.
    pub fn step(&mut self) -> bool {
        let foods = self.clump_of.len();
        let longest = self.longest_join();
        let pass = self.steps / foods;
        let place = self.steps % foods;
        self.steps += 1;
        self.direction = pass % 4;
        // Four passes over the food measure the reaches in each direction. Two more grow the combs in two of them.
        match pass {
            0..4 => self.work += self.views[pass].measure_reach(place, longest),
            4..6 => {
                let root = self.views[self.direction].spots[place];
                self.spine_y = root.y;
                self.work_limit = self.work + MAX_ROOT_WORK;
                let clump = self.clump_of[root.food as usize];
                let slide = [i32::MAX; 2];
                self.comb.push(Tooth { clump, spine: 0, length: 0, total: 0, spanning: 0, slide });
                self.grow(root);
                self.comb.clear();
            }
            _ => return false,
        }
        true
    }

    /// No edge of a comb is as long as this.
    fn longest_join(&self) -> i32 {
        self.bottlenecks[self.bottlenecks.len() - 1]
    }

    /// The longest edge that can leave a food, in the direction that is `turns` left turns from the spine's.
    #[inline(always)]
    fn reach(&self, spot: Spot, turns: usize) -> i32 {
        self.views[(self.direction + turns) % 4].reach[spot.food as usize]
    }

    /// Tries each food that can follow the last tooth.
    fn grow(&mut self, last: Spot) {
        self.is_too_large |= self.comb.len() > MAX_TEETH
            || self.work > self.work_limit
            || self.components.clumps.len() > MAX_LISTED;
        if self.is_too_large {
            return;
        }
        let last_y = last.y - self.spine_y;
        // The second tooth may be level with the first, as in a cross.
        let first = if self.comb.len() == 2 { last.column_start } else { last.column_end } as usize;
        // How far the spine can run.
        let mut reach = self.longest_join();
        // How long a tooth can be, to the right and to the left.
        let mut room = [i32::MAX; 2];
        let mut place = first;
        while let Some(&spot) = self.views[self.direction].spots.get(place) {
            let (ahead, y) = (spot.x - last.x, spot.y - self.spine_y);
            if ahead > reach {
                break;
            }
            place += 1;
            let aside = y.abs();
            let side = side_of(y);
            reach = cut_reach(reach, ahead, aside);
            let is_on_last_side = y.signum() * last_y.signum() > 0;
            if is_on_last_side {
                // Teeth alternate, so this food cannot be the next. But the spine must stop before it
                // would put the food inside its rectangle with the last tooth.
                if ahead > 0 && aside < last_y.abs() {
                    reach = ahead;
                }
            } else if aside <= room[side] {
                if ahead > 0 && aside > 0 {
                    room[side] = aside;
                }
                self.try_food(spot, ahead);
            }
        }
        self.work += (place - first) as u64;
    }

    /// Tries a food as the tip of either end, and as one more tooth.
    fn try_food(&mut self, spot: Spot, ahead: i32) {
        let y = spot.y - self.spine_y;
        let aside = y.abs();
        let side = side_of(y);
        let teeth = self.comb.len() - 1;
        // The longest edge from the food towards the spine.
        let reach = self.reach(spot, if y > 0 { RIGHT } else { LEFT });
        let previous = self.comb[teeth];
        let can_be_tip = teeth > 0 && aside <= reach.min(previous.slide[side]);
        if can_be_tip && self.try_push(spot, 0, ahead + aside) {
            self.list_comb();
            self.comb.pop();
        }
        if y == 0 {
            return;
        }
        if aside <= reach && self.try_push(spot, ahead, aside) {
            let tooth = &mut self.comb[teeth + 1];
            tooth.slide[side] = tooth.slide[side].min(aside - 1);
            // The root's edge stays behind on the first tooth, which therefore grows no longer.
            if teeth > 0 {
                let longest = reach.min(tooth.spanning - previous.spanning - 1);
                tooth.slide[1 - side] = tooth.slide[1 - side].min(longest - aside);
            }
            self.grow(spot);
            self.comb.pop();
        }
        if aside - reach <= previous.slide[side] {
            self.try_forked_end(spot, ahead, reach, previous.slide[side]);
        }
    }

    /// Tries the second end, where a branch leaves the last leg on its way to `tip`. The rectangles on the
    /// branch must be empty, so it can only lead to the nearest foods beyond that leg.
    fn try_forked_end(&mut self, tip: Spot, ahead: i32, tip_reach: i32, slide: i32) {
        let (low, high) = (self.spine_y.min(tip.y), self.spine_y.max(tip.y));
        let mut place = tip.column_end as usize;
        let mut reach = self.longest_join();
        while let Some(&spot) = self.views[self.direction].spots.get(place) {
            let branch = spot.x - tip.x;
            if branch > reach {
                break;
            }
            place += 1;
            if spot.y <= low || spot.y >= high {
                // Wherever on the leg the branch starts, this food is no farther aside of it.
                reach = cut_reach(reach, branch, (high - spot.y).max(spot.y - low));
                continue;
            }
            reach = branch;
            // The branch parts the leg in two: `aside` from the spine, and the `rest` up to the tip.
            let aside = (spot.y - self.spine_y).abs();
            let rest = (tip.y - spot.y).abs();
            let fits = aside <= slide && branch <= self.reach(spot, BACK) && rest <= tip_reach;
            if fits && self.try_push(spot, ahead + aside, branch) {
                if self.try_push(tip, 0, rest) {
                    self.list_comb();
                    self.comb.pop();
                }
                self.comb.pop();
            }
        }
        self.work += (place - tip.column_end as usize) as u64;
    }

    /// Adds a food by an edge of `length`, from `spine` past the last fork, if the bottlenecks allow it.
    /// Says whether the food was added.
    fn try_push(&mut self, spot: Spot, spine: i32, length: i32) -> bool {
        let clump = self.clump_of[spot.food as usize];
        let mut longest_edge = spine.max(length);
        let mut least_bottleneck = i32::MAX;
        for tooth in self.comb.iter().rev() {
            self.work += 4;
            if tooth.clump == clump {
                return false;
            }
            let bottleneck = self.bottlenecks[self.dendrogram.meeting(tooth.clump, clump)];
            if longest_edge.max(tooth.length) >= bottleneck {
                return false;
            }
            longest_edge = longest_edge.max(tooth.spine);
            least_bottleneck = least_bottleneck.min(bottleneck);
        }
        let last = self.comb[self.comb.len() - 1];
        let total = last.total + spine + length;
        let spanning = last.spanning + least_bottleneck;
        // The new edge does not count yet, as the rest of the comb would hang from it.
        if total - length >= spanning {
            return false;
        }
        self.comb.push(Tooth { clump, spine, length, total, spanning, slide: last.slide });
        true
    }

    /// Lists the current comb as a whole component, if it is shorter than its foods' spanning tree.
    fn list_comb(&mut self) {
        let Tooth { total, spanning, .. } = self.comb[self.comb.len() - 1];
        if total < spanning {
            self.components.clumps.extend(self.comb.iter().map(|tooth| tooth.clump));
            self.components.close(total);
        }
    }
}

/// 1 for a food to the left of the spine, and 0 for one on it or to its right.
#[inline(always)]
fn side_of(y: i32) -> usize {
    usize::from(y > 0)
}
