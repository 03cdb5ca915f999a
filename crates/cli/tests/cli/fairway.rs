//! Starts `fairway` in a folder of its own.

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_fairway");

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::write(self.0.path().join(name), content).unwrap();
        self
    }

    /// Scripts find `fairway` in `$FAIRWAY`, as its `solve` is a right program for every puzzle.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env("FAIRWAY", PROGRAM);
        command
    }

    /// `arguments` are separated by spaces.
    pub fn run(&self, arguments: &str) -> Outcome {
        self.command(PROGRAM).args(arguments.split(' ')).output().unwrap().into()
    }

    pub fn run_with_input(&self, arguments: &str, input: &str) -> Outcome {
        let file = self.0.path().join("standard input");
        fs::write(&file, input).unwrap();
        let stdin = fs::File::open(file).unwrap();
        self.command(PROGRAM).args(arguments.split(' ')).stdin(stdin).output().unwrap().into()
    }
}

/// Runs `fairway test` on a shell script, with time to spare on a busy machine unless `flags` set a timeout.
#[cfg(unix)]
pub fn test_script(flags: &str, script: &str) -> Outcome {
    let folder = Folder::new().with("script", script);
    let timeout = if flags.contains("--timeout") { "" } else { " --timeout 600" };
    folder.run(&format!("test {flags}{timeout} -- sh script"))
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Outcome {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: status.code(), stdout: text(stdout), stderr: text(stderr) }
    }
}

impl Outcome {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{self:#?}");
        self
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(self.stdout.contains(text), "no “{text}” in:\n{}", self.stdout);
        self
    }

    #[track_caller]
    pub fn refuses_with(self, text: &str) {
        assert!(self.stderr.contains(text), "no “{text}” in:\n{}", self.stderr);
        assert_eq!(self.exits(2).stdout, "");
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}
