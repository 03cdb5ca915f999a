//! The exports for a puzzle of any kind. `www/src/engine/puzzle.ts` gives each kind its types.
//!
//! A parameter named `given` takes an answer in any form that a caller may write. Every other answer must be one that
//! these exports returned.

use std::time::Duration;

use fairway_core::link::Code;
use fairway_core::message::Problem;
use fairway_core::run::{Ending, Run};
use fairway_core::shrink::Budget;
use fairway_core::{Field, Hint, InputError};
use js_sys::Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::adapter::{AnyPuzzle, Kind};
use crate::board::Board;
use crate::convert::{from_plain, to_plain, to_typed};
use crate::error::JsResult;
use crate::input::JsInput;
use crate::kinds::KINDS;
use crate::search::Search;
use crate::shrinker::Shrinker;

/// A puzzle that has been read.
#[wasm_bindgen]
pub struct Puzzle(Box<dyn AnyPuzzle>);

#[wasm_bindgen]
impl Puzzle {
    /// Reads the fields that a caller passed or, if `is_document`, the text of the page's fields.
    #[wasm_bindgen(constructor)]
    pub fn new(kind: &str, fields: JsValue, is_document: bool) -> JsResult<Self> {
        kind_named(kind)?.read(&JsInput::new(fields), is_document).map(Self)
    }

    /// `{ puzzle, notes }`.
    pub fn reading(&self) -> JsResult<JsValue> {
        self.0.reading()
    }

    /// Each field's text, by its name.
    pub fn print(&self) -> JsResult<JsValue> {
        Ok(js_sys::Object::from_entries(&to_plain(&self.0.print())?)?.into())
    }

    /// The whole puzzle, as its challenge writes it.
    pub fn notation(&self) -> String {
        self.0.notation()
    }

    /// The whole puzzle, as a full program reads it.
    pub fn lines(&self) -> String {
        self.0.lines()
    }

    /// Whether the challenge could ask this puzzle.
    #[wasm_bindgen(js_name = keepsPromises)]
    pub fn keeps_promises(&self) -> bool {
        self.0.keeps_promises()
    }

    /// Strictly simpler puzzles, boldest first, in the form that `cases` gives.
    pub fn simpler(&self) -> JsResult<Array> {
        self.0.simpler()
    }

    /// Starts to shrink a puzzle on which a program fails.
    pub fn shrinker(&self, most_runs: usize, most_ms: u32) -> Shrinker {
        let budget = Budget { runs: most_runs, time: Duration::from_millis(most_ms.into()) };
        Shrinker::new(self.0.shrinker(budget))
    }

    /// The solution that a fixed amount of work finds.
    pub fn solve(&self) -> JsResult<JsValue> {
        self.0.solve()
    }

    pub fn search(&self) -> JsResult<Search> {
        self.0.search().map(Search::new)
    }

    #[wasm_bindgen(js_name = blankAnswer)]
    pub fn blank_answer(&self) -> JsResult<JsValue> {
        self.0.blank_answer()
    }

    #[wasm_bindgen(js_name = readAnswer)]
    pub fn read_answer(&self, given: JsValue) -> JsResult<JsValue> {
        self.0.read_answer(&required_answer(given)?)
    }

    #[wasm_bindgen(js_name = printAnswer)]
    pub fn print_answer(&self, answer: JsValue) -> JsResult<String> {
        self.0.print_answer(answer)
    }

    pub fn check(&self, given: JsValue) -> JsResult<JsValue> {
        self.0.check(&required_answer(given)?)
    }

    /// The verdict on a program's run, whose parts are those of the core's `Run`.
    #[wasm_bindgen(js_name = judgeRun)]
    pub fn judge_run(
        &self,
        ending: Ts<Ending>,
        printed: &str,
        value: Option<String>,
        allows_error: Option<bool>,
    ) -> JsResult<JsValue> {
        let ending = from_plain(ending)?;
        let allows_error = allows_error == Some(true);
        let run = Run { ending, printed, value: value.as_deref(), allows_error };
        let (line, column) = (1, 1);
        self.0.judge_run(&run, line, column)
    }

    /// The verdict on one output out of many, which starts at this line and column of their text.
    #[wasm_bindgen(js_name = judgeOutput)]
    pub fn judge_output(&self, printed: &str, line: usize, column: usize) -> JsResult<JsValue> {
        let run = Run { ending: Ending::Finished, printed, value: None, allows_error: false };
        self.0.judge_run(&run, line, column)
    }

    /// The board with `answer` on it, or else with ours. Either may be undefined.
    pub fn board(&self, answer: JsValue, ours: JsValue) -> JsResult<Board> {
        self.0.board(answer, ours).map(Board::new)
    }

    /// The link code, with the answer unless that is undefined.
    pub fn link(&self, answer: JsValue) -> JsResult<String> {
        self.0.link(answer)
    }

    /// The fewest moves that win from the blank answer. Undefined if nothing wins, or only a search can tell.
    pub fn par(&self) -> Option<usize> {
        self.0.par()
    }

    /// The answer with the rest filled in, if what the player has placed wins the game. Else undefined.
    pub fn completed(&self, answer: JsValue) -> JsResult<JsValue> {
        self.0.completed(answer)
    }

    /// The next move, or undefined if nothing is left to do. A puzzle that is too large for an exact hint is
    /// refused if `ours` is undefined.
    pub fn hint(&self, answer: JsValue, ours: JsValue) -> JsResult<Option<Ts<Hint>>> {
        self.0.hint(answer, ours)?.as_ref().map(to_typed).transpose()
    }
}

#[wasm_bindgen(js_name = kindNames, unchecked_return_type = "(keyof Kinds)[]")]
pub fn kind_names() -> Vec<String> {
    KINDS.iter().map(|kind| kind.name().into()).collect()
}

#[wasm_bindgen]
pub fn cases(kind: &str, seed: u32, count: usize) -> JsResult<Array> {
    kind_named(kind)?.cases(seed, count)
}

/// The first version of `cases`, for outputs that were saved against it.
#[wasm_bindgen(js_name = casesV1)]
pub fn cases_v1(kind: &str, seed: u32, count: usize) -> JsResult<Array> {
    kind_named(kind)?.cases_v1(seed, count)
}

/// The puzzle that a line in its challenge's notation holds, in the form that `cases` gives.
#[wasm_bindgen(js_name = parsePuzzle)]
pub fn parse_puzzle(kind: &str, text: &str) -> JsResult<JsValue> {
    kind_named(kind)?.parse(text)
}

/// `{ kind, puzzle, answer? }`.
#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(code_or_url: &str) -> JsResult<JsValue> {
    let code = Code::find(code_or_url)?;
    let opened = KINDS.iter().find_map(|kind| kind.open(&code).transpose());
    opened.unwrap_or_else(|| Err(Code::unknown_kind().into()))
}

/// What stands inside a text's code fence, or else all of it.
#[wasm_bindgen]
pub fn unfenced(text: &str) -> String {
    fairway_core::unfenced(text).into()
}

pub fn kind_named(name: &str) -> Result<&'static dyn Kind, InputError> {
    let unknown =
        || InputError::new(Field::Kind, Problem::WrongType { name: "kind".into(), text: name.into() });
    KINDS.iter().copied().find(|kind| kind.name() == name).ok_or_else(unknown)
}

fn required_answer(answer: JsValue) -> Result<JsInput, InputError> {
    if answer.is_undefined() {
        return Err(InputError::new(Field::Answer, Problem::Missing { name: "answer".into() }));
    }
    Ok(JsInput::new(answer))
}
