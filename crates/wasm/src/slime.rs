use fairway_core::slime::{self, Puzzle};
use fairway_core::{Note, Read, Verdict};
use fairway_draw::SlimeBoard;
use js_sys::Int32Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::Board;
use crate::boundary::{Given, Outcome, Reading, flatten, noted, plain, unflatten};

/// Cells as `x0, y0, x1, y1…`.
#[derive(Serialize, Tsify)]
#[tsify(type = "Int32Array")]
pub struct FlatCells(#[serde(with = "serde_wasm_bindgen::preserve")] Int32Array);

impl FlatCells {
    fn new(cells: &[slime::Cell]) -> Self {
        Self(flatten(cells).as_slice().into())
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

impl FlatSolution {
    pub fn new(solution: &slime::Solution, notes: Vec<Note>) -> Ts<Self> {
        let (lower_bound, proven) = (solution.lower_bound, solution.proven());
        plain(&Self { cells: FlatCells::new(&solution.cells), lower_bound, proven, notes })
    }
}

/// A slime puzzle that has been read.
#[wasm_bindgen]
pub struct Slime(Read<Puzzle>);

#[wasm_bindgen]
impl Slime {
    #[wasm_bindgen(constructor)]
    pub fn new(food: &Given, n: &Given) -> Outcome<Self> {
        Ok(Self(slime::read(food.hold().cells(), n.hold().source())?))
    }

    #[wasm_bindgen(js_name = wantAll)]
    pub fn want_all(&mut self) {
        self.0.value.want_all();
    }

    pub fn cases(seed: u32, count: usize) -> Vec<Ts<Puzzle>> {
        slime::cases(seed.into()).take(count).map(|puzzle| plain(&puzzle)).collect()
    }

    /// Cells in the challenge's notation.
    pub fn print(cells: &[i32]) -> String {
        slime::print(&unflatten(cells))
    }

    /// Draws networks that need no more reading.
    pub fn board(food: &[i32], shown: &[i32], ours: &[i32]) -> Board {
        Board::new(SlimeBoard::new(&unflatten(food), &unflatten(shown), &unflatten(ours)))
    }

    #[wasm_bindgen(unchecked_return_type = "Reading<FlatPuzzle>")]
    pub fn read(&self) -> JsValue {
        let value = FlatPuzzle { food: FlatCells::new(self.0.value.food()), n: self.0.value.n() };
        plain(&Reading { value, notes: self.0.notes.clone() }).into()
    }

    #[wasm_bindgen(js_name = readAnswer, unchecked_return_type = "Reading<FlatCells>")]
    pub fn read_answer(&self, answer: &Given) -> Outcome<JsValue> {
        let Read { value, notes } = slime::read_answer(&self.0.value, answer.hold().cells())?;
        Ok(plain(&Reading { value: FlatCells::new(&value), notes }).into())
    }

    pub fn solve(&self) -> Outcome<Ts<FlatSolution>> {
        Ok(FlatSolution::new(&slime::solve(&self.0.value)?, self.0.notes.clone()))
    }

    pub fn check(&self, answer: &Given) -> Outcome<Ts<Verdict>> {
        let answer = slime::read_answer(&self.0.value, answer.hold().cells())?;
        Ok(noted(slime::check(&self.0.value, &answer.value), [self.0.notes.clone(), answer.notes]))
    }
}
