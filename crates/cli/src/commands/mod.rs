//! The three commands, each for any kind of puzzle.

mod check;
mod solve;
mod test;

use anyhow::Result;
use check::check;
use fairway_core::{bingo, doorknob, slime};
use solve::solve;
use test::test;

use crate::args::Command;
use crate::kinds::{Kind, KindName};

/// Runs the command, and says whether every answer that it judged is right.
pub fn run(command: &Command) -> Result<bool> {
    match command.kind() {
        KindName::Doorknob => run_for::<doorknob::Puzzle>(command),
        KindName::Bingo => run_for::<bingo::Puzzle>(command),
        KindName::Slime => run_for::<slime::Puzzle>(command),
    }
}

fn run_for<P: Kind>(command: &Command) -> Result<bool> {
    match command {
        Command::Test(args) => test::<P>(args),
        Command::Solve(args) => solve::<P>(args).map(|()| true),
        Command::Check(args) => check::<P>(args),
    }
}
