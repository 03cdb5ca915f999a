//! JSON and plain text as sources of values.

use std::str::FromStr;

use miniserde::json::{self, Number};

use super::{Look, Value};
use crate::message::Problem;
use crate::text::excerpt;
use crate::{Field, InputError};

/// A parsed JSON document.
///
/// ```
/// use fairway_core::{bingo, puzzle::Puzzle, value::Json};
///
/// let fields: Json = r#"{ "calls": [1, "I16"] }"#.parse()?;
/// assert_eq!(bingo::Puzzle::read(&fields.value())?.value.to_string(), "B1 I16");
/// # Ok::<(), fairway_core::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Json(json::Value);

impl Json {
    /// The document as a value for a reader.
    pub fn value(&self) -> impl Value {
        Node(&self.0)
    }

    pub(super) fn text(text: &str) -> Self {
        Self(json::Value::String(text.into()))
    }
}

impl FromStr for Json {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let not_json =
            || Problem::WrongType { name: "JSON".into(), text: format!("“{}”", excerpt(text)) };
        json::from_str(text).map(Self).map_err(|_| InputError::new(Field::Puzzle, not_json()))
    }
}

/// An object of texts, such as [`Puzzle::print`](crate::puzzle::Puzzle::print) gives.
impl FromIterator<(Field, String)> for Json {
    fn from_iter<I: IntoIterator<Item = (Field, String)>>(fields: I) -> Self {
        let property = |(field, text): (Field, String)| (field.name().into(), json::Value::String(text));
        Self(json::Value::Object(fields.into_iter().map(property).collect()))
    }
}

struct Node<'a>(&'a json::Value);

impl Value for Node<'_> {
    fn look(&self) -> Look<'_> {
        match self.0 {
            json::Value::Null => Look::Null,
            json::Value::Bool(flag) => Look::Other(flag.to_string()),
            &json::Value::Number(Number::U64(number)) => Look::Number(number as f64),
            &json::Value::Number(Number::I64(number)) => Look::Number(number as f64),
            &json::Value::Number(Number::F64(number)) => Look::Number(number),
            json::Value::String(text) => Look::Text(text.into()),
            json::Value::Array(items) => Look::List { length: items.len(), is_bytes: false },
            json::Value::Object(_) => Look::Object,
        }
    }

    fn item(&self, index: usize) -> Self {
        let json::Value::Array(items) = self.0 else { return Self(self.0) };
        Self(&items[index])
    }

    fn property(&self, name: &str) -> Option<Self> {
        let json::Value::Object(properties) = self.0 else { return None };
        properties.get(name).map(Self)
    }

    fn names(&self) -> Vec<String> {
        let json::Value::Object(properties) = self.0 else { return Vec::new() };
        properties.keys().cloned().collect()
    }
}

impl Value for &str {
    fn look(&self) -> Look<'_> {
        Look::Text((*self).into())
    }

    fn item(&self, _: usize) -> Self {
        self
    }

    fn property(&self, _: &str) -> Option<Self> {
        None
    }
}
