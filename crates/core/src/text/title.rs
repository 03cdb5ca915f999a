//! Titles above the data.

use super::{Remarks, UNDECODED, excerpt, is_one_of, offset};
use crate::message::Remark;

/// `text` without its title. A line for which `is_data` holds is never part of a title.
///
/// Numbers in a line of prose could be data too, so such a line goes only when it is set off
/// from the rest, or the rest is plainly written another way.
pub fn below_title<'a>(text: &'a str, is_data: fn(&str) -> bool, remarks: &mut Remarks) -> &'a str {
    let is_title = |line: &&str| {
        is_variable(line)
            || (is_prose(line) || is_heading(line))
                && !is_data(line)
                && !is_numbered_item(line)
                && !opens_list(line)
    };
    let lines = text.split_inclusive('\n').filter(|line| !is_blank(line));
    let first_data = lines.clone().find(|line| !is_title(line));
    let below = |last: &'a str| &text[offset(text, last) + last.len()..];
    let goes = |last: &&'a str| {
        let is_set_off = below(last).split_inclusive('\n').next().is_some_and(is_blank) || is_comment(last);
        first_data.is_some_and(|first| is_set_off || is_data(first))
    };
    let titles = lines.take_while(is_title);
    let is_plain = |line: &&'a str| is_heading(line) || (!has_digit(line) && !below(line).trim().is_empty());
    let last = titles.clone().last().filter(goes).or_else(|| titles.take_while(is_plain).last());
    let body = last.map_or(text, below);
    skip(&text[..offset(text, body)], remarks);
    body
}

pub fn skip(title: &str, remarks: &mut Remarks) {
    if !is_blank(title) {
        remarks.add(Remark::TitleSkipped { text: excerpt(super::tidy(title).trim()) });
    }
}

/// Empty, or an empty row of a spreadsheet.
pub fn is_blank(line: &str) -> bool {
    line.bytes().all(|byte| b" \t\r\n,;|".contains(&byte))
}

/// Starts like a sentence or a comment: with a word, and with one of three letters or more before any bracket.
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

/// Has a word, and ends as `Food:` and `ans =` do.
fn is_heading(line: &str) -> bool {
    line.trim_end().ends_with([':', '=']) && line.contains(char::is_alphabetic)
}

/// Leaves a list open for the lines below, as `Set(6) {` does.
fn opens_list(line: &str) -> bool {
    line.matches(['[', '{']).count() > line.matches([']', '}']).count() || line.trim_end().ends_with(" (")
}

/// Is all of `x =`, whose letter could otherwise be data.
fn is_variable(line: &str) -> bool {
    line.trim()
        .strip_suffix('=')
        .is_some_and(|name| name.trim_end().chars().all(char::is_alphabetic) && !name.is_empty())
}

/// Opens as `Call 1: 61` does.
fn is_numbered_item(line: &str) -> bool {
    let line = line.trim_start();
    let rest = line.trim_start_matches(char::is_alphabetic);
    let numbered = rest.trim_start_matches([' ', '#']);
    let item = numbered.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')', ':']);
    is_one_of(&line[..offset(line, rest)], &["call", "ball", "turn", "draw", "food", "cell", "point"])
        && numbered.starts_with(|c: char| c.is_ascii_digit())
        && item.is_some_and(has_digit)
}

fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}
