//! The kinds of puzzle. One that is left out of the list is dead code, which fails the lint.

mod bingo;
mod doorknob;
mod hidden;
mod slime;

use crate::adapter::Kind;

pub const KINDS: &[&dyn Kind] = &[doorknob::KIND, bingo::KIND, slime::KIND, hidden::KIND];
