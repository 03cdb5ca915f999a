use fairway_core::bingo::{self, Card};
use fairway_core::doorknob::{self, House};
use fairway_core::link::{self, Shared};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{Outcome, plain};
use crate::slime::{FlatCells, FlatPuzzle};

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum FlatLink {
    Doorknob {
        #[tsify(type = "DoorknobPuzzle")]
        puzzle: doorknob::Puzzle,
        #[tsify(type = "string[] | null")]
        answer: Option<House>,
    },
    Bingo {
        #[tsify(type = "BingoPuzzle")]
        puzzle: bingo::Puzzle,
        #[tsify(type = "number[][] | null")]
        answer: Option<Card>,
    },
    Slime {
        puzzle: FlatPuzzle,
        #[tsify(type = "FlatCells | null")]
        answer: Option<FlatCells>,
    },
}

#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(code_or_url: &str) -> Outcome<Ts<FlatLink>> {
    Ok(plain(&match link::decode(code_or_url)? {
        Shared::Doorknob(puzzle, answer) => FlatLink::Doorknob { puzzle, answer },
        Shared::Bingo(puzzle, answer) => FlatLink::Bingo { puzzle, answer },
        Shared::Slime(puzzle, answer) => FlatLink::Slime {
            puzzle: FlatPuzzle::new(&puzzle),
            answer: answer.as_deref().map(FlatCells::new),
        },
    }))
}
