//! Reads a pattern's name or picture.

use crate::bingo::{Pattern, Shape};
use crate::message::Problem;
use crate::text::{Remarks, Scan, excerpt, refuse};

pub fn scan<'a>(text: &'a str, _: &mut Remarks) -> Scan<'a, Option<Pattern>> {
    let text = text.trim();
    let rows: Vec<&str> =
        text.split(|c| " \n,/[]\"'".contains(c)).filter(|row| !row.is_empty()).take(6).collect();
    let is_painted = |row: &&str| row.len() == 5 && row.bytes().all(|mark| b"xX.".contains(&mark));
    let named =
        Pattern::NAMED.iter().find(|(name, _)| matches!(rows[..], [word] if word.eq_ignore_ascii_case(name)));
    if text.is_empty() || named.is_some() {
        return Ok(named.map(|&(_, pattern)| pattern));
    }
    if rows.len() != 5 || !rows.iter().all(is_painted) {
        let culprit = rows.iter().find(|row| !is_painted(row)).unwrap_or(&text);
        return refuse(culprit, Problem::UnknownPattern { text: excerpt(culprit) });
    }
    let shape = Shape::of(|(row, column)| rows[row].as_bytes()[column] != b'.');
    match shape.numbered().next() {
        Some(_) => Ok(Some(Pattern::Painted(shape))),
        None => refuse(text, Problem::EmptyPattern {}),
    }
}
