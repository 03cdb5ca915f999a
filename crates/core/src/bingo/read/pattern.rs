//! Reads a pattern's name or picture.

use crate::bingo::{Pattern, Shape};
use crate::message::Problem;
use crate::text::{Remarks, Scan, excerpt, refuse, with_tidied};
use crate::value::{Refused, Value, show, walk_text};

/// Blank text is no pattern.
pub fn scan<'a>(text: &'a str, remarks: &mut Remarks) -> Scan<'a, Option<Pattern>> {
    match scan_any(text, remarks)? {
        Some(Pattern::Painted(shape)) if Pattern::painted(shape).is_none() => {
            refuse(text.trim(), Problem::EmptyPattern {})
        }
        pattern => Ok(pattern),
    }
}

/// Takes a list of five rows.
pub fn take(value: &impl Value, remarks: &mut Remarks) -> Result<Option<Pattern>, Refused> {
    let mut rows = String::new();
    walk_text(
        value,
        |text| Problem::UnknownPattern { text },
        |row| {
            rows.extend([row, " "]);
            Ok(())
        },
    )?;
    let unknown = || Problem::UnknownPattern { text: show(value) };
    let pattern = scan(&rows, remarks).map_err(Problem::from)?.ok_or_else(unknown)?;
    Ok(Some(pattern))
}

/// As [`scan`], but a picture with nothing painted on it is read too.
pub fn scan_any<'a>(text: &'a str, _: &mut Remarks) -> Scan<'a, Option<Pattern>> {
    with_tidied(text, |text| {
        let text = text.trim();
        // A sixth row is enough to show that there are too many.
        let rows: Vec<&str> =
            text.split(|c| " \n,/[]\"'".contains(c)).filter(|row| !row.is_empty()).take(6).collect();
        let is_picture_row = |row: &&str| row.len() == 5 && row.bytes().all(|mark| b"xX.".contains(&mark));
        let is_named = |name: &str| matches!(rows[..], [word] if word.eq_ignore_ascii_case(name));
        let named = Pattern::NAMED.iter().find(|(name, _)| is_named(name));
        if text.is_empty() || named.is_some() {
            return Ok(named.map(|&(_, pattern)| pattern));
        }
        if rows.len() != 5 || !rows.iter().all(is_picture_row) {
            let culprit = rows.iter().find(|row| !is_picture_row(row)).unwrap_or(&text);
            return refuse(culprit, Problem::UnknownPattern { text: excerpt(culprit) });
        }
        Ok(Some(Pattern::Painted(Shape::of(|(row, column)| rows[row].as_bytes()[column] != b'.'))))
    })
}
