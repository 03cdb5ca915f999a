//! The candidate components of a shortest tree, each a set of clumps with the length that joins them.
//!
//! Put a component's clumps in the order of a dendrogram's row, and find the join at which each meets the next.
//! These are the component's meetings. They are exactly the joins that have one of its clumps in each of their two
//! groups, and each such join comes up once.

use std::ops::Range;

use super::dendrogram::Dendrogram;

pub struct Component {
    start: u32,
    end: u32,
    pub length: i32,
}

impl Component {
    /// Where its clumps are in [`Components::clumps`], but for the first. Its meetings are at the same indexes.
    #[inline(always)]
    pub fn after_first(&self) -> Range<usize> {
        self.start as usize + 1..self.end as usize
    }
}

#[derive(Default)]
pub struct Components {
    pub list: Vec<Component>,
    pub clumps: Vec<u32>,
    /// For each entry of `clumps`, the join at which it meets the one before it in its component.
    pub meetings: Vec<u32>,
}

impl Components {
    /// Makes a component of the clumps that were pushed since the last one.
    pub fn close(&mut self, length: i32) {
        let start = self.list.last().map_or(0, |last| last.end);
        self.list.push(Component { start, end: self.clumps.len() as u32, length });
    }

    /// Puts each component in the dendrogram's order, and finds its meetings.
    pub fn locate(&mut self, dendrogram: &Dendrogram) {
        self.meetings.resize(self.clumps.len(), 0);
        let clumps = &mut self.clumps[..];
        let places = &dendrogram.places[..];
        for component in &self.list {
            // An insertion sort by place.
            for mut at in component.after_first() {
                let clump = clumps[at];
                while at > component.start as usize
                    && places[clumps[at - 1] as usize] > places[clump as usize]
                {
                    clumps[at] = clumps[at - 1];
                    at -= 1;
                }
                clumps[at] = clump;
            }
            for at in component.after_first() {
                self.meetings[at] = dendrogram.meeting(clumps[at - 1], clumps[at]) as u32;
            }
        }
    }
}
