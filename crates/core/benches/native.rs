//! The solvers natively, on the same generated puzzles as `www/bench/module.js`.

use std::hint::black_box;
use std::time::Instant;

use fairway_core::slime::{self, Cell, CellSet, Puzzle, Search};
use fairway_core::{bingo, doorknob};

/// Distinct cells in a square around the origin, from a Lehmer random number generator.
fn scatter(count: usize, side: u32) -> Vec<Cell> {
    const MULTIPLIER: u64 = 48271;
    const MODULUS: u64 = 2_147_483_647;
    let mut state = 7919_u64;
    let mut coordinate = || {
        state = state * MULTIPLIER % MODULUS;
        ((state as f64 / MODULUS as f64 - 0.5) * f64::from(side)).floor() as i32
    };
    let mut seen = CellSet::default();
    std::iter::repeat_with(|| Cell::new(coordinate(), coordinate()))
        .filter(|&cell| seen.insert(cell))
        .take(count)
        .collect()
}

/// The result, and the milliseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = work();
    (result, start.elapsed().as_secs_f64() * 1e3)
}

/// The mean time of one call.
fn microseconds<T>(work: impl Fn() -> T) -> f64 {
    const CALLS: u32 = 100_000;
    let ((), milliseconds) = timed(|| {
        for _ in 0..CALLS {
            black_box(work());
        }
    });
    milliseconds / (f64::from(CALLS) / 1e3)
}

fn main() {
    let house = "D    D       D     D\n    D\n\n              D  D";
    let solve =
        || doorknob::solve(&doorknob::read(black_box("helloworld123").into(), house.into()).unwrap().value);
    println!("doorknob, read and solved: {:.1} µs", microseconds(solve));
    let calls = bingo::cases(1).nth(30).unwrap().calls.to_string();
    let solve = || bingo::solve(&bingo::read(black_box(calls.as_str()).into(), None).unwrap().value);
    println!("bingo, read and solved: {:.1} µs", microseconds(solve));

    println!("  foods       N  spanning tree  first ms  fixed work  of spanning  fixed ms  proven");
    for (count, side, n) in [
        (20, 100, 20),
        (100, 200, 100),
        (1000, 2000, 1000),
        (1000, 2000, 500),
        (10_000, 2000, 10_000),
        (100_000, 2000, 100_000),
        (100_000, 2000, 50_000),
    ] {
        let puzzle = Puzzle::new(&scatter(count, side), n).unwrap();
        let (first, first_ms) = timed(|| Search::new(puzzle.clone()).unwrap().solution().cells.len());
        let (best, best_ms) = timed(|| slime::solve(&puzzle).unwrap());
        let cells = best.cells.len();
        let proven = best.proven();
        let ratio = cells as f64 / first as f64;
        println!("{count:7} {n:7} {first:14} {first_ms:9.1} {cells:11} {ratio:12.4} {best_ms:9.0}  {proven}");
    }
}
