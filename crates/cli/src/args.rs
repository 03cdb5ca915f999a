//! The commands and their flags. The doc comments are the text of `--help`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::RangedI64ValueParser;
use clap::{Parser, Subcommand, ValueEnum};
use fairway_core::limits;

use crate::kinds::KindName;

/// Tests a program in any language on three code-golf puzzles
#[derive(Parser)]
#[command(name = "fairway", version)]
#[command(
    after_help = "Exits with 0 if all is right, 1 if something is not, and 2 if it could not do the job."
)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run a program on many cases, judge what it prints, and shrink its first failure
    #[command(after_help = "Example: fairway test slime --input challenge -- python3 slime.py")]
    Test(Test),
    /// Print a right answer to a puzzle
    #[command(after_help = "Example: echo '[(0,0),(2,-1),(3,1)] 2' | fairway solve slime")]
    Solve(Solve),
    /// Judge one answer to a puzzle
    #[command(after_help = "Example: ruby bingo.rb < calls.txt | fairway check bingo calls.txt")]
    Check(Check),
}

impl Command {
    pub fn kind(&self) -> KindName {
        match self {
            Self::Test(args) => args.kind,
            Self::Solve(args) => args.kind,
            Self::Check(args) => args.kind,
        }
    }
}

#[derive(clap::Args)]
pub struct Test {
    /// The puzzle that the program solves
    kind: KindName,
    /// Chooses the cases; a seed gives the same ones as on the page
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    pub seed: u32,
    /// How many cases to run
    #[arg(long, value_name = "N", default_value_t = 200, allow_negative_numbers = true)]
    #[arg(value_parser = RangedI64ValueParser::<usize>::new().range(1..=limits::CASES as i64))]
    pub cases: usize,
    /// How the puzzle is written on the program's standard input
    #[arg(long, value_name = "FORM", default_value = "json")]
    pub input: InputForm,
    /// How long one case may take
    #[arg(long, value_name = "SECONDS", default_value = "10", allow_negative_numbers = true)]
    #[arg(value_parser = parse_seconds)]
    pub timeout: Duration,
    /// Judge what the program prints, whatever its exit code
    #[arg(long)]
    pub allow_error: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
    /// The program and its arguments. It is run once a case, with no shell
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum InputForm {
    /// One line of JSON
    Json,
    /// One line in the notation of the puzzle's challenge
    Challenge,
    /// Each field on a line of its own, and the house on four
    Lines,
}

#[derive(clap::Args)]
pub struct Solve {
    /// The kind of puzzle
    kind: KindName,
    /// A file of JSON, the challenge's notation or a link; - for standard input; or a link itself
    #[arg(default_value = "-")]
    pub puzzle: PathBuf,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct Check {
    /// The kind of puzzle
    kind: KindName,
    /// A file of JSON, the challenge's notation or a link; - for standard input; or a link itself
    pub puzzle: PathBuf,
    /// A file, or - for standard input [default: the link's answer if it has one, or else -]
    pub answer: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("give a number of seconds above 0, such as 2 or 0.5")
}
