//! Rust's values as plain JavaScript data, and back.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::Outcome;

/// Objects for maps, and `null` for `None`.
pub fn plain(value: &impl Serialize) -> Outcome<JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// As [`plain`], for an export that declares its type.
pub fn typed<T: Serialize + Tsify>(value: &T) -> Outcome<Ts<T>> {
    plain(value).map(Ts::new_unchecked)
}

/// Takes back a value in the very form that [`plain`] gives.
pub fn exact<T: DeserializeOwned>(value: impl Into<JsValue>) -> Outcome<T> {
    Ok(serde_wasm_bindgen::from_value(value.into())?)
}

/// A value that is already in JavaScript, as part of one that is not yet.
#[derive(Serialize)]
pub struct Ready(#[serde(with = "serde_wasm_bindgen::preserve")] pub JsValue);
