//! The one adapter from the core's trait to JavaScript.
//!
//! wasm-bindgen cannot export generics, so [`Adapter`] and [`Read`] erase a puzzle's type behind [`Kind`] and
//! [`AnyPuzzle`], and `puzzle.rs` exports those.

use std::marker::PhantomData;
use std::time::Duration;

use fairway_core::link::{self, Code};
use fairway_core::run::{self, Run};
use fairway_core::shrink::{Budget, Shrinker};
use fairway_core::{Fault, Field, Hint, InputError, Level, Note, Read, Verdict};
use fairway_draw::{Board, Drawn};
use js_sys::{Array, Object};
use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::convert::{RawJs, from_plain, to_plain};
use crate::error::{JsResult, Thrown};
use crate::input::JsInput;
use crate::search::{AnySearch, Finished};
use crate::shrinker::AnyShrinker;

/// What JavaScript needs of a puzzle besides the core's verbs. The defaults suit one that is small and quick.
pub trait Exported: Drawn + 'static {
    /// The solution, with the `notes` from reading its puzzle ahead of its own.
    fn solution_to_js(solution: Self::Solution, notes: &[Note]) -> JsResult<JsValue>;

    /// Reads the text of the page's fields.
    fn read_document(fields: &JsInput) -> Result<Read<Self>, InputError> {
        Self::read(fields)
    }

    fn to_js(&self) -> JsResult<JsValue> {
        to_plain(self)
    }

    fn answer_to_js(answer: &Self::Answer) -> JsResult<JsValue> {
        to_plain(answer)
    }

    /// Takes back what [`answer_to_js`](Self::answer_to_js) gave. By default no other form of answer is accepted.
    fn answer_from_js(&self, answer: JsValue) -> JsResult<Self::Answer> {
        from_plain(answer)
    }

    /// Starts solving. A puzzle that is solved at once has nothing left to search for.
    fn search(&self, notes: &[Note]) -> JsResult<Box<dyn AnySearch>> {
        Ok(Box::new(Finished(Self::solution_to_js(self.solve()?, notes)?)))
    }
}

/// A kind of puzzle, with its type erased.
pub trait Kind {
    fn name(&self) -> &'static str;
    fn read(&self, fields: &JsInput, is_document: bool) -> JsResult<Box<dyn AnyPuzzle>>;
    fn cases(&self, seed: u32, count: usize) -> JsResult<Array>;
    fn cases_v1(&self, seed: u32, count: usize) -> JsResult<Array>;
    /// The hole's puzzle, and its par.
    fn hole(&self, seed: u32, level: Level) -> JsResult<(JsValue, usize)>;
    fn parse(&self, notation: &str) -> JsResult<JsValue>;
    /// `{ kind, puzzle, answer }`, if the code holds a puzzle of this kind.
    fn open(&self, code: &Code) -> JsResult<Option<JsValue>>;
}

pub struct Adapter<P>(PhantomData<P>);

impl<P> Adapter<P> {
    pub const NEW: Self = Self(PhantomData);
}

impl<P: Exported> Kind for Adapter<P> {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn read(&self, fields: &JsInput, is_document: bool) -> JsResult<Box<dyn AnyPuzzle>> {
        let read = if is_document {
            P::read_document(fields).map_err(drop_place_in_control)
        } else {
            P::read(fields)
        };
        Ok(Box::new(read?))
    }

    fn cases(&self, seed: u32, count: usize) -> JsResult<Array> {
        list_to_js(P::cases(seed.into()).take(count))
    }

    fn cases_v1(&self, seed: u32, count: usize) -> JsResult<Array> {
        list_to_js(P::cases_v1(seed.into()).take(count))
    }

    fn hole(&self, seed: u32, level: Level) -> JsResult<(JsValue, usize)> {
        let hole = P::hole(seed, level);
        Ok((hole.puzzle.to_js()?, hole.par))
    }

    fn parse(&self, notation: &str) -> JsResult<JsValue> {
        // `FromStr` would link a second copy of every reader, for its own type of value.
        let mut fields = JsInput::Object(Object::new());
        for (field, text) in P::split_notation(notation) {
            fields = fields.with_property(field.name(), text.into());
        }
        P::read(&fields)?.value.to_js()
    }

    fn open(&self, code: &Code) -> JsResult<Option<JsValue>> {
        let Some((puzzle, answer)) = code.open::<P>()? else { return Ok(None) };
        let answer = answer.as_ref().map(P::answer_to_js).transpose()?.map(RawJs);
        to_plain(&OpenedLink { kind: P::NAME, puzzle: RawJs(puzzle.to_js()?), answer }).map(Some)
    }
}

/// A puzzle that has been read. `puzzle.rs` documents these verbs.
pub trait AnyPuzzle {
    fn reading(&self) -> JsResult<JsValue>;
    fn print(&self) -> Vec<(&'static str, String)>;
    fn notation(&self) -> String;
    fn lines(&self) -> String;
    fn keeps_promises(&self) -> bool;
    fn simpler(&self) -> JsResult<Array>;
    fn shrinker(&self, budget: Budget) -> Box<dyn AnyShrinker>;
    fn solve(&self) -> JsResult<JsValue>;
    fn search(&self) -> JsResult<Box<dyn AnySearch>>;
    fn blank_answer(&self) -> JsResult<JsValue>;
    fn read_answer(&self, answer: &JsInput) -> JsResult<JsValue>;
    fn print_answer(&self, answer: JsValue) -> JsResult<String>;
    fn check(&self, answer: &JsInput) -> JsResult<JsValue>;
    fn judge_run(&self, run: &Run, line: usize, column: usize) -> JsResult<JsValue>;
    fn board(&self, answer: JsValue, ours: JsValue) -> JsResult<Box<dyn Board>>;
    fn link(&self, answer: JsValue) -> JsResult<String>;
    fn par(&self) -> Option<usize>;
    fn completed(&self, answer: JsValue) -> JsResult<JsValue>;
    fn hint(&self, answer: JsValue, ours: JsValue) -> JsResult<Option<Hint>>;
}

impl<P: Exported> AnyPuzzle for Read<P> {
    fn reading(&self) -> JsResult<JsValue> {
        to_plain(&Reading { puzzle: RawJs(self.value.to_js()?), notes: &self.notes })
    }

    fn print(&self) -> Vec<(&'static str, String)> {
        self.value.print().into_iter().map(|(field, text)| (field.name(), text)).collect()
    }

    fn notation(&self) -> String {
        self.value.to_string()
    }

    fn lines(&self) -> String {
        self.value.to_lines()
    }

    fn keeps_promises(&self) -> bool {
        self.value.keeps_promises()
    }

    fn simpler(&self) -> JsResult<Array> {
        list_to_js(self.value.simpler())
    }

    fn shrinker(&self, budget: Budget) -> Box<dyn AnyShrinker> {
        Box::new(Shrinker::new(&self.value, budget))
    }

    fn solve(&self) -> JsResult<JsValue> {
        P::solution_to_js(self.value.solve()?, &self.notes)
    }

    fn search(&self) -> JsResult<Box<dyn AnySearch>> {
        self.value.search(&self.notes)
    }

    fn blank_answer(&self) -> JsResult<JsValue> {
        P::answer_to_js(&self.value.blank_answer())
    }

    fn read_answer(&self, answer: &JsInput) -> JsResult<JsValue> {
        P::answer_to_js(&self.value.read_answer(answer)?.value)
    }

    fn print_answer(&self, answer: JsValue) -> JsResult<String> {
        Ok(self.value.print_answer(&self.value.answer_from_js(answer)?))
    }

    fn check(&self, answer: &JsInput) -> JsResult<JsValue> {
        let answer = self.value.read_answer(answer)?;
        let faults = self.value.check(&answer.value);
        to_plain(&Verdict { ok: faults.is_empty(), faults, notes: [&self.notes[..], &answer.notes].concat() })
    }

    fn judge_run(&self, run: &Run, line: usize, column: usize) -> JsResult<JsValue> {
        let run::Judged { verdict, answer, faults, refusal, is_of_value } = run.judge(&self.value);
        let answer = answer.map_or(Ok(JsValue::UNDEFINED), |read| P::answer_to_js(&read.value))?;
        let refusal = refusal.map_or(JsValue::UNDEFINED, |error| {
            let place = error.place.map(|place| place.within(line, column));
            Thrown::from(InputError { place, ..error }).into()
        });
        to_plain(&Judged { verdict, answer: RawJs(answer), faults, refusal: RawJs(refusal), is_of_value })
    }

    fn board(&self, answer: JsValue, ours: JsValue) -> JsResult<Box<dyn Board>> {
        let answer = optional_answer(&self.value, answer)?;
        let ours = optional_answer(&self.value, ours)?;
        Ok(self.value.board(answer.as_ref(), ours.as_ref())?)
    }

    fn link(&self, answer: JsValue) -> JsResult<String> {
        let answer = optional_answer(&self.value, answer)?;
        Ok(link::code_of(&self.value, answer.as_ref())?)
    }

    fn par(&self) -> Option<usize> {
        self.value.par()
    }

    fn completed(&self, answer: JsValue) -> JsResult<JsValue> {
        let completed = self.value.completed(&self.value.answer_from_js(answer)?);
        completed.as_ref().map_or(Ok(JsValue::UNDEFINED), P::answer_to_js)
    }

    fn hint(&self, answer: JsValue, ours: JsValue) -> JsResult<Option<Hint>> {
        let answer = self.value.answer_from_js(answer)?;
        let ours = optional_answer(&self.value, ours)?;
        Ok(self.value.hint(&answer, ours.as_ref())?)
    }
}

// These call the core's methods of the same names, which Rust prefers to those of a trait.
impl<P: Exported> AnyShrinker for Shrinker<P> {
    fn next_to_try(&mut self, elapsed: Duration) -> JsResult<JsValue> {
        self.next_to_try(elapsed).map_or(Ok(JsValue::UNDEFINED), |puzzle| puzzle.to_js())
    }

    fn note_failure(&mut self) {
        self.note_failure();
    }
}

fn list_to_js<P: Exported>(puzzles: impl IntoIterator<Item = P>) -> JsResult<Array> {
    puzzles.into_iter().map(|puzzle| puzzle.to_js()).collect()
}

fn optional_answer<P: Exported>(puzzle: &P, answer: JsValue) -> JsResult<Option<P::Answer>> {
    (!answer.is_undefined()).then(|| puzzle.answer_from_js(answer)).transpose()
}

#[derive(Serialize)]
struct Reading<'a> {
    puzzle: RawJs,
    notes: &'a [Note],
}

/// The core's `Judged`, with its answer and its error as JavaScript takes them.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Judged {
    verdict: run::Verdict,
    answer: RawJs,
    faults: Vec<Fault>,
    refusal: RawJs,
    is_of_value: bool,
}

#[derive(Serialize)]
struct OpenedLink {
    kind: &'static str,
    puzzle: RawJs,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<RawJs>,
}

/// The page shows N and the pattern as controls, which have no lines or columns, so their errors have no place.
fn drop_place_in_control(error: InputError) -> InputError {
    let is_text = !matches!(error.field, Field::N | Field::Pattern);
    InputError { place: error.place.filter(|_| is_text), ..error }
}
