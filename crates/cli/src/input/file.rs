//! The text of a file or of standard input, and places in it.

use std::fs;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;
use fairway_core::{Field, InputError, Place, limits};

use crate::output;

pub struct File {
    pub name: String,
    /// CRLF and CR are replaced by a line feed.
    pub text: String,
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Reads UTF-8, or UTF-16 after a byte-order mark, and stops just past the core's limit on text.
pub fn decode(source: impl Read) -> io::Result<String> {
    let decoder =
        DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(source);
    let mut bytes = Vec::new();
    let limit_in_bytes = (limits::TEXT_MEGABYTES << 20) as u64;
    decoder.take(limit_in_bytes + 1).read_to_end(&mut bytes)?;
    // The limit may fall inside a character.
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

impl File {
    /// `field` says what the file should hold.
    pub fn read(path: &Path, field: Field) -> Result<Self> {
        let (name, text) = if is_stdin(path) {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
                output::to_stderr(&format!("Type or paste the {}, then press {end}.", field.name()));
            }
            ("standard input".into(), decode(io::stdin()))
        } else {
            (path.display().to_string(), fs::File::open(path).and_then(decode))
        };
        let text = text.with_context(|| format!("Cannot read {name}"))?;
        limits::check_text_size(field, text.len())
            .and_then(|()| limits::check_is_text(field, &text))
            .map_err(|error| anyhow!("{name}: {error}"))?;
        Ok(Self { name, text: text.replace("\r\n", "\n").replace('\r', "\n") })
    }

    /// Describes an error in `part`, a subslice of the text, with its line and column in the whole file.
    pub fn explain(&self, error: &InputError, part: &str) -> String {
        match error.place {
            Some(place @ Place::Text { .. }) => format!("{}: {}.", self.locate(part, place), error.problem),
            _ => format!("{}: {error}", self.name),
        }
    }

    /// `name:line:column` for a place in the subslice `part`.
    pub fn locate(&self, part: &str, place: Place) -> String {
        let before = &self.text[..part.as_ptr().addr() - self.text.as_ptr().addr()];
        let before_on_line = before.rsplit('\n').next().unwrap_or_default();
        let start_line = before.matches('\n').count() + 1;
        let start_column = before_on_line.encode_utf16().count() + 1;
        match place.within(start_line, start_column) {
            Place::Text { line, column, .. } => format!("{}:{line}:{column}", self.name),
            Place::Item { .. } => self.name.clone(),
        }
    }
}
