//! Seeks the heights that give the best `certificate` on one dendrogram, by Chambolle and Pock's
//! primal-dual method.
//!
//! Each component has a share from 0 to 1, which grows while its price is over its length. A join rises
//! while the shares that meet at it add up to less than 1, and falls while they add up to more. The method
//! converges because each join's step is divided by a weight: how strongly the shares of its components can respond
//! (Pock and Chambolle's diagonal steps). It only adds, multiplies and divides, so every machine agrees.

use super::components::Components;
use super::dendrogram::Dendrogram;
use super::isotonic;

/// The heights start at this fraction of the spanning tree's edges. It is about the ratio of a shortest
/// tree's length to a spanning tree's.
const FIRST_HEIGHT_RATIO: f64 = 0.9;
/// A component's share goes from 0 to 1 in one step if its price exceeds its length by this fraction.
const FULL_STEP_EXCESS: f64 = 0.35;

pub struct Relaxation {
    pub components: Components,
    pub dendrogram: Dendrogram,
    pub heights: Vec<f64>,
    pub shares: Vec<f64>,
    /// For each join, what its step is divided by.
    weights: Vec<f64>,
    /// How many joins are made by jumping.
    jumps: usize,
}

impl Relaxation {
    /// Starts from Kruskal's dendrogram, whose joins have these lengths.
    pub fn new(components: Components, dendrogram: Dendrogram, lengths: &[i32], jumps: usize) -> Self {
        let heights = lengths.iter().map(|&length| FIRST_HEIGHT_RATIO * f64::from(length)).collect();
        let shares = vec![0.0; components.list.len()];
        let mut relaxation = Self { components, dendrogram, heights, shares, weights: Vec::new(), jumps };
        relaxation.locate();
        relaxation
    }

    /// Must follow each change of dendrogram.
    pub fn locate(&mut self) {
        self.components.locate(&self.dendrogram);
        self.weights = vec![0.0; self.heights.len()];
        for component in &self.components.list {
            let meetings = &self.components.meetings[component.after_first()];
            let weight = meetings.len() as f64 / (FULL_STEP_EXCESS * f64::from(component.length));
            for &join in meetings {
                self.weights[join as usize] += weight;
            }
        }
    }

    /// What a step costs.
    pub fn work(&self) -> u64 {
        (self.components.clumps.len() + 12 * self.heights.len()) as u64
    }

    /// Moves the shares once, and then the heights.
    pub fn step(&mut self) {
        let heights = &mut self.heights[..];
        let meetings = &self.components.meetings[..];
        // For each join, how far the shares that meet at it fall short of 1.
        let mut deficits = vec![1.0; heights.len()];
        // A jump is worth most at the highest join.
        deficits[heights.len() - 1] -= self.jumps as f64;
        for (component, share) in self.components.list.iter().zip(&mut self.shares) {
            let meetings = &meetings[component.after_first()];
            let length = f64::from(component.length);
            let mut excess = -length;
            for &join in meetings {
                excess += heights[join as usize];
            }
            if excess <= 0.0 && *share == 0.0 {
                continue;
            }
            let new_share = (*share + excess / (FULL_STEP_EXCESS * length)).clamp(0.0, 1.0);
            // The heights respond to where the share is heading. Otherwise heights and shares would oscillate.
            let extrapolated = 2.0 * new_share - *share;
            *share = new_share;
            for &join in meetings {
                deficits[join as usize] -= extrapolated;
            }
        }
        for (join, height) in heights.iter_mut().enumerate() {
            *height += deficits[join] / self.weights[join];
        }
        isotonic::fit(heights, &self.weights, &self.dendrogram.parents);
    }
}
