//! Finds the points in a tree of text: pairs in brackets, rows of numbers, and `{x, y}` objects.

use super::role::Role;
use super::row::{Part, Row};
use super::rows::{Bracket, Rows, not_a_pair};
use super::written::Written;
use crate::message::Problem;
use crate::text::tokens::{Gap, Kind};
use crate::text::tree::{self, Item, rows, span};
use crate::text::{Remarks, Scan, excerpt, is_one_of, number, refuse, totals, word_around};

pub struct Points<'a, 'r> {
    text: &'a str,
    remarks: &'r mut Remarks,
    rows: Rows<'a, 'r>,
    /// The numbers of the row that is being read.
    parts: Vec<Part<'a>>,
}

impl<'a, 'r> Points<'a, 'r> {
    pub fn find(
        text: &'a str,
        items: &[Item<'a>],
        role: Role<'r>,
        remarks: &'r mut Remarks,
    ) -> Scan<'a, Written<'a, 'r>> {
        let mut points = Self { text, remarks, rows: Rows::new(role), parts: Vec::new() };
        points.read_lines(items)?;
        if points.rows.must_join_parts() {
            points.rows = Rows::joining_parts(role);
            points.read_lines(items)?;
        }
        points.rows.finish(points.remarks)
    }

    fn read_lines(&mut self, items: &[Item<'a>]) -> Scan<'a, ()> {
        self.check_names(items)?;
        for line in rows(items) {
            self.read_group(line, None)?;
        }
        Ok(())
    }

    /// Reads a line, or what a bracket holds.
    fn read_group(&mut self, items: &[Item<'a>], bracket: Option<Bracket<'a>>) -> Scan<'a, ()> {
        if items.iter().all(|item| item.name.is_empty()) {
            return self.read_run(items, bracket);
        }
        if items.iter().any(|item| item.kind != Kind::List && axis(item).is_some()) {
            return self.read_object(items, bracket);
        }
        self.check_names(items)?;
        // A name or a list's number starts a new point.
        let is_same_entry = |last: &Item, next: &Item| {
            last.kind == Kind::Counter || (next.name.is_empty() && next.kind != Kind::Counter)
        };
        for entry in items.chunk_by(is_same_entry) {
            self.rows.written.label_next(totals::label(&[entry[0].name]));
            self.read_run(entry, bracket)?;
        }
        Ok(())
    }

    /// Refuses separate lists of x and of y, and a name that shows that the text holds something besides one list
    /// of points. Names on single points do no harm.
    fn check_names(&self, items: &[Item<'a>]) -> Scan<'a, ()> {
        let is_named = |item: &Item| !item.name.is_empty() && item.kind != Kind::Counter;
        let mut entries = items.chunk_by(|_, next| next.name.is_empty());
        let is_list_named = |entry: &[Item], names| {
            is_one_of(entry[0].name, names) && (entry[0].kind == Kind::List || entry.len() > 1)
        };
        if let (Some(xs), Some(ys), None) = (entries.next(), entries.next(), entries.next())
            && is_list_named(xs, &["x", "xs"])
            && is_list_named(ys, &["y", "ys"])
            && (xs[0].kind == Kind::List || ys[0].gap == Gap::Line)
        {
            return refuse(xs[0].name, Problem::SeparateAxes {});
        }
        let holds_points = |item: &Item| item.items.iter().any(|inner| inner.kind == Kind::List);
        // The message points at the last named item that holds no points, or else at the last named one.
        match items.iter().rev().filter(|item| is_named(item)).min_by_key(|item| holds_points(item)) {
            Some(other) if items.len() > 1 && items.iter().any(holds_points) => {
                refuse(other.name, Problem::SeveralLists { text: excerpt(other.name) })
            }
            _ => Ok(()),
        }
    }

    /// Reads items that are all lists, or all numbers.
    fn read_run(&mut self, items: &[Item<'a>], bracket: Option<Bracket<'a>>) -> Scan<'a, ()> {
        let mut has_list = false;
        // The end of a quoted cell widens the gap before the next item.
        let mut least_gap = Gap::Joined;
        for item in items {
            let gap = item.gap.max(least_gap);
            least_gap = Gap::Joined;
            match item.kind {
                Kind::Counter => {}
                Kind::Number => self.push_part(item, item.text, gap)?,
                Kind::Quoted if number::is_number(item.text.trim()) => {
                    self.push_part(item, item.text.trim(), gap)?
                }
                Kind::Quoted => {
                    let inside = tree::parse(item.text, |_| false, self.remarks)?;
                    if is_cell(&inside) {
                        self.push_part(item, inside[0].text, gap.max(Gap::Quote))?;
                        for part in &inside[1..] {
                            self.push_part(part, part.text, part.gap)?;
                        }
                        least_gap = Gap::Quote;
                    } else {
                        self.check_no_numbers()?;
                        has_list = true;
                        self.read_lines(&inside)?;
                    }
                }
                Kind::List => {
                    self.check_no_numbers()?;
                    has_list = true;
                    let own_bracket = Bracket { text: item.text, is_inner: bracket.is_some() };
                    self.read_group(&item.items, Some(own_bracket))?;
                }
                _ => return self.not_a_coordinate(item.text),
            }
        }
        if has_list {
            return self.check_no_numbers();
        }
        self.rows.add(Row { text: self.text, parts: &self.parts }, bracket)?;
        self.parts.clear();
        Ok(())
    }

    fn push_part(&mut self, item: &Item<'a>, text: &'a str, gap: Gap) -> Scan<'a, ()> {
        if !self.parts.is_empty() {
            // Tabs may be doubled to line up columns.
            if item.separators > 1 && item.gap != Gap::Tab {
                return refuse(text, Problem::EmptyCell {});
            }
            if item.gap == Gap::Joined {
                return self.not_a_coordinate(text);
            }
        }
        self.parts.push(Part { text, gap });
        Ok(())
    }

    fn check_no_numbers(&self) -> Scan<'a, ()> {
        if self.parts.is_empty() {
            Ok(())
        } else {
            not_a_pair(Row { text: self.text, parts: &self.parts }.span())
        }
    }

    /// Reads values that are named x and y, and skips those with other names.
    fn read_object(&mut self, items: &[Item<'a>], bracket: Option<Bracket<'a>>) -> Scan<'a, ()> {
        let whole = bracket.map_or(span(self.text, items), |bracket| bracket.text);
        let mut point = [None; 2];
        for entry in items
            .chunk_by(|last, next| next.name.is_empty() && last.kind != Kind::Counter)
            .filter(|entry| entry[0].kind != Kind::Counter)
        {
            match axis(&entry[0]) {
                Some(axis) if point[axis].is_none() => point[axis] = Some(span(self.text, entry)),
                None if !entry[0].name.is_empty() => {}
                _ => return not_a_pair(whole),
            }
            if let [Some(x), Some(y)] = point {
                self.rows.add_point([x, y])?;
                point = [None; 2];
            }
        }
        if point == [None; 2] { Ok(()) } else { not_a_pair(whole) }
    }

    fn not_a_coordinate(&self, part: &'a str) -> Scan<'a, ()> {
        let word = word_around(self.text, part);
        refuse(word, Problem::NotACoordinate { text: excerpt(word) })
    }
}

/// 0 or 1, if the last word of the item's name is x or y.
fn axis(item: &Item) -> Option<usize> {
    match item.name.as_bytes() {
        [letter] | [.., b' ' | b':', letter] => {
            b"xy".iter().position(|axis| axis.eq_ignore_ascii_case(letter))
        }
        _ => None,
    }
}

/// Whether a string holds what one cell of a spreadsheet could: numbers, with only commas and spaces between.
fn is_cell(items: &[Item]) -> bool {
    items.iter().all(|item| item.kind == Kind::Number && item.name.is_empty())
        && items.get(1..).is_some_and(|rest| rest.iter().all(|item| item.gap <= Gap::Comma))
}
