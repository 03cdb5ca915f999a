//! Tells which tokens are a label. No label holds two numbers, or a word that is data to the reader.

use super::asides::{aside_row_length, is_aside, is_index, is_size};
use crate::text::tokens::{Gap, Kind, Tokens};
use crate::text::tree::{Item, rows};

/// No label has more tokens than this, which keeps the search for one linear.
pub const MAX_PARTS: usize = 24;
/// `zip(…)` looks like a type before a list, but these functions do not give the list that they are passed.
const REARRANGERS: &[&str] = &["cbind", "hcat", "zip", "transpose", "rev", "reversed", "sorted", "range"];

#[derive(Clone, Copy)]
pub enum Label {
    /// `A =`, `"x":`, `Call 3:`, or the word that opens each row.
    Name,
    /// What stands before a bracket: `Point`, `Set(3)`, `Tuple{Int, Int}`, `(3)`.
    Type,
    /// What describes the data beside it: `dtype=int8`, `(0x2)`, `[,1]`.
    Aside,
    /// `2.`, `2)`, `#2:`, `[2]`, `[2,]`.
    Counter,
    /// The dash that opens each row.
    Bullet,
}

/// Where an item stands.
#[derive(Clone, Copy)]
pub struct Position {
    pub is_in_bracket: bool,
    pub is_first: bool,
    /// Whether a name stands right before.
    pub is_named: bool,
}

pub struct Finder {
    is_data_word: fn(&str) -> bool,
    /// Whether every row opens with a bullet. Only then is a dash a label.
    has_bullets: bool,
    /// Whether there are several rows, and each opens with a word. Only then is a bare word a label.
    has_row_names: bool,
    /// Whether the text opens with a counter. Only then may another stand in the middle of a line.
    is_numbered: bool,
}

impl Finder {
    pub fn new(items: &[Item], is_data_word: fn(&str) -> bool) -> Self {
        let has_bullets = rows(items).all(is_bullet);
        let mut finder = Self { is_data_word, has_bullets, has_row_names: false, is_numbered: true };
        finder.is_numbered = !items.is_empty() && finder.counter_length(items, false).is_some();
        finder.has_row_names = rows(items).all(|row| finder.is_name(&row[0])) && rows(items).nth(1).is_some();
        finder
    }

    /// The label that opens `items`, and how many of them it takes.
    pub fn label(&self, items: &[Item], position: Position) -> Option<(Label, usize)> {
        let first = &items[0];
        // Most items are plain data, which is quick to see.
        let is_before_value =
            items.get(1).is_none_or(|next| next.kind == Kind::Number || next.gap > Gap::Space);
        if is_plain_number(first) && is_before_value {
            return None;
        }
        if first.kind == Kind::List && (is_size(first.text) || is_index(items, position)) {
            return Some((Label::Aside, 1));
        }
        // Any other label opens a row, or has no more than spaces between it and the next item.
        if items.get(1)?.gap > Gap::Space && first.gap != Gap::Line {
            return None;
        }
        let opens_row = first.gap == Gap::Line && !position.is_in_bracket && !position.is_named;
        if opens_row && self.has_bullets && is_bullet(items) {
            return Some((Label::Bullet, 1));
        }
        if opens_row && let Some(length) = self.list_letter_length(items) {
            return Some((Label::Name, length));
        }
        if opens_row && let Some(length) = aside_row_length(items) {
            return Some((Label::Aside, length));
        }
        if let Some(length) = self.name_length(items, position) {
            if is_aside(first.text) {
                // Its value goes with it: all of `dtype=int8` is skipped.
                return Some((Label::Aside, length + word_length(&items[length..])));
            }
            return Some((Label::Name, length));
        }
        if let Some(length) = self.type_length(items) {
            // In `Call 3 (N36)`, the number shows that the label is a name and not a type.
            let is_name = items[1..length].iter().any(is_spaced_number);
            return Some((if is_name { Label::Name } else { Label::Type }, length));
        }
        if let Some(length) = self.counter_length(items, position.is_in_bracket) {
            return Some((Label::Counter, length));
        }
        if opens_row && self.has_row_names {
            return Some((Label::Name, self.row_name_length(items)?));
        }
        None
    }

    /// The length of a name, with the colon or the equals sign that ends it.
    fn name_length(&self, items: &[Item], position: Position) -> Option<usize> {
        let colon = 1 + beside(items).iter().position(|item| item.kind == Kind::Colon)?;
        let sign = items[colon].text;
        let value = items.get(colon + 1)?;
        // A heading over some of the lines may start something else, such as the answer below a puzzle.
        if value.gap == Gap::Line && value.kind != Kind::List && !position.is_in_bracket {
            return None;
        }
        let is_name = match &items[..colon] {
            // `"x":` and `"x" =>`
            [key] if key.kind == Kind::Quoted => {
                let mut numbers = Tokens::new(key.text)
                    .filter(|token| token.kind == Kind::Number && token.gap > Gap::Joined);
                matches!(sign, ":" | "=>")
                    && !(self.is_data_word)(first_word(key.text))
                    && numbers.nth(1).is_none()
            }
            // `[1] =`
            [index] if index.kind == Kind::List => {
                position.is_in_bracket && index.text.starts_with('[') && sign == "="
            }
            // `x = […]` and `x <- c(…)`, where any word is a variable, even one that could be data.
            [variable] if value.kind != Kind::Number && matches!(sign, "=" | "<-") => {
                variable.kind == Kind::Word
            }
            // `:x =>`
            [symbol, word] if symbol.is(Kind::Colon, ":") => word.gap == Gap::Joined && self.is_name(word),
            // `3 foods:` and `3rd call:`
            [count, words @ ..] if count.kind == Kind::Number => {
                let is_ordinal = count.gap > Gap::Joined && items[1].gap == Gap::Joined;
                (position.is_first || is_ordinal) && !position.is_named && self.could_be_label(words)
            }
            parts => self.could_be_label(parts),
        };
        is_name.then_some(colon + 1)
    }

    /// The length of the type or the size before a bracket, or of the `b` of `b'…'` or the `#` of `#<…>`.
    fn type_length(&self, items: &[Item]) -> Option<usize> {
        let first = &items[0];
        let second = beside(items).first()?;
        let is_prefix = match first.text {
            _ if first.kind == Kind::Quoted || second.gap != Gap::Joined => false,
            "b" => second.kind == Kind::Quoted,
            "#" => second.text.starts_with('<'),
            _ => false,
        };
        if is_prefix || is_length_of(first, second) {
            return Some(1);
        }
        if first.kind != Kind::Word {
            return None;
        }
        // The label runs up to the bracket that holds the data. A bracket before that one is a parameter of
        // the type, as in `Tuple{Int, Int}(…)` and `Set(3) {…}`.
        let parts = beside(items);
        let is_parameter = |list: &Item, next: &Item| {
            let is_generic = list.text.starts_with('{') && next.gap == Gap::Joined && !holds_values(list);
            next.kind == Kind::List && (is_generic || is_length_of(list, next))
        };
        let holds_data = |at: usize| {
            parts[at].kind == Kind::List
                && !parts.get(at + 1).is_some_and(|next| is_parameter(&parts[at], next))
        };
        let length = 1 + (0..parts.len()).find(|&at| holds_data(at))?;
        // A lone letter may be data, but before several items it is a function, as in `c(61, 2)`.
        let is_function = length == 1 && first.text.len() == 1 && second.items.len() > 1;
        let rearranges = items[..length].iter().any(|part| REARRANGERS.contains(&part.text));
        (!rearranges && (is_function || self.could_be_label(&items[..length]))).then_some(length)
    }

    /// The length of a list's number, with the word or the `#` before it.
    fn counter_length(&self, items: &[Item], is_in_bracket: bool) -> Option<usize> {
        if !is_in_bracket && !self.is_numbered && items[0].gap != Gap::Line {
            return None;
        }
        let mut start = 0;
        if items[0].kind == Kind::Word && self.is_name(&items[0]) {
            start += 1;
        }
        if items.get(start)?.is(Kind::Mark, "#") {
            start += 1;
        }
        let [number, next, after @ ..] = &items[start..] else { return None };
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let is_beside = |item: &Item| matches!(item.gap, Gap::Joined | Gap::Space | Gap::Tab);
        // A bare number must not be the end of a word. One behind a word or a `#` must stay close to it.
        let has_fitting_gap = if start == 0 { number.gap > Gap::Joined } else { number.gap <= Gap::Space };
        if !has_fitting_gap || !is_beside(next) {
            return None;
        }
        match number.kind {
            // `[2]` and `[2,]`
            Kind::List => {
                let opens_row = number.gap == Gap::Line && !is_in_bracket;
                let is_counter =
                    opens_row && is_digits(number.lone_number()?) && next.lone_number().is_none();
                is_counter.then_some(start + 1)
            }
            // `2:` and `2)`
            Kind::Number if next.is(Kind::Colon, ":") || next.is(Kind::Close, ")") => {
                let value = after.first()?;
                // `19:05` is a time.
                let is_time = value.kind == Kind::Number && value.gap == Gap::Joined;
                (!is_time && is_digits(number.text) && is_beside(value)).then_some(start + 2)
            }
            // `1. 2.` is two numbers.
            Kind::Number if next.kind == Kind::Number && next.text.ends_with('.') => None,
            // `2.`
            Kind::Number if !is_in_bracket => is_digits(number.text.strip_suffix('.')?).then_some(start + 1),
            _ => None,
        }
    }

    /// The length of the `a)` or `(a)` that opens a row of a lettered list.
    fn list_letter_length(&self, items: &[Item]) -> Option<usize> {
        let is_letter = |item: &Item| item.kind == Kind::Word && item.text.chars().count() == 1;
        let length = match (&items[0], &*items[0].items) {
            (letter, _) if is_letter(letter) && items[1].is(Kind::Close, ")") => 2,
            (list, [letter]) if list.text.starts_with('(') && is_letter(letter) && self.is_name(letter) => 1,
            _ => return None,
        };
        (items.get(length)?.gap != Gap::Line).then_some(length)
    }

    /// The length of the words that open a row, if something follows them.
    fn row_name_length(&self, items: &[Item]) -> Option<usize> {
        let continues_name =
            |item: &&Item| item.gap == Gap::Joined || (item.kind == Kind::Word && self.is_name(item));
        let length = 1 + beside(items).iter().take_while(continues_name).count();
        let is_name = (items[0].kind == Kind::Quoted && length == 1) || self.could_be_label(&items[..length]);
        (is_name && items.get(length)?.gap != Gap::Line).then_some(length)
    }

    /// Whether an item starts with a word that is not data, and holds no list.
    fn is_name(&self, item: &Item) -> bool {
        let word = first_word(item.text);
        !word.is_empty() && !(self.is_data_word)(word) && !item.text.contains(['(', '[', '{', ':', '='])
    }

    /// Whether some tokens open with a word, and hold nothing that could be data.
    fn could_be_label(&self, parts: &[Item]) -> bool {
        let is_part = |part: &Item| match part.kind {
            Kind::Word => !(self.is_data_word)(part.text),
            Kind::Number | Kind::Mark => true,
            Kind::List => !holds_values(part),
            _ => false,
        };
        parts.first().is_some_and(|first| first.kind == Kind::Word)
            && parts.iter().all(is_part)
            && parts.iter().filter(|part| is_spaced_number(part)).count() < 2
    }
}

/// Whether an item is a number that does not end in a point, as the `1.` of a numbered list does.
#[inline]
pub fn is_plain_number(item: &Item) -> bool {
    item.kind == Kind::Number && item.text.as_bytes().last() != Some(&b'.')
}

/// Whether `size` is the `(3)` that a console prints before a `list` of three.
fn is_length_of(size: &Item, list: &Item) -> bool {
    let length = || list.items.iter().filter(|item| item.gap >= Gap::Comma).count();
    size.text.starts_with('(')
        && list.kind == Kind::List
        && list.text.starts_with(['[', '{'])
        && size.lone_number().is_some_and(|number| number.parse() == Ok(length()))
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default()
}

fn is_bullet(row: &[Item]) -> bool {
    let [mark, next, ..] = row else { return false };
    mark.kind == Kind::Mark && "-*•".contains(mark.text) && matches!(next.gap, Gap::Space | Gap::Tab)
}

/// Whether a bracket, or any inside it, holds several values. The `{2, Int64}` of a type holds only one.
fn holds_values(list: &Item) -> bool {
    let is_value = |item: &&Item| is_spaced_number(item) || item.kind == Kind::Quoted;
    list.items.iter().filter(is_value).nth(1).is_some() || list.items.iter().any(holds_values)
}

/// Whether an item is a number with a gap before it, unlike the 1 of `P1`.
fn is_spaced_number(item: &Item) -> bool {
    item.kind == Kind::Number && item.gap > Gap::Joined
}

/// The items that follow the first, for as long as only spaces stand between them.
fn beside<'i, 'a>(items: &'i [Item<'a>]) -> &'i [Item<'a>] {
    let length = items[1..].iter().take(MAX_PARTS).take_while(|item| item.gap <= Gap::Space).count();
    &items[1..=length]
}

/// How many items at the start touch each other.
fn word_length(items: &[Item]) -> usize {
    1 + items[1..].iter().take_while(|item| item.gap == Gap::Joined).count()
}
