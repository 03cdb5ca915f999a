//! A puzzle, with an answer or without, as a short code of letters and digits. `docs/formats.md`
//! gives the format.
//!
//! ```
//! use fairway_core::{doorknob, link};
//!
//! let shared = link::Shared::Doorknob(doorknob::read("hi".into(), "D  D".into())?.value, None);
//! let code = link::encode(&shared);
//! assert_eq!(link::decode(&format!("(see https://example.org/#{code})."))?, shared);
//! assert!(link::decode(&code[1..]).is_err());
//! # Ok::<(), fairway_core::InputError>(())
//! ```

mod base62;
mod bits;
mod pack;
mod unpack;

use crate::message::Problem;
use crate::{Field, InputError, bingo, doorknob, limits, slime};

const VERSION: u8 = 1;
const CHECKSUM: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);

/// The numbers of the kinds, and the tags of the fields that a code may leave out.
mod tag {
    pub const DOORKNOB: u64 = 0;
    pub const BINGO: u64 = 1;
    pub const SLIME: u64 = 2;

    pub const END: u64 = 0;
    pub const ANSWER: u64 = 1;
    pub const PATTERN: u64 = 2;
}

/// What a link holds. The answer may be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    Doorknob(doorknob::Puzzle, Option<doorknob::House>),
    Bingo(bingo::Puzzle, Option<bingo::Card>),
    Slime(slime::Puzzle, Option<Vec<slime::Cell>>),
}

pub fn encode(shared: &Shared) -> String {
    seal(VERSION, &pack::pack(shared))
}

/// Reads a code, or an address with one after its `#`. Whatever follows the code is ignored.
pub fn decode(code_or_url: &str) -> Result<Shared, InputError> {
    limits::check_text_size(Field::Code, code_or_url.len())?;
    open(code_or_url).map_err(|problem| InputError::new(Field::Code, problem))
}

/// The middle of the numbers that belong in a column of a bingo card.
fn middle_of(column: usize) -> i64 {
    15 * column as i64 + 8
}

fn seal(version: u8, payload: &[u8]) -> String {
    let mut bytes = [&[version], payload].concat();
    bytes.extend(CHECKSUM.checksum(&bytes).to_be_bytes());
    base62::encode(&bytes)
}

fn open(text: &str) -> Result<Shared, Problem> {
    let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment);
    let code = fragment.split(|c: char| !c.is_ascii_alphanumeric()).find(|word| !word.is_empty());
    let bytes = base62::decode(code.unwrap_or_default()).ok_or(Problem::LinkDamaged {})?;
    // The checksum comes first, so that damage is never taken for a newer version.
    match bytes.split_last_chunk().filter(|(sealed, sum)| CHECKSUM.checksum(sealed).to_be_bytes() == **sum) {
        Some(([VERSION, payload @ ..], _)) => unpack::unpack(payload),
        Some(([1..=u8::MAX, ..], _)) => Err(Problem::LinkTooNew {}),
        _ => Err(Problem::LinkDamaged {}),
    }
}

#[cfg(test)]
mod tests;
