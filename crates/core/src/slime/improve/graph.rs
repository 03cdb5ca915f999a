//! Which foods are near which, and how far apart the food lies around each one.

use super::tree::Id;
use crate::random::Random;
use crate::slime::Cell;
use crate::slime::network::{Edge, NearFoods};

pub struct FoodGraph {
    pub near: NearFoods,
    /// For each food, the typical distance to a near one. It sets the scale of the moves made there.
    pub spacing: Vec<f32>,
}

impl FoodGraph {
    /// `edges` are shortest first.
    pub fn new(food: &[Cell], edges: &[Edge]) -> Self {
        let near = NearFoods::new(food, edges);
        Self { spacing: (0..food.len() as Id).map(|id| near.spacing(id)).collect(), near }
    }

    #[inline(always)]
    pub fn food_count(&self) -> usize {
        self.spacing.len()
    }

    /// A random near food. Taking the lower of two draws favours the nearer ones.
    #[inline(always)]
    pub fn pick_near(&self, food: Id, random: &mut Random) -> Id {
        let near = self.near.of(food);
        near[random.below(near.len()).min(random.below(near.len() + 3))]
    }
}
