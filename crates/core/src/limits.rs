//! Past any of these, input is refused with a message that names the limit.

use crate::message::Problem;
use crate::{Field, InputError};

/// The most key presses in a doorknob puzzle.
pub const KEYS: usize = 100_000;
/// The most foods in a slime puzzle.
pub const FOODS: usize = 200_000;
/// The largest coordinate, in either direction.
pub const COORDINATE: i32 = 1_000_000_000;
/// The most cells in a first network or in an answer.
pub const CELLS: usize = 2_000_000;
/// The most knobs that a puzzle may hide.
pub const HIDDEN_KNOBS: usize = 8;
/// The most text in one field.
pub const TEXT_MEGABYTES: usize = 32;
/// The longest link code. The most foods and cells, each as far from the last as can be, still fit.
pub const CODE_MEGABYTES: usize = 48;
/// How deep brackets or lists may be nested.
pub const BRACKET_DEPTH: usize = 16;
/// The most items in one field's lists, at all depths together: enough for the most cells as pairs.
pub const ITEMS: usize = 4 * CELLS;
/// The most test cases in one batch.
pub const CASES: usize = 10_000;
/// The most that a program may print, or return, for one case.
pub const OUTPUT_BYTES: usize = 1 << 20;

pub(crate) const TOO_MUCH_TEXT: Problem = Problem::TooMuchText { limit: TEXT_MEGABYTES };

/// Checks the size of a field's text.
///
/// # Errors
/// If it has more bytes than [`TEXT_MEGABYTES`] allows, or [`CODE_MEGABYTES`] for a code.
pub fn check_text_size(field: Field, bytes: usize) -> Result<(), InputError> {
    let limit = if field == Field::Code { CODE_MEGABYTES } else { TEXT_MEGABYTES };
    if bytes > limit << 20 { Err(InputError::new(field, Problem::TooMuchText { limit })) } else { Ok(()) }
}

/// Checks that a field's text, or its first few characters, did not come from a spreadsheet's own file.
///
/// # Errors
/// If it begins as .xlsx and .ods files do, or as an .xls file does once it is decoded.
pub fn check_is_text(field: Field, text: &str) -> Result<(), InputError> {
    const XLSX_OR_ODS: &str = "PK\u{3}\u{4}";
    const DECODED_XLS: &str = "\u{fffd}\u{fffd}\u{11}";
    let is_workbook = [XLSX_OR_ODS, DECODED_XLS].iter().any(|start| text.starts_with(start));
    if is_workbook { Err(InputError::new(field, Problem::Workbook {})) } else { Ok(()) }
}
