//! The words that label calls and turns, in a header, an object or a title.

use crate::text::is_one_of;

const CALL_NAMES: &[&str] =
    &["call", "called", "ball", "number", "num", "value", "Куля", "куля", "Номер", "номер"];
/// These may as well open a title, as in "Calls, Friday".
pub const PLURAL_NAMES: &[&str] = &["calls", "balls", "numbers"];
pub const LETTER_NAMES: &[&str] = &["letter", "column"];
pub const TURN_NAMES: &[&str] =
    &["turn", "order", "draw", "index", "seq", "sequence", "#", "no", "no.", "№", "Хід", "хід"];
pub const TIME_NAMES: &[&str] = &["time", "when", "timestamp", "Час", "час"];

// The page speaks English and Ukrainian, and so may a title. Only Latin letters match in either case.
#[rustfmt::skip]
const NEWEST_WORDS: &[&str] = &[
    "newest", "new", "now", "latest", "recent", "last", "previous", "reverse", "reversed", "backwards", "descending",
    "Нові", "нові", "нових", "Найновіші", "найновіші", "Останні", "останні", "Остання", "Останній",
];
const OLDEST_WORDS: &[&str] = &["oldest", "old", "first", "Старі", "старі", "старих"];
const ORDER_WORDS: &[&str] = &["first", "to", "order", "on", "at", "спочатку", "до", "кулі", "номери"];

/// Whether every word of a name stands for calls, as in "Ball number".
pub fn names_calls(name: &str) -> bool {
    !name.is_empty()
        && name.split([' ', '_']).all(|word| is_one_of(word, CALL_NAMES) || is_one_of(word, PLURAL_NAMES))
}

/// Whether a name stands for turns, as "Turn", "Turn number" and "Call #" do.
pub fn names_turns(name: &str) -> bool {
    let mut words = name.split([' ', '_']);
    !name.is_empty()
        && words.clone().any(|word| is_one_of(word, TURN_NAMES))
        && words.all(|word| is_one_of(word, TURN_NAMES) || is_one_of(word, CALL_NAMES))
}

/// The word in a title or a label, if any, that suggests that the newest call comes first.
pub fn newest_first_word(text: &str) -> Option<&str> {
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).peekable();
    // "Oldest to newest" is the usual order, and "Last Friday" says nothing of it.
    while let Some(word) = words.next().filter(|word| !is_one_of(word, OLDEST_WORDS)) {
        let is_of_order = words.peek().is_none_or(|next| names_calls(next) || is_one_of(next, ORDER_WORDS));
        if is_one_of(word, NEWEST_WORDS) && is_of_order {
            return Some(word);
        }
    }
    None
}
