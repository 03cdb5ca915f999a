//! Past any of these, input is refused with a message that names the limit.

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
