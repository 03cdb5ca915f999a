//! Input as a caller's language holds it: text, numbers, lists and objects.
//!
//! Text goes to the forgiving readers. Anything else is taken as it is, or refused. A [`Value`] is looked
//! at one item at a time, so a list that is too long is refused before any of it is copied.

mod field;
mod json;
mod walk;

use std::borrow::Cow;

pub(crate) use field::{Fields, Refused, read_answer, read_text};
pub use field::{Read, Source};
pub use json::Json;
pub(crate) use walk::{Next, picture_row, property_in_any_case, show, walk, walk_text};

/// A value from JSON, from JavaScript, or from any other such source.
pub trait Value: Sized {
    /// What sort of value this is.
    fn look(&self) -> Look<'_>;

    /// An item of a list. `index` is below the length that [`look`](Self::look) gave.
    fn item(&self, index: usize) -> Self;

    /// A property of an object, if it has one of this name.
    fn property(&self, name: &str) -> Option<Self>;

    /// The names of an object's properties. Only the reader of hidden knobs' clues needs them.
    fn names(&self) -> Vec<String> {
        Vec::new()
    }

    /// All of a list of pairs at once, from a source that has a quicker way than item by item.
    fn pairs(&self) -> Option<Vec<(i32, i32)>> {
        None
    }
}

/// The sort of a [`Value`], with its content if that is simple.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Look<'a> {
    /// `null`, or a hole in a list.
    Null,
    /// Any number, whole or not.
    Number(f64),
    /// Text.
    Text(Cow<'a, str>),
    /// Text so far past the limit that it was not worth copying.
    LongText,
    /// A list.
    List {
        /// How many items it has.
        length: usize,
        /// Whether it is an array of bytes, whose numbers may be the encoding of some text.
        is_bytes: bool,
    },
    /// Something with named properties.
    Object,
    /// Anything else, with a few words that describe it.
    Other(String),
}
