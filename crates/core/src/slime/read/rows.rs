//! Collects rows of numbers. Where one can be read as several pairs and as one point, the others may settle it.

use super::role::Role;
use super::row::{Pairing, Row};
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
struct Ambiguity<'a> {
    refusal: Refusal<'a>,
    /// Whether to take it as several pairs if the text has no other row.
    is_pairs_if_alone: bool,
}

pub struct Rows<'a, 'r> {
    pub written: Written<'a, 'r>,
    row_count: usize,
    /// Whether a row that can be read both ways is taken as one point.
    joins_parts: bool,
    /// Whether some row can only be several pairs.
    has_pairs: bool,
    /// Whether some row can only be one point, with commas or spaces inside its numbers.
    has_joined_point: bool,
    ambiguity: Option<Ambiguity<'a>>,
    /// The first row whose gaps do not show its pairs.
    flat_row: Option<&'a str>,
}

impl<'a, 'r> Rows<'a, 'r> {
    pub fn new(role: Role<'r>) -> Self {
        let written = Written::new(role);
        Self {
            written,
            row_count: 0,
            joins_parts: false,
            has_pairs: false,
            has_joined_point: false,
            ambiguity: None,
            flat_row: None,
        }
    }

    pub fn joining_parts(role: Role<'r>) -> Self {
        Self { joins_parts: true, ..Self::new(role) }
    }

    pub fn add_point(&mut self, point: [&'a str; 2]) -> Scan<'a, ()> {
        self.row_count += 1;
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
        let pairing = if is_one_point { None } else { row.pairing() };
        // Notes which readings the row allows, as evidence for the others.
        match (pairing, &numbers) {
            (Some(_), Some(_)) if self.joins_parts || self.ambiguity.is_some() => {}
            (Some(_), Some(numbers)) => {
                let is_pairs_if_alone = point.is_none()
                    || row.has_loose_decimals(numbers, bracket.is_some())
                    || self.written.role.needs_several_cells();
                self.ambiguity =
                    Some(Ambiguity { refusal: row.ambiguous(row.parts, numbers), is_pairs_if_alone });
            }
            (Some(_), None) => self.has_pairs = true,
            (None, _) => self.has_joined_point = true,
        }
        match (pairing, point) {
            (Some(pairing), _) if !self.joins_parts => self.add_pairs(row, pairing),
            // With only spaces between its cells, `1,200 5` may as well be a mistake.
            (_, Some(point)) if row.has_cells() || self.joins_parts => self.add_point(point),
            _ => not_a_pair(inner.map_or(row.span(), |bracket| bracket.text)),
        }
    }

    fn add_pairs(&mut self, row: Row<'a, '_>, pairing: Pairing) -> Scan<'a, ()> {
        self.row_count += 1;
        if pairing == Pairing::Flat {
            self.flat_row.get_or_insert(row.span());
        }
        for pair in row.parts.chunks_exact(2) {
            self.written.push([pair[0].text, pair[1].text])?;
        }
        Ok(())
    }

    /// Whether rows were taken as pairs that the others have since shown to be one point each.
    pub fn must_join_parts(&self) -> bool {
        self.ambiguity.is_some() && self.has_joined_point && !self.has_pairs
    }

    pub fn finish(self, remarks: &mut Remarks) -> Scan<'a, Written<'a, 'r>> {
        let is_settled = |ambiguity: &Ambiguity| {
            (self.has_pairs && !self.has_joined_point) || (ambiguity.is_pairs_if_alone && self.row_count == 1)
        };
        if let Some(ambiguity) = self.ambiguity.filter(|ambiguity| !is_settled(ambiguity)) {
            return Err(ambiguity.refusal);
        }
        match self.flat_row {
            Some(row) if self.row_count > 1 => return not_a_pair(row),
            Some(_) => remarks.add(Remark::PairedUp {}),
            None => {}
        }
        Ok(self.written)
    }
}

pub fn not_a_pair<T>(text: &str) -> Scan<'_, T> {
    refuse(text, Problem::NotAPair { text: excerpt(text) })
}
