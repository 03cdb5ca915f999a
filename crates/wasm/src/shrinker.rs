//! The core's shrinker, for any kind of puzzle.

use std::time::Duration;

use wasm_bindgen::prelude::*;

use crate::error::JsResult;

pub trait AnyShrinker {
    fn next_to_try(&mut self, elapsed: Duration) -> JsResult<JsValue>;
    fn note_failure(&mut self);
}

/// Chooses the puzzles to try, on the way from one failure to a smaller one.
#[wasm_bindgen]
pub struct Shrinker(Box<dyn AnyShrinker>);

impl Shrinker {
    pub fn new(shrinker: Box<dyn AnyShrinker>) -> Self {
        Self(shrinker)
    }
}

#[wasm_bindgen]
impl Shrinker {
    /// The next puzzle to run, or undefined when shrinking is over.
    #[wasm_bindgen(js_name = nextToTry)]
    pub fn next_to_try(&mut self, elapsed_ms: u32) -> JsResult<JsValue> {
        self.0.next_to_try(Duration::from_millis(elapsed_ms.into()))
    }

    /// Records that the program failed in the same way on the puzzle that was last returned.
    #[wasm_bindgen(js_name = noteFailure)]
    pub fn note_failure(&mut self) {
        self.0.note_failure();
    }
}
