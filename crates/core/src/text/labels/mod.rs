//! Sets apart what stands around values and is no data: names, types, sizes and the marks of a list.

mod asides;
mod find;

pub use asides::{is_aside, is_size};
use find::{Finder, Label, Position};

use super::tokens::{Gap, Kind};
use super::tree::{Item, span};
use super::{Remarks, Scan, excerpt, is_one_of, refuse, stretch};
use crate::message::{Problem, Remark};

/// The names that a reader goes by, and so does not skip.
const KEYS: &[&str] = &["x", "y", "letter", "number", "call"];
/// A lone number in brackets is that number only behind such a type. `sqrt(4)` is not 4.
const NUMBER_TYPES: &[&str] = &["int", "long", "float", "double", "decimal"];
/// What a console prints for a list or an object that it has folded away.
const FOLDED: &[&str] = &["Array", "Object"];

/// The items of `text` without their labels, each of which goes into a note.
pub fn set_apart<'a>(
    text: &'a str,
    items: Vec<Item<'a>>,
    is_value: fn(&str) -> bool,
    remarks: &mut Remarks,
) -> Scan<'a, Vec<Item<'a>>> {
    if asides::is_empty_list(text.trim()) {
        remarks.skip_label(text.trim());
        return Ok(Vec::new());
    }
    // Bare numbers have no label, unless one ends as the `1.` of a list does.
    if items.iter().all(|item| item.kind == Kind::Number && item.text.as_bytes().last() != Some(&b'.')) {
        return Ok(items);
    }
    Labels { text, finder: Finder::new(&items, is_value), remarks }.remove(items, false)
}

struct Labels<'a, 'r> {
    text: &'a str,
    finder: Finder,
    remarks: &'r mut Remarks,
}

impl<'a> Labels<'a, '_> {
    /// Moves each value down over the labels before it, so that a long list is not copied.
    fn remove(&mut self, mut items: Vec<Item<'a>>, is_in_bracket: bool) -> Scan<'a, Vec<Item<'a>>> {
        let (mut kept, mut at) = (0, 0);
        let (mut name, mut type_name) = ("", "");
        while at < items.len() {
            let rest = &mut items[at..];
            let position = Position { is_in_bracket, is_first: at == 0, is_named: !name.is_empty() };
            let Some((label, length)) = self.finder.label(rest, position) else {
                self.open(&mut rest[0], std::mem::take(&mut type_name))?;
                rest[0].name = std::mem::take(&mut name);
                items.swap(kept, at);
                (kept, at) = (kept + 1, at + 1);
                continue;
            };
            let parts = if rest[length - 1].kind == Kind::Colon { length - 1 } else { length };
            let written = span(self.text, &rest[..parts]);
            self.note(label, written, rest.get(length).is_some_and(|value| value.kind == Kind::List));
            close_gap(rest, label, length);
            match label {
                Label::Name if name.is_empty() => name = written,
                Label::Name => name = stretch(self.text, name, written),
                Label::Type => type_name = written,
                Label::Counter => {
                    let text = written.trim_matches(|c: char| !c.is_ascii_digit());
                    rest[0] =
                        Item { kind: Kind::Counter, text, name: written, items: Box::default(), ..rest[0] };
                    items.swap(kept, at);
                    kept += 1;
                }
                Label::Aside | Label::Bullet => {}
            }
            at += length;
        }
        items.truncate(kept);
        Ok(items)
    }

    fn note(&mut self, label: Label, written: &str, is_of_list: bool) {
        match label {
            Label::Counter | Label::Bullet => self.remarks.add(Remark::ListMarksSkipped {}),
            Label::Name if !is_of_list && is_one_of(written.trim_start_matches(':'), KEYS) => {}
            _ => self.remarks.skip_label(written),
        }
    }

    /// Removes the labels inside a value, and the brackets that belong to its type, as in `np.int64(3)`.
    fn open(&mut self, item: &mut Item<'a>, type_name: &'a str) -> Scan<'a, ()> {
        match item.kind {
            Kind::Close => return refuse(item.text, Problem::Unopened { text: excerpt(item.text) }),
            Kind::Word if FOLDED.contains(&item.text) => return refuse(item.text, Problem::Elided {}),
            Kind::List if FOLDED.contains(&type_name) && item.lone_number().is_some() => {
                return refuse(stretch(self.text, type_name, item.text), Problem::Elided {});
            }
            _ => {}
        }
        if item.items.iter().any(|inner| inner.kind != Kind::Number) {
            item.items = self.remove(std::mem::take(&mut item.items).into(), true)?.into();
        }
        if let [only] = &mut *item.items
            && !type_name.is_empty()
            && item.text.starts_with(['(', '<'])
            && (matches!(only.kind, Kind::List | Kind::Quoted) || is_number_type(type_name))
        {
            (item.kind, item.text) = (only.kind, only.text);
            item.items = std::mem::take(&mut only.items);
        }
        Ok(())
    }
}

/// Puts what follows a label where the label stood.
fn close_gap(items: &mut [Item], label: Label, length: usize) {
    let (gap, separators) = (items[0].gap, items[0].separators);
    let Some(next) = items.get_mut(length) else { return };
    (next.gap, next.separators) = match label {
        // It stays, as an item.
        Label::Counter => (Gap::Space, 0),
        Label::Aside => (next.gap.max(gap), next.separators),
        _ => (gap, separators),
    };
}

fn is_number_type(name: &str) -> bool {
    let name = name.trim_end_matches(|c: char| !c.is_alphabetic());
    let word = name.rsplit('.').next().unwrap_or(name);
    is_one_of(word.trim_start_matches(['u', 'U']), NUMBER_TYPES)
}
