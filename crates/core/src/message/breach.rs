use serde::{Deserialize, Serialize};

use super::english::{counted, grouped, label};

/// A rule of some puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// Doorknob: the knobs stand where they stood, and no fire goes out.
    HouseChanged,
    /// Doorknob: each knob that catches fire is nearest to some pressed key.
    NotNearest,
    /// Doorknob: each pressed key has a burning knob among its nearest.
    Unlit,
    /// Doorknob: one press lights one knob.
    TooMany,
    /// Bingo: each square holds a number of its column's range.
    WrongColumn,
    /// Bingo: no number is on the card twice.
    RepeatedNumber,
    /// Bingo: the centre holds no number.
    FreeCentre,
    /// Bingo: no other card wins sooner.
    Late,
    /// Slime and hidden knobs: no cell is listed twice.
    RepeatedCell,
    /// Slime: the network holds exactly N foods.
    FoodCount,
    /// Slime: the network is in one piece.
    Disconnected,
    /// Slime: no cell can be taken away.
    Removable,
    /// Hidden knobs: there are as many knobs as the puzzle says.
    KnobCount,
    /// Hidden knobs: each knob is within the puzzle's columns.
    Outside,
    /// Hidden knobs: each clue is the distance from its key to the nearest knob.
    Clue,
}

/// What a fault says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", content = "params", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's English sentence says what it and its fields mean")]
pub enum Breach {
    #[error("The knob at row {row}, column {column} is gone.")]
    KnobGone { row: u8, column: u8 },
    #[error("Row {row}, column {column} has a knob that the house did not have.")]
    KnobAdded { row: u8, column: u8 },
    #[error("Row {row}, column {column} was already burning, and fires do not go out.")]
    FireOut { row: u8, column: u8 },
    #[error("Row {row}, column {column} burns, but it is not the nearest knob to any key you pressed.")]
    NotNearest { row: u8, column: u8 },
    #[error("You pressed key {key}, but no knob nearest to it burns; light row {row}, column {column}.")]
    Unlit { key: String, row: u8, column: u8 },
    #[error("{knobs} knobs burn from {} of key {}, but a press lights only one.",
        counted(.presses, "press", "presses"), .keys.join(" or "))]
    TooMany { knobs: usize, presses: usize, keys: Vec<String> },

    #[error("{number} cannot stand under {letter}, which holds {low} to {high}.")]
    WrongColumn { number: i32, letter: String, low: u8, high: u8 },
    #[error("{} still empty.", counted(.count, "square is", "squares are"))]
    EmptySquares { count: usize },
    #[error("{number} is on the card {count} times; keep one.")]
    RepeatedNumber { number: i32, count: usize },
    #[error("The centre is free, but this card has {number} there.")]
    CentreTaken { number: i32 },
    #[error("This card wins on call {call}; call {earliest} is possible with {}.", .calls.join(", "))]
    Late { call: usize, earliest: usize, calls: Vec<String> },
    #[error("This card does not win on these calls; call {earliest} is possible with {}.", .calls.join(", "))]
    NeverWins { earliest: usize, calls: Vec<String> },

    #[error("{} listed more than once, starting with ({x}, {y}).", counted(.count, "cell is", "cells are"))]
    RepeatedCells { count: usize, x: i32, y: i32 },
    #[error("The network holds {}, but N is {}.", counted(.found, "food", "foods"), grouped(.wanted))]
    FoodCount { found: usize, wanted: usize },
    #[error("The network is in {} pieces; join the one at ({x}, {y}) to the rest.", grouped(.pieces))]
    Disconnected { pieces: usize, x: i32, y: i32 },
    #[error("({x}, {y}) can be taken away without breaking the network ({} in all).",
        counted(.count, "such cell", "such cells"))]
    Removable { count: usize, x: i32, y: i32 },

    #[error("Row {row}, column {column} is listed more than once.")]
    RepeatedKnob { row: u8, column: u8 },
    #[error("The answer has {}, but the house hides {wanted}.", counted(.found, "knob", "knobs"))]
    KnobCount { found: usize, wanted: usize },
    #[error("A knob is in column {column}, but they are all hidden in columns {first} to {last}.")]
    KnobOutside { column: u8, first: u8, last: u8 },
    #[error("Key {} shows {shown}, but a knob is only {} from it.", label(.key), counted(.steps, "step", "steps"))]
    TooNear { key: String, shown: u8, steps: usize },
    #[error("Key {} shows {shown}, but no knob is that near.", label(.key))]
    Unmet { key: String, shown: u8 },
}
