//! Visits the items of nested lists, within the limits on their depth, their number and their text.

use super::{Look, Refused, Value};
use crate::limits;
use crate::message::Problem;
use crate::text::excerpt;

/// What to do after a visit to an item.
pub(crate) enum Next {
    /// Visit the items inside this list.
    Enter,
    /// Go on to the next item.
    Continue,
}

type Visit<'v, V> = dyn FnMut(&V, Look) -> Result<Next, Problem> + 'v;

/// Visits each item of a list in order, or a lone value as if it were the one item.
pub(crate) fn walk<V: Value>(
    value: &V,
    mut visit: impl FnMut(&V, Look) -> Result<Next, Problem>,
) -> Result<(), Refused> {
    let mut walker = Walker { visit: &mut visit, items: 0, bytes: 0 };
    let Look::List { length, .. } = value.look() else { return Ok(walker.enter(value, 0)?) };
    walker.add_items(length)?;
    for index in 0..length {
        walker.enter(&value.item(index), 1).map_err(|problem| Refused { problem, index: Some(index) })?;
    }
    Ok(())
}

/// Visits each text in nested lists. Anything else that they hold is refused with the problem `not_text`.
pub(crate) fn walk_text<V: Value>(
    value: &V,
    not_text: fn(String) -> Problem,
    mut visit: impl FnMut(&str) -> Result<(), Problem>,
) -> Result<(), Refused> {
    walk(value, |item, look| match look {
        Look::Text(text) => visit(&text).map(|()| Next::Continue),
        Look::List { .. } => Ok(Next::Enter),
        _ => Err(not_text(show(item))),
    })
}

/// A row of a picture: a text, or a list of its characters.
pub(crate) fn picture_row(row: &impl Value, look: Look) -> Result<String, Problem> {
    let length = match look {
        Look::Text(text) => return Ok(text.into()),
        Look::List { length, .. } => length,
        _ => return Err(Problem::NotARow { text: show(row) }),
    };
    let mut characters = String::new();
    for item in (0..length).map(|index| row.item(index)) {
        match item.look() {
            Look::Text(text) if text.len() == 1 && text != "\n" => characters.push_str(&text),
            _ => return Err(Problem::NotACharacter { text: show(&item) }),
        }
    }
    Ok(characters)
}

/// The totals are over the whole walk, since a list can hold the same large list many times.
struct Walker<'v, V> {
    visit: &'v mut Visit<'v, V>,
    items: usize,
    bytes: usize,
}

impl<V: Value> Walker<'_, V> {
    fn enter(&mut self, value: &V, depth: usize) -> Result<(), Problem> {
        let look = value.look();
        let mut length = 0;
        match &look {
            Look::List { .. } if depth == limits::BRACKET_DEPTH => {
                return Err(Problem::TooDeep { limit: limits::BRACKET_DEPTH });
            }
            Look::List { length: items, .. } => {
                self.add_items(*items)?;
                length = *items;
            }
            Look::Text(text) => self.bytes += text.len(),
            Look::LongText => self.bytes = usize::MAX,
            _ => {}
        }
        if self.bytes > limits::TEXT_MEGABYTES << 20 {
            return Err(limits::TOO_MUCH_TEXT);
        }
        if let Next::Enter = (self.visit)(value, look)? {
            for index in 0..length {
                self.enter(&value.item(index), depth + 1)?;
            }
        }
        Ok(())
    }

    fn add_items(&mut self, items: usize) -> Result<(), Problem> {
        self.items = self.items.saturating_add(items);
        if self.items > limits::ITEMS { Err(Problem::TooManyItems { limit: limits::ITEMS }) } else { Ok(()) }
    }
}

/// A property that may be written `name`, `Name` or `NAME`.
pub(crate) fn property_in_any_case<V: Value>(object: &V, name: &str) -> Option<V> {
    object
        .property(name)
        .or_else(|| object.property(&(name[..1].to_ascii_uppercase() + &name[1..])))
        .or_else(|| object.property(&name.to_ascii_uppercase()))
}

/// The start of a value, for a message.
pub(crate) fn show(value: &impl Value) -> String {
    excerpt(&outline(value, 2))
}

fn outline(value: &impl Value, depth: usize) -> String {
    const MAX_SHOWN: usize = 20;
    match value.look() {
        Look::Null => "null".into(),
        Look::Number(number) => number.to_string(),
        Look::Text(text) => format!("\"{}\"", excerpt(&text)),
        Look::LongText => "\"…\"".into(),
        Look::List { .. } if depth == 0 => "[…]".into(),
        Look::List { length, .. } => {
            let items = (0..length.min(MAX_SHOWN)).map(|index| outline(&value.item(index), depth - 1));
            format!("[{}]", items.collect::<Vec<_>>().join(","))
        }
        Look::Object => "{…}".into(),
        Look::Other(description) => description,
    }
}
