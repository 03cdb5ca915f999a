//! Generated cases keep the challenges' promises, and expose solvers with the usual mistakes.

use fairway_core::bingo::{self, Card};
use fairway_core::doorknob::{self, House, Spot, Spots};
use fairway_core::slime::{self, Cell};

const SEEDS: [u64; 3] = [1, 2, 77];
const COUNT: usize = 200;

/// Runs a solver on a puzzle and judges its answer.
type Passes<P> = fn(&P) -> bool;

/// Asserts that on every seed the right solver passes all cases, and each wrong one fails some.
fn assert_exposes<P, I: Iterator<Item = P>>(
    cases: fn(u64) -> I,
    right: Passes<P>,
    wrong: &[(&str, Passes<P>)],
) {
    for seed in SEEDS {
        assert!(cases(seed).take(COUNT).all(|puzzle| right(&puzzle)));
        for (mistake, passes) in wrong {
            assert!(!cases(seed).take(COUNT).all(|puzzle| passes(&puzzle)), "seed {seed} misses: {mistake}");
        }
    }
}

/// Whether lighting the knob of least `cost` from each key, given rows and columns apart, is right.
fn lights(puzzle: &doorknob::Puzzle, cost: impl Fn(Spot, House, i32, i32) -> i32) -> bool {
    let house = puzzle.keys.0.iter().fold(puzzle.house, |house, key| {
        let apart = |from: u8, to: u8| i32::from(to) - i32::from(from);
        let (row, column) = (key.spot().row(), key.spot().column());
        let knob = house
            .knobs()
            .iter()
            .min_by_key(|&knob| cost(knob, house, apart(row, knob.row()), apart(column, knob.column())));
        house.lit(knob.into_iter().collect())
    });
    doorknob::check(puzzle, &house).ok
}

#[test]
fn doorknob_cases_expose_wrong_solvers() {
    assert_exposes(
        doorknob::cases,
        |p| lights(p, |_, _, down, right| down.abs() + right.abs()),
        &[
            ("Euclid", |p| lights(p, |_, _, down, right| down * down + right * right)),
            ("Chebyshev", |p| lights(p, |_, _, down, right| down.abs().max(right.abs()))),
            ("keys one column off", |p| lights(p, |_, _, down, right| down.abs() + (right - 1).abs())),
            ("skips burning knobs", |p| {
                lights(
                    p,
                    |knob, house, down, right| {
                        if house.burning().contains(knob) { 99 } else { down.abs() + right.abs() }
                    },
                )
            }),
            ("misses the last column", |p| {
                lights(
                    p,
                    |knob, _, down, right| if knob.column() == 19 { 99 } else { down.abs() + right.abs() },
                )
            }),
            ("lights all of a tie", |p| {
                let tied = p
                    .keys
                    .0
                    .iter()
                    .fold(Spots::default(), |all, &key| all | doorknob::press(p.house, key).nearest);
                doorknob::check(p, &p.house.lit(tied)).ok
            }),
        ],
    );
}

/// Whether a card made from only the calls that `sees`, and then changed, is right.
fn plays(puzzle: &bingo::Puzzle, sees: impl Fn(usize, usize) -> bool, change: impl Fn(&mut Card)) -> bool {
    let seen = puzzle.calls.iter().enumerate().filter(|(turn, call)| sees(*turn, call.column()));
    let mut card =
        bingo::solve(&bingo::Puzzle { calls: seen.map(|(_, &call)| call).collect(), pattern: None }).card;
    change(&mut card);
    bingo::check(puzzle, &card).ok
}

#[test]
fn bingo_cases_expose_wrong_solvers() {
    assert_exposes(
        bingo::cases,
        |p| plays(p, |_, _| true, |_| {}),
        &[
            ("forgets the N column", |p| plays(p, |_, column| column != 2, |_| {})),
            ("stops at call 15", |p| plays(p, |turn, _| turn < 15, |_| {})),
            ("skips the first call", |p| plays(p, |turn, _| turn > 0, |_| {})),
            ("fills the centre", |p| plays(p, |_, _| true, |card| card[Card::CENTRE] = 45)),
            ("pads without looking", |p| plays(p, |_, _| true, |card| card[(4, 0)] = 15)),
            ("only tries rows", |p| {
                let is_first =
                    |turn, column| p.calls.iter().position(|call| call.column() == column) == Some(turn);
                plays(p, is_first, |_| {})
            }),
        ],
    );
}

/// Whether joining the first N foods with the paths that `step` takes is right.
fn joins(puzzle: &slime::Puzzle, step: fn(i32, i32) -> (i32, i32), drops_repeats: bool) -> bool {
    let mut cells: Vec<Cell> = puzzle.food().iter().take(puzzle.n().min(1)).copied().collect();
    for pair in puzzle.food()[..puzzle.n()].windows(2) {
        let mut cell = pair[0];
        while cell != pair[1] {
            cell = cell.step(step((pair[1].x - cell.x).signum(), (pair[1].y - cell.y).signum()));
            cells.extend(Some(cell).filter(|cell| !drops_repeats || !cells.contains(cell)));
        }
    }
    slime::check(puzzle, &cells).ok
}

/// Whether our network for a changed puzzle is right for the real one.
fn misreads(puzzle: &slime::Puzzle, cell: fn(Cell) -> Cell, n: usize) -> bool {
    let food: Vec<Cell> = puzzle.food().iter().copied().map(cell).collect();
    slime::Puzzle::new(&food, n)
        .and_then(|seen| slime::solve(&seen))
        .is_ok_and(|ours| slime::check(puzzle, &ours.cells).ok)
}

#[test]
fn slime_cases_expose_wrong_solvers() {
    assert_exposes(
        slime::cases,
        |p| misreads(p, |cell| cell, p.n()),
        &[
            ("never trims", |p| joins(p, |dx, dy| (dx, dy), true)),
            ("repeats cells", |p| joins(p, |dx, dy| (dx, dy), false)),
            ("never steps diagonally", |p| joins(p, |dx, dy| if dx == 0 { (0, dy) } else { (dx, 0) }, true)),
            ("drops minus signs", |p| misreads(p, |cell| Cell::new(cell.x.abs(), cell.y.abs()), p.n())),
            ("eats a food when N is 0", |p| misreads(p, |cell| cell, p.n().max(1).min(p.food().len()))),
            ("eats everything", |p| misreads(p, |cell| cell, p.food().len())),
        ],
    );
}

#[test]
fn cases_keep_the_challenges_promises() {
    let is_fair = |p: doorknob::Puzzle| {
        !p.keys.0.is_empty() && !p.house.knobs().is_empty() && p.house.burning().is_empty()
    };
    assert!(doorknob::cases(1).take(COUNT).all(is_fair));
    assert!(bingo::cases(1).take(COUNT).all(|puzzle| puzzle.calls.len() == 75));
    assert!(
        slime::cases(1).take(COUNT).all(|puzzle| slime::Puzzle::new(puzzle.food(), puzzle.n()) == Ok(puzzle))
    );
}

#[test]
fn the_first_bingo_cases_win_on_every_call_from_4_to_16() {
    let wins: std::collections::BTreeSet<_> =
        bingo::cases(1).take(24).filter_map(|puzzle| bingo::solve(&puzzle).call).collect();
    assert_eq!(wins, (4..=16).collect());
}

#[test]
fn a_seed_decides_the_cases() {
    assert!(slime::cases(5).take(COUNT).eq(slime::cases(5).take(COUNT)));
    assert!(slime::cases(5).take(COUNT).ne(slime::cases(6).take(COUNT)));
}
