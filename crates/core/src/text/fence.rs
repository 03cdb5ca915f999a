//! Markdown code fences around pasted text.

use super::{Remarks, Scan, excerpt, lines, offset, refuse, tidy};
use crate::message::{Problem, Remark};

/// What stands inside the code fence or backticks, or all of `text` if there are none.
pub fn unfenced<'a>(text: &'a str, remarks: &mut Remarks) -> Scan<'a, &'a str> {
    let trimmed = text.trim();
    if trimmed.starts_with('`') && trimmed.ends_with('`') && lines(trimmed).nth(1).is_none() {
        return Ok(trimmed.trim_matches('`'));
    }
    if !text.contains('`') && !text.contains('~') {
        return Ok(text);
    }
    let mut fences = lines(text).filter(|line| is_fence(line));
    let Some(opening) = fences.next() else { return Ok(text) };
    let (above, rest) = around(text, opening);
    let (inside, below) = match fences.next() {
        Some(closing) => around(rest, closing),
        // A selection that was slightly too short has lost one of the two fences.
        None if rest.trim().is_empty() => return Ok(above),
        None => (rest.trim_end_matches('`'), ""),
    };
    if let Some(another) = fences.next() {
        return refuse(another.trim(), Problem::SeveralBlocks {});
    }
    if let Some(outside) = [above.trim(), below.trim()].into_iter().find(|outside| !outside.is_empty()) {
        remarks.add(Remark::OutsideBlockSkipped { text: excerpt(outside) });
    }
    Ok(inside)
}

/// What stands before the subslice `part` in `whole`, and what stands after it.
fn around<'a>(whole: &'a str, part: &str) -> (&'a str, &'a str) {
    let start = offset(whole, part);
    (&whole[..start], &whole[start + part.len()..])
}

/// Three backticks or tildes, then at most the name of a language.
fn is_fence(line: &str) -> bool {
    let line = tidy(line);
    let line = line.trim();
    (line.starts_with("```") || line.starts_with("~~~"))
        && line.trim_start_matches(['`', '~', ' ']).chars().all(|c| c.is_ascii_alphanumeric() || c == '+')
}
