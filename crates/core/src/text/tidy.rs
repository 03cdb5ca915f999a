//! Folds the typographic forms of a character into one, and maps places back to the original.
//!
//! Inside a quoted string, nothing is folded into a character that could end the string.

use std::borrow::Cow;

use super::{Refusal, Scan, is_line_end, offset};

/// `given` with one form of each quote, dash, bar, space and line end, and nothing invisible, such as colours.
pub fn tidy(given: &str) -> Cow<'_, str> {
    if given.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
        Cow::Borrowed(given)
    } else {
        Cow::Owned(folded(given).map(|(_, plain)| plain).collect())
    }
}

/// Runs `reader` on the tidied text, and points its refusal at the text as it was given.
pub fn with_tidied<'a, T>(
    given: &'a str,
    reader: impl for<'t> FnOnce(&'t str) -> Scan<'t, T>,
) -> Scan<'a, T> {
    let text = tidy(given);
    reader(&text)
        .map_err(|Refusal { problem, at }| Refusal { problem, at: originals(given, &text, &[at])[0] })
}

/// The stretches of `given` that became these `parts` of its tidied `text`. The parts must be in order.
pub fn originals<'a>(given: &'a str, text: &str, parts: &[&str]) -> Vec<&'a str> {
    let mut characters = folded(given).peekable();
    let mut tidied_offset = 0;
    // Advances to the offset `end` of the tidied text. Gives two offsets in `given`: the end of the last
    // character passed, if any, and the start of the next. They differ where something invisible was dropped.
    let mut advance_to = |end: usize| {
        let mut last_end = None;
        while let Some((original, plain)) = characters.next_if(|_| tidied_offset < end) {
            tidied_offset += plain.len_utf8();
            last_end = Some(offset(given, original) + original.len());
        }
        let next_start = characters.peek().map_or(given.len(), |(next, _)| offset(given, next));
        (last_end, next_start)
    };
    let original = |part: &&str| {
        let (_, start) = advance_to(offset(text, part));
        let (end, _) = advance_to(offset(text, part) + part.len());
        &given[start..end.unwrap_or(start)]
    };
    parts.iter().map(original).collect()
}

/// Each character that is kept, as it was given and in its plain form.
fn folded(given: &str) -> impl Iterator<Item = (&str, char)> {
    let mut strings = StringTracker::default();
    let mut escape_end = 0;
    given.char_indices().filter_map(move |(at, c)| {
        if c == ESCAPE {
            escape_end = at + escape_length(&given[at..]);
        }
        // Colour codes are dropped, and so is the first half of a CRLF.
        if at < escape_end || given[at..].starts_with("\r\n") {
            return None;
        }
        let plain = fold(c)?;
        let is_quoted = strings.is_inside(given, at, c);
        let would_end_string = matches!(plain, '"' | '\'' | '\\' | '\n');
        let kept = match (is_quoted && would_end_string, plain) {
            (true, '\n') => ' ',
            (true, _) => c,
            (false, _) => plain,
        };
        Some((&given[at..at + c.len_utf8()], kept))
    })
}

const ESCAPE: char = '\x1b';

/// The length of the terminal's code that opens `text`, such as `ESC [ 33 m` or `ESC ( B`, or else 0.
pub fn escape_length(text: &str) -> usize {
    let [0x1b, b'[' | b'(', code @ ..] = text.as_bytes() else { return 0 };
    let parameters = code.iter().take_while(|byte| matches!(byte, b'0'..=b'?')).count();
    // Besides its parameters, a code has the escape, the bracket and a final letter.
    if code.get(parameters).is_some_and(u8::is_ascii_alphabetic) { parameters + 3 } else { 0 }
}

/// The characters that open a string, each with those that may close it.
const QUOTES: [(&str, &str); 5] = [("\"", "\""), ("'", "'"), ("“”„", "”“\""), ("«", "»"), ("‘’‚", "’‘'")];

/// Follows the quoted strings of a text, as its characters are passed in order.
#[derive(Default)]
struct StringTracker {
    /// Where the latest string closes.
    closing: Option<usize>,
    /// For each style of quote, how far it is known to have no partner. This keeps the search linear.
    unmatched_until: [usize; QUOTES.len()],
}

impl StringTracker {
    /// Whether the character at `at` stands between the quotes of a string.
    fn is_inside(&mut self, text: &str, at: usize, c: char) -> bool {
        if let Some(closing) = self.closing.filter(|&closing| at <= closing) {
            return at < closing;
        }
        if c.is_ascii() && c != '"' && c != '\'' {
            return false;
        }
        let style = QUOTES.iter().position(|(openers, _)| openers.contains(c));
        if let Some(style) = style.filter(|&style| at >= self.unmatched_until[style]) {
            let (_, closers) = QUOTES[style];
            match find_closing(text, at + c.len_utf8(), closers) {
                Ok(closing) => self.closing = Some(closing),
                Err(line_end) => self.unmatched_until[style] = line_end,
            }
        }
        false
    }
}

/// Where the first of `closers` stands from `start` on, or else where the line ends.
fn find_closing(text: &str, start: usize, closers: &str) -> Result<usize, usize> {
    let mut is_escaped = false;
    for (at, c) in text[start..].char_indices() {
        match c {
            '\n' | '\r' => return Err(start + at),
            _ if !is_escaped && closers.contains(c) => return Ok(start + at),
            _ => is_escaped = !is_escaped && c == '\\',
        }
    }
    Err(text.len())
}

/// A character's plain form, or `None` if it is invisible.
fn fold(c: char) -> Option<char> {
    const FULL_WIDTH_SHIFT: u32 = '！' as u32 - '!' as u32;
    Some(match c {
        ' '..='~' | '\t' => c,
        // Characters of no width: the byte order mark, the soft hyphen, joiners and marks of direction.
        '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}' | '\u{2066}'..='\u{2069}' => return None,
        _ if is_line_end(c) => '\n',
        '‘' | '’' | '‚' | 'ʼ' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '−' | '‐'..='―' | '¯' => '-',
        '│' | '┃' | '┆' | '┊' | '║' => '|',
        // The rest of the characters that boxes are drawn with.
        '─'..='╿' => '-',
        '、' => ',',
        '·' => '.',
        '⟨' | '【' => '[',
        '⟩' | '】' => ']',
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_SHIFT)?,
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}
