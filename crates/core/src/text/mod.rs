//! The scanning that all readers share.
//!
//! A reader sees cleaned text and points at trouble with a plain subslice of it. [`Source::scan`] turns
//! that slice back into a line and column of the text as it was given.

mod clean;
mod fence;
pub(crate) mod number;
pub(crate) mod picture;
pub(crate) mod table;
pub(crate) mod title;
pub(crate) mod tokens;

use std::mem::discriminant;

use crate::message::{Note, Problem, Remark};
use crate::{Field, InputError, Place, limits};

/// The content of one field.
#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    /// Text as a person typed or pasted it.
    Text(&'a str),
    /// A plain value written as JSON. Errors in it name a list item, as nobody has seen its lines.
    Value(&'a str),
}

impl<'a> From<&'a str> for Source<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

/// A value that was read, with notes on what was skipped or changed on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Read<T> {
    pub value: T,
    pub notes: Vec<Note>,
}

/// A problem at a subslice of the cleaned text.
pub(crate) struct Refusal<'a> {
    problem: Problem,
    at: &'a str,
}

pub(crate) type Scan<'a, T> = Result<T, Refusal<'a>>;

pub(crate) fn refuse<T>(at: &str, problem: Problem) -> Scan<'_, T> {
    Err(Refusal { problem, at })
}

/// The remarks made while reading one field. Each kind is kept once.
#[derive(Default)]
pub(crate) struct Remarks(Vec<Remark>);

impl Remarks {
    pub fn add(&mut self, remark: Remark) {
        if !self.0.iter().any(|made| discriminant(made) == discriminant(&remark)) {
            self.0.push(remark);
        }
    }
}

impl Source<'_> {
    /// Runs `reader` on the cleaned, unfenced text, and adds its remarks to `notes`.
    pub(crate) fn scan<T>(
        self,
        field: Field,
        notes: &mut Vec<Note>,
        reader: impl for<'t> FnOnce(&'t str, &mut Remarks) -> Scan<'t, T>,
    ) -> Result<T, InputError> {
        let (Self::Text(given) | Self::Value(given)) = self;
        limits::check_text_size(field, given.len())?;
        let text = clean::clean(given);
        let mut remarks = Remarks::default();
        let value = fence::unfenced(&text, &mut remarks)
            .and_then(|body| reader(body, &mut remarks))
            .map_err(|refusal| self.locate(field, &text, refusal))?;
        notes.extend(remarks.0.into_iter().map(|remark| Note::new(field, remark)));
        Ok(value)
    }

    fn locate(self, field: Field, text: &str, Refusal { problem, at }: Refusal) -> InputError {
        let start = offset(text, at);
        let place = match self {
            Self::Text(given) => Some(clean::place(given, start..start + at.len())),
            Self::Value(_) => tokens::item_at(text, start).map(|index| Place::Item { index }),
        };
        InputError { field, problem, place }
    }
}

/// Where the subslice `part` starts in `whole`.
fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// The stretch of `whole` from the start of `first` to the end of `last`.
pub(crate) fn stretch<'a>(whole: &'a str, first: &str, last: &str) -> &'a str {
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
