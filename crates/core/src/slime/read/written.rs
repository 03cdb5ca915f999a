//! Turns the cells that a list or a table holds into coordinates, once all of them are known.

use std::borrow::Cow;

use super::role::{Role, coordinate};
use crate::message::Problem;
use crate::slime::Cell;
use crate::text::number::{self, DecimalMark};
use crate::text::table::content;
use crate::text::totals::Totals;
use crate::text::{Scan, excerpt, refuse};

/// The x and the y of each point, as they were written.
pub struct Written<'a, 'r> {
    pub role: Role<'r>,
    points: Vec<[&'a str; 2]>,
    /// The index and the label of each point that has a label such as "total", and so may not be data.
    summaries: Vec<(usize, &'a str)>,
}

impl<'a, 'r> Written<'a, 'r> {
    pub fn new(role: Role<'r>) -> Self {
        Self { role, points: Vec::new(), summaries: Vec::new() }
    }

    pub fn push(&mut self, point: [&'a str; 2]) -> Scan<'a, ()> {
        self.points.push(point);
        self.role.check_count(self.points.len()).or_else(|problem| refuse(point[0], problem))
    }

    /// Notes that the next point has a label such as "total", if `label` is given.
    pub fn label_next(&mut self, label: Option<&'a str>) {
        self.summaries.extend(label.map(|label| (self.points.len(), label)));
    }

    pub fn into_cells(self) -> Scan<'a, Vec<Cell>> {
        let not_plain = self.points.as_flattened().iter().filter(|cell| !cell.bytes().all(is_digit_or_minus));
        let decimal = DecimalMark::settled_by(not_plain.map(|cell| text_of(cell)));
        let mut summaries = self.summaries.iter().peekable();
        let mut totals = Totals::new();
        let mut cells = Vec::with_capacity(self.points.len());
        for (index, &[x, y]) in self.points.iter().enumerate() {
            let label = summaries.next_if(|&&(at, _)| at <= index).map(|&(_, label)| label);
            let numbers = read_coordinate(x, decimal).and_then(|x| Ok([x, read_coordinate(y, decimal)?]));
            let [x, y] = if self.summaries.is_empty() { numbers? } else { totals.check(label, numbers)? };
            cells.push(Cell::new(x as i32, y as i32));
        }
        Ok(cells)
    }
}

fn is_digit_or_minus(byte: u8) -> bool {
    byte.is_ascii_digit() || byte == b'-'
}

/// What a cell says. Most need no tidying, and that is quicker to see here.
fn text_of(cell: &str) -> Cow<'_, str> {
    if cell.bytes().all(|byte| is_digit_or_minus(byte) || byte == b'.') { cell.into() } else { content(cell) }
}

fn read_coordinate(cell: &str, decimal: Option<DecimalMark>) -> Scan<'_, i64> {
    // Most cells are plain whole numbers.
    if let Some(Cell { x, .. }) = cell.parse::<i32>().ok().and_then(|plain| Cell::checked(plain.into(), 0)) {
        return Ok(x.into());
    }
    let text = text_of(cell);
    coordinate(&text, decimal).map(i64::from).or_else(|refusal| {
        let problem = match &*text {
            "" => Problem::EmptyCell {},
            ".." | "..." | "…" | "⋮" => Problem::Elided {},
            text if !number::is_one_number(text) => Problem::NotACoordinate { text: excerpt(text) },
            _ => refusal.problem,
        };
        refuse(cell, problem)
    })
}
