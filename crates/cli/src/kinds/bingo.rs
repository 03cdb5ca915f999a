use fairway_core::Note;
use fairway_core::bingo::{Card, LETTERS, Puzzle, Solution};
use serde_json::{Value, json};

use super::Kind;
use crate::grid::{self, MarkedCells};

impl Kind for Puzzle {
    const EXAMPLE: &str = "O61 B2 N36 G47 I16";

    fn draw(&self, answer: Option<&Card>, marked: &MarkedCells) -> Option<String> {
        let card = answer?;
        let row_labels = grid::labels([""; 5]);
        Some(grid::draw(&row_labels, &grid::labels(LETTERS), |row, column| {
            let square = match card[(row, column)] {
                0 if (row, column) == Card::CENTRE => "free".into(),
                0 => ".".into(),
                number => number.to_string(),
            };
            (square, marked.contains(&(row as i32, column as i32)))
        }))
    }

    fn findings(Solution { call, squares, notes, .. }: &Solution) -> (Value, Vec<Note>) {
        (json!({ "call": call, "squares": squares }), notes.clone())
    }
}
