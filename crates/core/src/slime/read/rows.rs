//! Collects rows of numbers. Where one can be read as several pairs and as one point, the others may settle it.

use super::role::Role;
use super::row::{Pairs, Row};
use super::written::Written;
use crate::message::{Problem, Remark};
use crate::text::tokens::Gap;
use crate::text::{Refusal, Remarks, Scan, excerpt, refuse};

/// The bracket around a row.
#[derive(Clone, Copy)]
pub struct Bracket<'a> {
    pub text: &'a str,
    /// Only an outermost bracket may be empty or hold many bare pairs.
    pub is_inner: bool,
}

/// The first row that can be read both ways.
struct Doubt<'a> {
    refusal: Refusal<'a>,
    /// Whether it is several pairs if the text has no other row.
    is_pairs_alone: bool,
}

pub struct Rows<'a, 'r> {
    pub written: Written<'a, 'r>,
    count: usize,
    /// Whether a row that can be read both ways is taken as one point.
    joins_parts: bool,
    /// Whether some row can only be several pairs.
    has_pairs: bool,
    /// Whether some row can only be one point, with commas or spaces inside its numbers.
    has_joined: bool,
    doubt: Option<Doubt<'a>>,
    /// The first row whose gaps do not show its pairs.
    flat: Option<&'a str>,
}

impl<'a, 'r> Rows<'a, 'r> {
    pub fn new(role: Role<'r>) -> Self {
        let written = Written::new(role);
        Self {
            written,
            count: 0,
            joins_parts: false,
            has_pairs: false,
            has_joined: false,
            doubt: None,
            flat: None,
        }
    }

    pub fn joining_parts(role: Role<'r>) -> Self {
        Self { joins_parts: true, ..Self::new(role) }
    }

    pub fn add_point(&mut self, point: [&'a str; 2]) -> Scan<'a, ()> {
        self.count += 1;
        self.written.push(point)
    }

    pub fn add(&mut self, row: Row<'a, '_>, bracket: Option<Bracket<'a>>) -> Scan<'a, ()> {
        let inner = bracket.filter(|bracket| bracket.is_inner);
        match *row.parts {
            [x, y] => return self.add_point([x.text, y.text]),
            [] => return inner.map_or(Ok(()), |bracket| not_a_pair(bracket.text)),
            _ => {}
        }
        let numbers = row.numbers();
        let point = numbers.as_deref().and_then(|numbers| <[&str; 2]>::try_from(numbers).ok());
        // `(1,5; 2,0)` is how a point is written where commas are decimal.
        let is_point_notation =
            bracket.is_some_and(|Bracket { text, .. }| text.starts_with('(') && text.contains(';'));
        let has_strings = row.parts.iter().any(|part| part.gap == Gap::Quote);
        let is_one_point = (point.is_some() && (is_point_notation || row.has_stray_zeros()))
            || (inner.is_some() && !has_strings);
        let pairs = row.pairs().filter(|_| !is_one_point);
        match (pairs, &numbers) {
            (Some(_), Some(_)) if self.joins_parts || self.doubt.is_some() => {}
            (Some(_), Some(numbers)) => {
                let is_pairs_alone = point.is_none()
                    || row.has_loose_decimals(numbers, bracket.is_some())
                    || self.written.role.needs_several_cells();
                self.doubt = Some(Doubt { refusal: row.ambiguous(row.parts, numbers), is_pairs_alone });
            }
            (Some(_), None) => self.has_pairs = true,
            (None, _) => self.has_joined = true,
        }
        match (pairs, point) {
            (Some(pairs), _) if !self.joins_parts => self.add_pairs(row, pairs),
            // With only spaces between its cells, `1,200 5` may as well be a mistake.
            (_, Some(point)) if row.has_cells() || self.joins_parts => self.add_point(point),
            _ => not_a_pair(inner.map_or(row.span(), |bracket| bracket.text)),
        }
    }

    fn add_pairs(&mut self, row: Row<'a, '_>, pairs: Pairs) -> Scan<'a, ()> {
        self.count += 1;
        if pairs == Pairs::Flat {
            self.flat.get_or_insert(row.span());
        }
        row.parts.chunks_exact(2).try_for_each(|pair| self.written.push([pair[0].text, pair[1].text]))
    }

    /// Whether rows were taken as pairs that the others have since shown to be one point each.
    pub fn must_join_parts(&self) -> bool {
        self.doubt.is_some() && self.has_joined && !self.has_pairs
    }

    pub fn finish(self, remarks: &mut Remarks) -> Scan<'a, Written<'a, 'r>> {
        let is_settled =
            |doubt: &Doubt| (self.has_pairs && !self.has_joined) || (doubt.is_pairs_alone && self.count == 1);
        if let Some(doubt) = self.doubt.filter(|doubt| !is_settled(doubt)) {
            return Err(doubt.refusal);
        }
        match self.flat {
            Some(row) if self.count > 1 => return not_a_pair(row),
            Some(_) => remarks.add(Remark::PairedUp {}),
            None => {}
        }
        Ok(self.written)
    }
}

pub fn not_a_pair<T>(text: &str) -> Scan<'_, T> {
    refuse(text, Problem::NotAPair { text: excerpt(text) })
}
