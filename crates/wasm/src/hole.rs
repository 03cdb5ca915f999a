//! The exports for holes, and for the calendar of rounds.

use fairway_core::Level;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{RawJs, to_typed};
use crate::error::JsResult;
use crate::puzzle::kind_named;

#[derive(Serialize, Tsify)]
pub struct FlatHole {
    /// In the form that `cases` gives.
    #[tsify(type = "Kinds[keyof Kinds]['puzzle']")]
    puzzle: RawJs,
    par: usize,
}

#[wasm_bindgen]
pub fn hole(kind: &str, seed: u32, level: u32) -> JsResult<Ts<FlatHole>> {
    let (puzzle, par) = kind_named(kind)?.hole(seed, Level::new(level)?)?;
    to_typed(&FlatHole { puzzle: RawJs(puzzle), par })
}

/// A day's round is each kind's hole for this seed and level.
#[derive(Serialize, Tsify)]
pub struct Day {
    seed: u32,
    level: u8,
}

/// Reads a date as `YYYY-MM-DD`.
#[wasm_bindgen(js_name = dayOf)]
pub fn day_of(date: &str) -> JsResult<Ts<Day>> {
    let day: fairway_core::Day = date.parse()?;
    to_typed(&Day { seed: day.seed, level: day.level.number() })
}
