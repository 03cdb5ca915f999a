//! The next move for a player who is stuck.

use serde::Serialize;

use crate::message::Advice;

/// What a hint asks the player to do with a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Light or place the knob, draw the cell, or place the number over whatever the square holds.
    Add,
    /// Make the cell what it is in the blank answer.
    Remove,
}

/// One move, in two steps: where to look, and then the move with its reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Hint {
    /// What to do.
    pub action: Action,
    /// Where to do it: `[row, column]`, or `[x, y]` for slime.
    pub cell: (i32, i32),
    /// The number to place on a bingo card.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<u8>,
    /// Where to look first: a small region that holds the cell, or the clues that show it.
    pub look: Vec<(i32, i32)>,
    /// False if the move only leads to our best answer, which may not be the best there is.
    pub is_exact: bool,
    /// The move and its reason, as a code with parameters.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", tsify(type = "Advice"))]
    pub advice: Advice,
    /// The move and its reason, in English.
    pub message: String,
}

impl Hint {
    pub(crate) fn new(action: Action, cell: (i32, i32), look: Vec<(i32, i32)>, advice: Advice) -> Self {
        Self { action, cell, number: None, look, is_exact: true, message: advice.to_string(), advice }
    }
}

/// The cells of a rectangle, given its least cell and its size along each axis. For slime, read x for row and y
/// for column.
pub(crate) fn rectangle((row, column): (i32, i32), (rows, columns): (i32, i32)) -> Vec<(i32, i32)> {
    let mut cells = Vec::new();
    for at in 0..rows * columns {
        cells.push((row.wrapping_add(at / columns), column.wrapping_add(at % columns)));
    }
    cells
}
