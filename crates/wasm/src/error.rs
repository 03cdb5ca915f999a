//! Errors on their way to JavaScript.

use fairway_core::message::Problem;
use fairway_core::{Field, InputError, Place, limits};
use js_sys::Object;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::plain::{exact, plain};

/// The properties of an `InputError`, besides its place.
#[derive(Serialize, Tsify)]
pub struct Refusal {
    field: Field,
    #[serde(flatten)]
    #[tsify(type = "Problem")]
    problem: Problem,
}

/// What an export throws.
pub enum Thrown {
    /// Becomes an `Error` whose name is `InputError`.
    Input(InputError),
    /// A fault of our own, such as a value of the wrong shape from the page.
    Other(JsValue),
}

pub type Outcome<T> = Result<T, Thrown>;

impl From<InputError> for Thrown {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl From<JsValue> for Thrown {
    fn from(error: JsValue) -> Self {
        Self::Other(error)
    }
}

impl From<serde_wasm_bindgen::Error> for Thrown {
    fn from(error: serde_wasm_bindgen::Error) -> Self {
        Self::Other(error.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        match thrown {
            Thrown::Input(error) => input_error(error).unwrap_or_else(Self::from),
            Thrown::Other(error) => error,
        }
    }
}

fn input_error(error: InputError) -> Outcome<JsValue> {
    let thrown = js_sys::Error::new(&error.to_string());
    thrown.set_name("InputError");
    let InputError { field, problem, place } = error;
    Object::assign(&thrown, plain(&Refusal { field, problem })?.unchecked_ref());
    Object::assign(&thrown, plain(&place)?.unchecked_ref());
    Ok(thrown.into())
}

/// Throws for what the JavaScript side finds wrong itself, so that every message is worded in one place.
/// `text` shows the value that was given, if any, and `most` is the largest that an option may be.
#[wasm_bindgen]
pub fn refuse(field: Ts<Field>, name: String, text: Option<String>, most: Option<usize>) -> Outcome<()> {
    let problem = match (text, most) {
        (Some(text), Some(most)) => Problem::BadOption { name, text, most },
        (Some(text), None) => Problem::WrongType { name, text },
        (None, _) => Problem::Missing { name },
    };
    Err(InputError::new(exact(field)?, problem).into())
}

/// Throws for text that is too long to be worth copying in.
#[wasm_bindgen(js_name = checkTextSize)]
pub fn check_text_size(field: Ts<Field>, size: f64) -> Outcome<()> {
    Ok(limits::check_text_size(exact(field)?, size.ceil() as usize)?)
}

/// Throws for a file that is a workbook, given its first few characters.
#[wasm_bindgen(js_name = checkIsText)]
pub fn check_is_text(field: Ts<Field>, start: &str) -> Outcome<()> {
    Ok(limits::check_is_text(exact(field)?, start)?)
}

/// Where an error's line and column are in its text, as an index for a JavaScript string.
#[wasm_bindgen(js_name = indexOfPlace)]
pub fn index_of_place(text: &str, line: usize, column: usize) -> Option<usize> {
    Place::Text { line, column, length: 0 }.range_in(text).map(|range| range.start)
}

#[wasm_bindgen(js_name = mostCases)]
pub fn most_cases() -> usize {
    limits::CASES
}

#[wasm_bindgen(js_name = mostOutput)]
pub fn most_output() -> usize {
    limits::OUTPUT_BYTES
}
