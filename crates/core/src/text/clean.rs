//! Folds the typographic forms of a character into one, and maps places back to the original.

use std::borrow::Cow;
use std::ops::Range;

use crate::Place;

pub fn clean(given: &str) -> Cow<'_, str> {
    if given.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
        Cow::Borrowed(given)
    } else {
        Cow::Owned(folded(given).filter_map(|(_, plain)| plain).collect())
    }
}

/// The place in `given` of a byte range of its cleaned form.
pub fn place(given: &str, range: Range<usize>) -> Place {
    let (mut line, mut column, mut length, mut at) = (1, 1, 0, 0);
    for (original, plain) in folded(given) {
        let is_before = at < range.start || (at == range.start && plain.is_none());
        if !is_before && at >= range.end {
            break;
        } else if !is_before {
            length += original.len_utf16();
        } else if plain == Some('\n') {
            (line, column) = (line + 1, 1);
        } else {
            column += original.len_utf16();
        }
        at += plain.map_or(0, char::len_utf8);
    }
    Place::Text { line, column, length }
}

/// Each character with its plain form, or `None` if it is dropped.
fn folded(given: &str) -> impl Iterator<Item = (char, Option<char>)> {
    given.char_indices().map(|(at, c)| (c, if given[at..].starts_with("\r\n") { None } else { fold(c) }))
}

fn fold(c: char) -> Option<char> {
    const FULL_WIDTH_SHIFT: u32 = '！' as u32 - '!' as u32;
    Some(match c {
        '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}' | '\u{2066}'..='\u{2069}' => return None,
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' | '\n' => c,
        '‘' | '’' | '‚' | 'ʼ' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '−' | '‐'..='―' | '¯' => '-',
        '、' => ',',
        '·' => '.',
        '⟨' | '【' => '[',
        '⟩' | '】' => ']',
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_SHIFT)?,
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}
