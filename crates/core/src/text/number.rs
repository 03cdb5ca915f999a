//! Whole numbers, however a language or a spreadsheet writes them: `2`, `2.`, `2e+00`, `2,0`, `2 000`.

use super::{Scan, excerpt, refuse};
use crate::message::Problem;

/// The length of the number at the start of `text`, or 0. A comma or a space always ends it.
pub fn length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let past_sign = |at: usize| at + usize::from(matches!(bytes.get(at), Some(b'-' | b'+' | b'_')));
    let past_digits = |at: usize| at + bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let start = past_sign(0);
    let mut end = past_digits(start);
    loop {
        end = match bytes[end..] {
            [b'.', b'0'..=b'9', ..] => past_digits(end + 1),
            // An apostrophe before exactly three digits groups thousands, as in `2'000`.
            [b'\'', ..] if end > start && past_digits(end + 1) == end + 4 => end + 4,
            _ => break,
        };
    }
    if end == start {
        return 0;
    }
    // A last point belongs to the number, as in `2.`, unless it starts an ellipsis or follows another point.
    if bytes.get(end) == Some(&b'.') && bytes.get(end + 1) != Some(&b'.') && !text[..end].contains('.') {
        end += 1;
    }
    if matches!(bytes.get(end), Some(b'e' | b'E')) {
        let exponent = past_sign(end + 1);
        if past_digits(exponent) > exponent {
            return past_digits(exponent);
        }
    }
    end
}

/// Whether text is one number as a program writes it.
pub fn is_number(text: &str) -> bool {
    !text.is_empty() && length(text) == text.len()
}

/// Whether a cell is one number as a person may write it, with either decimal mark and with grouped thousands.
pub fn is_one_number(cell: &str) -> bool {
    DecimalMark::Point.split(cell).or_else(|| DecimalMark::Comma.split(cell)).is_some()
}

/// The value of a number that is too small to have thousands, such as a call.
pub fn parse_small(text: &str) -> Scan<'_, i64> {
    parse_whole(text, Some(DecimalMark::Point))
}

/// The exact value of a number, saturating. `settled` is the decimal mark of the text around it, if known.
pub fn parse_whole(text: &str, settled: Option<DecimalMark>) -> Scan<'_, i64> {
    if let Ok(plain) = text.parse() {
        return Ok(plain);
    }
    let parts = match settled {
        Some(decimal) => decimal.split(text),
        None => match (DecimalMark::Point.split(text), DecimalMark::Comma.split(text)) {
            (Some(point), Some(comma)) if point != comma => {
                let one = point.to_plain();
                let other = comma.to_plain();
                return refuse(text, Problem::AmbiguousNumber { text: excerpt(text), one, other });
            }
            (point, comma) => point.or(comma),
        },
    };
    match parts.and_then(|parts| parts.value()) {
        Some(value) => Ok(value),
        None => refuse(text, Problem::NotWhole { text: excerpt(text) }),
    }
}

/// A number with no mark for its thousands and a point for its decimals, to show how it would be read.
pub fn to_plain(text: &str) -> String {
    let parts = DecimalMark::Point.split(text).or_else(|| DecimalMark::Comma.split(text));
    parts.map_or_else(|| excerpt(text), |parts| parts.to_plain())
}

/// The mark that starts a number's decimals. The other mark, a space or an apostrophe may group its thousands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    /// The decimal mark that these numbers settle on. `2.0` can only be read with a point, so it settles the
    /// matter, unless another of the numbers can only be read with a comma.
    pub fn settled_by<T: AsRef<str>>(mut numbers: impl Iterator<Item = T>) -> Option<Self> {
        let needed = |text: &str| match (Self::Point.fits(text), Self::Comma.fits(text)) {
            (true, false) => Some(Self::Point),
            (false, true) => Some(Self::Comma),
            _ => None,
        };
        let mark = numbers.find_map(|text| needed(text.as_ref()))?;
        numbers.all(|text| mark.fits(text.as_ref()) || needed(text.as_ref()).is_none()).then_some(mark)
    }

    /// Whether `text` is one number where decimals start with this mark.
    pub fn fits(self, text: &str) -> bool {
        self.split(text).is_some()
    }

    fn split(self, text: &str) -> Option<Parts<'_>> {
        let mark = if self == Self::Point { b'.' } else { b',' };
        let (mantissa, exponent) = split_at_byte(unsigned(text), |byte| byte == b'e' || byte == b'E');
        let (integer, fraction) = split_at_byte(mantissa, |byte| byte == mark);
        // Only a point may stand with no digit on one side.
        let has_digits = match fraction {
            Some(fraction) if self == Self::Point => !integer.is_empty() || !fraction.is_empty(),
            _ => !integer.is_empty() && fraction != Some(""),
        };
        let is_number = has_digits
            && fraction.is_none_or(is_digits)
            && (is_digits(integer) || (is_grouped(integer) && exponent.is_none()))
            && exponent.map(unsigned).is_none_or(|digits| !digits.is_empty() && is_digits(digits));
        is_number.then_some(Parts {
            is_negative: is_negative(text),
            integer,
            fraction: fraction.unwrap_or_default(),
            exponent: exponent.unwrap_or_default(),
        })
    }
}

#[derive(PartialEq)]
struct Parts<'a> {
    is_negative: bool,
    /// With the marks between its thousands.
    integer: &'a str,
    fraction: &'a str,
    exponent: &'a str,
}

impl Parts<'_> {
    /// `None` if it is not whole.
    fn value(&self) -> Option<i64> {
        let integer = self.integer.bytes().filter(u8::is_ascii_digit);
        if self.exponent.is_empty() {
            let is_whole = self.fraction.bytes().all(|digit| digit == b'0');
            return is_whole.then(|| signed(self.is_negative, value_of(integer)));
        }
        let exponent = signed(is_negative(self.exponent), value_of(unsigned(self.exponent).bytes()));
        // The exponent moves the decimal point. Twenty added zeros saturate an `i64`, so it need go no farther.
        let farthest = self.integer.len() + self.fraction.len() + 20;
        let point =
            exponent.saturating_add(integer.clone().count() as i64).clamp(0, farthest as i64) as usize;
        let digits = integer.chain(self.fraction.bytes());
        let is_whole = digits.clone().skip(point).all(|digit| digit == b'0');
        let before_point = digits.chain(std::iter::repeat(b'0')).take(point);
        is_whole.then(|| signed(self.is_negative, value_of(before_point)))
    }

    fn to_plain(&self) -> String {
        let sign = if self.is_negative { "-" } else { "" };
        let integer: String = self.integer.chars().filter(char::is_ascii_digit).collect();
        let fraction = self.fraction.trim_end_matches('0');
        excerpt(&match self.value() {
            Some(whole) => whole.to_string(),
            None => format!("{sign}{integer}.{fraction}"),
        })
    }
}

/// Whether digits stand in threes, with one and the same mark between them.
fn is_grouped(integer: &str) -> bool {
    let leading_digits = integer.bytes().take_while(u8::is_ascii_digit).count();
    let rest = &integer.as_bytes()[leading_digits..];
    let is_group =
        |group: &[u8]| group.len() == 4 && group[0] == rest[0] && group[1..].iter().all(u8::is_ascii_digit);
    (1..=3).contains(&leading_digits)
        && !integer.starts_with('0')
        && matches!(rest.first(), Some(b'.' | b',' | b' ' | b'\''))
        && rest.chunks(4).all(is_group)
}

fn split_at_byte(text: &str, is_mark: impl Fn(u8) -> bool) -> (&str, Option<&str>) {
    text.bytes().position(is_mark).map_or((text, None), |at| (&text[..at], Some(&text[at + 1..])))
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn unsigned(text: &str) -> &str {
    if matches!(text.as_bytes(), [b'-' | b'+' | b'_', ..]) { &text[1..] } else { text }
}

/// The language J writes its minus sign as an underscore.
fn is_negative(text: &str) -> bool {
    matches!(text.as_bytes(), [b'-' | b'_', ..])
}

fn value_of(digits: impl Iterator<Item = u8>) -> i64 {
    digits.fold(0, |value: i64, digit| value.saturating_mul(10).saturating_add(i64::from(digit - b'0')))
}

fn signed(is_negative: bool, magnitude: i64) -> i64 {
    if is_negative { -magnitude } else { magnitude }
}
