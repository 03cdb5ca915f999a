//! `fairway`: tests a program in any language, solves a puzzle, or judges an answer.
//! `docs/command-line.md` is its manual.

mod args;
mod commands;
mod grid;
mod input;
mod judgement;
mod kinds;
mod layout;
mod output;
mod program;

use std::process::ExitCode;

use clap::Parser;

use crate::args::Args;

/// The exit code for an error, as opposed to a wrong answer. clap uses the same code for bad flags.
const ERROR_EXIT_CODE: u8 = 2;

fn main() -> ExitCode {
    let Args { command } = Args::parse();
    match commands::run(&command) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            output::to_stderr(&format!("error: {error:#}"));
            ExitCode::from(ERROR_EXIT_CODE)
        }
    }
}
