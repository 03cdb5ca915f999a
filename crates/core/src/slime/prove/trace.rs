//! Follows the costs of the exact search back to the tree that has them.

use super::hanan::{Grid, LANES, MOVE_COST};
use super::labels::{FoodSet, Label, Labels};
use crate::slime::Cell;
use crate::slime::network::Skeleton;

/// The foods of a tree, by the three branches of its central fork.
#[derive(Clone, Copy)]
pub struct BestTree {
    /// Those of the two smaller branches together.
    pub pair: FoodSet,
    pub third: FoodSet,
}

/// The tree with these branches that costs `cost`.
pub fn trace(grid: &Grid, labels: &Labels, BestTree { pair, third }: BestTree, cost: i32) -> Skeleton {
    let mut tracer = Tracer { grid, labels, connections: Vec::new() };
    let third = labels.get(third).expect("the best tree's third set has a label");
    let site = tracer.draw_fork(pair, &|site| cost - i32::from(third.cost_at(site)));
    tracer.draw_subtree(third, site);
    Skeleton::new(tracer.connections)
}

struct Tracer<'a> {
    grid: &'a Grid,
    labels: &'a Labels,
    connections: Vec<[Cell; 2]>,
}

impl Tracer<'_> {
    /// Draws the subtree that joins a label's foods to a site.
    fn draw_subtree(&mut self, label: &Label, site: usize) {
        let grid = self.grid;
        let cost = i64::from(label.cost_at(site));
        let is_one_food = label.foods.is_power_of_two();
        let start = if is_one_food {
            grid.food_sites[label.foods.ilog2() as usize]
        } else {
            self.draw_fork(label.foods, &|fork| {
                let path_cost = i64::from(MOVE_COST) * i64::from(grid.cell(fork).distance(grid.cell(site)));
                // Any negative limit rules the site out, and −1 is sure to fit in an `i32`.
                (cost - path_cost).max(-1) as i32
            })
        };
        self.connections.push([grid.cell(site), grid.cell(start)]);
    }

    /// Finds a site at which the foods fork into two labels for no more than the limit there, and draws both.
    fn draw_fork(&mut self, foods: FoodSet, limit_at: &dyn Fn(usize) -> i32) -> usize {
        // This searches the labels rather than the subsets of `foods`, of which there are far more.
        let parts = self.labels.all.iter().filter(|part| part.foods & !foods == 0);
        let splits = parts.filter_map(|part| Some([part, self.labels.get(foods ^ part.foods)?]));
        let mut forks =
            splits.flat_map(|split| (0..self.grid.vectors() * LANES).map(move |site| (split, site)));
        let fits = |&([a, b], site): &([&Label; 2], usize)| {
            i32::from(a.cost_at(site)) + i32::from(b.cost_at(site)) <= limit_at(site)
        };
        let (split, site) = forks.find(fits).expect("every cost in a label came from a fork");
        for label in split {
            self.draw_subtree(label, site);
        }
        site
    }
}
