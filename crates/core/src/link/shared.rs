//! Codes for a caller that does not know in advance which puzzle one holds.

use super::{Code, unchecked_code_of};
use crate::{InputError, bingo, doorknob, hidden, slime};

/// What a link holds. The answer may be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    /// Keys and a house, and a final house.
    Doorknob(doorknob::Puzzle, Option<doorknob::House>),
    /// Calls, and a card.
    Bingo(bingo::Puzzle, Option<bingo::Card>),
    /// Food and N, and a network.
    Slime(slime::Puzzle, Option<Vec<slime::Cell>>),
    /// Clues, and knobs.
    Hidden(hidden::Puzzle, Option<Vec<doorknob::Spot>>),
}

/// The code of values that came from a reader or a solver. For values built by hand, which may be past a
/// limit, use [`code_of`](super::code_of).
pub fn encode(shared: &Shared) -> String {
    match shared {
        Shared::Doorknob(puzzle, answer) => unchecked_code_of(puzzle, answer.as_ref()),
        Shared::Bingo(puzzle, answer) => unchecked_code_of(puzzle, answer.as_ref()),
        Shared::Slime(puzzle, answer) => unchecked_code_of(puzzle, answer.as_ref()),
        Shared::Hidden(puzzle, answer) => unchecked_code_of(puzzle, answer.as_ref()),
    }
}

/// Reads a code, or an address with one after its `#`. Whatever follows the code is ignored.
///
/// # Errors
/// If it was cut or changed, or a newer version made it.
pub fn decode(code_or_url: &str) -> Result<Shared, InputError> {
    let code = Code::find(code_or_url)?;
    let doorknob = code.open()?.map(|(puzzle, answer)| Shared::Doorknob(puzzle, answer));
    let bingo = code.open()?.map(|(puzzle, answer)| Shared::Bingo(puzzle, answer));
    let slime = code.open()?.map(|(puzzle, answer)| Shared::Slime(puzzle, answer));
    let hidden = code.open()?.map(|(puzzle, answer)| Shared::Hidden(puzzle, answer));
    doorknob.or(bingo).or(slime).or(hidden).ok_or_else(Code::unknown_kind)
}
