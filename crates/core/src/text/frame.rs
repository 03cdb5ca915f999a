//! What a printed data frame has besides a table's cells.

use super::counting::counts_rows;
use super::row::{Row, content};
use super::title::is_blank;
use super::{is_one_of, number, slice_between};

const TYPES: &[&str] =
    &["i", "u", "f", "int", "uint", "float", "dbl", "str", "string", "chr", "fct", "bool", "lgl", "any"];

/// Whether a row names the types of the columns: `Int64`, `i64` or `<dbl>`.
pub fn is_types(row: &Row) -> bool {
    let is_type = |cell: &str| {
        let name = cell.trim_matches(|c: char| !c.is_alphabetic());
        // `i16` is a type, but `I16` is a bingo call.
        is_one_of(name, TYPES) && name != "I"
    };
    let cells: Vec<_> = row.cells.iter().map(|cell| content(cell)).filter(|cell| !is_blank(cell)).collect();
    cells.len() > 1 && cells.iter().all(|cell| is_type(cell))
}

/// Whether a row is one word, which is how a frame prints the name of its column of row labels.
pub fn names_row_labels(row: &Row) -> bool {
    row.count == 1 && row.text.chars().all(|c| c.is_alphabetic() || c == '_')
}

/// Whether rows that have one cell more than the header open with a label. The header is `indent` spaces in.
pub fn has_row_labels(rows: &[Row], indent: usize) -> bool {
    let is_left_of_header = |row: &Row| row.cells[0].len() <= indent;
    // `1 200 300` may as well be 1200 and 300.
    let may_be_thousands = |row: &Row| {
        row.cells.windows(2).any(|pair| number::is_one_number(slice_between(row.text, pair[0], pair[1])))
    };
    (rows.iter().all(is_left_of_header) || counts_rows(rows.iter().map(|row| row.cells[0])))
        && !rows.iter().all(may_be_thousands)
}
