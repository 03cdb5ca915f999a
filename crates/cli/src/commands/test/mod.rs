//! `fairway test`: runs the cases, then shrinks the first failure.

mod report;
mod trial;

use std::time::{Duration, Instant};

use anyhow::Result;
use fairway_core::run::Verdict;
use fairway_core::shrink::{Budget, Shrinker};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::report::{Report, Shrunk};
use self::trial::Trial;
use crate::kinds::Kind;
use crate::program::Program;
use crate::{args, output};

/// The run stops once this many cases have timed out. Waiting for more timeouts would tell nothing new.
const MAX_TOO_SLOW: usize = 3;
const SHRINK_BUDGET: Budget = Budget { runs: 1_000, time: Duration::from_secs(15) };

/// Says whether every case is right.
pub fn test<P: Kind>(args: &args::Test) -> Result<bool> {
    let report = run_cases::<P>(args)?;
    if args.json {
        output::json(&report)?;
    } else {
        output::text(&report.to_text())?;
    }
    Ok(report.ok)
}

fn run_cases<P: Kind>(args: &args::Test) -> Result<Report<P>> {
    let program = Program::new(&args.command, args.timeout)?;
    // Dropping `program` lets a signal that was held back end Fairway. The bar is made later so that it is dropped
    // first, which clears it from the terminal.
    let bar = progress_bar(args.cases)?;
    let mut report = Report::new(args.seed, args.cases);
    let mut first_failure = None;

    for puzzle in P::cases(args.seed.into()).take(args.cases) {
        let trial = Trial::run(&program, puzzle, args)?;
        report.add(&trial);
        bar.inc(1);
        bar.set_message(report.tally());
        if trial.judgement.verdict != Verdict::Right {
            first_failure.get_or_insert(trial);
        }
        if report.count(Verdict::TooSlow) == MAX_TOO_SLOW {
            break;
        }
    }

    if let Some(failure) = first_failure {
        bar.set_style(ProgressStyle::with_template("{spinner} Shrinking the first failure: run {pos}")?);
        bar.set_position(0);
        report.shrunk = Some(shrink(failure, |puzzle| {
            bar.inc(1);
            Trial::run(&program, puzzle, args)
        })?);
    }
    Ok(report)
}

fn shrink<P: Kind>(mut failure: Trial<P>, run: impl Fn(P) -> Result<Trial<P>>) -> Result<Shrunk<P>> {
    let mut shrinker = Shrinker::new(&failure.judgement.puzzle, SHRINK_BUDGET);
    let start = Instant::now();
    while let Some(puzzle) = shrinker.next_to_try(start.elapsed()) {
        let trial = run(puzzle)?;
        if trial.judgement.verdict == failure.judgement.verdict {
            shrinker.note_failure();
            failure = trial;
        }
    }
    Ok(Shrunk { failure, steps: shrinker.steps(), finished: !shrinker.is_out_of_budget() })
}

/// indicatif draws on standard error, and only if that is a terminal.
fn progress_bar(cases: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{spinner} {bar:24} {pos}/{len} {wide_msg}")?;
    let bar = ProgressBar::new(cases as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    Ok(bar)
}
