//! Past any of these, input is refused with a message that names the limit.

use crate::message::Problem;
use crate::{Field, InputError};

pub const KEYS: usize = 100_000;
pub const FOODS: usize = 200_000;
/// The largest coordinate, in either direction.
pub const COORDINATE: i32 = 1_000_000_000;
/// The most cells in a first network or in an answer.
pub const CELLS: usize = 2_000_000;
pub const TEXT_MEGABYTES: usize = 32;
pub const BRACKET_DEPTH: usize = 16;
/// The most test cases in one batch.
pub const CASES: usize = 10_000;

/// Refuses a field whose text has more bytes than [`TEXT_MEGABYTES`] allows.
pub fn check_text_size(field: Field, bytes: usize) -> Result<(), InputError> {
    match bytes > TEXT_MEGABYTES << 20 {
        true => Err(InputError::new(field, Problem::TooMuchText { limit: TEXT_MEGABYTES })),
        false => Ok(()),
    }
}
