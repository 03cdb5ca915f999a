//! Titles and labels above or before the data.

use super::{Remarks, excerpt, offset};
use crate::message::Remark;

/// `text` without its title. A line for which `is_data` holds is never part of a title.
///
/// Numbers in a line of prose could be data too, so such a line goes only when it is set off
/// from the rest, or the rest is plainly written another way.
pub fn below_title<'a>(text: &'a str, is_data: fn(&str) -> bool, remarks: &mut Remarks) -> &'a str {
    let is_title = |line: &str| is_prose(line) && !is_data(line);
    let mut lines = text.split_inclusive('\n').filter(|line| !is_blank(line));
    let Some(last) = lines.clone().take_while(|line| is_title(line)).last() else {
        return after_label(text, remarks);
    };
    let Some(first_data) = lines.find(|line| !is_title(line)) else { return after_label(text, remarks) };

    let (title, body) = text.split_at(offset(text, last) + last.len());
    let is_set_off = offset(body, first_data) > 0 || is_comment(last) || last.ends_with(":\n");
    if title.contains(|c: char| c.is_ascii_digit()) && !is_set_off && !is_data(first_data) {
        return after_label(text, remarks);
    }
    skip(title, remarks);
    after_label(body, remarks)
}

/// `text` without a leading `calls:` or `food =`.
fn after_label<'a>(text: &'a str, remarks: &mut Remarks) -> &'a str {
    let line = text.trim_start();
    let (label, rest) = line.split_at(line.find(|c: char| !c.is_alphabetic() && c != ' ').unwrap_or(0));
    match rest.strip_prefix([':', '=']) {
        Some(data) if is_prose(label) => {
            skip(label, remarks);
            data
        }
        _ => text,
    }
}

pub fn skip(title: &str, remarks: &mut Remarks) {
    if !is_blank(title) {
        remarks.add(Remark::TitleSkipped { text: excerpt(title.trim()) });
    }
}

/// Empty, or an empty row of a spreadsheet.
pub fn is_blank(line: &str) -> bool {
    line.bytes().all(|byte| b" \t\n,;|".contains(&byte))
}

/// Starts like a sentence or a comment: with a word, and with one of three letters or more before any bracket.
fn is_prose(line: &str) -> bool {
    let opening = line.split(['(', '[', '{', '<']).next().unwrap_or(line);
    let mut words = opening.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.clone().next().is_some_and(|first| first.starts_with(char::is_alphabetic))
        && words.any(|word| word.chars().take_while(|c| c.is_alphabetic()).count() > 2)
}

/// The space tells a comment from a spreadsheet's `#DIV/0!`.
fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '/']) && line.trim_start_matches(['#', '/']).starts_with(' ')
}
