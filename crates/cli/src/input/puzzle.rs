//! Tells a link, JSON and the challenge's notation apart, and reads the puzzle in each.

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use fairway_core::link::Code;
use fairway_core::message::Problem;
use fairway_core::value::Json;
use fairway_core::{Field, Note, Place, Read, unfenced};
use serde::de::IgnoredAny;

use super::File;
use crate::kinds::Kind;

pub struct PuzzleInput<P: Kind> {
    pub puzzle: P,
    /// Only a link can hold one.
    pub answer: Option<P::Answer>,
    pub notes: Vec<Note>,
}

/// `source` is a file, standard input, or a link if no file has that name.
pub fn read_puzzle<P: Kind>(source: &Path) -> Result<PuzzleInput<P>> {
    if let Some(link) = source.to_str().filter(|text| is_link(text) && !source.exists()) {
        return open_link(link);
    }
    let file = File::read(source, Field::Puzzle)?;
    let body = unfenced(&file.text);
    let Read { value: puzzle, notes } = match body.trim() {
        "" => bail!("{}: There is no puzzle here. {}", file.name, example::<P>()),
        link if is_link(link) => return open_link(link).map_err(|error| error.context(file.name)),
        // A brace alone does not mean JSON, as some languages write lists in braces.
        object if object.starts_with('{') && object.contains(':') => read_json(&file, object)?,
        _ => read_notation(&file, body)?,
    };
    Ok(PuzzleInput { puzzle, answer: None, notes })
}

/// Whether the text is a link's address or code, even a damaged one. A code begins with its version, written as 0.
fn is_link(text: &str) -> bool {
    const SHORTEST_CODE: usize = 9;
    let code = text.split_once('#').map_or(text, |(_, fragment)| fragment);
    let is_code = code.len() >= SHORTEST_CODE && code.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (is_code && code.starts_with('0')) || Code::find(text).is_ok()
}

fn open_link<P: Kind>(link: &str) -> Result<PuzzleInput<P>> {
    match Code::find(link)?.open()? {
        Some((puzzle, answer)) => Ok(PuzzleInput { puzzle, answer, notes: Vec::new() }),
        None => bail!("This link holds another kind of puzzle, not {}.", P::NAME),
    }
}

fn read_json<P: Kind>(file: &File, text: &str) -> Result<Read<P>> {
    // The core's parser does not say where JSON goes wrong.
    if let Err(error) = serde_json::from_str::<IgnoredAny>(text) {
        let line = text.lines().nth(error.line() - 1).unwrap_or_default();
        // serde_json counts columns in bytes, and a `Place` counts them in UTF-16 units.
        let up_to_error = line.char_indices().take_while(|&(byte, _)| byte < error.column());
        let column = up_to_error.map(|(_, c)| c.len_utf16()).sum::<usize>().max(1);
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        let place = Place::Text { line: error.line(), column, length: 0 };
        bail!("{}: This is not one JSON object: {cause}.", file.locate(text, place));
    }
    let read = text.parse().and_then(|json: Json| P::read(&json.value()));
    read.map_err(|error| anyhow!("{}: {error}", file.name))
}

fn read_notation<P: Kind>(file: &File, text: &str) -> Result<Read<P>> {
    let parts = P::split_notation(text);
    let fields: Json = parts.iter().map(|&(field, part)| (field, part.to_owned())).collect();
    P::read(&fields.value()).map_err(|error| {
        let part = parts.iter().find(|(field, _)| *field == error.field).map_or(text, |(_, part)| part);
        let message = file.explain(&error, part);
        match error.problem {
            Problem::Missing { .. } => anyhow!("{message} {}", example::<P>()),
            _ => anyhow!(message),
        }
    })
}

fn example<P: Kind>() -> String {
    format!("A {} puzzle is written like this: {}", P::NAME, P::EXAMPLE)
}
