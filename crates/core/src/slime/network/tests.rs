//! The best part of a tree against the plain recurrence, and skipped stretches against the judge.

use super::layout::Layout;
use super::prizes::part_by_prize;
use super::{Edge, RootedTree, Skeleton, length_of, shortest_part};
use crate::random::Random;
use crate::slime::{self, Cell, Puzzle};

/// The least length of a part with each count of foods, with every count kept at every node.
fn unthinned(tree: &[Edge], foods: usize) -> Vec<u64> {
    const NONE: u64 = 1 << 40;
    let alone = |node| if node < foods { vec![NONE, 0] } else { vec![0] };
    let mut lists: Vec<Vec<u64>> = (0..=tree.len()).map(alone).collect();
    let mut least = vec![NONE; foods + 1];
    for &Edge { ends: [parent, child], length } in tree.iter().rev() {
        let mut joined = lists[parent].clone();
        joined.resize(joined.len() + lists[child].len() - 1, NONE);
        for (i, own) in lists[parent].iter().enumerate() {
            for (j, theirs) in lists[child].iter().enumerate() {
                joined[i + j] = joined[i + j].min(own + theirs + u64::from(length));
            }
        }
        for (least, &length) in least.iter_mut().zip(&joined) {
            *least = length.min(*least);
        }
        lists[parent] = joined;
    }
    least
}

#[test]
fn the_best_part_is_exact_for_few_foods_and_close_for_many() {
    let mut random = Random::new(1);
    for _ in 0..200 {
        let nodes = random.pick(&[6, 40, 500]);
        let reach = random.pick(&[1, 3, 500]);
        let foods = nodes - random.below(nodes / 3);
        let edge = |child: usize| Edge {
            ends: [child - 1 - random.below(reach.min(child)), child],
            length: 1 + random.below(20) as u32,
        };
        let tree = RootedTree { edges: (1..nodes).map(edge).collect(), food_count: foods, node_count: nodes };
        let n = 2 + random.below(foods - 1);
        let part = shortest_part(&tree, n, 1 << 20).unwrap();

        let mut reached = vec![part[0].ends[0]];
        for edge in &part {
            assert!(reached.contains(&edge.ends[0]) && !reached.contains(&edge.ends[1]));
            reached.push(edge.ends[1]);
        }
        assert!(reached.iter().filter(|&&node| node < foods).count() >= n);
        let found = length_of(&part);
        let least = unthinned(&tree.edges, foods)[n];
        let percent_limit = if n < 48 { 100 } else { 101 };
        assert!(100 * found <= percent_limit * least, "{found} for {least}, N = {n}");
        let (_, bound) = part_by_prize(&tree, n, 1 << 20);
        assert!(bound.length <= least);
    }
}

#[test]
fn long_connections_that_cross_and_touch_are_trimmed_to_a_right_network() {
    let mut random = Random::new(1);
    for _ in 0..300 {
        // Near the lines of a coarse lattice, so that runs often lie side by side across the edge of a square.
        let mut coordinate = || 64 * random.within(-4..=4) + random.within(-2..=1);
        let stops: Vec<Cell> = (0..12).map(|_| Cell::new(coordinate(), coordinate())).collect();
        let connections: Vec<[Cell; 2]> = stops.windows(2).map(|pair| [pair[0], pair[1]]).collect();
        let halfway = |&[a, b]: &[Cell; 2]| Cell::new((a.x + b.x) / 2, (a.y + b.y) / 2);
        let food: Vec<Cell> = stops[..6].iter().copied().chain(connections.iter().map(halfway)).collect();
        let puzzle = Puzzle::new(&food, 2 + random.below(3)).unwrap();

        let skeleton = Skeleton::new(connections.clone());
        assert!(!Layout::new(&connections, skeleton.length, puzzle.food()).skips.is_empty());
        assert_eq!(slime::check(&puzzle, &skeleton.to_cells(&puzzle)).faults, [], "{connections:?}");
    }
}
