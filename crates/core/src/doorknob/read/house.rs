//! Reads a house, as a picture or as a list of rows.

use crate::doorknob::{COLUMNS, House, ROWS, Spot, Spots};
use crate::message::{Problem, Remark};
use crate::text::picture::{self, Mark};
use crate::text::title::below_title;
use crate::text::tokens::{Kind, Token, Tokens};
use crate::text::{Remarks, Scan, excerpt, offset, refuse, with_tidied};
use crate::value::{Next, Refused, Value, picture_row, walk};

const PAST_LAST_ROW: Problem = Problem::PastLastRow { limit: ROWS as usize };

pub fn scan<'a>(text: &'a str, remarks: &mut Remarks) -> Scan<'a, House> {
    with_tidied(text, |text| {
        let body = below_title(text, is_house_row, remarks);
        let mut knobs = KnobList::default();
        picture::visit_marks(body, remarks, &mut |mark| knobs.add(mark, mark.text))?;
        let has_gap_under_title =
            body.len() < text.len() && body.starts_with('\n') && !picture::is_list(body);
        // A blank line under a title may be the house's top row, or only a gap.
        if has_gap_under_title && !knobs.0.is_empty() && knobs.blank_lines() == 0 {
            // Four rows that are all written out, if only with spaces, show where the house starts.
            let rows = body.trim_matches('\n');
            if rows.split('\n').count() != ROWS.into() || rows.contains("\n\n") {
                return refuse(&body[..0], Problem::AmbiguousTopRow {});
            }
            let lines_above = offset(body, rows);
            for knob in &mut knobs.0 {
                knob.row -= lines_above;
            }
        }
        knobs.into_house(remarks).or_else(|at| refuse(at, PAST_LAST_ROW))
    })
}

/// Takes a list of rows, or a matrix of characters.
pub fn take(value: &impl Value, remarks: &mut Remarks) -> Result<House, Refused> {
    let mut knobs = KnobList::default();
    // One item of the list may hold several rows, so the two are counted apart.
    let mut index = 0;
    let mut row = 0;
    walk(value, |item, look| {
        with_tidied(&picture_row(item, look)?, |text| {
            for line in text.split('\n') {
                picture::visit_row(row, line, &mut |mark| knobs.add(mark, index))?;
                row += 1;
            }
            Ok(())
        })?;
        index += 1;
        Ok(Next::Continue)
    })?;
    knobs.into_house(remarks).map_err(|index| Refused { problem: PAST_LAST_ROW, index: Some(index) })
}

struct Knob<Origin> {
    row: usize,
    column: u8,
    is_burning: bool,
    /// Where it was written: a slice of the text, or an index in a list.
    origin: Origin,
}

/// The knobs so far, in reading order.
#[derive(Default)]
struct KnobList<Origin>(Vec<Knob<Origin>>);

impl<Origin> KnobList<Origin> {
    fn add<'a>(&mut self, Mark { row, column, symbol, text }: Mark<'a>, origin: Origin) -> Scan<'a, ()> {
        if !matches!(symbol, 'D' | 'd' | 'F' | 'f') {
            refuse(text, Problem::UnknownMark { text: excerpt(text) })
        } else if column >= COLUMNS.into() {
            refuse(text, Problem::PastLastColumn { limit: COLUMNS.into() })
        } else if self.0.first().is_some_and(|top| row - top.row >= ROWS.into()) {
            refuse(text, PAST_LAST_ROW)
        } else {
            self.0.push(Knob { row, column: column as u8, is_burning: matches!(symbol, 'F' | 'f'), origin });
            Ok(())
        }
    }

    /// How many blank lines stand above the house. That can be told only if the knobs span all four rows.
    /// Otherwise, blank lines are taken as its empty top rows.
    fn blank_lines(&self) -> usize {
        match &self.0[..] {
            [top, .., bottom] if bottom.row - top.row + 1 == ROWS.into() => top.row,
            _ => 0,
        }
    }

    /// The house, or the origin of the first knob below its last row.
    fn into_house(self, remarks: &mut Remarks) -> Result<House, Origin> {
        let dropped = self.blank_lines();
        if dropped > 0 {
            remarks.add(Remark::BlankLinesDropped { count: dropped });
        }
        let mut knobs = Spots::default();
        let mut burning = Spots::default();
        for Knob { row, column, is_burning, origin } in self.0 {
            let spot = Spot::new(u8::try_from(row - dropped).unwrap_or(ROWS), column).ok_or(origin)?;
            knobs = knobs.with(spot);
            if is_burning {
                burning = burning.with(spot);
            }
        }
        Ok(House::new(knobs, burning))
    }
}

/// Whether a line is a list, or is mostly made of a house's marks. "Mostly" means that a row with a typo is
/// refused, and not skipped as a title.
fn is_house_row(line: &str) -> bool {
    let letters = line.chars().filter(|c| c.is_alphabetic());
    let is_quoted_row =
        |token: Token| token.kind == Kind::Quoted && token.text.chars().all(|c| " .DFdf".contains(c));
    let is_list =
        line.trim_start().starts_with(['[', '(', '{', '"', '\'']) || Tokens::new(line).any(is_quoted_row);
    let marks = letters.clone().filter(|&c| "DFdf".contains(c));
    is_list || 2 * marks.count() > letters.count()
}
