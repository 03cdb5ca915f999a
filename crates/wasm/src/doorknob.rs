use fairway_core::doorknob::{self, Outcomes, Puzzle, Solution};
use fairway_core::{Read, Verdict, link};
use fairway_draw::DoorknobBoard;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::board::Board;
use crate::boundary::{Given, Outcome, Reading, noted, plain};

/// A doorknob puzzle that has been read.
#[wasm_bindgen]
pub struct Doorknob(Read<Puzzle>);

#[wasm_bindgen]
impl Doorknob {
    #[wasm_bindgen(constructor)]
    pub fn new(keys: &Given, house: &Given) -> Outcome<Self> {
        Ok(Self(doorknob::read(keys.hold().source(), house.hold().source())?))
    }

    pub fn cases(seed: u32, count: usize) -> Vec<Ts<Puzzle>> {
        doorknob::cases(seed.into()).take(count).map(|puzzle| plain(&puzzle)).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "Reading<DoorknobPuzzle>")]
    pub fn read(&self) -> JsValue {
        plain(&Reading { value: &self.0.value, notes: self.0.notes.clone() }).into()
    }

    #[wasm_bindgen(js_name = readAnswer, unchecked_return_type = "Reading<string[]>")]
    pub fn read_answer(&self, answer: &Given) -> Outcome<JsValue> {
        let Read { value, notes } = doorknob::read_answer(answer.hold().source())?;
        Ok(plain(&Reading { value, notes }).into())
    }

    pub fn solve(&self) -> Ts<Solution> {
        let mut solution = doorknob::solve(&self.0.value);
        solution.notes = [self.0.notes.clone(), solution.notes].concat();
        plain(&solution)
    }

    pub fn outcomes(&self, limit: usize) -> Ts<Outcomes> {
        plain(&Outcomes { notes: self.0.notes.clone(), ..doorknob::outcomes(&self.0.value, limit) })
    }

    pub fn check(&self, answer: &Given) -> Outcome<Ts<Verdict>> {
        let answer = doorknob::read_answer(answer.hold().source())?;
        Ok(noted(doorknob::check(&self.0.value, &answer.value), [self.0.notes.clone(), answer.notes]))
    }

    pub fn board(&self, answer: Option<Given>) -> Outcome<Board> {
        Ok(Board::new(DoorknobBoard::new(self.0.value.clone(), optional(answer)?)))
    }

    pub fn link(&self, answer: Option<Given>) -> Outcome<String> {
        Ok(link::encode(&link::Shared::Doorknob(self.0.value.clone(), optional(answer)?)))
    }
}

fn optional(answer: Option<Given>) -> Outcome<Option<doorknob::House>> {
    answer.map(|answer| Ok(doorknob::read_answer(answer.hold().source())?.value)).transpose()
}
