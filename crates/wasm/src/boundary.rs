//! Values and errors on their way to and from JavaScript.

use fairway_core::message::Problem;
use fairway_core::slime::{Cell, Cells};
use fairway_core::{Field, InputError, Note, Place, Source, Verdict, limits};
use js_sys::{Int32Array, Object, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Given = string | Int32Array | { json: string };
"#;

#[wasm_bindgen]
extern "C" {
    /// A field as JavaScript hands it over: text, cells as flat pairs, or any other value as JSON.
    #[wasm_bindgen(typescript_type = "Given")]
    pub type Given;
}

/// A field, copied out of JavaScript.
pub enum Held {
    Text(String),
    Json(String),
    Cells(Vec<Cell>),
}

impl Given {
    pub fn hold(&self) -> Held {
        match (self.as_string(), self.dyn_ref::<Int32Array>()) {
            (Some(text), _) => Held::Text(text),
            (_, Some(flat)) => Held::Cells(unflatten(&flat.to_vec())),
            _ => Held::Json(
                Reflect::get(self, &"json".into()).ok().and_then(|json| json.as_string()).unwrap_or_default(),
            ),
        }
    }
}

impl Held {
    pub fn source(&self) -> Source<'_> {
        match self {
            Self::Text(text) => Source::Text(text),
            Self::Json(json) => Source::Value(json),
            Self::Cells(_) => Source::Value(""),
        }
    }

    pub fn cells(&self) -> Cells<'_> {
        match self {
            Self::Cells(cells) => Cells::Plain(cells),
            _ => Cells::Written(self.source()),
        }
    }
}

/// Cells cross as one flat array, which is several times quicker than an array of pairs.
pub fn flatten(cells: &[Cell]) -> Vec<i32> {
    cells.iter().flat_map(|cell| [cell.x, cell.y]).collect()
}

pub fn unflatten(flat: &[i32]) -> Vec<Cell> {
    flat.chunks_exact(2).map(|pair| Cell::new(pair[0], pair[1])).collect()
}

/// A result as plain data: objects for maps, and `null` for `None`.
pub fn plain<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    Ts::new_unchecked(value.serialize(&serializer).unwrap_or_default())
}

/// A puzzle or an answer in clean form, with what the reader had to say.
#[derive(Serialize, Tsify)]
pub struct Reading<T> {
    pub value: T,
    pub notes: Vec<Note>,
}

/// The verdict, with the notes made while reading its puzzle and answer.
pub fn noted(verdict: Verdict, notes: [Vec<Note>; 2]) -> Ts<Verdict> {
    plain(&Verdict { notes: notes.concat(), ..verdict })
}

/// The properties of an `InputError`, besides its place.
#[derive(Serialize, Tsify)]
pub struct Refusal {
    field: Field,
    #[serde(flatten)]
    problem: Problem,
}

/// An [`InputError`] that is thrown as a JavaScript `Error` of that name.
pub struct Thrown(InputError);

pub type Outcome<T> = Result<T, Thrown>;

impl From<InputError> for Thrown {
    fn from(error: InputError) -> Self {
        Self(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        thrown.set_name("InputError");
        let InputError { field, problem, place } = error;
        let parts = [
            Some(plain(&Refusal { field, problem }).js_value()),
            place.map(|place: Place| plain(&place).js_value()),
        ];
        for part in parts.into_iter().flatten() {
            Object::assign(&thrown, part.unchecked_ref());
        }
        thrown.into()
    }
}

/// Throws for what the JavaScript side finds wrong itself, so that every message is worded in one place.
/// `text` shows the value that was given, if any, and `most` is the largest that an option may be.
#[wasm_bindgen]
pub fn refuse(
    #[wasm_bindgen(unchecked_param_type = "Field")] field: &str,
    name: String,
    text: Option<String>,
    most: Option<usize>,
) -> Outcome<()> {
    let problem = match (text, most) {
        (Some(text), Some(most)) => Problem::BadOption { name, text, most },
        (Some(text), None) => Problem::WrongType { name, text },
        (None, _) => Problem::Missing { name },
    };
    Err(InputError::new(field_named(field), problem).into())
}

/// Throws for text that is too long to be worth copying in.
#[wasm_bindgen(js_name = checkTextSize)]
pub fn check_text_size(
    #[wasm_bindgen(unchecked_param_type = "Field")] field: &str,
    size: f64,
) -> Outcome<()> {
    Ok(limits::check_text_size(field_named(field), size.ceil() as usize)?)
}

#[wasm_bindgen(js_name = mostCases)]
pub fn most_cases() -> usize {
    limits::CASES
}

fn field_named(name: &str) -> Field {
    Field::ALL.into_iter().find(|&field| <&str>::from(field) == name).unwrap_or(Field::Puzzle)
}
