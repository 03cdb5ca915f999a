use serde::Serialize;

use super::english::{counted, listed};

/// What a note says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", content = "params", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's English sentence says what it and its fields mean")]
pub enum Remark {
    #[error("Skipped “{text}” as a title.")]
    TitleSkipped { text: String },
    #[error("Skipped “{text}” outside the code block.")]
    OutsideBlockSkipped { text: String },
    #[error("Skipped these labels: {}.", .names.join(", "))]
    LabelsSkipped { names: Vec<String> },
    #[error("Skipped the list’s numbers or bullets.")]
    ListMarksSkipped {},
    #[error("Ignored these columns: {}.", listed(.names))]
    ColumnsIgnored { names: Vec<String> },
    #[error("Ignored a column that has no name.")]
    UnnamedColumnIgnored {},
    #[error("Skipped “{text}” on the first line, as it counts the rest.")]
    CountSkipped { text: String },
    #[error("Read the first line, “{text}”, as data. If it counts the rest, remove it.")]
    MayBeCount { text: String },
    #[error("Skipped {} with no key, starting with “{text}”.", counted(.count, "character", "characters"))]
    KeysSkipped { count: usize, text: String },
    #[error("Read {} by place on the keyboard.", counted(.count, "Cyrillic letter", "Cyrillic letters"))]
    CyrillicKeys { count: usize },
    #[error("Dropped {} above the house.", counted(.count, "blank line", "blank lines"))]
    BlankLinesDropped { count: usize },
    #[error("The house has no knob, so nothing burns.")]
    NoKnobs {},
    #[error("Read Cyrillic letters as the Latin ones that they look like.")]
    LookAlikeLetters {},
    #[error("The turns count down, so the calls were read from the last to the first.")]
    ReadInReverse {},
    #[error("No card can win yet. The nearest win still needs {}.", listed(.letters))]
    NoWinYet { letters: Vec<String> },
    #[error("Read the card as five columns.")]
    ReadAsColumns {},
    #[error("Dropped {}, starting with ({x}, {y}).", counted(.count, "repeated food", "repeated foods"))]
    RepeatsDropped { count: usize, x: i32, y: i32 },
    #[error("Read the numbers two at a time, as x and y.")]
    PairedUp {},
}
