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
use crate::error::Outcome;
use crate::given::{Given, pairs_of};
use crate::plain::plain;
use crate::search::AnySearch;

pub const KIND: &dyn Kind = &Adapter::<Puzzle>::NEW;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export interface Kinds {
    slime: { puzzle: FlatPuzzle; answer: FlatCells; solution: FlatSolution };
}";

impl Exported for Puzzle {
    fn solution_to_js(solution: Solution, notes: &[Note]) -> Outcome<JsValue> {
        let (cells, proven) = (FlatCells::new(&solution.cells), solution.proven());
        plain(&FlatSolution { cells, lower_bound: solution.lower_bound, proven, notes: notes.to_vec() })
    }

    /// On the page a blank `n` means all of the food, but no more than the field `most` if that has a number.
    fn read_document(fields: &Given) -> Result<Read<Self>, InputError> {
        let text = |name| match fields.property(name).as_ref().map(Value::look) {
            Some(Look::Text(text)) => text.trim().to_owned(),
            _ => String::new(),
        };
        if !text("n").is_empty() {
            return Self::read(fields);
        }
        let mut read = Self::read(&fields.with("n", 0.into()))?;
        read.value.want_at_most(text("most").parse().unwrap_or(usize::MAX));
        Ok(read)
    }

    fn to_js(&self) -> Outcome<JsValue> {
        plain(&FlatPuzzle { food: FlatCells::new(self.food()), n: self.n() })
    }

    fn answer_to_js(cells: &Vec<Cell>) -> Outcome<JsValue> {
        plain(&FlatCells::new(cells))
    }

    fn answer_from_js(&self, cells: JsValue) -> Outcome<Vec<Cell>> {
        Ok(self.read_answer(&Given::new(cells))?.value)
    }

    fn search(&self, notes: &[Note]) -> Outcome<Box<dyn AnySearch>> {
        let search = slime::Search::new(self.clone())?;
        Ok(Box::new(Search { search, notes: notes.to_vec(), floor: 0, given: None }))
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
    floor: usize,
    /// The size of the solution that was just given, and whether it is proven.
    given: Option<(usize, bool)>,
}

impl AnySearch for Search {
    fn solution(&mut self) -> Outcome<JsValue> {
        let solution = Solution { lower_bound: self.floor(), ..self.search.solution() };
        self.given = Some((solution.cells.len(), solution.proven()));
        Puzzle::solution_to_js(solution, &self.notes)
    }

    fn advance(&mut self, spent: f32) -> bool {
        self.given = None;
        self.search.size() > self.floor && self.search.advance(spent)
    }

    fn fixed_share(&self) -> f32 {
        self.search.fixed_share()
    }

    fn size(&self) -> usize {
        self.given.map_or_else(|| self.search.size(), |(size, _)| size)
    }

    fn floor(&self) -> usize {
        self.floor.max(self.search.lower_bound())
    }

    fn raise_floor(&mut self, floor: usize) {
        self.floor = floor;
    }

    fn is_final(&self) -> bool {
        self.given.is_some_and(|(_, is_proven)| is_proven)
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
