use fairway_core::slime::{self, Puzzle};
use fairway_core::{Note, Read, Verdict, link};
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
    pub fn new(cells: &[slime::Cell]) -> Self {
        Self(flatten(cells).as_slice().into())
    }
}

#[derive(Serialize, Tsify)]
pub struct FlatPuzzle {
    food: FlatCells,
    n: usize,
}

impl FlatPuzzle {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { food: FlatCells::new(puzzle.food()), n: puzzle.n() }
    }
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

#[wasm_bindgen]
pub struct Search {
    search: slime::Search,
    notes: Vec<Note>,
}

#[wasm_bindgen]
impl Search {
    /// Does a little more, and says whether to go on. `spent` is the share of the allowance that is gone.
    pub fn advance(&mut self, spent: f32) -> bool {
        self.search.advance(spent)
    }

    /// The share of the fixed amount of work that is done.
    #[wasm_bindgen(js_name = fixedShare)]
    pub fn fixed_share(&self) -> f32 {
        self.search.fixed_share()
    }

    /// The best network so far has at most this many cells.
    pub fn size(&self) -> usize {
        self.search.size()
    }

    pub fn solution(&self) -> Ts<FlatSolution> {
        let solution = self.search.solution();
        let (lower_bound, proven) = (solution.lower_bound, solution.proven());
        plain(&FlatSolution {
            cells: FlatCells::new(&solution.cells),
            lower_bound,
            proven,
            notes: self.notes.clone(),
        })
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
        let value = FlatPuzzle::new(&self.0.value);
        plain(&Reading { value, notes: self.0.notes.clone() }).into()
    }

    #[wasm_bindgen(js_name = readAnswer, unchecked_return_type = "Reading<FlatCells>")]
    pub fn read_answer(&self, answer: &Given) -> Outcome<JsValue> {
        let Read { value, notes } = slime::read_answer(&self.0.value, answer.hold().cells())?;
        Ok(plain(&Reading { value: FlatCells::new(&value), notes }).into())
    }

    /// The first network.
    pub fn solve(&self) -> Outcome<Ts<FlatSolution>> {
        Ok(self.search()?.solution())
    }

    pub fn search(&self) -> Outcome<Search> {
        Ok(Search { search: slime::Search::new(self.0.value.clone())?, notes: self.0.notes.clone() })
    }

    pub fn link(&self, answer: Option<Given>) -> Outcome<String> {
        let answer =
            answer.map(|answer| slime::read_answer(&self.0.value, answer.hold().cells())).transpose()?;
        Ok(link::encode(&link::Shared::Slime(self.0.value.clone(), answer.map(|answer| answer.value))))
    }

    pub fn check(&self, answer: &Given) -> Outcome<Ts<Verdict>> {
        let answer = slime::read_answer(&self.0.value, answer.hold().cells())?;
        Ok(noted(slime::check(&self.0.value, &answer.value), [self.0.notes.clone(), answer.notes]))
    }
}
