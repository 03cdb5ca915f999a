//! The slime in JavaScript. Its cells cross as flat arrays, and its search goes on after the first network.

use fairway_core::puzzle::Puzzle as _;
use fairway_core::slime::{self, Cell, Comparison, Puzzle, Solution};
use fairway_core::value::{Look, Value};
use fairway_core::{InputError, Note, Read};
use js_sys::Int32Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::adapter::{Adapter, Exported, Kind};
use crate::convert::to_plain;
use crate::error::JsResult;
use crate::input::{JsInput, pairs_of};
use crate::search::AnySearch;

pub const KIND: &dyn Kind = &Adapter::<Puzzle>::NEW;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export interface Kinds {
    slime: { puzzle: FlatPuzzle; answer: FlatCells; solution: FlatSolution };
}";

impl Exported for Puzzle {
    fn solution_to_js(solution: Solution, notes: &[Note]) -> JsResult<JsValue> {
        let cells = FlatCells::new(&solution.cells);
        let proven = solution.proven();
        to_plain(&FlatSolution { cells, lower_bound: solution.lower_bound, proven, notes: notes.to_vec() })
    }

    /// On the page a blank `n` means all of the food, but no more than the field `most` if that has a number.
    fn read_document(fields: &JsInput) -> Result<Read<Self>, InputError> {
        let text = |name| match fields.property(name).as_ref().map(Value::look) {
            Some(Look::Text(text)) => text.trim().to_owned(),
            _ => String::new(),
        };
        if !text("n").is_empty() {
            return Self::read(fields);
        }
        let mut read = Self::read(&fields.with_property("n", 0.into()))?;
        read.value.want_at_most(text("most").parse().unwrap_or(usize::MAX));
        Ok(read)
    }

    fn to_js(&self) -> JsResult<JsValue> {
        to_plain(&FlatPuzzle { food: FlatCells::new(self.food()), n: self.n() })
    }

    fn answer_to_js(cells: &Vec<Cell>) -> JsResult<JsValue> {
        to_plain(&FlatCells::new(cells))
    }

    fn answer_from_js(&self, cells: JsValue) -> JsResult<Vec<Cell>> {
        Ok(self.read_answer(&JsInput::new(cells))?.value)
    }

    fn search(&self, notes: &[Note]) -> JsResult<Box<dyn AnySearch>> {
        let search = slime::Search::new(self.clone())?;
        Ok(Box::new(Search { search, notes: notes.to_vec(), earlier_bound: 0, last_solution: None }))
    }
}

/// Cells as `x0, y0, x1, y1…`.
#[derive(Serialize, Tsify)]
#[tsify(type = "Int32Array")]
pub struct FlatCells(#[serde(with = "serde_wasm_bindgen::preserve")] Int32Array);

impl FlatCells {
    fn new(cells: &[Cell]) -> Self {
        let flat: Vec<i32> = cells.iter().flat_map(|cell| [cell.x, cell.y]).collect();
        Self(flat.as_slice().into())
    }
}

#[derive(Serialize, Tsify)]
pub struct FlatPuzzle {
    food: FlatCells,
    n: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FlatSolution {
    cells: FlatCells,
    /// No network has fewer cells than this.
    lower_bound: usize,
    /// Whether `lowerBound` is the number of cells.
    proven: bool,
    notes: Vec<Note>,
}

struct Search {
    search: slime::Search,
    notes: Vec<Note>,
    /// The lower bound from an earlier search.
    earlier_bound: usize,
    /// What `solution` last returned, unless the search has advanced since.
    last_solution: Option<Summary>,
}

#[derive(Clone, Copy)]
struct Summary {
    size: usize,
    is_proven: bool,
}

impl AnySearch for Search {
    fn solution(&mut self) -> JsResult<JsValue> {
        let solution = Solution { lower_bound: self.lower_bound(), ..self.search.solution() };
        self.last_solution = Some(Summary { size: solution.cells.len(), is_proven: solution.proven() });
        Puzzle::solution_to_js(solution, &self.notes)
    }

    fn advance(&mut self, spent: f32) -> bool {
        self.last_solution = None;
        self.search.size() > self.earlier_bound && self.search.advance(spent)
    }

    fn fixed_share(&self) -> f32 {
        self.search.fixed_share()
    }

    fn size(&self) -> usize {
        self.last_solution.map_or_else(|| self.search.size(), |solution| solution.size)
    }

    fn lower_bound(&self) -> usize {
        self.earlier_bound.max(self.search.lower_bound())
    }

    fn raise_lower_bound(&mut self, lower_bound: usize) {
        self.earlier_bound = lower_bound;
    }

    fn is_final(&self) -> bool {
        self.last_solution.is_some_and(|solution| solution.is_proven)
    }
}

/// Cells in the challenge's notation.
#[wasm_bindgen(js_name = slimePrint)]
pub fn print(cells: &[i32]) -> String {
    slime::print(&cells_of(cells))
}

/// The cells of the spanning tree of the foods that a network holds.
#[wasm_bindgen(js_name = slimeTreeCells)]
pub fn tree_cells(food: &[i32], cells: &[i32]) -> usize {
    Comparison::count_tree_cells(&cells_of(food), &cells_of(cells))
}

fn cells_of(flat: &[i32]) -> Vec<Cell> {
    pairs_of(flat).into_iter().map(Cell::from).collect()
}
