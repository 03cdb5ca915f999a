//! The stages of the search, and what each may spend.

/// The first heat, as a share of the spacing of the food. In each stage it falls to nothing.
const HEAT: f32 = 0.07;
/// For a tree that is already good. At full heat its gains would be undone, with no time to make them again.
const GENTLE_HEAT: f32 = 0.45 * HEAT;
/// With this share of the food or more, how it is joined matters more than which is left out.
const MOST_OF_THE_FOOD: f32 = 0.85;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// With all of the food, the only stage.
    All,
    /// With most of it, the first: anneals a tree on all the food at length, and goes on to `Relink`.
    Most,
    /// With less, the first: anneals the first network.
    First,
    /// Starts a round: grows the tree over all the food, and anneals what is new. Forks save up to a third in some
    /// places and nothing in others, and only this shows where.
    Whole,
    /// Relinks that tree for the sake of its best part.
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

    /// Whether foods come and go. A short anneal that trades them may not get back to N.
    pub fn trades(self) -> bool {
        matches!(self, Self::Part | Self::Last)
    }

    pub fn heat(self) -> f32 {
        if self.trades() { GENTLE_HEAT } else { HEAT }
    }

    /// It is over once it has taken this share of the allowance, of which `left` was left when it began.
    pub fn share(self, left: f32) -> f32 {
        match self {
            Self::All | Self::Last => left,
            Self::Most => 0.5,
            Self::Whole => 0.2,
            Self::Relink => 0.15,
            Self::First | Self::Part => 0.1,
        }
    }

    /// It is also over once it has done this much work.
    pub fn work(self, n: usize, foods: usize) -> f32 {
        match self {
            Self::All | Self::Most | Self::Last => f32::INFINITY,
            Self::First | Self::Part => 800.0 * n as f32,
            Self::Whole => 200.0 * (foods - n) as f32,
            Self::Relink => 450.0 * foods as f32,
        }
    }
}
