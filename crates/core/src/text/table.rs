//! Tables that have a header row: CSV, TSV, Markdown and printed frames.
//!
//! Rows are split before they are tidied, so nothing that a cell holds can move the cells beside it.

use std::borrow::Cow;

use super::labels::is_size;
use super::row::Splitter;
pub use super::row::{Row, content};
use super::tidy::originals;
use super::title::{self, is_blank};
use super::tokens::is_rule;
use super::{Remarks, Scan, excerpt, frame, is_line_end, offset, refuse, tidy, with_tidied};
use crate::message::{Problem, Remark};

/// A header is looked for in this many lines from the top.
const HEADER_LINES: usize = 50;
/// No header is this long, and a list on one line need not be split to find that out.
const HEADER_BYTES: usize = 65_000;
const DELIMITERS: &[u8] = b"\t;|, ";

/// A row that might be a header.
pub struct Header<'a> {
    /// What each cell says.
    pub names: Vec<Cow<'a, str>>,
    pub row: Row<'a>,
    pub delimiter: u8,
    /// What stands above it.
    pub above: &'a str,
    below: &'a str,
    /// The row of types under it, and the size under the table.
    asides: Vec<&'a str>,
}

/// How well a header's names fit what a reader looks for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Loose,
    Exact,
}

/// Runs `reader` on `text`. If its only line ends are unusual ones that CSV does not know, it is tidied first.
pub fn with_plain_line_ends<'a, T>(
    text: &'a str,
    reader: impl for<'t> FnOnce(&'t str) -> Scan<'t, T>,
) -> Scan<'a, T> {
    let body = text.trim_end();
    if body.contains('\n') || body.contains('\r') || !body.contains(is_line_end) {
        reader(text)
    } else {
        with_tidied(text, reader)
    }
}

impl<'a> Header<'a> {
    /// Finds the first row that `fit` accepts, split by the delimiter that fits best.
    pub fn find(text: &'a str, fit: fn(&Header) -> Option<Fit>) -> Option<Self> {
        let could_be_header =
            |line: &&str| line.len() < HEADER_BYTES && line.contains(|c: char| c.is_alphabetic() || c == '"');
        prefix(text, 2 * HEADER_BYTES)
            .split_inclusive(['\n', '\r'])
            .filter(|&line| line != "\n")
            .take(HEADER_LINES)
            .filter(could_be_header)
            .find_map(|line| Self::best_split(text, line, fit))
            .map(Self::allow_for_frame)
    }

    /// Splits `line` by each delimiter, and gives the first of the headers that fit best.
    fn best_split(text: &'a str, line: &'a str, fit: fn(&Header) -> Option<Fit>) -> Option<Self> {
        let plain = tidy(line);
        // A quoted name may run on to the next line, with the first delimiter after it.
        let may_split = |delimiter: &&u8| plain.contains([char::from(**delimiter), '"']);
        // Its delimiters may be typographic ones, so a line that is not ASCII is also tried tidied.
        let tidy_options: &[bool] = if line.is_ascii() { &[false] } else { &[false, true] };
        let headers = tidy_options.iter().flat_map(|&tidy_first| {
            let split = move |&delimiter| Self::split(text, line, delimiter, tidy_first);
            DELIMITERS.iter().filter(may_split).filter_map(split)
        });
        let fitting = headers.filter_map(|header| Some((fit(&header)?, header)));
        fitting.min_by_key(|&(fit, _)| std::cmp::Reverse(fit)).map(|(_, header)| header)
    }

    /// The header that starts on `line`, if this delimiter splits it into several names.
    fn split(text: &'a str, line: &'a str, delimiter: u8, tidy_first: bool) -> Option<Self> {
        // A `#` opens a comment, unless it is all of the first column's name.
        let is_name = delimiter != b' ' && line.as_bytes().starts_with(&[b'#', delimiter]);
        let start = offset(text, if is_name { line } else { line.trim_start_matches(['#', ' ']) });
        let mut splitter = Splitter::new(delimiter);
        let row = if tidy_first {
            split_tidied(&mut splitter, &text[start..offset(text, line) + line.len()], usize::MAX)?
        } else {
            splitter.take_row(&mut prefix(&text[start..], HEADER_BYTES), usize::MAX).ok()?
        };
        let names: Vec<_> = row.cells.iter().map(|cell| content(cell)).collect();
        let above = &text[..offset(text, line)];
        let below = &text[offset(text, row.text) + row.text.len()..];
        (names.len() > 1).then_some(Self { names, row, delimiter, above, below, asides: Vec::new() })
    }

    /// Allows for what is printed with a data frame: its columns' types, its size, and its rows' labels.
    fn allow_for_frame(mut self) -> Self {
        let last_line = self.below.trim_end().rsplit(['\n', '\r']).next().unwrap_or_default();
        if is_size(last_line) {
            self.below = &self.below[..offset(self.below, last_line)];
            self.asides.push(last_line);
        }
        let is_spaced = self.delimiter == b' ';
        let is_aside = |row: &Row| frame::is_types(row) || (is_spaced && frame::names_row_labels(row));
        if let Some(types) = self.first_rows().next().filter(is_aside) {
            self.below = &self.below[offset(self.below, types.text) + types.text.len()..];
            self.asides.push(types.text);
        }
        if !is_spaced {
            return self;
        }
        let indent = offset(self.above, self.row.text) - self.above.len();
        let rows: Vec<Row> = self.first_rows().take_while(|row| row.count == self.names.len() + 1).collect();
        if frame::has_row_labels(&rows, indent) {
            // The header has no name for that column, so give it an empty one.
            self.names.insert(0, "".into());
            self.row.cells.insert(0, &self.row.text[..0]);
        }
        self
    }

    /// The first few rows that hold anything, whether they fit the header or not.
    fn first_rows(&self) -> impl Iterator<Item = Row<'a>> + use<'a> {
        let mut splitter = Splitter::new(self.delimiter);
        let mut rest = self.below;
        // A row may have a label besides its cells.
        let limit = self.names.len() + 1;
        let rows = std::iter::from_fn(move || {
            if rest.is_empty() {
                return None;
            }
            splitter.take_row(&mut rest, limit).ok()
        });
        rows.take(HEADER_LINES).filter(|row| !is_empty(row))
    }

    /// The rows that hold anything.
    pub fn rows(&self) -> impl Iterator<Item = Scan<'a, Row<'a>>> + use<'a> {
        let mut splitter = Splitter::new(self.delimiter);
        let mut rest = self.below;
        let width = self.names.len();
        std::iter::from_fn(move || {
            (!rest.is_empty()).then(|| take_whole_row(&mut splitter, &mut rest, width))
        })
        .filter(|row| !row.as_ref().is_ok_and(is_empty))
    }

    /// Notes the title, the labels, and the columns other than `used`.
    pub fn note_unused(&self, used: &[usize], remarks: &mut Remarks) {
        title::note_skipped(self.above, remarks);
        for aside in &self.asides {
            remarks.skip_label(tidy(aside).trim());
        }
        let unused = (0..self.names.len()).filter(|at| !used.contains(at));
        let (unnamed, named): (Vec<usize>, Vec<usize>) = unused.partition(|&at| is_blank(&self.names[at]));
        let is_filled = |row: Row| unnamed.iter().any(|&at| !is_blank(&content(row.cell(at))));
        if !unnamed.is_empty() && self.rows().map_while(Result::ok).any(is_filled) {
            remarks.add(Remark::UnnamedColumnIgnored {});
        }
        let names: Vec<String> = named.into_iter().map(|at| excerpt(&self.names[at])).collect();
        if !names.is_empty() {
            remarks.add(Remark::ColumnsIgnored { names });
        }
    }

    /// Refuses the second of two columns that could both be the one to read.
    pub fn refuse_ambiguous<T>(&self, first: usize, second: usize) -> Scan<'a, T> {
        let text = excerpt(&self.names[second]);
        let other = excerpt(&self.names[first]);
        refuse(self.row.cell(second), Problem::AmbiguousColumn { text, other })
    }
}

/// As much of `text` as fits in these bytes.
fn prefix(text: &str, bytes: usize) -> &str {
    let end = (0..=text.len().min(bytes)).rfind(|&end| text.is_char_boundary(end));
    &text[..end.unwrap_or(0)]
}

/// Takes a row, which must fit a header of this `width`.
fn take_whole_row<'a>(splitter: &mut Splitter, rest: &mut &'a str, width: usize) -> Scan<'a, Row<'a>> {
    let mut row = splitter.take_row(rest, width)?;
    if row.count != width && !row.text.is_ascii() {
        // Its own commas or quotes may be typographic ones.
        row = split_tidied(splitter, row.text, width).filter(|row| row.count == width).unwrap_or(row);
    }
    // With spaces for delimiters, nothing shows which cell a short row lacks.
    let lacks_cell = row.count < width && splitter.delimiter == b' ' && !is_empty(&row);
    if row.overflows || lacks_cell {
        return refuse(row.text, Problem::RaggedRow { found: row.count, expected: width });
    }
    Ok(row)
}

/// Splits one line as it would be after tidying.
fn split_tidied<'a>(splitter: &mut Splitter, line: &'a str, limit: usize) -> Option<Row<'a>> {
    let text = tidy(line);
    let mut rest = &*text;
    let Row { cells, count, overflows, .. } = splitter.take_row(&mut rest, limit).ok()?;
    let cells = originals(line, &text, &cells);
    rest.trim().is_empty().then_some(Row { cells, count, overflows, text: line })
}

/// Blank, or a rule such as the one under a Markdown table's header.
fn is_empty(row: &Row) -> bool {
    row.cells.iter().map(|cell| content(cell)).all(|cell| is_blank(&cell) || is_rule(&cell))
}
