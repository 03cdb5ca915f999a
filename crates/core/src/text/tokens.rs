//! Splits tidied text into numbers, words, strings and marks, each with the gap that stands before it.

use super::number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    /// Letters alone, so `B9` is a word and a number.
    Word,
    /// A string. Its text is what stands between the quotes.
    Quoted,
    /// An opening bracket. In a tree, it is the whole list, up to and with its closing bracket.
    List,
    Close,
    /// `:`, `=` or an arrow.
    Colon,
    /// What a printer leaves in place of the items that it does not show.
    Ellipsis,
    /// A quote that never closes.
    Unclosed,
    /// The number of a list's item, such as that of `2.` or `[2]`. Only a tree has these.
    Counter,
    /// Any other character.
    Mark,
}

/// What separates two tokens, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Joined,
    Space,
    Comma,
    /// The edge of a quoted cell, for a reader that has opened it.
    Quote,
    Tab,
    /// A semicolon or a bar.
    Column,
    Line,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub gap: Gap,
    /// How many cells end in the gap, on the token's own line. More than one shows an empty cell.
    pub separators: u8,
}

pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// Skips the gap before the next token. Gives the strongest separator in it, and how many cells it ends.
    fn take_gap(&mut self) -> (Gap, u8) {
        let mut strongest = Gap::Joined;
        let mut tabs = 0_u8;
        let mut delimiters = 0_u8;
        if self.at == 0 {
            strongest = Gap::Line;
            self.at = rule_length(self.text);
        }
        loop {
            // The inside of a string is split into tokens too, so a line end or a tab may be written as an
            // escape. `$` and the other escapes are LaTeX's, and mean nothing here.
            let (gap, length) = match self.text.as_bytes()[self.at..] {
                [b' ', ..] => (Gap::Space, 1),
                [b',', ..] => (Gap::Comma, 1),
                [b'\t', ..] => (Gap::Tab, 1),
                [b';' | b'|', ..] => (Gap::Column, 1),
                [b'\n', ..] => (Gap::Line, 1 + rule_length(&self.text[self.at + 1..])),
                [b'\\', b'l', b'e', b'f', b't', ..] => (Gap::Joined, 5),
                [b'\\', b'r', b'i', b'g', b'h', b't', ..] => (Gap::Joined, 6),
                [b'\\', b'{' | b'}' | b' ', ..] | [b'$', ..] => (Gap::Joined, 1),
                [b'\\', b'n' | b'r', ..] => (Gap::Line, 2),
                [b'\\', b't', ..] => (Gap::Tab, 2),
                _ => return (strongest, tabs.max(delimiters)),
            };
            match gap {
                Gap::Line => {
                    tabs = 0;
                    delimiters = 0;
                }
                Gap::Tab => tabs = tabs.saturating_add(1),
                Gap::Comma | Gap::Column => delimiters = delimiters.saturating_add(1),
                _ => {}
            }
            strongest = strongest.max(gap);
            self.at += length;
        }
    }

    /// The kind and the length of the token that opens `rest`.
    fn classify(&self, rest: &str) -> Option<(Kind, usize)> {
        // The dash of `B-9` is not a minus sign, and the dot of `B.9` is not a decimal point.
        let is_joined = || self.text[..self.at].ends_with(char::is_alphanumeric);
        Some(match *rest.as_bytes() {
            [b'<', b'-', b' ', ..] | [b'-' | b'=', b'>', ..] | [b':', b'=', ..] => (Kind::Colon, 2),
            [b':' | b'=', ..] => (Kind::Colon, 1),
            [b'(' | b'[' | b'{' | b'<', ..] => (Kind::List, 1),
            [b')' | b']' | b'}' | b'>', ..] => (Kind::Close, 1),
            [b'.', b'.', ..] => (Kind::Ellipsis, rest.len() - rest.trim_start_matches('.').len()),
            [b'-' | b'+' | b'_' | b'.', ..] if is_joined() => (Kind::Mark, 1),
            [b'0'..=b'9' | b'-' | b'+' | b'_' | b'.', ..] => match number::length(rest) {
                0 => (Kind::Mark, 1),
                length => (Kind::Number, length),
            },
            [b'"' | b'\'', ..] | [b'\\', b'"', ..] => match quoted_length(rest) {
                Some(length) => (Kind::Quoted, length),
                None => (Kind::Unclosed, 1),
            },
            _ => match rest.chars().next()? {
                first @ ('…' | '⋮' | '⋯' | '⋱') => (Kind::Ellipsis, first.len_utf8()),
                first if first.is_alphabetic() => {
                    (Kind::Word, rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len()))
                }
                first => (Kind::Mark, first.len_utf8()),
            },
        })
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let (gap, separators) = self.take_gap();
        let rest = &self.text[self.at..];
        let (kind, length) = self.classify(rest)?;
        let (mut text, after) = rest.split_at(length);
        self.at += length;
        match kind {
            Kind::Quoted => {
                let quote_length = if text.starts_with('\\') { 2 } else { 1 };
                text = &text[quote_length..length - quote_length];
            }
            Kind::Number if has_type_suffix(after) => self.at += 1,
            // Nothing on the rest of the line can be trusted, and each later quote would search it again.
            Kind::Unclosed => self.at += after.find('\n').unwrap_or(after.len()),
            _ => {}
        }
        Some(Token { kind, text, gap, separators })
    }
}

/// Whether what follows a number is one letter for its type, as in `3n` and `3L`.
fn has_type_suffix(after: &str) -> bool {
    after.strip_prefix(['n', 'L']).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}

/// The length of the string that opens `text`, with its quotes, if it closes on this line.
fn quoted_length(text: &str) -> Option<usize> {
    const ESCAPED_QUOTE: &str = "\\\"";
    if let Some(inside) = text.strip_prefix(ESCAPED_QUOTE) {
        return Some(inside.find(ESCAPED_QUOTE)? + 2 * ESCAPED_QUOTE.len());
    }
    let bytes = text.as_bytes();
    let quote = bytes[0];
    let mut at = 1;
    loop {
        match *bytes.get(at)? {
            b'\n' => return None,
            b'\\' => at += 2,
            byte if byte == quote => return Some(at + 1),
            _ => at += 1,
        }
    }
}

/// What a table's horizontal rule is drawn with.
const RULE_BYTES: &[u8] = b" +-=:|";

/// The length of the line that opens `text` if it is only a table's rule, or else 0.
fn rule_length(text: &str) -> usize {
    let length = text.bytes().take_while(|byte| RULE_BYTES.contains(byte)).count();
    let is_whole_line = matches!(text.as_bytes().get(length), None | Some(b'\n'));
    if is_whole_line && is_rule(&text[..length]) { length } else { 0 }
}

/// Whether text is a line such as `+---+---+`, or one cell of it.
pub fn is_rule(text: &str) -> bool {
    text.bytes().all(|byte| RULE_BYTES.contains(&byte))
        && ["--", "==", "+-", ":-", "-:"].iter().any(|stroke| text.contains(stroke))
}
