//! Takes calls from a list of plain values: numbers, texts, `[letter, number]` and `{ letter, number }`.

use super::calls::{entries, has_lettered_call};
use super::column_of;
use super::names::TURN_NAMES;
use super::order::{counts_down, preview};
use super::turns::in_order;
use crate::bingo::{Call, Calls, LETTERS};
use crate::message::{Problem, Remark};
use crate::text::counting::start_of_count;
use crate::text::{Remarks, tidy};
use crate::value::{Look, Next, Refused, Value, property_in_any_case, show, walk};

pub fn take<V: Value>(value: &V, remarks: &mut Remarks) -> Result<Calls, Refused> {
    let turns = turns_of(value);
    let mut collector = Collector { calls: Calls::default(), letter: None, remarks };
    walk(value, |item, look| match look {
        Look::List { length: 0, .. } => Err(Problem::EmptyCell {}),
        Look::List { .. } if turns.is_some() => collector.add(&item.item(1)),
        Look::List { .. } => Ok(Next::Enter),
        Look::Object => collector.add_object(item),
        _ => collector.add_look(item, look),
    })?;
    if let Some(column) = collector.letter {
        return Err(lone_letter(column).into());
    }
    let calls = collector.calls;
    let Some(turns) = turns else { return Ok(calls) };
    // `[[9, "I16"], [4, "N33"]]` may as well be four calls.
    let are_consecutive = turns.len() > 1 && start_of_count(turns.iter().copied().map(Some)).is_some();
    if !are_consecutive && value.item(0).look() != Look::Object {
        let numbers = || calls.iter().map(|call| i64::from(call.number()));
        let one = preview(&mut turns.iter().zip(numbers()).flat_map(|(&turn, call)| [turn, call]));
        let problem =
            Problem::AmbiguousTurns { text: turns[0].to_string(), one, other: preview(&mut numbers()) };
        return Err(Refused { problem, index: Some(0) });
    }
    let out_of_order = |at: usize| Refused {
        problem: Problem::TurnOutOfOrder { text: turns[at].to_string() },
        index: Some(at),
    };
    remarks.add(Remark::ListMarksSkipped {});
    if !counts_down(&turns).map_err(out_of_order)? {
        return Ok(calls);
    }
    remarks.add(Remark::ReadInReverse {});
    Ok(calls.iter().rev().copied().collect())
}

/// The turns of a list whose items are all `[turn, "B9"]`, or all objects that have a turn.
fn turns_of(list: &impl Value) -> Option<Vec<i64>> {
    let turn = |index: usize| {
        let item = list.item(index);
        let turn = match item.look() {
            Look::Object => TURN_NAMES
                .iter()
                .filter(|name| name.is_ascii())
                .find_map(|name| property_in_any_case(&item, name))?,
            Look::List { length: 2, .. } if is_lettered(&item.item(1)) => item.item(0),
            _ => return None,
        };
        match turn.look() {
            Look::Number(turn) => Some(turn as i64),
            Look::Text(turn) => turn.parse().ok(),
            _ => None,
        }
    };
    let Look::List { length, .. } = list.look() else { return None };
    if length == 0 || length > Call::COUNT.into() {
        return None;
    }
    (0..length).map(turn).collect()
}

fn is_lettered(value: &impl Value) -> bool {
    matches!(value.look(), Look::Text(call) if has_lettered_call(&call))
}

fn lone_letter(column: usize) -> Problem {
    Problem::NotACall { text: LETTERS[column].into() }
}

struct Collector<'r> {
    calls: Calls,
    /// The column of a letter that waits for its number.
    letter: Option<usize>,
    remarks: &'r mut Remarks,
}

impl Collector<'_> {
    fn add_object(&mut self, object: &impl Value) -> Result<Next, Problem> {
        let call = ["number", "call", "calls"].iter().find_map(|name| property_in_any_case(object, name));
        let call = call.ok_or_else(|| Problem::NotACall { text: show(object) })?;
        if let Some(letter) = property_in_any_case(object, "letter") {
            self.add(&letter)?;
        }
        self.add(&call)
    }

    fn add(&mut self, item: &impl Value) -> Result<Next, Problem> {
        self.add_look(item, item.look())
    }

    fn add_look(&mut self, item: &impl Value, look: Look) -> Result<Next, Problem> {
        match look {
            Look::Number(number) if number.fract() == 0.0 => self.push(number as i64, None, || show(item))?,
            Look::Number(number) if number.is_finite() => return Err(Problem::NotWhole { text: show(item) }),
            Look::Text(text) => self.add_text(tidy(&text).trim())?,
            _ => return Err(Problem::NotACall { text: show(item) }),
        }
        Ok(Next::Continue)
    }

    fn add_text(&mut self, text: &str) -> Result<(), Problem> {
        if let Some(column) = column_of(text) {
            if !text.is_ascii() {
                self.remarks.add(Remark::LookAlikeLetters {});
            }
            if let Some(waiting) = self.letter {
                return Err(lone_letter(waiting));
            }
            self.letter = Some(column);
            return Ok(());
        }
        for entry in in_order(entries(text, self.remarks)?, None, self.remarks)? {
            self.push(entry.number, entry.column, || entry.text.into())?;
        }
        Ok(())
    }

    fn push(&mut self, number: i64, column: Option<usize>, text: impl Fn() -> String) -> Result<(), Problem> {
        match (self.letter.take(), column) {
            (Some(waiting), Some(own)) if waiting != own => Err(lone_letter(waiting)),
            (Some(waiting), None) => {
                self.calls.add(number, Some(waiting), || LETTERS[waiting].to_owned() + &text())
            }
            _ => self.calls.add(number, column, text),
        }
    }
}
