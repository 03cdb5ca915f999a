//! The nearest heights, by weighted least squares, at which no join is above its parent.
//!
//! Going up the tree, a join pools with the highest pool below it for as long as that is higher, and a pool
//! takes its members' mean (Pardalos and Xue's isotonic regression on a tree). Skew heaps keep the pools
//! below in order.

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Pool {
    height: f64,
    weight: f64,
    /// The top of the heap of the pools just below.
    below: u32,
    /// This pool's two branches in the heap that holds it.
    branches: [u32; 2],
    /// Whether a pool above has taken this one in.
    is_merged: bool,
}

/// Each join must come before its parent, and the last must be its own parent.
pub fn fit(heights: &mut [f64], weights: &[f64], parents: &[u32]) {
    let mut pools: Vec<Pool> = heights
        .iter()
        .zip(weights)
        .map(|(&height, &weight)| Pool { height, weight, below: NONE, branches: [NONE; 2], is_merged: false })
        .collect();
    for (join, &parent) in parents.iter().enumerate() {
        let mut pool = pools[join];
        while let Some(highest) = pools.get_mut(pool.below as usize).filter(|it| it.height > pool.height) {
            highest.is_merged = true;
            let Pool { height, weight, below, branches: [left, right], .. } = *highest;
            pool.weight += weight;
            pool.height += (height - pool.height) * weight / pool.weight;
            let rest = meld(&mut pools, left, right);
            pool.below = meld(&mut pools, rest, below);
        }
        pools[join] = pool;
        if parent as usize != join {
            let siblings = pools[parent as usize].below;
            pools[parent as usize].below = meld(&mut pools, siblings, join as u32);
        }
    }
    for (join, pool) in pools.iter().enumerate().rev() {
        heights[join] = if pool.is_merged { heights[parents[join] as usize] } else { pool.height };
    }
}

/// Makes one heap of two, and gives its top.
#[inline(always)]
fn meld(pools: &mut [Pool], mut a: u32, mut b: u32) -> u32 {
    let mut top = NONE;
    let mut last = NONE;
    loop {
        if a == NONE || (b != NONE && pools[b as usize].height > pools[a as usize].height) {
            (a, b) = (b, a);
        }
        match pools.get_mut(last as usize) {
            Some(pool) => pool.branches[0] = a,
            None => top = a,
        }
        if b == NONE {
            return top;
        }
        // The left branch moves to the right, and the right one is melded with `b` to become the new left.
        let branches = &mut pools[a as usize].branches;
        let [left, right] = *branches;
        branches[1] = left;
        last = a;
        a = right;
    }
}
