//! Which way a list of calls runs.

use crate::bingo::Call;
use crate::message::Problem;
use crate::text::{Refusal, excerpt};

/// A message shows this many calls of each reading.
const MAX_SHOWN: usize = 4;

/// Whether some turns count down. If they run neither down nor up, the error is the index of the first turn
/// that is lower than the one before it.
pub fn counts_down(turns: &[i64]) -> Result<bool, usize> {
    match turns.windows(2).position(|pair| pair[1] < pair[0]) {
        None => Ok(false),
        Some(_) if turns.is_sorted_by(|turn, next| turn > next) => Ok(true),
        Some(at) => Err(at + 1),
    }
}

/// The refusal of calls that may run either way.
pub fn ambiguous_order<'a>(
    at: &'a str,
    numbers: impl DoubleEndedIterator<Item = i64> + Clone,
) -> Refusal<'a> {
    let one = preview(&mut numbers.clone());
    let other = preview(&mut numbers.rev());
    Refusal { problem: Problem::AmbiguousOrder { text: excerpt(at), one, other }, at }
}

/// The start of one reading, for a message.
pub fn preview(numbers: &mut dyn Iterator<Item = i64>) -> String {
    let name = |number| Call::new(number).map_or(number.to_string(), |call| call.to_string());
    let first: Vec<String> = numbers.take(MAX_SHOWN).map(name).collect();
    let ellipsis = if numbers.next().is_some() { " …" } else { "" };
    format!("{}{ellipsis}", first.join(" "))
}
