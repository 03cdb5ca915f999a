//! Hidden knobs in JavaScript, with what the page's moves and words need to know of clues.

use fairway_core::Note;
use fairway_core::doorknob::{Spot, Spots};
use fairway_core::hidden::{Clue, ClueState, Puzzle, Solution};
use fairway_core::puzzle::Puzzle as _;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::adapter::{Adapter, Exported, Kind};
use crate::convert::{from_plain, to_plain, to_typed};
use crate::error::JsResult;
use crate::input::JsInput;

pub const KIND: &dyn Kind = &Adapter::<Puzzle>::NEW;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export interface Kinds {
    hidden: { puzzle: HiddenPuzzle; answer: [number, number][]; solution: HiddenSolution };
}";

impl Exported for Puzzle {
    /// There are no notes to add, because this puzzle's reader makes none.
    fn solution_to_js(solution: Solution, _: &[Note]) -> JsResult<JsValue> {
        to_plain(&solution)
    }
}

/// A clue among some knobs.
#[derive(Serialize, Tsify)]
pub struct HiddenClue {
    key: String,
    cell: (i32, i32),
    distance: u8,
    state: ClueState,
    /// The cells of the floor that are at its distance, and those that are nearer. Cells that show a clue are left out.
    ring: Vec<(i32, i32)>,
    cleared: Vec<(i32, i32)>,
}

#[wasm_bindgen(js_name = hiddenClues)]
pub fn clues(
    puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "[number, number][]")] knobs: JsValue,
) -> JsResult<Vec<Ts<HiddenClue>>> {
    let puzzle = Puzzle::read(&JsInput::new(puzzle))?.value;
    let knobs: Spots = from_plain::<Vec<Spot>>(knobs)?.into_iter().collect();
    let free_cells = puzzle.free_cells();
    let describe = |clue: &Clue| {
        to_typed(&HiddenClue {
            key: clue.key().symbol().into(),
            cell: clue.key().spot().cell(),
            distance: clue.distance(),
            state: clue.state(knobs),
            ring: (clue.ring() & free_cells).cells(),
            cleared: (clue.cleared() & free_cells).cells(),
        })
    };
    puzzle.clues().iter().map(describe).collect()
}
