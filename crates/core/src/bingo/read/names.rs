//! The words that label calls and turns, in a header, an object or a title.

use crate::text::is_one_of;

const CALL_NAMES: &[&str] = &["call", "called", "ball", "number", "num", "value"];
/// These may as well open a title, as in "Calls, Friday".
pub const PLURAL_NAMES: &[&str] = &["calls", "balls", "numbers"];
pub const LETTER_NAMES: &[&str] = &["letter", "column"];
pub const TURN_NAMES: &[&str] = &["turn", "order", "draw", "index", "seq", "sequence", "#", "no", "no.", "№"];

/// Whether every word of a name stands for calls, as in "Ball number".
pub fn names_calls(name: &str) -> bool {
    name.split([' ', '_']).all(|word| is_one_of(word, CALL_NAMES) || is_one_of(word, PLURAL_NAMES))
}

/// Whether a name stands for turns, as "Turn", "Turn number" and "Call #" do.
pub fn names_turns(name: &str) -> bool {
    let mut words = name.split([' ', '_']);
    words.clone().any(|word| is_one_of(word, TURN_NAMES))
        && words.all(|word| is_one_of(word, TURN_NAMES) || is_one_of(word, CALL_NAMES))
}

/// The word of a title or a label by which the calls may start with the newest.
pub fn newest_first_word(text: &str) -> Option<&str> {
    let words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let speaks_of_order = |at: usize| {
        let next = words.get(at + 1).copied();
        let is_last_call = is_one_of(words[at], &["last"]) && next.is_none_or(names_calls);
        let is_newest =
            is_one_of(words[at], &["newest", "latest", "recent", "previous", "reverse", "reversed"]);
        is_last_call || is_newest
    };
    let says_oldest_first = words.windows(2).any(|pair| {
        is_one_of(pair[0], &["oldest"]) && is_one_of(pair[1], &["first", "to"])
            || is_one_of(pair[1], &["last"]) && is_one_of(pair[0], &["newest", "latest", "recent", "to"])
    });
    (0..words.len()).find(|&at| speaks_of_order(at) && !says_oldest_first).map(|at| words[at])
}
