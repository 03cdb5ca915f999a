//! CSV, TSV and Markdown tables that have a header row.

use super::title::{self, is_blank};
use super::{Remarks, Scan, excerpt, is_one_of, offset, refuse, stretch};
use crate::message::{Problem, Remark};

/// A header is looked for in this many lines from the top.
const HEADER_LINES: usize = 50;
/// No header is this long, and a list on one line need not be split to find that out.
const HEADER_BYTES: usize = 10_000;

const SUMMARIES: &[&str] = &["total", "totals", "subtotal", "grand total", "sum", "average", "mean"];

#[derive(Clone)]
pub struct Table<'a> {
    pub header: Vec<&'a str>,
    above: &'a str,
    rest: &'a str,
    delimiter: u8,
}

impl<'a> Table<'a> {
    /// Finds the first row whose cells satisfy `is_header`, trying each delimiter in turn.
    pub fn find(text: &'a str, is_header: fn(&[&str]) -> bool) -> Option<Self> {
        let could_be_header = |line: &&str| {
            let is_list = line.trim_start().starts_with(['(', '[', '{']);
            line.len() < HEADER_BYTES && !is_list && line.contains(char::is_alphabetic)
        };
        text.split_inclusive('\n').take(HEADER_LINES).filter(could_be_header).find_map(|line| {
            let (above, rest) = text.split_at(offset(text, line));
            b"\t;|, ".iter().find_map(|&delimiter| {
                let header = split_row(line.trim_start_matches(['#', ' ']), delimiter).ok()?.0;
                let rest = &rest[line.len()..];
                (header.len() > 1 && is_header(&header)).then_some(Self { header, above, rest, delimiter })
            })
        })
    }

    /// What stands above the header.
    pub fn above(&self) -> &'a str {
        self.above
    }

    /// Notes the title, and the columns other than `used`.
    pub fn note_unused(&self, used: &[usize], remarks: &mut Remarks) {
        title::skip(self.above, remarks);
        let unused =
            self.header.iter().enumerate().filter(|(at, name)| !used.contains(at) && !name.is_empty());
        let names: Vec<String> = unused.map(|(_, name)| excerpt(name)).collect();
        if !names.is_empty() {
            remarks.add(Remark::ColumnsIgnored { names });
        }
    }

    /// The next row that holds anything, with as many cells as the header.
    pub fn next_row(&mut self) -> Scan<'a, Option<Vec<&'a str>>> {
        while !self.rest.is_empty() {
            let text = self.rest;
            let (mut cells, rest) = split_row(text, self.delimiter)?;
            self.rest = rest;
            if cells.iter().all(|cell| is_blank(cell) || is_rule(cell)) {
                continue;
            }
            if let Some(label) = cells.iter().find(|cell| is_one_of(cell.trim_end_matches(':'), SUMMARIES)) {
                return refuse(label, Problem::SummaryRow { text: excerpt(label) });
            }
            let (found, expected) = (cells.len(), self.header.len());
            let last = cells[found - 1];
            let overflows = cells.iter().skip(expected).any(|cell| !cell.is_empty());
            // With spaces for delimiters, nothing shows which cell a short row lacks.
            if overflows || (found < expected && self.delimiter == b' ') {
                return refuse(stretch(text, cells[0], last), Problem::RaggedRow { found, expected });
            }
            cells.resize(expected, &last[last.len()..]);
            return Ok(Some(cells));
        }
        Ok(None)
    }
}

/// The line under a Markdown table's header.
fn is_rule(cell: &str) -> bool {
    cell.len() > 1 && cell.bytes().all(|byte| matches!(byte, b'-' | b':'))
}

/// The cells of the row that opens `text`, trimmed and unquoted, and the text after that row.
fn split_row(mut text: &str, delimiter: u8) -> Scan<'_, (Vec<&str>, &str)> {
    let mut cells = Vec::new();
    loop {
        text = text.trim_start_matches(' ');
        let quoted = quoted_length(text)?;
        let ends_cell = |byte| byte == delimiter || byte == b'\n';
        let end = text.bytes().skip(quoted).position(ends_cell).map_or(text.len(), |at| at + quoted);
        let cell = text[..end].trim();
        if !cell.is_empty() || delimiter != b' ' {
            let unquoted =
                ['"', '\''].iter().find_map(|&quote| cell.strip_prefix(quote)?.strip_suffix(quote));
            cells.push(unquoted.unwrap_or(cell).trim());
        }
        match text.as_bytes().get(end) {
            None => return Ok((cells, &text[end..])),
            Some(b'\n') => return Ok((cells, &text[end + 1..])),
            Some(_) => text = &text[end + 1..],
        }
    }
}

/// The length of the quoted cell that opens `text`, or 0. Inside it, a quote is written twice.
fn quoted_length(text: &str) -> Scan<'_, usize> {
    let mut end = 0;
    while text[end..].starts_with('"') {
        match text[end + 1..].find('"') {
            Some(closing) => end += closing + 2,
            None => return refuse(&text[..1], Problem::Unclosed { text: "\"".into() }),
        }
    }
    Ok(end)
}
