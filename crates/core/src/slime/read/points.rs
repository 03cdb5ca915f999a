//! Finds the points in a tree of text: pairs in brackets, rows of numbers, and `{x, y}` objects.

use super::role::Role;
use super::row::{Pairs, Part, Row};
use super::written::Written;
use crate::message::{Problem, Remark};
use crate::text::tokens::{Gap, Kind};
use crate::text::tree::{self, Item, rows, span};
use crate::text::{Refusal, Remarks, Scan, excerpt, is_one_of, number, refuse, totals, word_around};

pub struct Points<'a, 'r> {
    text: &'a str,
    remarks: &'r mut Remarks,
    written: Written<'a, 'r>,
    /// The numbers of the row that is being read.
    parts: Vec<Part<'a>>,
    /// Whether a row that can be read both ways is one point, and not several pairs.
    joins_parts: bool,
    seen: Seen<'a>,
}

/// What the rows so far have shown. The others may settle a row that can be read both ways.
#[derive(Default)]
struct Seen<'a> {
    rows: usize,
    /// Whether some row can only be several pairs, and whether some row can only be one point.
    has_pairs: bool,
    has_joined: bool,
    /// The first row that can be either, and whether it is several pairs if it stands alone.
    doubt: Option<(Refusal<'a>, bool)>,
    /// The first row whose gaps do not show its pairs.
    flat: Option<&'a str>,
}

/// The bracket around some items.
#[derive(Clone, Copy)]
struct Bracket<'a> {
    text: &'a str,
    /// Only an outermost bracket may be empty or hold many bare pairs.
    is_inner: bool,
}

impl<'a, 'r> Points<'a, 'r> {
    pub fn find(
        text: &'a str,
        items: &[Item<'a>],
        role: Role<'r>,
        remarks: &'r mut Remarks,
    ) -> Scan<'a, Written<'a, 'r>> {
        let written = Written::new(role);
        let mut points =
            Self { text, remarks, written, parts: Vec::new(), joins_parts: false, seen: Seen::default() };
        points.lines(items)?;
        let Seen { rows, has_pairs, has_joined, doubt, flat } = std::mem::take(&mut points.seen);
        match doubt {
            Some(_) if has_joined && !has_pairs => {
                (points.written, points.joins_parts) = (Written::new(role), true);
                points.lines(items)?;
                return Ok(points.written);
            }
            Some((_, is_pairs_alone)) if (has_pairs && !has_joined) || (is_pairs_alone && rows == 1) => {}
            Some((refusal, _)) => return Err(refusal),
            None => {}
        }
        match flat {
            Some(row) if rows > 1 => return not_a_pair(row),
            Some(_) => points.remarks.add(Remark::PairedUp {}),
            None => {}
        }
        Ok(points.written)
    }

    fn lines(&mut self, items: &[Item<'a>]) -> Scan<'a, ()> {
        self.check_names(items)?;
        rows(items).try_for_each(|line| self.group(line, None))
    }

    /// Reads a line, or what a bracket holds.
    fn group(&mut self, items: &[Item<'a>], bracket: Option<Bracket<'a>>) -> Scan<'a, ()> {
        if items.iter().all(|item| item.name.is_empty()) {
            return self.run(items, bracket);
        }
        if items.iter().any(|item| item.kind != Kind::List && axis(item).is_some()) {
            return self.object(items, bracket);
        }
        self.check_names(items)?;
        // A name or a list's number starts a new point.
        for entry in items.chunk_by(|last, next| {
            last.kind == Kind::Counter || next.name.is_empty() && next.kind != Kind::Counter
        }) {
            self.written.label_next(totals::label(&[entry[0].name]));
            self.run(entry, bracket)?;
        }
        Ok(())
    }

    /// Names on points change nothing. Names on lists say that they are different things.
    fn check_names(&self, items: &[Item<'a>]) -> Scan<'a, ()> {
        let is_named = |item: &Item| !item.name.is_empty() && item.kind != Kind::Counter;
        let holds_points = |item: &Item| item.items.iter().any(|inner| inner.kind == Kind::List);
        match items {
            [xs, ys]
                if is_one_of(xs.name, &["x", "xs"])
                    && is_one_of(ys.name, &["y", "ys"])
                    && xs.kind == Kind::List =>
            {
                not_a_pair(span(self.text, items))
            }
            [_, _, ..] if items.iter().any(is_named) && items.iter().any(holds_points) => {
                let other =
                    items.iter().rev().filter(|item| is_named(item)).min_by_key(|item| holds_points(item));
                let named = other.map_or(self.text, |item| item.name);
                refuse(named, Problem::SeveralLists { text: excerpt(named) })
            }
            _ => Ok(()),
        }
    }

    /// Reads items that are all lists, or all numbers.
    fn run(&mut self, items: &[Item<'a>], bracket: Option<Bracket<'a>>) -> Scan<'a, ()> {
        let mut has_list = false;
        let mut least_gap = Gap::Joined;
        for item in items {
            let gap = item.gap.max(std::mem::replace(&mut least_gap, Gap::Joined));
            match item.kind {
                Kind::Counter => {}
                Kind::Number => self.push(item, item.text, gap)?,
                Kind::Quoted if number::is_number(item.text.trim()) => {
                    self.push(item, item.text.trim(), gap)?
                }
                Kind::Quoted => {
                    let inside = tree::parse(item.text, |_| false, self.remarks)?;
                    if is_cell(&inside) {
                        self.push(item, inside[0].text, gap.max(Gap::Quote))?;
                        inside[1..].iter().try_for_each(|part| self.push(part, part.text, part.gap))?;
                        least_gap = Gap::Quote;
                    } else {
                        has_list = self.check_no_numbers().map(|()| true)?;
                        self.lines(&inside)?;
                    }
                }
                Kind::List => {
                    has_list = self.check_no_numbers().map(|()| true)?;
                    self.group(&item.items, Some(Bracket { text: item.text, is_inner: bracket.is_some() }))?;
                }
                _ => return self.not_a_coordinate(item.text),
            }
        }
        if has_list {
            return self.check_no_numbers();
        }
        let parts = std::mem::take(&mut self.parts);
        self.row(Row { text: self.text, parts: &parts }, bracket)?;
        self.parts = parts;
        self.parts.clear();
        Ok(())
    }

    fn push(&mut self, item: &Item<'a>, text: &'a str, gap: Gap) -> Scan<'a, ()> {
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

    fn row(&mut self, row: Row<'a, '_>, bracket: Option<Bracket<'a>>) -> Scan<'a, ()> {
        let inner = bracket.filter(|bracket| bracket.is_inner);
        self.seen.rows += usize::from(!row.parts.is_empty());
        match *row.parts {
            [x, y] => return self.written.push([x.text, y.text]),
            [] => return inner.map_or(Ok(()), |bracket| not_a_pair(bracket.text)),
            _ => {}
        }
        let numbers = row.numbers();
        let point = numbers.as_deref().and_then(|numbers| <[&str; 2]>::try_from(numbers).ok());
        let is_one_point = match bracket {
            // `(1,5; 2,0)` is how a point is written where commas are decimal.
            Some(Bracket { text, .. }) if text.starts_with('(') && text.contains(';') && point.is_some() => {
                true
            }
            _ => inner.is_some() && row.parts.iter().all(|part| part.gap != Gap::Quote),
        };
        let pairs = row.pairs().filter(|_| !is_one_point);
        match (pairs, &numbers) {
            (Some(_), Some(numbers)) if self.seen.doubt.is_none() => {
                let is_pairs_alone = point.is_none()
                    || row.has_loose_decimals(numbers, bracket.is_some())
                    || self.written.role.needs_several_cells();
                self.seen.doubt = Some((row.ambiguous(row.parts, numbers), is_pairs_alone));
            }
            (Some(_), Some(_)) => {}
            (Some(_), None) => self.seen.has_pairs = true,
            (None, _) => self.seen.has_joined = true,
        }
        if pairs == Some(Pairs::Flat) {
            self.seen.flat.get_or_insert(row.span());
        }
        if pairs.is_some() && !self.joins_parts {
            return row
                .parts
                .chunks_exact(2)
                .try_for_each(|pair| self.written.push([pair[0].text, pair[1].text]));
        }
        match point.filter(|_| row.has_cells() || pairs.is_some()) {
            Some(point) => self.written.push(point),
            None => not_a_pair(inner.map_or(row.span(), |bracket| bracket.text)),
        }
    }

    /// Reads values that are named x and y, and skips those with other names.
    fn object(&mut self, items: &[Item<'a>], bracket: Option<Bracket<'a>>) -> Scan<'a, ()> {
        let whole = bracket.map_or(span(self.text, items), |bracket| bracket.text);
        let mut point = [None; 2];
        for entry in
            items.chunk_by(|_, next| next.name.is_empty()).filter(|entry| entry[0].kind != Kind::Counter)
        {
            match axis(&entry[0]) {
                Some(axis) if point[axis].replace(span(self.text, entry)).is_none() => {}
                None if !entry[0].name.is_empty() => {}
                _ => return not_a_pair(whole),
            }
            if let [Some(x), Some(y)] = point {
                self.written.push([x, y])?;
                self.seen.rows += 1;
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

pub fn not_a_pair<T>(text: &str) -> Scan<'_, T> {
    refuse(text, Problem::NotAPair { text: excerpt(text) })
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
