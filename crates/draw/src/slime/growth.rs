//! A network among its food, whole or as it spreads.

use fairway_core::slime::{Adjacency, Cell};

use super::tendrils::Tendrils;

pub struct Growth {
    pub eaten: Vec<Cell>,
    pub uneaten: Vec<Cell>,
    pub tendrils: Tendrils,
}

impl Growth {
    pub fn new(food: &[Cell], cells: &[Cell]) -> Self {
        let network = Adjacency::new(cells);
        let (eaten, uneaten) = food.iter().partition(|&&cell| network.position(cell).is_some());
        Self { eaten, uneaten, tendrils: Tendrils::new(&network) }
    }
}

/// The order in which a network is reached from the first food that it holds: breadth first.
pub struct Spread {
    pub cells: Vec<Cell>,
    /// How many cells it has when it holds no food, one food, and so on.
    pub sizes: Vec<usize>,
}

impl Spread {
    pub fn new(food: &[Cell], cells: &[Cell]) -> Self {
        let network = Adjacency::new(cells);
        let is_food = network.flags(food);
        let mut queue: Vec<usize> =
            food.iter().find_map(|&cell| network.position(cell)).into_iter().collect();
        let mut is_reached = vec![false; is_food.len()];
        let mut spread = Self { cells: Vec::new(), sizes: vec![0] };
        while let Some(&at) = queue.get(spread.cells.len()) {
            is_reached[at] = true;
            spread.cells.push(network.cells[at]);
            spread.sizes.extend(is_food[at].then_some(spread.cells.len()));
            queue.extend(
                network.neighbours(at).filter(|&next| !std::mem::replace(&mut is_reached[next], true)),
            );
        }
        spread
    }
}
