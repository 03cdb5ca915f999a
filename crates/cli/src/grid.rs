//! Lays out a board as text.

/// The cells that faults point at, as the puzzle names them.
pub type MarkedCells = std::collections::HashSet<(i32, i32)>;

/// Draws a heading of column labels, then each row after its label. `cell` takes the indices of a row and a
/// column, and gives what stands there and whether to put it in brackets.
pub fn draw(rows: &[String], columns: &[String], cell: impl Fn(usize, usize) -> (String, bool)) -> String {
    let bracketed = |(text, is_marked)| if is_marked { format!("[{text}]") } else { format!(" {text} ") };
    let cells: Vec<Vec<String>> = (0..rows.len())
        .map(|row| (0..columns.len()).map(|column| bracketed(cell(row, column))).collect())
        .collect();
    let heading: Vec<String> = columns.iter().map(|label| format!("{label} ")).collect();
    let margin = rows.iter().map(String::len).max().unwrap_or(0);
    let width = cells.iter().flatten().chain(&heading).map(String::len).max().unwrap_or(0);

    let line = |label: &str, cells: &[String]| {
        let cells: String = cells.iter().map(|cell| format!("{cell:>width$}")).collect();
        format!("{label:>margin$} {cells}").trim_end().to_owned()
    };
    let mut lines = vec![line("", &heading)];
    lines.extend(rows.iter().zip(&cells).map(|(label, cells)| line(label, cells)));
    lines.join("\n")
}

pub fn labels(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
