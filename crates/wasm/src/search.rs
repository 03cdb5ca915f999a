//! Solving in steps, for any kind of puzzle.

use wasm_bindgen::prelude::*;

use crate::error::JsResult;

/// [`Search`] documents these verbs. The defaults are those of a search that is over.
pub trait AnySearch {
    fn solution(&mut self) -> JsResult<JsValue>;

    fn advance(&mut self, _spent: f32) -> bool {
        false
    }

    fn fixed_share(&self) -> f32 {
        1.0
    }

    fn size(&self) -> usize {
        0
    }

    fn lower_bound(&self) -> usize {
        0
    }

    fn raise_lower_bound(&mut self, _lower_bound: usize) {}

    fn is_final(&self) -> bool {
        true
    }
}

/// The search of a puzzle that is solved at once.
pub struct Finished(pub JsValue);

impl AnySearch for Finished {
    fn solution(&mut self) -> JsResult<JsValue> {
        Ok(self.0.clone())
    }
}

/// A search that has a right answer at every moment.
#[wasm_bindgen]
pub struct Search(Box<dyn AnySearch>);

impl Search {
    pub fn new(search: Box<dyn AnySearch>) -> Self {
        Self(search)
    }
}

#[wasm_bindgen]
impl Search {
    /// The best solution so far. It takes time in proportion to `size`.
    pub fn solution(&mut self) -> JsResult<JsValue> {
        self.0.solution()
    }

    /// Does a little more, and says whether to go on. `spent` is the share of the budget that is gone.
    pub fn advance(&mut self, spent: f32) -> bool {
        self.0.advance(spent)
    }

    /// The share of the fixed amount of work that is done.
    #[wasm_bindgen(js_name = fixedShare)]
    pub fn fixed_share(&self) -> f32 {
        self.0.fixed_share()
    }

    /// The size of the best solution, which the search tries to lower. It is exact straight after `solution`,
    /// and otherwise may be a little too high.
    pub fn size(&self) -> usize {
        self.0.size()
    }

    /// No solution's size is under this.
    #[wasm_bindgen(js_name = lowerBound)]
    pub fn lower_bound(&self) -> usize {
        self.0.lower_bound()
    }

    /// Takes over the lower bound that an earlier search of the same puzzle reached.
    #[wasm_bindgen(js_name = raiseLowerBound)]
    pub fn raise_lower_bound(&mut self, lower_bound: usize) {
        self.0.raise_lower_bound(lower_bound);
    }

    /// Whether the solution that was last given is known to be the best.
    #[wasm_bindgen(js_name = isFinal)]
    pub fn is_final(&self) -> bool {
        self.0.is_final()
    }
}
