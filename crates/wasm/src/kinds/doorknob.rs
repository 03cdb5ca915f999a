//! The doorknob puzzle in JavaScript.

use fairway_core::Note;
use fairway_core::doorknob::{self, Outcomes, Puzzle, Solution};
use fairway_core::puzzle::Puzzle as _;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::adapter::{Adapter, Exported, Kind};
use crate::error::Outcome;
use crate::given::Given;
use crate::plain::{plain, typed};

pub const KIND: &dyn Kind = &Adapter::<Puzzle>::NEW;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export interface Kinds {
    doorknob: { puzzle: DoorknobPuzzle; answer: string[]; solution: DoorknobSolution };
}";

impl Exported for Puzzle {
    fn solution_to_js(solution: Solution, notes: &[Note]) -> Outcome<JsValue> {
        plain(&Solution { notes: [notes, &solution.notes].concat(), ..solution })
    }
}

#[wasm_bindgen(js_name = doorknobOutcomes)]
pub fn outcomes(fields: JsValue, limit: usize) -> Outcome<Ts<Outcomes>> {
    let read = Puzzle::read(&Given::new(fields))?;
    typed(&Outcomes { notes: read.notes, ..doorknob::outcomes(&read.value, limit) })
}
