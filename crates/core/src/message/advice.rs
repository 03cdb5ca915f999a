use serde::Serialize;

use super::english::{counted, label, labels, listed};

/// What a hint says: the move, and why. A `shape` is `row`, `column`, `diagonal` or `pattern`.
/// A `direction` is one of the eight points of the compass, such as `north-east`, with north up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", content = "params", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's English sentence says what it and its fields mean")]
pub enum Advice {
    // Doorknob
    #[error("Light this knob: it is {} from key {key}, and no knob is nearer. Steps are never diagonal.",
        counted(.steps, "step", "steps"))]
    LightKnob { key: String, steps: usize },
    #[error("Put this knob out: every key that was pressed has a nearer one.")]
    NoKeyNearest {},
    #[error("Put this knob out: it ties with another that burns, and a press lights only one.")]
    NoPressLeft {},
    #[error("Put this square back as it was: knobs do not move, and fires do not go out.")]
    RestoreSquare {},

    // Bingo
    #[error("Place {number} here: this {shape} can be full on call {call}, and nothing wins sooner.")]
    PlaceNumber { number: i32, shape: String, call: usize },
    #[error(
        "Place {number} here instead: this {shape} can win on call {call}, and {late} is not called by then."
    )]
    ReplaceLate { number: i32, shape: String, call: usize, late: i32 },
    #[error(
        "Take {number} off this square: the {shape} that wins first, on call {call}, needs it elsewhere."
    )]
    NeededElsewhere { number: i32, shape: String, call: usize },
    #[error(
        "Take {number} off this square: a number stands only once, under its own letter, and not in the centre."
    )]
    CannotStand { number: i32 },

    // Slime
    #[error("Take this oat: it is one of those that the best network joins.")]
    TakeOat {},
    #[error("Fork here, in empty space: branches that share a stem need fewer cells.")]
    ForkHere {},
    #[error("Add this cell: it is on the way to the oat {} to the {direction}.",
        counted(.steps, "step", "steps"))]
    TowardsOat { steps: usize, direction: String },
    #[error("Add this cell: it leads to a fork {} to the {direction}, where branches can share a stem.",
        counted(.steps, "step", "steps"))]
    TowardsFork { steps: usize, direction: String },
    #[error("Add this cell: it closes a gap in what you have drawn.")]
    CloseGap {},
    #[error(
        "Leave this oat out: you do not need them all, and no smallest network holds it with your other cells."
    )]
    LeaveOat {},
    #[error("Remove this cell: no smallest network holds it together with your other cells.")]
    WastedCell {},
    #[error("Remove this cell: our best network does without it.")]
    NotInOurs {},

    // Hidden knobs
    #[error("Key {} needs a knob {} away. {}", label(.key), counted(.steps, "step", "steps"), other_cells(.keys))]
    OnlySpot { key: String, steps: usize, keys: Vec<String> },
    #[error("One knob is left, so keys {} must share it. This is the only cell where they can.",
        listed(&labels(.keys)))]
    LastKnob { keys: Vec<String> },
    #[error("{} knobs are left. Keys {} share no cell, so each takes one. \
        Key {} must share one of those, and this is the only cell where it can.",
        .keys.len(), listed(&labels(.keys)), label(.key))]
    Budget { key: String, keys: Vec<String> },
    #[error("Put a knob here. No short reason shows it, but every other case fails some clue.")]
    EveryCase {},
    #[error("Take this knob off: key {} shows {shown}, so no knob is nearer to it than that.", label(.key))]
    BreaksClue { key: String, shown: u8 },
    #[error("Take this knob off: it is one too many, and the clues are met without it.")]
    SpareKnob {},
    #[error("Take this knob off: with it, no knob would be left for key {}.", label(.key))]
    NoKnobLeft { key: String },
    #[error("Take this knob off. Keys {} share no cell, so they would still need a knob each: \
        one more than you would have left.", listed(&labels(.keys)))]
    OverBudget { keys: Vec<String> },
    #[error("Take this knob off: it breaks no clue, but no answer has a knob here.")]
    DeadEnd {},
}

/// What becomes of the other cells at a clue's distance, given the keys that clear them.
fn other_cells(keys: &[String]) -> String {
    if keys.is_empty() {
        return "This is the only such cell.".into();
    }
    format!("Every such cell but this one is too near to key {}.", labels(keys).join(" or "))
}
