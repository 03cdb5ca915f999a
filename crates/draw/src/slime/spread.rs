//! The order in which a replay grows a network.

use fairway_core::slime::{Adjacency, Cell};

/// A breadth-first walk over a network, from the first food that it holds.
pub struct Spread {
    /// In the order in which they are reached.
    pub cells: Vec<Cell>,
    /// How many cells it has when it holds no food, one food, and so on.
    pub sizes: Vec<usize>,
}

impl Spread {
    pub fn new(food: &[Cell], cells: &[Cell]) -> Self {
        let network = Adjacency::new(cells);
        let is_food = network.flags(food);
        let start = food.iter().find_map(|&cell| network.position(cell));
        let mut queue: Vec<usize> = start.into_iter().collect();
        let mut is_reached = vec![false; is_food.len()];
        let mut spread = Self { cells: Vec::new(), sizes: vec![0] };
        // Nothing leaves the queue: its head is at the number of cells that have been visited.
        while let Some(&at) = queue.get(spread.cells.len()) {
            is_reached[at] = true;
            spread.cells.push(network.cells[at]);
            if is_food[at] {
                spread.sizes.push(spread.cells.len());
            }
            for next in network.neighbours(at) {
                if !is_reached[next] {
                    is_reached[next] = true;
                    queue.push(next);
                }
            }
        }
        spread
    }
}
