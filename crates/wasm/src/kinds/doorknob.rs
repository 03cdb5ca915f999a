//! The doorknob puzzle in JavaScript.

use fairway_core::Note;
use fairway_core::doorknob::{self, Outcomes, Puzzle, Solution};
use fairway_core::puzzle::Puzzle as _;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::adapter::{Adapter, Exported, Kind};
use crate::convert::{to_plain, to_typed};
use crate::error::JsResult;
use crate::input::JsInput;

pub const KIND: &dyn Kind = &Adapter::<Puzzle>::NEW;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export interface Kinds {
    doorknob: { puzzle: DoorknobPuzzle; answer: string[]; solution: DoorknobSolution };
}";

impl Exported for Puzzle {
    fn solution_to_js(solution: Solution, notes: &[Note]) -> JsResult<JsValue> {
        to_plain(&Solution { notes: [notes, &solution.notes].concat(), ..solution })
    }
}

#[wasm_bindgen(js_name = doorknobOutcomes)]
pub fn outcomes(fields: JsValue, limit: usize) -> JsResult<Ts<Outcomes>> {
    let read = Puzzle::read(&JsInput::new(fields))?;
    to_typed(&Outcomes { notes: read.notes, ..doorknob::outcomes(&read.value, limit) })
}
