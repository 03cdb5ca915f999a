//! Sets apart what stands around values and is not data: names, types, sizes and the marks of a list.

mod asides;
mod find;

pub use asides::{is_aside, is_size};
use find::{Finder, Label, Position, is_plain_number};

use super::tokens::{Gap, Kind};
use super::tree::{Item, span};
use super::{Remarks, Scan, excerpt, is_one_of, refuse, slice_between};
use crate::message::{Problem, Remark};

/// Readers use these names, as in `x: 1`, so no note says that they were skipped.
const READ_NAMES: &[&str] = &["x", "y", "letter", "number", "call"];
/// A lone number in brackets is that number only behind such a type. `sqrt(4)` is not 4.
const NUMBER_TYPES: &[&str] = &["int", "long", "float", "double", "decimal"];
/// What a console prints for a list or an object whose contents it does not show.
const COLLAPSED: &[&str] = &["Array", "Object"];

/// The items of `text` without their labels, each of which goes into a note.
pub fn set_apart<'a>(
    text: &'a str,
    items: Vec<Item<'a>>,
    is_data_word: fn(&str) -> bool,
    remarks: &mut Remarks,
) -> Scan<'a, Vec<Item<'a>>> {
    if asides::is_empty_list(text.trim()) {
        remarks.skip_label(text.trim());
        return Ok(Vec::new());
    }
    if items.iter().all(is_plain_number) {
        return Ok(items);
    }
    LabelRemover { text, finder: Finder::new(&items, is_data_word), remarks }.remove(items, false)
}

struct LabelRemover<'a, 'r> {
    text: &'a str,
    finder: Finder,
    remarks: &'r mut Remarks,
}

impl<'a> LabelRemover<'a, '_> {
    /// Moves each value down over the labels before it, so that a long list is not copied.
    fn remove(&mut self, mut items: Vec<Item<'a>>, is_in_bracket: bool) -> Scan<'a, Vec<Item<'a>>> {
        let mut kept = 0;
        let mut at = 0;
        // The labels that have been passed since the last value, and so belong to the next.
        let mut name = "";
        let mut type_name = "";
        while at < items.len() {
            let rest = &mut items[at..];
            let position = Position { is_in_bracket, is_first: at == 0, is_named: !name.is_empty() };
            let Some((label, length)) = self.finder.label(rest, position) else {
                self.clean_value(&mut rest[0], std::mem::take(&mut type_name))?;
                rest[0].name = std::mem::take(&mut name);
                items.swap(kept, at);
                kept += 1;
                at += 1;
                continue;
            };
            let without_colon = if rest[length - 1].kind == Kind::Colon { length - 1 } else { length };
            let written = span(self.text, &rest[..without_colon]);
            let labels_a_list = rest.get(length).is_some_and(|value| value.kind == Kind::List);
            self.note(label, written, labels_a_list);
            close_gap(rest, label, length);
            match label {
                Label::Name if name.is_empty() => name = written,
                Label::Name => name = slice_between(self.text, name, written),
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

    fn note(&mut self, label: Label, written: &str, labels_a_list: bool) {
        match label {
            Label::Counter | Label::Bullet => self.remarks.add(Remark::ListMarksSkipped {}),
            Label::Name if !labels_a_list && is_one_of(written.trim_start_matches(':'), READ_NAMES) => {}
            _ => self.remarks.skip_label(written),
        }
    }

    /// Removes the labels inside a value, and the brackets that belong to its type, as in `np.int64(3)`.
    fn clean_value(&mut self, item: &mut Item<'a>, type_name: &'a str) -> Scan<'a, ()> {
        match item.kind {
            Kind::Close => return refuse(item.text, Problem::Unopened { text: excerpt(item.text) }),
            Kind::Word if COLLAPSED.contains(&item.text) => return refuse(item.text, Problem::Elided {}),
            Kind::List if COLLAPSED.contains(&type_name) && item.lone_number().is_some() => {
                return refuse(slice_between(self.text, type_name, item.text), Problem::Elided {});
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
            item.kind = only.kind;
            item.text = only.text;
            item.items = std::mem::take(&mut only.items);
        }
        Ok(())
    }
}

/// Gives the item after a label the gap that stood before the label.
fn close_gap(items: &mut [Item], label: Label, length: usize) {
    let Item { gap, separators, .. } = items[0];
    let Some(next) = items.get_mut(length) else { return };
    match label {
        // A counter stays as an item, so it keeps its own gap.
        Label::Counter => {
            next.gap = Gap::Space;
            next.separators = 0;
        }
        Label::Aside => next.gap = next.gap.max(gap),
        _ => {
            next.gap = gap;
            next.separators = separators;
        }
    }
}

fn is_number_type(name: &str) -> bool {
    let name = name.trim_end_matches(|c: char| !c.is_alphabetic());
    let word = name.rsplit('.').next().unwrap_or(name);
    is_one_of(word.trim_start_matches(['u', 'U']), NUMBER_TYPES)
}
