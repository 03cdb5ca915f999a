//! A cheap part of the spanning tree that holds N foods.
//!
//! Growing along the shortest edge in reach (Prim) gives a tree at every size. It does best from where
//! food is dense, and food is densest where Kruskal's pieces first get large. So it starts from the
//! first piece to reach N, N/2, N/4 and so on, and the shortest result wins.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Edge;
use super::kruskal::Join;

const STARTS: usize = 5;

pub fn cheap_subtree(spanning: &[Join], n: usize) -> Vec<Edge> {
    if n > spanning.len() {
        return spanning.iter().map(|join| join.edge).collect();
    }
    let mut incident = vec![Vec::new(); spanning.len() + 1];
    for (index, join) in spanning.iter().enumerate() {
        join.edge.ends.into_iter().for_each(|end| incident[end].push(index));
    }
    let starts =
        (0..STARTS).filter_map(|halvings| spanning.iter().position(|join| join.size >= n >> halvings));
    let length = |edges: &Vec<Edge>| edges.iter().map(|edge| u64::from(edge.length)).sum::<u64>();
    starts.map(|start| grow(spanning, &incident, start, n)).min_by_key(length).unwrap_or_default()
}

/// Edges are in order of length, so the lowest index in reach is the shortest.
fn grow(spanning: &[Join], incident: &[Vec<usize>], start: usize, n: usize) -> Vec<Edge> {
    let mut is_held = vec![false; incident.len()];
    let mut in_reach = BinaryHeap::from([Reverse(start)]);
    let mut chosen = Vec::with_capacity(n - 1);
    while let Some(Reverse(index)) = in_reach.pop().filter(|_| chosen.len() + 1 < n) {
        let edge = spanning[index].edge;
        chosen.push(edge);
        for end in edge.ends {
            if !std::mem::replace(&mut is_held[end], true) {
                in_reach.extend(
                    incident[end].iter().filter(|&&other| other != index).map(|&other| Reverse(other)),
                );
            }
        }
    }
    chosen
}
