//! Splits a table's rows with `csv_core`. Cells stay slices of the text, so that an error can point at one.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::{Scan, refuse, slice_between, tidy};
use crate::message::Problem;

/// A row as it was written.
pub struct Row<'a> {
    /// Its first cells, with their quotes. The rest are only counted, so that a huge row costs no memory.
    pub cells: Vec<&'a str>,
    pub count: usize,
    /// Whether any cell that was only counted holds something.
    pub overflows: bool,
    pub text: &'a str,
}

impl<'a> Row<'a> {
    /// The cell in a column. Past the end of a short row, it is empty.
    pub fn cell(&self, column: usize) -> &'a str {
        self.cells.get(column).copied().unwrap_or(&self.text[self.text.len()..])
    }
}

/// What a cell says: tidied, trimmed and without its quotes.
pub fn content(cell: &str) -> Cow<'_, str> {
    // Tidied text has only ASCII's spaces.
    fn unquoted(cell: &str) -> &str {
        let cell = cell.trim_ascii();
        let inside = ['"', '\''].iter().find_map(|&quote| cell.strip_prefix(quote)?.strip_suffix(quote));
        inside.unwrap_or(cell).trim_ascii()
    }
    match tidy(cell) {
        Cow::Borrowed(cell) => unquoted(cell).into(),
        Cow::Owned(cell) => unquoted(&cell).to_owned().into(),
    }
}

pub struct Splitter {
    reader: Reader,
    pub delimiter: u8,
}

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        Self { reader: ReaderBuilder::new().delimiter(delimiter).build(), delimiter }
    }

    /// Takes the row that opens `rest`, and keeps at most `limit` of its cells.
    pub fn take_row<'a>(&mut self, rest: &mut &'a str, limit: usize) -> Scan<'a, Row<'a>> {
        *rest = rest.trim_start_matches([' ', '\r', '\n']);
        self.reader.reset();
        let whole = *rest;
        let mut row = Row { cells: Vec::new(), count: 0, overflows: false, text: &whole[..0] };
        loop {
            let (cell, is_last) = self.take_cell(rest)?;
            // Where spaces are the delimiter, several in a row make no empty cell.
            if !cell.is_empty() || self.delimiter != b' ' {
                row.count += 1;
                row.text = slice_between(whole, whole, cell);
                if row.count <= limit {
                    row.cells.push(cell);
                } else if !matches!(cell, "" | "\"\"") {
                    row.overflows = true;
                }
            }
            if is_last {
                return Ok(row);
            }
        }
    }

    /// Takes the cell that opens `rest`, and says whether it ends its row.
    fn take_cell<'a>(&mut self, rest: &mut &'a str) -> Scan<'a, (&'a str, bool)> {
        // People put a space after the comma, and the quote behind it still opens the cell.
        let text = rest.trim_start_matches(' ');
        let mut taken = 0;
        let mut unused_output = [0; 64];
        let mut is_at_end = false;
        let (length, is_last) = loop {
            let (result, read, _) = self.reader.read_field(&text.as_bytes()[taken..], &mut unused_output);
            taken += read;
            match result {
                // The last byte taken is the delimiter or the line end.
                ReadFieldResult::Field { record_end } if read > 0 => break (taken - 1, record_end),
                _ if taken == text.len() => {
                    is_at_end = true;
                    break (taken, true);
                }
                _ => {}
            }
        };
        *rest = &text[taken..];
        let cell = text[..length].trim_end_matches([' ', '\t']);
        // A stray quote would swallow the rows below it, up to the next quote or the end.
        let is_closed = cell.ends_with('"') && cell.matches('"').count().is_multiple_of(2);
        if cell.starts_with('"') && !is_closed && (is_at_end || cell.contains(['\n', '\r'])) {
            return refuse(&cell[..1], Problem::Unclosed { text: "\"".into() });
        }
        Ok((cell, is_last))
    }
}
