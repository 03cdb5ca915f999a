//! A lower bound on the length of any tree of components, from any dendrogram with a height at each join.
//!
//! Price a component at the heights of its meetings. A tree of components has as many meetings as there are
//! joins, and having no cycle, it has no more meetings within a group than the group has joins. So if no join
//! is above its parent, the tree's prices add up to at least the sum of all the heights. A component is overpriced
//! if its price exceeds its length. The tree's length is therefore at least that sum, less the excess of every
//! overpriced component.
//!
//! A jump at the price of the highest join is never overpriced, so the same sum holds for trees that jump at that price.
//!
//! This is the Lagrangian dual of Warme's spanning-hypertree program. It is worked out in integers and takes
//! nothing on trust from the heights, so poor ones can make the bound weak but not false.

use super::components::Components;

/// Lengths and heights are multiplied by this, and then handled as integers.
pub const SCALE: i64 = 1 << 16;
/// The scaled length of a king's move in the turned plane.
pub const KING_MOVE: i64 = 2 * SCALE;
/// No edge is this long, and a million of these do not overflow.
const MAX_HEIGHT: i64 = SCALE << 24;

/// How many joins a tree may make by jumping, and the length of a jump when its components were listed.
#[derive(Clone, Copy)]
pub struct Jumps {
    pub count: usize,
    pub length: i32,
}

/// The bound times [`SCALE`], less the price of the jumps. The components must have been located in the
/// dendrogram of these `parents`.
pub fn least_length(components: &Components, parents: &[u32], heights: &[f64], jumps: Jumps) -> i64 {
    let mut scaled_heights = vec![MAX_HEIGHT; parents.len()];
    let mut least = 0;
    // Parents come first, so that each join can be lowered to its parent's height.
    for (join, &parent) in parents.iter().enumerate().rev() {
        let height = (heights[join] * SCALE as f64) as i64;
        scaled_heights[join] = height.max(-MAX_HEIGHT).min(scaled_heights[parent as usize]);
        least += scaled_heights[join];
    }
    for component in &components.list {
        let mut excess = -SCALE * i64::from(component.length);
        for &join in &components.meetings[component.after_first()] {
            excess += scaled_heights[join as usize];
        }
        least -= excess.max(0);
    }
    // A jump that cost less than a move would beat the steps within a clump. One that cost more than
    // `jumps.length` could call for components that were not listed.
    let top_height = scaled_heights[scaled_heights.len() - 1];
    let jump_price = top_height.clamp(KING_MOVE, SCALE * i64::from(jumps.length));
    least - jump_price * jumps.count as i64
}
