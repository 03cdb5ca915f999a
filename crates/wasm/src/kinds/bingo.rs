//! Bingo in JavaScript, with what the page's controls need to know of cards and patterns.

use fairway_core::Note;
use fairway_core::bingo::{self, Call, Card, LETTERS, Pattern, Puzzle, Shape, Solution, Square};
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
    bingo: { puzzle: BingoPuzzle; answer: number[][]; solution: BingoSolution };
}";

impl Exported for Puzzle {
    fn solution_to_js(solution: Solution, notes: &[Note]) -> JsResult<JsValue> {
        to_plain(&Solution { notes: [notes, &solution.notes].concat(), ..solution })
    }
}

#[derive(Serialize, Tsify)]
pub struct Odds {
    /// The chance that one random card wins on the same call as ours; 0 if none can win.
    tie: f64,
    notes: Vec<Note>,
}

#[wasm_bindgen(js_name = bingoOdds)]
pub fn odds(fields: JsValue) -> JsResult<Ts<Odds>> {
    let read = Puzzle::read(&JsInput::new(fields))?;
    to_typed(&Odds { tie: bingo::tie_chance(&read.value), notes: read.notes })
}

/// What is the same in every game.
#[derive(Serialize, Tsify)]
pub struct BingoFacts {
    #[tsify(type = "string[]")]
    letters: [&'static str; 5],
    #[tsify(type = "[number, number]")]
    centre: Square,
    calls: u8,
}

#[wasm_bindgen(js_name = bingoFacts)]
pub fn facts() -> JsResult<Ts<BingoFacts>> {
    to_typed(&BingoFacts { letters: LETTERS, centre: Card::CENTRE, calls: Call::COUNT })
}

/// The highest empty square of the column that a number belongs in.
#[wasm_bindgen(js_name = bingoFreeSquare, unchecked_return_type = "[number, number] | null")]
pub fn free_square(
    #[wasm_bindgen(unchecked_param_type = "number[][]")] card: JsValue,
    number: i32,
) -> JsResult<JsValue> {
    to_plain(&from_plain::<Card>(card)?.free_square_for(i64::from(number).try_into()?))
}

#[wasm_bindgen(js_name = bingoFilledIn, unchecked_return_type = "number[][]")]
pub fn filled_in(#[wasm_bindgen(unchecked_param_type = "number[][]")] card: JsValue) -> JsResult<JsValue> {
    to_plain(&from_plain::<Card>(card)?.filled_in())
}

#[derive(Serialize, Tsify)]
#[serde(tag = "is", rename_all = "lowercase")]
pub enum BingoLine {
    Row { row: usize },
    Column { letter: String },
    Diagonal,
}

/// The line that these squares make, if they make one.
#[wasm_bindgen(js_name = bingoLine)]
pub fn line(
    #[wasm_bindgen(unchecked_param_type = "[number, number][]")] squares: JsValue,
) -> JsResult<Option<Ts<BingoLine>>> {
    let squares: Vec<Square> = from_plain(squares)?;
    let is_line = Pattern::Line.shapes().contains(&Shape::of(|square| squares.contains(&square)));
    let line = match squares[..] {
        _ if !is_line => return Ok(None),
        [(row, _), (next, _), ..] if row == next => BingoLine::Row { row },
        [(_, column), (_, next), ..] if column == next => {
            BingoLine::Column { letter: LETTERS[column].into() }
        }
        _ => BingoLine::Diagonal,
    };
    to_typed(&line).map(Some)
}

/// A pattern as its editor shows it.
#[derive(Serialize, Tsify)]
pub struct BingoChoice {
    /// The pattern's name, or `painted`.
    name: String,
    /// For a painted one, whether each square is painted, by rows.
    #[tsify(type = "boolean[][] | null")]
    painting: Option<[[bool; 5]; 5]>,
}

/// Reads a pattern alone, whatever the calls hold, and even with nothing painted yet.
#[wasm_bindgen(js_name = bingoChoice)]
pub fn choice(text: &str) -> JsResult<Ts<BingoChoice>> {
    to_typed(&match Pattern::read_unfinished(text)? {
        Pattern::Painted(shape) => {
            let painting =
                std::array::from_fn(|row| std::array::from_fn(|column| shape.contains((row, column))));
            BingoChoice { name: "painted".into(), painting: Some(painting) }
        }
        named => BingoChoice { name: named.to_string(), painting: None },
    })
}

/// The text of the pattern that has these squares painted.
#[wasm_bindgen(js_name = bingoPainting)]
pub fn painting(#[wasm_bindgen(unchecked_param_type = "boolean[][]")] painting: JsValue) -> JsResult<String> {
    let painting = from_plain::<[[bool; 5]; 5]>(painting)?;
    Ok(Pattern::Painted(Shape::of(|(row, column)| painting[row][column])).to_string())
}
