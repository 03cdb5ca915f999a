//! The ways to read a row of more than two numbers. `1,200; 3,100` may be two pairs, or one point.

use crate::message::Problem;
use crate::text::number::{self, DecimalMark};
use crate::text::tokens::Gap;
use crate::text::{Refusal, excerpt, slice_between};

/// A number as a program would write it. It may be only a part of one that a person wrote.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub text: &'a str,
    pub gap: Gap,
}

/// No point has more parts: two numbers, each with four groups of digits and its decimals.
const MAX_PARTS: usize = 10;
/// A message shows no more pairs than this.
const MAX_SHOWN: usize = 3;

#[derive(Clone, Copy)]
pub struct Row<'a, 'p> {
    /// The text that the parts are in.
    pub text: &'a str,
    pub parts: &'p [Part<'a>],
}

/// How a row's gaps divide it into pairs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pairing {
    /// One sort of gap stands inside each pair, and others between them.
    Parted,
    /// All the gaps are alike.
    Flat,
}

impl<'a> Row<'a, '_> {
    pub fn span(self) -> &'a str {
        self.span_of(self.parts)
    }

    fn span_of(self, parts: &[Part<'a>]) -> &'a str {
        slice_between(self.text, parts[0].text, parts[parts.len() - 1].text)
    }

    /// How the row shows its pairs, if each part is a coordinate.
    pub fn pairing(self) -> Option<Pairing> {
        if !self.parts.len().is_multiple_of(2) {
            return None;
        }
        // The gap inside the first pair, and the gaps between pairs.
        let inner = self.parts.get(1)?.gap;
        let mut outer = self.parts[2..].iter().step_by(2).map(|part| part.gap);
        // In `5;1 200;7`, what the semicolons enclose is one cell.
        let cuts_cell = |cut: &[Part<'a>]| inner > cut[1].gap && number::is_one_number(self.span_of(cut));
        if !self.parts[1..].iter().step_by(2).all(|part| part.gap == inner) {
            None
        } else if outer.clone().all(|gap| gap == inner) {
            Some(Pairing::Flat)
        } else if inner >= Gap::Quote && self.parts[1..].chunks_exact(2).any(cuts_cell) {
            None
        } else {
            outer.all(|gap| gap != inner).then_some(Pairing::Parted)
        }
    }

    /// Whether a part such as the `000` of `1 000` starts with a zero that is no padding.
    pub fn has_stray_zeros(self) -> bool {
        self.parts.iter().any(|part| matches!(part.text.as_bytes(), [b'0', b'0'..=b'9', ..]))
            && self.parts.iter().any(|part| part.text.len() != self.parts[0].text.len())
    }

    /// Whether quotes, tabs or semicolons show where its cells end.
    pub fn has_cells(self) -> bool {
        self.parts[1..].iter().any(|part| part.gap >= Gap::Quote)
    }

    /// The row's numbers, if some have commas or spaces inside them.
    pub fn numbers(self) -> Option<Vec<&'a str>> {
        if self.parts[1..].iter().any(|part| part.gap == Gap::Line) {
            return None;
        }
        if self.has_cells() {
            let cells = self.parts.chunk_by(|_, next| next.gap < Gap::Quote).map(|cell| self.span_of(cell));
            let numbers: Vec<_> =
                cells.map(|cell| number::is_one_number(cell).then_some(cell)).collect::<Option<_>>()?;
            return (numbers.len() < self.parts.len()).then_some(numbers);
        }
        let cut_at = |at: usize| {
            let (x, y) = (self.span_of(&self.parts[..at]), self.span_of(&self.parts[at..]));
            // Nobody writes a bare comma both inside numbers and between them.
            let is_bare_comma =
                self.parts[at].gap == Gap::Comma && x.len() + 1 + y.len() == self.span().len();
            let is_clear = !(is_bare_comma && (x.contains(',') || y.contains(',')));
            (is_clear && number::is_one_number(x) && number::is_one_number(y)).then(|| vec![x, y])
        };
        if self.parts.len() > MAX_PARTS {
            return None;
        }
        (1..self.parts.len()).find_map(cut_at)
    }

    /// Whether its `numbers` need a decimal comma, although only weak gaps such as spaces stand between them,
    /// as in `0,0 2,1`.
    pub fn has_loose_decimals(self, numbers: &[&str], is_bracketed: bool) -> bool {
        let strong_gap = if is_bracketed { Gap::Tab } else { Gap::Quote };
        self.parts[1..].iter().all(|part| part.gap < strong_gap)
            && !numbers.iter().all(|text| DecimalMark::Point.fits(text))
    }

    /// Refuses the row, and shows what it is as these `pairs` and as these `numbers`.
    pub fn ambiguous(self, pairs: &[Part], numbers: &[&str]) -> Refusal<'a> {
        let point = |numbers: &[&str]| {
            let plain: Vec<_> = numbers.iter().take(MAX_SHOWN).map(|text| number::to_plain(text)).collect();
            format!("({})", plain.join(", "))
        };
        let pairs = pairs.chunks_exact(2).take(MAX_SHOWN).map(|pair| point(&[pair[0].text, pair[1].text]));
        let one = pairs.collect::<Vec<_>>().join(" ");
        let other = point(numbers);
        Refusal {
            problem: Problem::AmbiguousComma { text: excerpt(self.span()), one, other },
            at: self.span(),
        }
    }
}
