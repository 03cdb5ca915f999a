//! The cases keep the challenges' promises, and expose programs with the mistakes that golfers make.

mod bingo;
mod doorknob;
mod frozen;
mod slime;

use fairway_core::puzzle::Puzzle;

/// How many cases a run has by default.
const COUNT: usize = 200;

/// The first cases of each of many seeds.
struct Suites<P> {
    by_seed: Vec<Vec<P>>,
}

impl<P: Puzzle> Suites<P> {
    fn new() -> Self {
        Self { by_seed: (0..40).map(|seed| P::cases(seed).take(COUNT).collect()).collect() }
    }

    fn all(&self) -> impl Iterator<Item = &P> {
        self.by_seed.iter().flatten()
    }

    /// Asserts that every seed has such a case.
    fn assert_has_case(&self, what: &str, is_wanted: impl Fn(&P) -> bool) {
        for (seed, suite) in self.by_seed.iter().enumerate() {
            assert!(suite.iter().any(&is_wanted), "seed {seed} has no case for: {what}");
        }
    }

    /// Asserts that the program fails on every seed.
    fn assert_catches(&self, mistake: &str, program: impl Fn(&P) -> P::Answer) {
        self.assert_has_case(mistake, |puzzle| !puzzle.check(&program(puzzle)).is_empty());
    }

    /// Asserts that the program is right on two seeds, so that its variants fail by their mistake alone.
    fn assert_passes(&self, program: impl Fn(&P) -> P::Answer) {
        for puzzle in self.all().take(2 * COUNT) {
            assert!(puzzle.check(&program(puzzle)).is_empty(), "fails on {puzzle}");
        }
    }
}

#[test]
fn a_seed_decides_the_cases() {
    fn assert_seeded<P: Puzzle>() {
        assert!(P::cases(5).take(COUNT).eq(P::cases(5).take(COUNT)));
        assert!(P::cases(5).take(COUNT).ne(P::cases(6).take(COUNT)));
    }
    assert_seeded::<fairway_core::doorknob::Puzzle>();
    assert_seeded::<fairway_core::bingo::Puzzle>();
    assert_seeded::<fairway_core::slime::Puzzle>();
}
