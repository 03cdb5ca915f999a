//! Runs the golfer's program once, within limits, and leaves nothing of it running.

mod pipes;
mod signals;

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::process::{ExitStatus, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use process_wrap::std::{ChildWrapper, CommandWrap};

use self::pipes::{Pipes, Printed};
use self::signals::Signals;

pub struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    timeout: Duration,
    signals: Signals,
}

pub struct Run {
    /// None if Fairway ended it, for taking too long or printing too much.
    pub status: Option<ExitStatus>,
    pub stdout: Vec<u8>,
    /// Only the last part of standard error.
    pub stderr: Vec<u8>,
}

impl Program {
    pub fn new(command: &[OsString], timeout: Duration) -> Result<Self> {
        let (name, arguments) = command.split_first().context("There is no command to run")?;
        let signals = Signals::hold().context("Cannot watch for Ctrl+C")?;
        // By itself, Windows would find only an .exe, and not a script such as tsx.cmd.
        let name =
            if cfg!(windows) { which::which(name).map_or(name.clone(), Into::into) } else { name.clone() };
        Ok(Self { name, arguments: arguments.to_vec(), timeout, signals })
    }

    /// Fails if the program cannot be started, or if Fairway itself is told to stop.
    pub fn run(&self, input: &str) -> Result<Run> {
        let mut child = self.spawn().map_err(|error| self.explain_spawn_error(&error))?;
        let pipes = Pipes::connect(child.as_mut(), input);
        let status = self.wait_within_limits(child.as_mut(), &pipes);
        // This ends its children too, and fails only if nothing is left to end.
        let _ = child.start_kill();
        child.inner_mut().wait()?;

        let status = status?;
        let Printed { stdout, stderr } = pipes.finish();
        Ok(Run { status, stdout, stderr })
    }

    fn spawn(&self) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = CommandWrap::with_new(&self.name, |command| {
            command.args(&self.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        // Unlike a bare process group, a session also keeps the program away from /dev/tty.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }

    /// Waits for the program to exit. Returns `None` as soon as it has taken too long or printed too much.
    fn wait_within_limits(&self, child: &mut dyn ChildWrapper, pipes: &Pipes) -> Result<Option<ExitStatus>> {
        const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
        const LONGEST_PAUSE: Duration = Duration::from_millis(20);
        let mut start = Instant::now();
        loop {
            self.signals.check()?;
            let now = Instant::now();
            // Time spent suspended does not count towards the timeout.
            if self.signals.suspend_if_asked(child) {
                start += now.elapsed();
            }
            // The wrapper's own `try_wait` would also wait for the children that the program leaves behind.
            if let Some(status) = child.inner_mut().try_wait()? {
                return Ok(Some(status));
            } else if pipes.is_over_limit() || start.elapsed() >= self.timeout {
                return Ok(None);
            }
            // Pauses grow with the run, so a quick program is noticed soon, and a slow one is not polled often.
            std::thread::sleep((start.elapsed() / 32).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
        }
    }

    fn explain_spawn_error(&self, error: &io::Error) -> anyhow::Error {
        let name = self.name.to_string_lossy();
        let is_a_file = std::path::Path::new(&self.name).is_file();
        let cause = match error.kind() {
            ErrorKind::NotFound if is_a_file && !name.contains(std::path::is_separator) => {
                format!("it is not on the PATH. Write ./{name}, or put its interpreter first.")
            }
            ErrorKind::NotFound if is_a_file => "the interpreter on its first line was not found.".into(),
            ErrorKind::NotFound if name.contains(' ') => {
                "no such command. There is no shell, so leave out the quotes around the whole command.".into()
            }
            ErrorKind::NotFound => "no such command.".into(),
            _ if is_a_file => format!("{error}. If it is a script, put its interpreter first."),
            _ => format!("{error}."),
        };
        anyhow!("Cannot run “{name}”: {cause}")
    }
}
