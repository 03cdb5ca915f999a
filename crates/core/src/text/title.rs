//! Titles above the data.

use super::{Remarks, UNDECODED, excerpt, is_one_of, offset};
use crate::message::Remark;

/// `text` without its title. A line for which `is_data` holds is never part of a title.
///
/// Numbers in a line of prose could be data too, so such a line is skipped only if it is a comment, a blank
/// line follows it, or the data below is plainly written another way.
pub fn below_title<'a>(text: &'a str, is_data: fn(&str) -> bool, remarks: &mut Remarks) -> &'a str {
    let may_be_title = |line: &&str| {
        is_variable(line)
            || ((is_prose(line) || is_heading(line))
                && !is_data(line)
                && !is_numbered_item(line)
                && !opens_list(line))
    };
    let lines = text.split_inclusive('\n').filter(|line| !is_blank(line));
    let first_data = lines.clone().find(|line| !may_be_title(line));
    let candidates = lines.take_while(may_be_title);

    let below = |line: &'a str| &text[offset(text, line) + line.len()..];
    let clearly_ends_title = |line: &&'a str| {
        let is_set_off = below(line).split_inclusive('\n').next().is_some_and(is_blank) || is_comment(line);
        first_data.is_some_and(|first| is_set_off || is_data(first))
    };
    let is_safe_to_skip =
        |line: &&'a str| is_heading(line) || (!has_digit(line) && !below(line).trim().is_empty());
    let whole_title_end = candidates.clone().last().filter(clearly_ends_title);
    let last_title_line = whole_title_end.or_else(|| candidates.take_while(is_safe_to_skip).last());
    let body = last_title_line.map_or(text, below);
    note_skipped(&text[..offset(text, body)], remarks);
    body
}

/// Notes that a title was skipped, unless it is blank.
pub fn note_skipped(title: &str, remarks: &mut Remarks) {
    if !is_blank(title) {
        remarks.add(Remark::TitleSkipped { text: excerpt(super::tidy(title).trim()) });
    }
}

/// Empty, or an empty row of a spreadsheet.
pub fn is_blank(line: &str) -> bool {
    line.bytes().all(|byte| b" \t\r\n,;|".contains(&byte))
}

/// Whether a line starts like a sentence or a comment. It must open with a word, and have a word of three
/// letters or more before any bracket.
fn is_prose(line: &str) -> bool {
    // A title saved in another encoding is still a title.
    let is_letter = |c: char| c.is_alphabetic() || c == UNDECODED;
    let opening = line.split(['(', '[', '{', '<']).next().unwrap_or(line);
    let mut words = opening.split(|c: char| !is_letter(c) && !c.is_numeric()).filter(|word| !word.is_empty());
    words.clone().next().is_some_and(|first| first.starts_with(is_letter))
        && words.any(|word| word.chars().take_while(|&c| is_letter(c)).count() > 2)
}

/// The space tells a comment from a spreadsheet's `#DIV/0!`.
fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '/']) && line.trim_start_matches(['#', '/']).starts_with(' ')
}

/// Whether a line has a word, and ends as `Food:` and `ans =` do.
fn is_heading(line: &str) -> bool {
    line.trim_end().ends_with([':', '=']) && line.contains(char::is_alphabetic)
}

/// Whether a line leaves a list open for the lines below, as `Set(6) {` does.
fn opens_list(line: &str) -> bool {
    line.matches(['[', '{']).count() > line.matches([']', '}']).count() || line.trim_end().ends_with(" (")
}

/// Whether a line is only a variable and its sign, as in `x =`. That letter could otherwise be data.
fn is_variable(line: &str) -> bool {
    line.trim()
        .strip_suffix('=')
        .is_some_and(|name| name.trim_end().chars().all(char::is_alphabetic) && !name.is_empty())
}

/// Whether a line opens as `Call 1: 61` does.
fn is_numbered_item(line: &str) -> bool {
    let line = line.trim_start();
    let after_word = line.trim_start_matches(char::is_alphabetic);
    let word = &line[..offset(line, after_word)];
    let from_number = after_word.trim_start_matches([' ', '#']);
    let item = from_number.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')', ':']);
    is_one_of(word, &["call", "ball", "turn", "draw", "food", "cell", "point"])
        && from_number.starts_with(|c: char| c.is_ascii_digit())
        && item.is_some_and(has_digit)
}

fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}
