//! Tells a row of totals from a row of data that happens to be labelled "total" or "average".

use super::row::content;
use super::{Scan, excerpt, is_one_of, refuse};
use crate::message::Problem;

const LABELS: &[&str] = &["total", "totals", "subtotal", "grand total", "sum", "average", "mean"];

/// The first of a row's cells that holds anything, if it says that the row may be a summary.
pub fn label<'a>(cells: &[&'a str]) -> Option<&'a str> {
    let (cell, text) = cells.iter().map(|&cell| (cell, content(cell))).find(|(_, text)| !text.is_empty())?;
    is_one_of(text.trim_end_matches(':'), LABELS).then_some(cell)
}

/// The sums of the `N` columns that are read, over the rows so far.
pub struct Totals<const N: usize> {
    sums: [i64; N],
    rows: i64,
}

impl<const N: usize> Totals<N> {
    pub fn new() -> Self {
        Self { sums: [0; N], rows: 0 }
    }

    /// Passes on the `numbers` that were read from a row. A row that has a [`label`] is refused as a summary if
    /// its numbers cannot be read, or are the sums or the means of the rows above.
    pub fn check<'a>(&mut self, label: Option<&'a str>, numbers: Scan<'a, [i64; N]>) -> Scan<'a, [i64; N]> {
        if let Some(label) = label
            && numbers.as_ref().ok().is_none_or(|numbers| self.are_sums_or_means(numbers))
        {
            return refuse(label, Problem::SummaryRow { text: excerpt(&content(label)) });
        }
        let numbers = numbers?;
        self.sums = std::array::from_fn(|at| self.sums[at].saturating_add(numbers[at]));
        self.rows += 1;
        Ok(numbers)
    }

    fn are_sums_or_means(&self, numbers: &[i64; N]) -> bool {
        let is_rounded_mean = |(sum, number): (&i64, &i64)| {
            number.saturating_mul(self.rows).abs_diff(*sum) <= self.rows.unsigned_abs() / 2
        };
        self.rows > 0 && (self.sums == *numbers || self.sums.iter().zip(numbers).all(is_rounded_mean))
    }
}
