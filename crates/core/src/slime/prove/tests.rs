//! The prover alone, with no good tree to start from, against the plain recurrence on every cell.

use super::{Progress, Prover};
use crate::random::Random;
use crate::slime::{self, Cell, Puzzle};

/// The least length for each count of foods, with no pruning and no grid of lines.
fn unpruned(food: &[Cell], side: i32) -> Vec<u64> {
    let cells: Vec<Cell> = (0..side * side).map(|at| Cell::new(at % side, at / side)).collect();
    let mut costs = vec![Vec::<u32>::new(); 1 << food.len()];
    let mut least = vec![u64::MAX; food.len() + 1];
    least[0] = 0;
    for set in 1_usize..costs.len() {
        let parts: Vec<usize> = (1..set).filter(|part| part & set == *part).collect();
        let fork = |at: usize| parts.iter().map(|&part| costs[part][at] + costs[set ^ part][at]).min();
        let forks: Vec<u32> = (0..cells.len())
            .map(|at| fork(at).unwrap_or(cells[at].distance(food[set.ilog2() as usize])))
            .collect();
        let via =
            |to: &Cell| cells.iter().zip(&forks).map(|(from, cost)| cost + from.distance(*to)).min().unwrap();
        costs[set] = cells.iter().map(via).collect();
        let count = set.count_ones() as usize;
        least[count] = least[count].min(forks.into_iter().min().unwrap().into());
    }
    least
}

#[test]
fn it_finds_the_least_length_and_a_tree_that_has_it() {
    let mut random = Random::new(1);
    for _ in 0..120 {
        let side = random.pick(&[4, 7, 11, 16]);
        let cells: Vec<Cell> =
            (0..9).map(|_| Cell::new(random.within(0..=side - 1), random.within(0..=side - 1))).collect();
        let food = Puzzle::new(&cells, 0).unwrap().food().to_vec();
        let least = unpruned(&food, side);
        for n in 3..=food.len() {
            // A tight upper bound prunes the most, and a loose one leaves the most to choose from.
            let slack = random.pick(&[1, 50]);
            let lengths: Vec<u64> = least[..=n].iter().map(|length| length + slack).collect();
            let mut prover = Prover::new(&food, &lengths);
            let Progress::Proved(length, Some(tree)) = prover.advance(1 << 40, 0.0) else {
                panic!("no tree: {food:?}, {n}")
            };
            assert_eq!((length, tree.length), (least[n], least[n]), "{food:?}, {n}");
            let puzzle = Puzzle::new(&food, n).unwrap();
            assert!(slime::check(&puzzle, &tree.to_cells(&puzzle)).ok);
        }
    }
}
