//! A length that no tree of components is under, from any dendrogram with a height at each join.
//!
//! Price a component at the heights of its meetings. A tree of components has as many meetings as there are
//! joins, and having no cycle, it has no more meetings within a group than the group has joins. So if no join
//! is above its parent, the tree's prices add up to at least all the heights. Its length falls short of
//! that by no more than what every overpriced component is overpriced by.
//!
//! A jump at the price of the highest join is never overpriced, so the same sum holds for trees that jump at that price.
//!
//! This is the Lagrangian dual of Warme's spanning-hypertree program. It is worked out in integers and takes
//! nothing on trust from the heights, so poor ones can make the bound weak but not false.

use super::components::Components;

/// Lengths are counted in this many parts.
pub const PARTS: i64 = 1 << 16;
/// A king's move.
pub const MOVE: i64 = 2 * PARTS;
/// No edge is this long, and a million of these do not overflow.
const HIGHEST: i64 = PARTS << 24;

/// How many joins a tree may make by jumping, and the length of a jump when its components were listed.
#[derive(Clone, Copy)]
pub struct Jumps {
    pub count: usize,
    pub length: i32,
}

/// In [`PARTS`], and without the jumps. The components must have been located in the dendrogram of these `parents`.
pub fn least_length(components: &Components, parents: &[u32], heights: &[f64], jumps: Jumps) -> i64 {
    let (mut whole, mut least) = (vec![HIGHEST; parents.len()], 0);
    for (join, &parent) in parents.iter().enumerate().rev() {
        whole[join] = ((heights[join] * PARTS as f64) as i64).max(-HIGHEST).min(whole[parent as usize]);
        least += whole[join];
    }
    for component in &components.list {
        let mut excess = -PARTS * i64::from(component.length);
        for &join in &components.meetings[component.rest()] {
            excess += whole[join as usize];
        }
        least -= excess.max(0);
    }
    // Under a move, a jump would beat the steps within a clump. Over its length, components would be missing.
    let jump = whole[whole.len() - 1].clamp(MOVE, PARTS * i64::from(jumps.length));
    least - jump * jumps.count as i64
}
