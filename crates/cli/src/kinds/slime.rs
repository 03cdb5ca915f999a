use fairway_core::Note;
use fairway_core::slime::{Cell, CellSet, Puzzle, Solution};
use serde_json::{Value, json};

use super::Kind;
use crate::grid::{self, MarkedCells};

const MAX_ROWS: i32 = 20;
/// In characters, without the labels of the rows.
const MAX_WIDTH: usize = 64;

impl Kind for Puzzle {
    const EXAMPLE: &str = "[(0,0),(2,-1),(3,1)] 2";

    fn draw(&self, answer: Option<&Vec<Cell>>, marked: &MarkedCells) -> Option<String> {
        let network = answer.map_or(&[][..], Vec::as_slice);
        let cells = || network.iter().chain(self.food());
        // A large dish is cropped around its first fault.
        let focus = cells().find(|cell| marked.contains(&(cell.x, cell.y))).or(cells().next())?;

        // A column must fit its label with a space, and a mark in brackets.
        let column_width = cells().map(|cell| cell.x.to_string().len() + 1).fold("[x]".len(), usize::max);
        let xs = window(cells().map(|cell| cell.x), focus.x, (MAX_WIDTH / column_width) as i32);
        let mut ys = window(cells().map(|cell| cell.y), focus.y, MAX_ROWS);
        ys.reverse();
        let is_shown = |cell: &&Cell| xs.contains(&cell.x) && ys.contains(&cell.y);
        let shown = |cells: &[Cell]| cells.iter().filter(is_shown).copied().collect::<CellSet>();
        let food = shown(self.food());
        let slime = shown(network);

        let picture = grid::draw(&grid::labels(&ys), &grid::labels(&xs), |row, column| {
            let cell = Cell::new(xs[column], ys[row]);
            let mark = match (food.contains(&cell), slime.contains(&cell)) {
                (true, true) => "O",
                (true, false) => "o",
                (false, true) => "x",
                (false, false) => ".",
            };
            (mark.into(), marked.contains(&cell.into()))
        });
        let legend = if answer.is_some() { "o is food, x is slime, and O is both." } else { "o is food." };
        let cropped = if cells().all(|cell| is_shown(&cell)) { "" } else { " Only a part is shown." };
        Some(format!("{picture}\n{legend}{cropped}"))
    }

    fn findings(solution: &Solution) -> (Value, Vec<Note>) {
        (json!({ "lowerBound": solution.lower_bound, "proven": solution.proven() }), Vec::new())
    }
}

/// Every coordinate from the least to the greatest. If there are more than `limit`, only those nearest to `focus`.
fn window(coordinates: impl Iterator<Item = i32>, focus: i32, limit: i32) -> Vec<i32> {
    let (low, high) = coordinates.fold((focus, focus), |(low, high), at| (low.min(at), high.max(at)));
    let first = (focus - limit / 2).min(high - limit + 1).max(low);
    (first..=high.min(first + limit - 1)).collect()
}
