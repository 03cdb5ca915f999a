//! A puzzle, with an answer or without, as a short code of letters and digits. `docs/formats.md`
//! gives the format.
//!
//! ```
//! use fairway_core::{doorknob, link};
//!
//! let puzzle = doorknob::read("hi".into(), "D  D".into())?.value;
//! let code = link::code_of(&puzzle, None)?;
//! let found = link::Code::find(&format!("(see https://example.org/#{code})."))?;
//! assert_eq!(found.open::<doorknob::Puzzle>()?, Some((puzzle, None)));
//! assert!(link::decode(&code[1..]).is_err());
//! # Ok::<(), fairway_core::InputError>(())
//! ```

mod base62;
pub(crate) mod bits;
mod packed;
mod shared;

use bits::{Reader, Writer};
pub(crate) use packed::{DAMAGED, Packed, TOO_NEW};
pub use shared::{Shared, decode, encode};

use crate::message::Problem;
use crate::puzzle::Puzzle;
use crate::{Field, InputError, limits};

const VERSION: u8 = 1;
const CHECKSUM: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);

/// The tags of the optional fields that every kind has. A kind's own tags start at 2.
const END: u64 = 0;
const ANSWER: u64 = 1;

/// A puzzle, and the answer that came with it, if any.
pub type Opened<P> = (P, Option<<P as Puzzle>::Answer>);

/// The code of a puzzle, and of an answer that may be wrong.
///
/// # Errors
/// If the code would not open again, as a value that was built by hand may be past a limit.
pub fn code_of<P: Puzzle>(puzzle: &P, answer: Option<&P::Answer>) -> Result<String, InputError> {
    puzzle.check_limits(answer)?;
    Ok(unchecked_code_of(puzzle, answer))
}

fn unchecked_code_of<P: Puzzle>(puzzle: &P, answer: Option<&P::Answer>) -> String {
    let mut bits = Writer::default();
    bits.natural(P::NUMBER);
    puzzle.pack(&mut bits);
    if let Some(answer) = answer {
        bits.natural(ANSWER);
        P::pack_answer(answer, &mut bits);
    }
    puzzle.pack_options(&mut bits);
    bits.natural(END);
    seal(VERSION, &bits.bytes)
}

/// A code that is whole, of any kind of puzzle.
#[derive(Clone, Debug)]
pub struct Code {
    payload: Vec<u8>,
}

impl Code {
    /// Reads a code, or an address with one after its `#`. Whatever follows the code is ignored.
    ///
    /// # Errors
    /// If it was cut or changed, or a newer version made it.
    pub fn find(code_or_url: &str) -> Result<Self, InputError> {
        limits::check_text_size(Field::Code, code_or_url.len())?;
        unseal(code_or_url).map(|payload| Self { payload }).map_err(refusal)
    }

    /// What the code holds, or `None` if that is another kind of puzzle.
    ///
    /// # Errors
    /// If it holds what no reader would take, or a field from a newer version.
    pub fn open<P: Puzzle>(&self) -> Result<Option<Opened<P>>, InputError> {
        let bits = &mut Reader::new(&self.payload);
        let kind = bits.natural().ok_or_else(|| refusal(DAMAGED))?;
        (kind == P::NUMBER).then(|| unpack(bits).map_err(refusal)).transpose()
    }

    /// The error for a code that no known kind of puzzle opens.
    pub fn unknown_kind() -> InputError {
        refusal(TOO_NEW)
    }
}

fn unpack<P: Puzzle>(bits: &mut Reader) -> Result<Opened<P>, Problem> {
    let mut puzzle = P::unpack(bits).ok_or(DAMAGED)?;
    let mut answer = None;
    loop {
        match bits.natural().ok_or(DAMAGED)? {
            END if bits.is_at_end() => return Ok((puzzle, answer)),
            END => return Err(DAMAGED),
            ANSWER => answer = Some(P::unpack_answer(bits).ok_or(DAMAGED)?),
            tag => puzzle.unpack_option(tag, bits)?,
        }
    }
}

fn refusal(problem: Problem) -> InputError {
    InputError::new(Field::Code, problem)
}

fn seal(version: u8, payload: &[u8]) -> String {
    let mut bytes = [&[version], payload].concat();
    bytes.extend(CHECKSUM.checksum(&bytes).to_be_bytes());
    base62::encode(&bytes)
}

fn unseal(text: &str) -> Result<Vec<u8>, Problem> {
    let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment);
    let code = fragment.split(|c: char| !c.is_ascii_alphanumeric()).find(|word| !word.is_empty());
    let bytes = base62::decode(code.unwrap_or_default()).ok_or(DAMAGED)?;
    let (sealed, checksum) = bytes.split_last_chunk().ok_or(DAMAGED)?;
    // The checksum is tested first, so that damage is never taken for a newer version.
    if CHECKSUM.checksum(sealed).to_be_bytes() != *checksum {
        return Err(DAMAGED);
    }
    match sealed {
        [VERSION, payload @ ..] => Ok(payload.to_vec()),
        [1..=u8::MAX, ..] => Err(TOO_NEW),
        _ => Err(DAMAGED),
    }
}

#[cfg(test)]
mod tests;
