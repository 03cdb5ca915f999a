//! Which foods are near which, and how crowded each one's surroundings are.

use super::tree::Id;
use crate::random::Random;
use crate::slime::Cell;
use crate::slime::network::Edge;
use crate::slime::order::ascending;

pub struct Terrain {
    pub food: Vec<Cell>,
    /// All the lists of near foods, each nearest first, and where each food's begins.
    near: Vec<Id>,
    starts: Vec<u32>,
    /// The typical distance to a near food, which sets how large a local change is.
    pub spacing: Vec<f32>,
}

impl Terrain {
    pub fn new(food: &[Cell], edges: &[Edge]) -> Self {
        let mut starts = vec![0; food.len() + 1];
        edges.iter().flat_map(|edge| edge.ends).for_each(|end| starts[end] += 1);
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut near = vec![0; 2 * edges.len()];
        for index in ascending(edges.iter().map(|edge| -i64::from(edge.length))) {
            let [a, b] = edges[index].ends;
            for (from, to) in [(a, b), (b, a)] {
                starts[from] -= 1;
                near[starts[from] as usize] = to as Id;
            }
        }
        let mut terrain = Self { food: food.to_vec(), near, starts, spacing: Vec::new() };
        terrain.spacing = (0..food.len() as Id).map(|id| terrain.mean_distance(id)).collect();
        terrain
    }

    #[inline(always)]
    pub fn near(&self, food: Id) -> &[Id] {
        &self.near[self.starts[food as usize] as usize..self.starts[food as usize + 1] as usize]
    }

    /// A near food, and the nearer the likelier.
    #[inline(always)]
    pub fn pick_near(&self, food: Id, random: &mut Random) -> Id {
        let near = self.near(food);
        near[random.below(near.len()).min(random.below(near.len() + 3))]
    }

    #[inline(always)]
    pub fn distance(&self, a: Id, b: Id) -> u32 {
        self.food[a as usize].distance(self.food[b as usize])
    }

    fn mean_distance(&self, food: Id) -> f32 {
        let nearest = &self.near(food)[..self.near(food).len().min(3)];
        nearest.iter().map(|&other| self.distance(food, other) as f32).sum::<f32>() / nearest.len() as f32
    }
}
