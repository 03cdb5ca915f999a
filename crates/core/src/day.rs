//! The calendar of daily rounds.

use std::str::FromStr;

use crate::hole::Level;
use crate::message::Problem;
use crate::text::excerpt;
use crate::{Field, InputError};

/// A date. Its round is each kind's hole for this seed and level.
///
/// ```
/// use fairway_core::puzzle::Puzzle;
/// use fairway_core::{Day, slime};
///
/// let monday: Day = "2027-03-01".parse()?;
/// assert_eq!(monday.level.number(), 1);
/// assert_eq!(slime::Puzzle::hole(monday.seed, monday.level).puzzle.n(), 4);
/// # Ok::<(), fairway_core::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    /// No other day has it, and it is unrelated to those of the days around.
    pub seed: u32,
    /// 1 on Monday, and 7 on Sunday.
    pub level: Level,
}

/// Reads `YYYY-MM-DD` in the Gregorian calendar, for the years 0001 to 9999.
impl FromStr for Day {
    type Err = InputError;

    fn from_str(date: &str) -> Result<Self, InputError> {
        let refusal = || InputError::new(Field::Options, Problem::BadDate { text: excerpt(date) });
        let days = days_before(date.as_bytes()).ok_or_else(refusal)?;
        // 0001-01-01 was a Monday.
        Ok(Self { seed: scramble(days), level: Level::ALL[days as usize % 7] })
    }
}

/// The days from 0001-01-01 to the date, if there is such a date.
fn days_before(date: &[u8]) -> Option<u32> {
    if !matches!(date, [_, _, _, _, b'-', _, _, b'-', _, _]) {
        return None;
    }
    // A date counts each of these from 1, so one less of each has gone by.
    let years = elapsed(&date[..4])?;
    let months = elapsed(&date[5..7])? as usize;
    let days = elapsed(&date[8..])?;
    let leap_days = |years: u32| years / 4 - years / 100 + years / 400;
    let february = 28 + (leap_days(years + 1) - leap_days(years)) as u8;
    let lengths = [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    if days >= u32::from(*lengths.get(months)?) {
        return None;
    }
    let whole_months: u32 = lengths[..months].iter().map(|&length| u32::from(length)).sum();
    Some(365 * years + leap_days(years) + whole_months + days)
}

/// One less than the number that the digits spell.
fn elapsed(digits: &[u8]) -> Option<u32> {
    let mut number = 0;
    for &digit in digits {
        number = number * 10 + char::from(digit).to_digit(10)?;
    }
    number.checked_sub(1)
}

/// MurmurHash3's finaliser: one-to-one, and each bit of the input flips about half of the output.
fn scramble(mut bits: u32) -> u32 {
    bits = (bits ^ bits >> 16).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 13).wrapping_mul(0xc2b2_ae35);
    bits ^ bits >> 16
}
