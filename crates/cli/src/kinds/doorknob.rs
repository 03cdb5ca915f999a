use fairway_core::Note;
use fairway_core::doorknob::{COLUMNS, House, Key, Puzzle, ROWS, Solution};
use serde_json::{Value, json};

use super::Kind;
use crate::grid::{self, MarkedCells};

impl Kind for Puzzle {
    const EXAMPLE: &str = r#"hi ["D  D", "  D"]"#;

    fn draw(&self, answer: Option<&House>, marked: &MarkedCells) -> Option<String> {
        let rows = answer.unwrap_or(&self.house).rows();
        let key_at = |row: usize, column: usize| {
            let mut pressed = self.keys.tally().map(|(key, _)| key);
            pressed.find(|key| key.spot().cell() == (row as i32, column as i32)).map(Key::symbol)
        };
        let picture = grid::draw(&grid::labels(0..ROWS), &grid::labels(0..COLUMNS), |row, column| {
            let knob = rows[row].chars().nth(column).filter(|&mark| mark != ' ');
            let mark = knob.or_else(|| key_at(row, column)).unwrap_or('.');
            (mark.into(), marked.contains(&(row as i32, column as i32)))
        });
        Some(format!("{picture}\nD is a knob, and F a burning one. Pressed keys show where no knob stands."))
    }

    fn findings(solution: &Solution) -> (Value, Vec<Note>) {
        (json!({}), solution.notes.clone())
    }
}
