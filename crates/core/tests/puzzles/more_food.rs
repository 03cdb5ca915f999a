//! More food to choose from never makes the slime's network more than 2% larger.

use fairway_core::slime::{self, Cell, Puzzle, Search};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::search::search_for;
use crate::strategies::seeded;

#[derive(Clone, Copy, Debug)]
enum Shape {
    /// Squares of touching foods with this side, in a row or in a lattice.
    RowOfClumps(i32),
    LatticeOfClumps(i32),
    Line,
    Diagonal,
    /// A line whose gaps widen.
    Ramp,
    Ladder,
    Lattice,
    Scatter,
}

#[derive(Clone, Copy, Debug)]
struct Patch {
    shape: Shape,
    foods: i32,
    gap: i32,
    corner: (i32, i32),
    is_transposed: bool,
}

impl Patch {
    fn new(shape: Shape, foods: i32, gap: i32, corner: (i32, i32)) -> Self {
        Self { shape, foods, gap, corner, is_transposed: false }
    }

    fn food(self) -> impl Iterator<Item = Cell> {
        let Self { foods, gap, .. } = self;
        let clumps = move |at: i32, side: i32, across: i32| {
            let clump = at / (side * side);
            let pitch = gap + side;
            (clump % across * pitch + at % side, clump / across * pitch + at / side % side)
        };
        let width = foods.isqrt();
        // A hash stands in for random numbers, so that a patch always has the same food.
        let noise = move |at: i32| {
            let mixed = (at as u32 + 1).wrapping_mul(0x9e37_79b1);
            ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 8) as i32 % (2 * gap * width)
        };
        (0..foods).map(move |at| {
            let (x, y) = match self.shape {
                Shape::RowOfClumps(side) => clumps(at, side, foods),
                Shape::LatticeOfClumps(side) => clumps(at, side, width / side + 1),
                Shape::Line => (gap * at, 0),
                Shape::Diagonal => (gap * at, gap * at),
                Shape::Ramp => (gap * at + gap * at / 2 * at / foods, 0),
                Shape::Ladder => (gap * (at / 2), (gap + 1) * (at % 2)),
                Shape::Lattice => (gap * (at % width), gap * (at / width)),
                Shape::Scatter => (noise(2 * at), noise(2 * at + 1)),
            };
            let cell = if self.is_transposed { Cell::new(y, x) } else { Cell::new(x, y) };
            cell.step(self.corner)
        })
    }
}

/// A patch that lies over the others, or far from them.
fn patch(food_limit: i32) -> impl Strategy<Value = Patch> {
    use Shape::*;
    let shape = prop_oneof![
        1 => (2..6).prop_map(RowOfClumps),
        1 => (2..6).prop_map(LatticeOfClumps),
        4 => select(vec![Line, Diagonal, Ramp, Ladder, Lattice, Scatter]),
    ];
    let place = || prop_oneof![2 => -300..300, 1 => -9_000_000..9_000_000];
    let gap = select(vec![3, 4, 7, 10, 12, 30, 100]);
    (shape, food_limit / 6..food_limit, gap, (place(), place()), any::<bool>()).prop_map(
        |(shape, foods, gap, corner, is_transposed)| Patch { shape, foods, gap, corner, is_transposed },
    )
}

/// The puzzle that wants all of the good patch, alone and then among the others.
fn alone_and_among(good: Patch, others: &[Patch]) -> [Puzzle; 2] {
    let mut alone = Puzzle::new(&good.food().collect::<Vec<_>>(), 0).unwrap();
    alone.want_at_most(usize::MAX);
    let food: Vec<Cell> = others.iter().flat_map(|other| other.food()).chain(good.food()).collect();
    let among = Puzzle::new(&food, alone.n()).unwrap();
    [alone, among]
}

fn assert_no_worse(good: Patch, others: &[Patch], size: impl Fn(&Puzzle) -> usize) {
    let [alone, among] = alone_and_among(good, others).map(|puzzle| size(&puzzle));
    assert!(100 * among <= 102 * alone, "{among} cells, but {alone} for {good:?} without {others:?}");
}

/// The size of the first network before it is trimmed. Trimming saves cells only where connections happen to overlap.
fn first_size(puzzle: &Puzzle) -> usize {
    Search::new(puzzle.clone()).unwrap().size()
}

fn searched_size(puzzle: &Puzzle) -> usize {
    let cells = search_for(puzzle, 150).solution().cells;
    assert_eq!(slime::check(puzzle, &cells).faults, []);
    cells.len()
}

#[test]
fn a_small_network_is_found_where_the_decoys_would_be_past_the_limit() {
    let clumps = Patch::new(Shape::RowOfClumps(3), 3000, 2100, (-5_000_000, 0));
    assert_no_worse(clumps, &[Patch::new(Shape::Lattice, 6000, 2100, (0, 0))], first_size);
}

#[test]
fn clumps_are_linked_directly_though_the_decoys_between_them_are_closer() {
    let clumps = Patch::new(Shape::RowOfClumps(4), 1600, 70, (17, 400));
    assert_no_worse(clumps, &[Patch::new(Shape::Lattice, 10_000, 50, (0, 0))], first_size);
}

#[test]
fn the_search_prefers_food_that_only_forks_make_cheaper() {
    let ladder = Patch::new(Shape::Ladder, 1200, 3, (0, 0));
    assert_no_worse(ladder, &[Patch { corner: (1800, 0), ..ladder }], searched_size);
    let lattice = Patch::new(Shape::Lattice, 1089, 12, (0, 50_000));
    assert_no_worse(lattice, &[Patch::new(Shape::Line, 2000, 10, (0, 0))], searched_size);
}

#[test]
fn the_trials_cost_little_where_every_place_is_as_good() {
    // The work that is available for each food decides which anneals run, so each size tests a different path.
    for foods in [200, 400, 800, 1200, 2000] {
        let half = Patch::new(Shape::Ladder, foods, 3, (0, 0));
        let rest = Patch { corner: (3 * foods / 2, 0), ..half };
        assert_no_worse(half, &[rest], |puzzle| slime::solve(puzzle).unwrap().cells.len());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn in_the_first_network(good in patch(1500), others in vec(patch(3000), 1..4)) {
        assert_no_worse(good, &others, first_size);
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn after_a_search(good in patch(420), others in vec(patch(900), 1..4)) {
        assert_no_worse(good, &others, searched_size);
    }
}
