//! Finds the structure of tidied text: its brackets and strings, and the gaps between their items.
//!
//! A reader gets a tree whose [labels](super::labels) have been set apart, and must read or refuse each
//! item that is left. So no digit is dropped without a note.

use super::tokens::{Gap, Kind, Token, Tokens};
use super::{Remarks, Scan, excerpt, labels, refuse, slice_between};
use crate::limits;
use crate::message::Problem;

pub struct Item<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// What separates it, or its label, from the item before. The first item of a list has [`Gap::Line`].
    pub gap: Gap,
    /// As in a [`Token`].
    pub separators: u8,
    /// The label that names it, as `A` does in `A = (1, 2)`. Most items have none.
    pub name: &'a str,
    /// What a list holds.
    pub items: Box<[Item<'a>]>,
}

impl<'a> Item<'a> {
    pub fn is(&self, kind: Kind, text: &str) -> bool {
        self.kind == kind && self.text == text
    }

    /// The number that is all of a list, as in `[3]`.
    pub fn lone_number(&self) -> Option<&'a str> {
        match &*self.items {
            [only] if only.kind == Kind::Number => Some(only.text),
            _ => None,
        }
    }
}

/// The items of `text`. A word for which `is_data_word` holds is data to this reader, so it is never a label.
pub fn parse<'a>(
    text: &'a str,
    is_data_word: fn(&str) -> bool,
    remarks: &mut Remarks,
) -> Scan<'a, Vec<Item<'a>>> {
    labels::set_apart(text, nest(text)?, is_data_word, remarks)
}

/// The items on each line.
pub fn rows<'i, 'a>(items: &'i [Item<'a>]) -> impl Iterator<Item = &'i [Item<'a>]> + Clone {
    items.chunk_by(|_, next| next.gap != Gap::Line)
}

/// The stretch of `text` that some items cover.
pub fn span<'a>(text: &'a str, items: &[Item<'a>]) -> &'a str {
    slice_between(text, items[0].text, items[items.len() - 1].text)
}

/// Puts the tokens between each pair of brackets into one item.
fn nest(text: &str) -> Scan<'_, Vec<Item<'_>>> {
    let unclosed = |text| refuse(text, Problem::Unclosed { text: excerpt(text) });
    let mut items: Vec<Item> = Vec::new();
    // Where each bracket that is still open stands among the items.
    let mut open: Vec<usize> = Vec::new();
    let mut values = 0;
    for Token { kind, text: token, mut gap, separators } in Tokens::new(text) {
        let is_first_of_list = open.last().is_some_and(|&at| at + 1 == items.len());
        if is_first_of_list {
            gap = Gap::Line;
        }
        match kind {
            Kind::Unclosed => return unclosed(token),
            Kind::Ellipsis => return refuse(token, Problem::Elided {}),
            Kind::List if open.len() == limits::BRACKET_DEPTH => {
                return refuse(token, Problem::TooDeep { limit: limits::BRACKET_DEPTH });
            }
            Kind::List => open.push(items.len()),
            // A bracket that closes nothing is kept as an item, since it may belong to a label such as `1)`.
            Kind::Close if !open.is_empty() => {
                let at = open.remove(open.len() - 1);
                let opening = items[at].text;
                if !matches!((opening, token), ("(", ")") | ("[", "]") | ("{", "}") | ("<", ">")) {
                    return unclosed(opening);
                }
                items[at].items = items.drain(at + 1..).collect();
                items[at].text = slice_between(text, opening, token);
                continue;
            }
            _ => {}
        }
        // The names in `{x: 1, y: 2}` do not count as values, but `items.len()` still limits them.
        if !matches!(kind, Kind::Word | Kind::Quoted | Kind::Colon) {
            values += 1;
        }
        if values.max(items.len()) > limits::ITEMS {
            return refuse(token, Problem::TooManyItems { limit: limits::ITEMS });
        }
        items.push(Item { kind, text: token, gap, separators, name: "", items: Box::default() });
    }
    match open.last() {
        Some(&at) => unclosed(items[at].text),
        None => Ok(items),
    }
}
