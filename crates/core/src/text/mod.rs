//! The scanning that all readers of text share.
//!
//! A reader points at trouble with a plain subslice of its text. [`scan`] turns that slice into a line
//! and a column.

pub(crate) mod counting;
mod fence;
mod frame;
pub(crate) mod labels;
pub(crate) mod number;
pub(crate) mod picture;
mod row;
pub(crate) mod table;
mod tidy;
pub(crate) mod title;
pub(crate) mod tokens;
pub(crate) mod totals;
pub(crate) mod tree;

use std::mem::discriminant;

pub(crate) use tidy::{tidy, with_tidied};

use crate::message::{Problem, Remark};
use crate::{Field, InputError, Place, limits};

/// What a decoder leaves in place of bytes that are not in its encoding.
pub(crate) const UNDECODED: char = char::REPLACEMENT_CHARACTER;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A problem at a subslice of the text.
pub(crate) struct Refusal<'a> {
    pub problem: Problem,
    pub at: &'a str,
}

pub(crate) type Scan<'a, T> = Result<T, Refusal<'a>>;

pub(crate) fn refuse<T>(at: &str, problem: Problem) -> Scan<'_, T> {
    Err(Refusal { problem, at })
}

impl From<Refusal<'_>> for Problem {
    fn from(refusal: Refusal) -> Self {
        refusal.problem
    }
}

/// The remarks made while reading one field. Each kind is kept once.
#[derive(Default)]
pub(crate) struct Remarks(pub Vec<Remark>);

impl Remarks {
    pub fn add(&mut self, remark: Remark) {
        if !self.0.iter().any(|made| discriminant(made) == discriminant(&remark)) {
            self.0.push(remark);
        }
    }

    /// Adds a label to the note that lists the skipped labels. After the first few, the list ends with "…".
    pub fn skip_label(&mut self, label: &str) {
        const MAX_NAMED: usize = 5;
        self.add(Remark::LabelsSkipped { names: Vec::new() });
        for remark in &mut self.0 {
            let Remark::LabelsSkipped { names } = remark else { continue };
            if names.len() > MAX_NAMED || names.iter().any(|name| name == label) {
                continue;
            }
            let name = if names.len() < MAX_NAMED { excerpt(label) } else { "…".into() };
            if !names.contains(&name) {
                names.push(name);
            }
        }
    }
}

/// Runs `reader` on what stands inside the text's code fence, or on all of it. Tidying is left to the
/// reader, as a table must be split into cells first.
pub(crate) fn scan<T>(
    field: Field,
    text: &str,
    remarks: &mut Remarks,
    reader: impl for<'t> Fn(&'t str, &mut Remarks) -> Scan<'t, T>,
) -> Result<T, InputError> {
    let mut value = None;
    scan_with(field, text, remarks, &mut |text, remarks| {
        value = Some(reader(text, remarks)?);
        Ok(())
    })?;
    Ok(value.expect("a reader that refuses nothing has given a value"))
}

/// A reader that keeps its own result, so that the code around it is compiled once for all readers.
type AnyReader<'r> = dyn for<'t> FnMut(&'t str, &mut Remarks) -> Scan<'t, ()> + 'r;

#[inline(never)]
fn scan_with(
    field: Field,
    text: &str,
    remarks: &mut Remarks,
    reader: &mut AnyReader,
) -> Result<(), InputError> {
    limits::check_text_size(field, text.len())?;
    limits::check_is_text(field, text)?;
    let body = fence::unfenced(text.trim_start_matches(BYTE_ORDER_MARK), remarks);
    let read = body.and_then(|body| reader(body, remarks));
    read.map_err(|refusal| {
        let Refusal { problem, at } = blame_invisible(text, refusal);
        InputError { field, problem, place: Some(place(text, at)) }
    })
}

/// If refused text has the wrong encoding or a control character, reports that as the cause instead.
fn blame_invisible<'a>(text: &'a str, refusal: Refusal<'a>) -> Refusal<'a> {
    // UTF-16 that was decoded as UTF-8 has a zero beside every letter.
    let is_utf16 = text.as_bytes().windows(4).any(|bytes| matches!(bytes, [0, 1..=255, 0, 1..=255]));
    if is_utf16 || refusal.at.contains(UNDECODED) {
        return Refusal { problem: Problem::Undecodable {}, ..refusal };
    }
    // Tidying removes a terminal's colour codes, so their escape characters are not to blame.
    let is_colour = |at: &str| tidy::escape_length(&text[offset(text, at)..]) > 0;
    match characters(text).find(|&(c, at)| c.is_control() && !c.is_whitespace() && !is_colour(at)) {
        Some((c, at)) => {
            Refusal { problem: Problem::ControlCharacter { text: format!("U+{:04X}", u32::from(c)) }, at }
        }
        None => refusal,
    }
}

/// What stands inside the text's one code fence, or else all of it.
pub fn unfenced(text: &str) -> &str {
    fence::unfenced(text, &mut Remarks::default()).unwrap_or(text)
}

fn place(text: &str, part: &str) -> Place {
    let before = &text[..offset(text, part)];
    let line_start = before.trim_end_matches(|c| !is_line_end(c)).len();
    Place::Text {
        line: lines(&before[..line_start]).count() + 1,
        column: before[line_start..].encode_utf16().count() + 1,
        length: part.encode_utf16().count(),
    }
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The lines of untidied text, each with its line end.
pub(crate) fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let first = text.split_inclusive(is_line_end).next()?;
        let is_crlf = first.ends_with('\r') && text[first.len()..].starts_with('\n');
        let (line, rest) = text.split_at(first.len() + usize::from(is_crlf));
        text = rest;
        Some(line)
    })
}

/// Where the subslice `part` starts in `whole`.
pub(crate) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// The stretch of `whole` from the start of `first` to the end of `last`.
pub(crate) fn slice_between<'a>(whole: &'a str, first: &str, last: &str) -> &'a str {
    &whole[offset(whole, first)..offset(whole, last) + last.len()]
}

/// Each character of `text` with the subslice that holds it.
pub(crate) fn characters(text: &str) -> impl Iterator<Item = (char, &str)> {
    text.char_indices().map(|(at, c)| (c, &text[at..at + c.len_utf8()]))
}

/// `text` cut to a length that suits a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown: String = text.chars().take(LONGEST).map(|c| if c < ' ' { ' ' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}

/// `part` with the letters and digits that touch it in `whole`, so that an error quotes `X9` and not `X`.
pub(crate) fn word_around<'a>(whole: &'a str, part: &str) -> &'a str {
    let (before, rest) = whole.split_at(offset(whole, part));
    let start = before.trim_end_matches(char::is_alphanumeric).len();
    let after = rest[part.len()..].trim_start_matches(char::is_alphanumeric);
    &whole[start..whole.len() - after.len()]
}

/// Whether `word` is one of `names`, in either case.
pub(crate) fn is_one_of(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(word))
}
