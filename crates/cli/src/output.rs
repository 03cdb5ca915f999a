//! All that is printed goes through here, so that text from a program or a file cannot send control codes to the
//! terminal.

use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};
use fairway_core::Note;
use serde::Serialize;

/// Prints text and a line end.
pub fn text(text: &str) -> Result<()> {
    to_stdout(&visible(text))
}

/// Prints a value as one line of JSON.
pub fn json(value: &impl Serialize) -> Result<()> {
    // serde_json escapes only the controls below U+0020. The others can occur only inside its strings, where
    // an escape is valid.
    to_stdout(&escape_controls(&serde_json::to_string(value)?, |c| format!("\\u{:04x}", u32::from(c))))
}

pub fn notes(notes: &[Note]) {
    for note in notes {
        to_stderr(&format!("note: {}", note.message));
    }
}

pub fn to_stderr(text: &str) {
    // There is nowhere left to report a failure.
    let _ = writeln!(io::stderr(), "{}", visible(text));
}

fn to_stdout(text: &str) -> Result<()> {
    match writeln!(io::stdout(), "{text}") {
        // A reader such as `head` has seen all that it wants. That is no error, and must not change the exit code.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("Cannot write to standard output"),
    }
}

fn visible(text: &str) -> String {
    escape_controls(text, |c| c.escape_default().to_string())
}

/// Replaces each control character but the line feed, and each mark that reorders or breaks a line.
fn escape_controls(text: &str, escape: fn(char) -> String) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders_or_breaks = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if (c.is_control() && c != '\n') || reorders_or_breaks {
            escaped += &escape(c);
        } else {
            escaped.push(c);
        }
    }
    escaped
}
