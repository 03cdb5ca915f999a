//! Whole numbers, however a language or a spreadsheet prints them: `2`, `+2`, `2.`, `2.0`, `2e+00`.

use super::{Remarks, Scan, excerpt, refuse};
use crate::message::{Problem, Remark};

/// The length of the number at the start of `text`, or 0.
pub fn length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let past_sign = |at: usize| at + usize::from(matches!(bytes.get(at), Some(b'-' | b'+')));
    let past_digits = |at: usize| at + bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let start = past_sign(0);
    let mut end = past_digits(start);
    if bytes.get(end) == Some(&b'.') {
        end = past_digits(end + 1);
    }
    if matches!(&text[start..end], "" | ".") {
        return 0;
    }
    if matches!(bytes.get(end), Some(b'e' | b'E')) {
        let exponent = past_sign(end + 1);
        if past_digits(exponent) > exponent {
            return past_digits(exponent);
        }
    }
    end
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && length(text) == text.len()
}

/// The exact value of a number, saturating. The point may be a comma, as in a European spreadsheet's cell.
pub fn whole<'a>(text: &'a str, remarks: &mut Remarks) -> Scan<'a, i64> {
    if let Ok(plain) = text.parse() {
        return Ok(plain);
    }
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (integer, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let digits = integer.trim_start_matches(['-', '+']);
    let point = signed(exponent, value_of(exponent.bytes())).saturating_add(digits.len() as i64);
    let point = point.clamp(0, mantissa.len() as i64 + 20) as usize;

    let all_digits = digits.bytes().chain(fraction.bytes());
    if all_digits.clone().skip(point).any(|digit| digit != b'0') {
        return refuse(text, Problem::NotWhole { text: excerpt(text) });
    }
    let value = value_of(all_digits.chain(std::iter::repeat(b'0')).take(point));
    if fraction == "000" && (1..1000).contains(&value) {
        remarks.add(Remark::ReadAsDecimal { text: excerpt(text) });
    }
    Ok(signed(text, value))
}

fn value_of(digits: impl Iterator<Item = u8>) -> i64 {
    let append = |value: i64, digit: u8| value.saturating_mul(10).saturating_add(i64::from(digit - b'0'));
    digits.filter(u8::is_ascii_digit).fold(0, append)
}

fn signed(text: &str, size: i64) -> i64 {
    if text.starts_with('-') { -size } else { size }
}
