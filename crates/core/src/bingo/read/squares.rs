//! Finds the lines of a card in text, and the squares on each.

use super::column_of;
use crate::message::{Problem, Remark};
use crate::text::counting::counts_rows;
use crate::text::tokens::{Gap, Kind, Tokens};
use crate::text::tree::{self, Item};
use crate::text::{Remarks, Scan, excerpt, is_one_of, number, refuse, slice_between, word_around};

/// A card has at most a line for each square. Further lines are joined to the last, since only the count of
/// their squares matters.
pub const MAX_LINES: usize = 25;
const FREE_MARKS: &[&str] = &["", "free", "free space", "f", "x", "xx", "*", "_", ".", "-", "--", "★"];
/// What languages print for a missing value.
const NO_VALUE: &[&str] = &[
    "null",
    "none",
    "nil",
    "na",
    "nan",
    "undefined",
    "empty",
    "nothing",
    "missing",
    "<1 empty item>",
    "<1 empty slot>",
];

/// The squares between two brackets or line ends.
#[derive(Default)]
pub struct Line<'a> {
    pub numbers: Vec<i32>,
    pub text: Option<&'a str>,
}

pub fn lines<'a>(text: &'a str, remarks: &mut Remarks) -> Scan<'a, Vec<Line<'a>>> {
    let items = tree::parse(text, is_square, remarks)?;
    let mut reader =
        Reader { text, remarks, lines: Vec::new(), line: Line::default(), empty_cells: Vec::new() };
    let is_empty_list = matches!(&items[..], [only] if only.kind == Kind::List && only.items.is_empty());
    if !is_empty_list {
        reader.read(&items, 0)?;
    }
    let mut lines = reader.lines;
    drop_counters(&mut lines, remarks);
    Ok(lines)
}

/// The square that a word or a number stands for, or `None` for a heading's letter. `text` is a subslice of
/// `whole`.
pub fn square<'a>(whole: &'a str, text: &'a str) -> Scan<'a, Option<i32>> {
    let text = text.trim();
    let digits = text.trim_start_matches(|c| "BINGO".contains(c));
    let number = number::is_number(digits).then(|| number::parse_small(digits)).transpose()?;
    match number.map(i32::try_from) {
        Some(Ok(number)) => Ok(Some(number)),
        None if is_blank(text) => Ok(Some(0)),
        None if column_of(text).is_some() => Ok(None),
        _ => {
            let word = word_around(whole, text);
            refuse(word, Problem::NotASquare { text: excerpt(word) })
        }
    }
}

fn is_blank(text: &str) -> bool {
    is_one_of(text, FREE_MARKS) || is_one_of(text, NO_VALUE)
}

fn has_several_numbers(text: &str) -> bool {
    Tokens::new(text).filter(|token| token.kind == Kind::Number).nth(1).is_some()
}

fn is_square(word: &str) -> bool {
    is_blank(word) || column_of(word).is_some()
}

/// Drops a first column that counts five rows of five, and a first line that counts the columns over it.
fn drop_counters(lines: &mut Vec<Line>, remarks: &mut Remarks) {
    let counts =
        |numbers: &mut dyn Iterator<Item = i32>| counts_rows(numbers.map(|number| number.to_string()));
    let has_header = lines.len() == 6 && counts(&mut lines[0].numbers.iter().copied());
    let first_row = usize::from(has_header);
    let rows = &lines[first_row..];
    if rows.len() == 5
        && rows.iter().all(|row| row.numbers.len() == 6)
        && counts(&mut rows.iter().map(|row| row.numbers[0]))
    {
        remarks.add(Remark::ListMarksSkipped {});
        lines.drain(..first_row);
        for line in lines {
            line.numbers.remove(0);
        }
    }
}

struct Reader<'a, 'r> {
    text: &'a str,
    remarks: &'r mut Remarks,
    lines: Vec<Line<'a>>,
    line: Line<'a>,
    /// Where the line has a cell with nothing in it.
    empty_cells: Vec<usize>,
}

impl<'a> Reader<'a, '_> {
    fn read(&mut self, items: &[Item<'a>], depth: usize) -> Scan<'a, ()> {
        // In `[1 2; 3 4]` a semicolon ends a row, but in `[1; 2; 3; 4]` it only separates squares.
        let has_rows =
            depth > 0 && items.iter().any(|item| item.kind == Kind::Number && item.gap < Gap::Column);
        let mut previous: Option<&Item> = None;
        for item in items {
            // A printer may wrap one list of all the squares.
            let is_wrapped = depth == 1 && self.line.numbers.len() > 5;
            if (item.gap == Gap::Line && !is_wrapped) || (item.gap == Gap::Column && has_rows) {
                self.end_line();
            } else if item.separators == 2 {
                self.empty_cells.push(self.line.numbers.len());
            }
            let joined_to = previous.filter(|_| item.gap == Gap::Joined);
            let square = match item.kind {
                Kind::Counter | Kind::Colon => None,
                Kind::List if item.items.is_empty() || is_blank(item.text) => Some(0),
                Kind::List => {
                    self.read_nested(&item.items, depth + 1)?;
                    None
                }
                Kind::Quoted if has_several_numbers(item.text) => {
                    let inside = tree::parse(item.text, is_square, self.remarks)?;
                    self.read_nested(&inside, 0)?;
                    None
                }
                // The dash of `B-9` is not a square, and `--` is only one.
                Kind::Mark if joined_to.is_some_and(|before| before.kind != Kind::Number) => None,
                // The second word of `free space`.
                Kind::Word if is_one_of(item.text, &["space"]) => None,
                // `X1` is not a free square and a number.
                Kind::Number
                    if joined_to.is_some_and(|before| before.kind == Kind::Word && is_blank(before.text)) =>
                {
                    square(self.text, word_around(self.text, item.text))?
                }
                _ => square(self.text, item.text)?,
            };
            if let Some(number) = square {
                self.line.numbers.push(number);
                self.line.text =
                    Some(slice_between(self.text, self.line.text.unwrap_or(item.text), item.text));
            }
            previous = Some(item);
        }
        self.end_line();
        Ok(())
    }

    /// Reads the items inside a bracket or a string, which start a line of their own.
    fn read_nested(&mut self, items: &[Item<'a>], depth: usize) -> Scan<'a, ()> {
        self.end_line();
        self.read(items, depth)
    }

    fn end_line(&mut self) {
        // An empty cell keeps the squares after it in their columns.
        if let [at] = self.empty_cells[..]
            && self.line.numbers.len() == 4
            && at > 0
        {
            self.line.numbers.insert(at, 0);
        }
        self.empty_cells.clear();
        if self.line.numbers.is_empty() {
            return;
        }
        let line = std::mem::take(&mut self.line);
        match self.lines.get_mut(MAX_LINES - 1) {
            Some(last) => last.numbers.extend(line.numbers),
            None => self.lines.push(line),
        }
    }
}
