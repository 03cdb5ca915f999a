//! The stages of the search, and what each may spend.

/// The temperature at the start of a stage, as a share of the spacing of the food. It falls to zero by the end.
const FULL_TEMPERATURE: f32 = 0.07;
/// For a tree that is already good. At the full temperature its gains would be undone, with no time to make them again.
const LOW_TEMPERATURE: f32 = 0.45 * FULL_TEMPERATURE;
/// With this share of the food or more, how it is joined matters more than which is left out.
const MOST_OF_THE_FOOD: f32 = 0.85;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// The only stage when N is all of the food.
    All,
    /// The first stage when N is most of the food: a long anneal of a tree on all of it. `Relink` comes next.
    Most,
    /// The first stage for a smaller N: anneals the first network.
    First,
    /// Starts a round: grows the tree over all the food, and anneals what is new. Forks save up to a third in some
    /// places and nothing in others, and only annealing shows where.
    Whole,
    /// Relinks that tree so that its best part with N foods gets shorter.
    Relink,
    /// Ends a round: prunes the tree to that part, and anneals it.
    Part,
    /// Anneals the best tree so far.
    Last,
}

impl Stage {
    pub fn first(n: usize, foods: usize) -> Self {
        if n == foods {
            Self::All
        } else if n as f32 >= MOST_OF_THE_FOOD * foods as f32 {
            Self::Most
        } else {
            Self::First
        }
    }

    pub fn is_last(self) -> bool {
        matches!(self, Self::All | Self::Last)
    }

    /// Whether foods may be added and dropped. A short anneal that does so may not get back to N.
    pub fn may_change_foods(self) -> bool {
        matches!(self, Self::Part | Self::Last)
    }

    pub fn start_temperature(self) -> f32 {
        if self.may_change_foods() { LOW_TEMPERATURE } else { FULL_TEMPERATURE }
    }

    /// The stage is over once it has taken this share of the budget. `left` is the share that remained when it began.
    pub fn budget_share(self, left: f32) -> f32 {
        match self {
            Self::All | Self::Last => left,
            Self::Most => 0.5,
            Self::Whole => 0.2,
            Self::Relink => 0.15,
            Self::First | Self::Part => 0.1,
        }
    }

    /// The stage is also over once it has done this much work.
    pub fn work_budget(self, n: usize, foods: usize) -> f32 {
        match self {
            Self::All | Self::Most | Self::Last => f32::INFINITY,
            Self::First | Self::Part => 800.0 * n as f32,
            Self::Whole => 200.0 * (foods - n) as f32,
            Self::Relink => 450.0 * foods as f32,
        }
    }
}
