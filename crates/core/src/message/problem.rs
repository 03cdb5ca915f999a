use serde::Serialize;

use super::english::{counted, grouped};

/// Why input is refused. `text` is always the offending text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", content = "params", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's English sentence says what it and its fields mean")]
pub enum Problem {
    // Any field
    #[error("“{name}” is missing")]
    Missing { name: String },
    #[error("“{name}” cannot be {text}")]
    WrongType { name: String, text: String },
    #[error("“{name}” must be a whole number from 0 to {}, not {text}", grouped(.most))]
    BadOption { name: String, text: String, most: usize },
    #[error("The text is longer than the limit of {limit} MB")]
    TooMuchText { limit: usize },
    #[error("The list is longer than the limit of {} items", grouped(.limit))]
    TooManyItems { limit: usize },
    #[error(
        "A character here could not be decoded; save the file as UTF-8 text (in a spreadsheet, “CSV UTF-8”)"
    )]
    Undecodable {},
    #[error("The invisible control character {text} is not allowed here")]
    ControlCharacter { text: String },
    #[error("This is a workbook, not text; in your spreadsheet, save it as “CSV UTF-8”")]
    Workbook {},
    #[error("Brackets go deeper than the limit of {limit}")]
    TooDeep { limit: usize },
    #[error("This {text} is never closed")]
    Unclosed { text: String },
    #[error("This {text} closes nothing")]
    Unopened { text: String },
    #[error("There is more than one code block; keep just one")]
    SeveralBlocks {},
    #[error("“{text}” names something besides the list to read; keep only the one list")]
    SeveralLists { text: String },
    #[error("“{text}” is not a whole number")]
    NotWhole { text: String },
    #[error("“{text}” may mean {one} or {other}; write it with no mark for thousands and no decimals")]
    AmbiguousNumber { text: String, one: String, other: String },
    #[error("A cell is empty")]
    EmptyCell {},
    #[error("This row has {}, but the header has {expected}", counted(.found, "cell", "cells"))]
    RaggedRow { found: usize, expected: usize },
    #[error("The “{text}” row is not data; remove it")]
    SummaryRow { text: String },
    #[error("Both “{other}” and “{text}” could be the column to read; rename or remove one")]
    AmbiguousColumn { text: String, other: String },
    #[error("“{text}” is not a quoted row; write the list like [\"D  D\", \" D\"]")]
    NotARow { text: String },
    #[error("Each item in a row of a matrix must be one character, not {text}")]
    NotACharacter { text: String },
    #[error("A tab hides which column comes next; use spaces or dots")]
    Tab {},
    #[error("The printer left items out here; print the whole list, for example as JSON")]
    Elided {},

    // Doorknob
    #[error("There are more keys than the limit of {}", grouped(.limit))]
    TooManyKeys { limit: usize },
    #[error("“{text}” is not part of a house; use D for a knob, F for a burning one, and a space for floor")]
    UnknownMark { text: String },
    #[error("This knob is outside the house, which has {limit} columns")]
    PastLastColumn { limit: usize },
    #[error("This knob is outside the house, which has {limit} rows")]
    PastLastRow { limit: usize },
    #[error("The blank line under the title may or may not be the top row; remove the title")]
    AmbiguousTopRow {},

    // Bingo
    #[error("“{text}” is not a call; write calls like B9 or 9")]
    NotACall { text: String },
    #[error("“{text}” is not between 1 and 75")]
    CallOutOfRange { text: String },
    #[error("“{text}” does not fit: {number} belongs under {letter}")]
    WrongLetter { text: String, number: u8, letter: String },
    #[error("“{text}” was already called, as call {first}")]
    RepeatedCall { text: String, first: usize },
    #[error(
        "“{text}” may be a turn or a call, so this may mean “{one}” or “{other}”; write a turn like “1: B9”, and a call with its letter"
    )]
    AmbiguousTurns { text: String, one: String, other: String },
    #[error(
        "“{text}” may show that the newest call is first, so this may mean “{one}” or “{other}”; put the oldest first and remove what says otherwise, or add a column named “turn”"
    )]
    AmbiguousOrder { text: String, one: String, other: String },
    #[error("Turn “{text}” is out of order; list the calls in the order of their turns")]
    TurnOutOfOrder { text: String },
    #[error("The calls are grouped by letter, which hides their order; list them as they were called")]
    GroupedByLetter {},
    #[error("“{text}” is not a pattern; use line, corners, x, stamp, blackout, or five rows of five x and .")]
    UnknownPattern { text: String },
    #[error("A painted pattern needs a square besides the free centre")]
    EmptyPattern {},
    #[error("“{text}” is not a square of a card; write a number, or FREE for the centre")]
    NotASquare { text: String },
    #[error("A card has 25 squares, but this has {found}")]
    CardSize { found: usize },
    #[error("Each line of a card has 5 squares, but this has {found}")]
    CardLine { found: usize },

    // Slime
    #[error("“{text}” is not a coordinate; write pairs like (2,-1)")]
    NotACoordinate { text: String },
    #[error("“{text}” is not a pair of one x and one y")]
    NotAPair { text: String },
    #[error("No columns are named x and y in “{text}”; rename the two that hold the coordinates")]
    UnnamedColumns { text: String },
    #[error(
        "“{text}” may mean {one} or {other}; write it in one of those ways, or with no mark for thousands and no decimals"
    )]
    AmbiguousComma { text: String, one: String, other: String },
    #[error("The x and the y are in separate lists; write each point as a pair, or as a row of a table")]
    SeparateAxes {},
    #[error("{text} is past the coordinate limit of ±{}", grouped(.limit))]
    TooFar { text: String, limit: usize },
    #[error("There are more foods than the limit of {}", grouped(.limit))]
    TooMuchFood { limit: usize },
    #[error("The answer has more cells than the limit of {}", grouped(.limit))]
    TooManyCells { limit: usize },
    #[error("The first network would have more cells than the limit of {}", grouped(.limit))]
    NetworkTooLong { limit: usize },
    #[error("N must be a whole number from 0 to {}, the number of foods, not “{text}”", grouped(.foods))]
    BadCount { text: String, foods: usize },
    #[error("“{text}” is not part of this picture; draw with {marks} and spaces")]
    UnknownPictureMark { text: String, marks: String },
    #[error("The food in the picture does not line up with the puzzle’s; draw every food, as O or o")]
    PictureMisfit {},

    // Hidden knobs
    #[error("“{text}” is not a clue; give a letter or a digit with its distance, like t=4")]
    NotAClue { text: String },
    #[error("The key “{text}” has two clues; keep one")]
    RepeatedClue { text: String },
    #[error("“knobs” must be a whole number from 1 to the limit of {limit}, not {text}")]
    BadKnobs { text: String, limit: usize },
    #[error("“columns” must be a first and a last column from 0 to {last}, like [2, 13], not {text}")]
    BadColumns { text: String, last: usize },
    #[error(
        "“{text}” is not a cell of the house; write a row from 0 to 3 and a column from 0 to 19, like [2, 6]"
    )]
    NotACell { text: String },
    #[error("No placing of the knobs meets all of these clues")]
    NoAnswer {},
    #[error("These clues have more than one answer; add a clue")]
    SeveralAnswers {},

    // A program's output
    #[error("The output is longer than the limit of {limit} MB")]
    TooMuchOutput { limit: usize },
    #[error("The output has a byte here that is not UTF-8 text")]
    OutputNotText {},

    // Links
    #[error("This link is damaged: it may have been cut short or changed")]
    LinkDamaged {},
    #[error("This link was made by a newer version of Fairway")]
    LinkTooNew {},

    // Holes and hints
    #[error("“level” must be a whole number from 1 to 7, not {text}")]
    BadLevel { text: String },
    #[error("“{text}” is not a date of the calendar; write one as YYYY-MM-DD, like 2027-03-01")]
    BadDate { text: String },
    #[error("A hint needs a puzzle of at most {foods} foods within {side}x{side} cells")]
    TooLargeToHint { foods: usize, side: usize },
}
