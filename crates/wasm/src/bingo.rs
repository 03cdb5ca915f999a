use fairway_core::bingo::{self, Call, Puzzle, Solution};
use fairway_core::{Note, Read, Verdict, link};
use fairway_draw::BingoBoard;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::Board;
use crate::boundary::{Given, Held, Outcome, Reading, noted, plain};

#[derive(Serialize, Tsify)]
pub struct Odds {
    /// The chance that one random card wins on the same call as ours; 0 if none can win.
    tie: f64,
    notes: Vec<Note>,
}

/// A bingo puzzle that has been read.
#[wasm_bindgen]
pub struct Bingo(Read<Puzzle>);

#[wasm_bindgen]
impl Bingo {
    #[wasm_bindgen(constructor)]
    pub fn new(calls: &Given, pattern: Option<Given>) -> Outcome<Self> {
        let pattern = pattern.as_ref().map(Given::hold);
        Ok(Self(bingo::read(calls.hold().source(), pattern.as_ref().map(Held::source))?))
    }

    pub fn cases(seed: u32, count: usize) -> Vec<Ts<Puzzle>> {
        bingo::cases(seed.into()).take(count).map(|puzzle| plain(&puzzle)).collect()
    }

    /// Every call as it is written, from `B1` to `O75`.
    #[wasm_bindgen(js_name = callNames)]
    pub fn call_names() -> Vec<String> {
        Call::all().map(|call| call.to_string()).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "Reading<BingoPuzzle>")]
    pub fn read(&self) -> JsValue {
        plain(&Reading { value: &self.0.value, notes: self.0.notes.clone() }).into()
    }

    #[wasm_bindgen(js_name = readAnswer, unchecked_return_type = "Reading<number[][]>")]
    pub fn read_answer(&self, answer: &Given) -> Outcome<JsValue> {
        let Read { value, notes } = bingo::read_answer(answer.hold().source())?;
        Ok(plain(&Reading { value, notes }).into())
    }

    pub fn solve(&self) -> Ts<Solution> {
        let mut solution = bingo::solve(&self.0.value);
        solution.notes = [self.0.notes.clone(), solution.notes].concat();
        plain(&solution)
    }

    pub fn odds(&self) -> Ts<Odds> {
        plain(&Odds { tie: bingo::tie_chance(&self.0.value), notes: self.0.notes.clone() })
    }

    pub fn check(&self, answer: &Given) -> Outcome<Ts<Verdict>> {
        let answer = bingo::read_answer(answer.hold().source())?;
        Ok(noted(bingo::check(&self.0.value, &answer.value), [self.0.notes.clone(), answer.notes]))
    }

    pub fn board(&self, answer: Option<Given>) -> Outcome<Board> {
        Ok(Board::new(BingoBoard::new(self.0.value.clone(), optional(answer)?)))
    }

    pub fn link(&self, answer: Option<Given>) -> Outcome<String> {
        Ok(link::encode(&link::Shared::Bingo(self.0.value.clone(), optional(answer)?)))
    }
}

fn optional(answer: Option<Given>) -> Outcome<Option<bingo::Card>> {
    answer.map(|answer| Ok(bingo::read_answer(answer.hold().source())?.value)).transpose()
}
