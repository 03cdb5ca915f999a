//! Errors on their way to JavaScript.

use fairway_core::message::Problem;
use fairway_core::{Field, InputError, Place, limits};
use js_sys::Object;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{from_plain, to_plain};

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

pub type JsResult<T> = Result<T, Thrown>;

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
            Thrown::Input(error) => js_input_error(error).unwrap_or_else(Self::from),
            Thrown::Other(error) => error,
        }
    }
}

fn js_input_error(error: InputError) -> JsResult<JsValue> {
    let thrown = js_sys::Error::new(&error.to_string());
    thrown.set_name("InputError");
    let InputError { field, problem, place } = error;
    Object::assign(&thrown, to_plain(&Refusal { field, problem })?.unchecked_ref());
    Object::assign(&thrown, to_plain(&place)?.unchecked_ref());
    Ok(thrown.into())
}

/// Throws an error that JavaScript has found for itself, so that every message is worded in one place.
/// `text` shows the value that was given, if any, and `most` is the largest that an option may be.
#[wasm_bindgen]
pub fn refuse(field: Ts<Field>, name: String, text: Option<String>, most: Option<usize>) -> JsResult<()> {
    let problem = match (text, most) {
        (Some(text), Some(most)) => Problem::BadOption { name, text, most },
        (Some(text), None) => Problem::WrongType { name, text },
        (None, _) => Problem::Missing { name },
    };
    Err(InputError::new(from_plain(field)?, problem).into())
}

/// Throws for text that is too long to be worth copying in.
#[wasm_bindgen(js_name = checkTextSize)]
pub fn check_text_size(field: Ts<Field>, size: f64) -> JsResult<()> {
    Ok(limits::check_text_size(from_plain(field)?, size.ceil() as usize)?)
}

/// Throws for a file that is a workbook, given its first few characters.
#[wasm_bindgen(js_name = checkIsText)]
pub fn check_is_text(field: Ts<Field>, start: &str) -> JsResult<()> {
    Ok(limits::check_is_text(from_plain(field)?, start)?)
}

/// Where an error's line and column are in its text, as an index for a JavaScript string.
#[wasm_bindgen(js_name = indexOfPlace)]
pub fn index_of_place(text: &str, line: usize, column: usize) -> Option<usize> {
    Place::Text { line, column, length: 0 }.range_in(text).map(|range| range.start)
}

#[wasm_bindgen(js_name = caseLimit)]
pub fn case_limit() -> usize {
    limits::CASES
}

#[wasm_bindgen(js_name = outputLimit)]
pub fn output_limit() -> usize {
    limits::OUTPUT_BYTES
}
