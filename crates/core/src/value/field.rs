//! Sends each field to the reader of text or to the reader of plain values, and collects their notes.

use super::{Json, Look, Value, show};
use crate::message::{Note, Problem};
use crate::text::{self, Remarks, Scan};
use crate::{Field, InputError, Place, limits};

/// The content of one field.
#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    /// Text as a person typed or pasted it.
    Text(&'a str),
    /// A plain value written as JSON. An error in it names a list item and not a line, since no person
    /// has seen the JSON.
    Value(&'a str),
}

impl<'a> From<&'a str> for Source<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl Source<'_> {
    /// The value that this stands for. A `Value` that turns out not to be JSON is taken as text.
    pub(crate) fn to_json(self, field: Field) -> Result<Json, InputError> {
        let (Self::Text(text) | Self::Value(text)) = self;
        limits::check_text_size(field, text.len())?;
        Ok(match self {
            Self::Text(_) => Json::text(text),
            Self::Value(_) => text.parse().unwrap_or_else(|_| Json::text(text)),
        })
    }
}

/// A value that was read, with notes on what was skipped or changed on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Read<T> {
    /// What was read.
    pub value: T,
    /// In the order of the fields.
    pub notes: Vec<Note>,
}

/// A problem with a plain value. If the value is a list, `index` says which item has the problem.
pub(crate) struct Refused {
    pub problem: Problem,
    pub index: Option<usize>,
}

impl From<Problem> for Refused {
    fn from(problem: Problem) -> Self {
        Self { problem, index: None }
    }
}

/// Reads the fields of one puzzle in turn.
#[derive(Default)]
pub(crate) struct Fields {
    pub notes: Vec<Note>,
}

impl Fields {
    /// The value of a field that `puzzle` must have.
    pub fn required<V: Value>(puzzle: &V, field: Field) -> Result<V, InputError> {
        if puzzle.look() != Look::Object {
            return Err(wrong_type(Field::Puzzle, puzzle));
        }
        let missing = || InputError::new(field, Problem::Missing { name: field.name().into() });
        puzzle.property(field.name()).ok_or_else(missing)
    }

    /// Reads text with `scan`, and a number or a list with `take`.
    pub fn read<V: Value, T>(
        &mut self,
        field: Field,
        value: &V,
        scan: impl for<'t> Fn(&'t str, &mut Remarks) -> Scan<'t, T>,
        take: impl FnOnce(&V, &mut Remarks) -> Result<T, Refused>,
    ) -> Result<T, InputError> {
        let mut remarks = Remarks::default();
        let read = match value.look() {
            Look::Text(text) => text::scan(field, &text, &mut remarks, scan),
            Look::LongText => Err(InputError::new(field, limits::TOO_MUCH_TEXT)),
            Look::Number(_) | Look::List { .. } => {
                take(value, &mut remarks).map_err(|Refused { problem, index }| InputError {
                    field,
                    problem,
                    place: index.map(|index| Place::Item { index }),
                })
            }
            Look::Null | Look::Object | Look::Other(_) => Err(wrong_type(field, value)),
        }?;
        self.notes.extend(remarks.0.into_iter().map(|remark| Note::new(field, remark)));
        Ok(read)
    }

    pub fn finish<T>(self, value: T) -> Read<T> {
        Read { value, notes: self.notes }
    }
}

/// Reads an answer, which is a single field.
pub(crate) fn read_answer<V: Value, T>(
    answer: &V,
    scan: impl for<'t> Fn(&'t str, &mut Remarks) -> Scan<'t, T>,
    take: impl FnOnce(&V, &mut Remarks) -> Result<T, Refused>,
) -> Result<Read<T>, InputError> {
    let mut fields = Fields::default();
    let value = fields.read(Field::Answer, answer, scan, take)?;
    Ok(fields.finish(value))
}

/// Reads text for `FromStr`, which has no place for notes.
pub(crate) fn read_text<T>(
    field: Field,
    text: &str,
    scan: impl for<'t> Fn(&'t str, &mut Remarks) -> Scan<'t, T>,
) -> Result<T, InputError> {
    text::scan(field, text, &mut Remarks::default(), scan)
}

fn wrong_type(field: Field, value: &impl Value) -> InputError {
    InputError::new(field, Problem::WrongType { name: field.name().into(), text: show(value) })
}
