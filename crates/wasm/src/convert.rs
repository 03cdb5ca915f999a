//! Converts Rust's values to plain JavaScript data, and back.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::JsResult;

/// A map becomes an object, and `None` becomes `null`.
pub fn to_plain(value: &impl Serialize) -> JsResult<JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// As [`to_plain`], for an export that declares its type.
pub fn to_typed<T: Serialize + Tsify>(value: &T) -> JsResult<Ts<T>> {
    to_plain(value).map(Ts::new_unchecked)
}

/// Takes back a value that has exactly the form that [`to_plain`] gives.
pub fn from_plain<T: DeserializeOwned>(value: impl Into<JsValue>) -> JsResult<T> {
    Ok(serde_wasm_bindgen::from_value(value.into())?)
}

/// A field that is already a JavaScript value, which [`to_plain`] passes on as it is.
#[derive(Serialize)]
pub struct RawJs(#[serde(with = "serde_wasm_bindgen::preserve")] pub JsValue);
