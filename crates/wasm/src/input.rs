//! Any JavaScript value, as input for the core's readers.

use fairway_core::limits;
use fairway_core::value::{Look, Value};
use js_sys::{Array, ArrayBuffer, Int32Array, JsString, Object, Reflect, Set};
use wasm_bindgen::prelude::*;

/// Each call into JavaScript takes time, so a value's type is worked out once, when the value is first met.
pub enum JsInput {
    /// A number, text, `null`, or something that no reader takes.
    Simple(Look<'static>),
    /// An `Int32Array`, copied in one go.
    Integers(Vec<i32>),
    List {
        items: Array,
        is_bytes: bool,
    },
    Object(Object),
}

impl JsInput {
    pub fn new(value: JsValue) -> Self {
        if let Some(number) = value.as_f64() {
            Self::Simple(Look::Number(number))
        } else if let Some(text) = value.dyn_ref::<JsString>() {
            let is_long = text.length() as usize > limits::TEXT_MEGABYTES << 20;
            Self::Simple(if is_long { Look::LongText } else { Look::Text(String::from(text).into()) })
        } else if Array::is_array(&value) {
            Self::List { items: value.unchecked_into(), is_bytes: false }
        } else if value.is_null_or_undefined() {
            Self::Simple(Look::Null)
        } else if value.is_bigint() {
            Self::Simple(Look::Text(to_text(&value).into()))
        } else if !value.is_object() {
            Self::Simple(Look::Other(to_text(&value)))
        } else if ArrayBuffer::is_view(&value) {
            Self::from_buffer_view(value)
        } else if value.is_instance_of::<Set>() {
            Self::List { items: Array::from(&value), is_bytes: false }
        } else {
            Self::Object(value.unchecked_into())
        }
    }

    /// A typed array, a `DataView` or Node's `Buffer`.
    fn from_buffer_view(view: JsValue) -> Self {
        if let Some(flat) = view.dyn_ref::<Int32Array>()
            && flat.length() as usize <= limits::ITEMS
        {
            return Self::Integers(flat.to_vec());
        }
        // Node's `Buffer`, which has `toJSON`, always stands for the bytes of something else.
        match get(&view, "BYTES_PER_ELEMENT").as_f64() {
            Some(width) if get(&view, "toJSON").is_undefined() => {
                Self::List { items: view.unchecked_into(), is_bytes: width == 1.0 }
            }
            _ => Self::Simple(Look::Other("bytes".into())),
        }
    }

    /// A copy of this object, with one property set.
    pub fn with_property(&self, name: &str, value: JsValue) -> Self {
        let copy = Object::new();
        if let Self::Object(object) = self {
            Object::assign(&copy, object);
        }
        Reflect::set(&copy, &name.into(), &value).expect("a new object takes any property");
        Self::Object(copy)
    }
}

impl Value for JsInput {
    fn look(&self) -> Look<'_> {
        match self {
            Self::Simple(Look::Text(text)) => Look::Text(text.as_ref().into()),
            Self::Simple(look) => look.clone(),
            Self::Integers(items) => Look::List { length: items.len(), is_bytes: false },
            Self::List { items, is_bytes } => {
                Look::List { length: items.length() as usize, is_bytes: *is_bytes }
            }
            Self::Object(_) => Look::Object,
        }
    }

    fn item(&self, index: usize) -> Self {
        match self {
            Self::Integers(items) => Self::Simple(Look::Number(items[index].into())),
            Self::List { items, .. } => Self::new(items.get(index as u32)),
            _ => Self::Simple(Look::Null),
        }
    }

    fn property(&self, name: &str) -> Option<Self> {
        let Self::Object(object) = self else { return None };
        Some(get(object, name)).filter(|value| !value.is_undefined()).map(Self::new)
    }

    fn names(&self) -> Vec<String> {
        let Self::Object(object) = self else { return Vec::new() };
        Object::keys(object).iter().filter_map(|name| name.as_string()).collect()
    }

    /// Cells cross as one flat array, which is several times quicker than an array of pairs.
    fn pairs(&self) -> Option<Vec<(i32, i32)>> {
        let Self::Integers(flat) = self else { return None };
        flat.len().is_multiple_of(2).then(|| pairs_of(flat))
    }
}

pub fn pairs_of(flat: &[i32]) -> Vec<(i32, i32)> {
    flat.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect()
}

/// Reads a property. If a caller's getter throws, the error goes on to that caller.
fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_else(|thrown| wasm_bindgen::throw_val(thrown))
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> String;
}
