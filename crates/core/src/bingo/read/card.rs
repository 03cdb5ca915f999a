//! Reads a card. Wrong numbers are kept, since judging them is not the reader's job.

use super::calls::has_lettered_call;
use super::column_of;
use super::squares::{Line, MAX_LINES, lines, square};
use crate::bingo::{Card, LETTERS, Shape};
use crate::message::{Problem, Remark};
use crate::text::title::below_title;
use crate::text::{Remarks, Scan, refuse, with_tidied};
use crate::value::{Look, Next, Refused, Value, show, walk};

/// Reads rows or columns. Under the heading `B I N G O`, the lines can only be rows.
pub fn scan<'a>(text: &'a str, remarks: &mut Remarks) -> Scan<'a, Card> {
    let card = scan_rows(text, remarks)?;
    let has_heading = with_tidied(text, |text| Ok(text.lines().any(is_heading)))?;
    Ok(if has_heading { card } else { upright(card, remarks) })
}

/// Reads the lines as rows, whatever they hold.
pub fn scan_rows<'a>(text: &'a str, remarks: &mut Remarks) -> Scan<'a, Card> {
    with_tidied(text, |text| {
        let body = below_title(text, has_lettered_call, remarks);
        let lines = lines(body, remarks)?;
        assemble(&lines).or_else(|Refused { problem, index }| {
            let line = index.and_then(|index| lines[index].text);
            refuse(line.unwrap_or(body.trim()), problem)
        })
    })
}

/// Takes five lists of five, or one list of all the squares. A card with empty squares is one that a player
/// is filling in, so its lists are always taken as rows.
pub fn take(value: &impl Value, remarks: &mut Remarks) -> Result<Card, Refused> {
    let mut lines = vec![Line::default()];
    walk(value, |item, look| {
        let square = match look {
            Look::Null | Look::List { length: 0, .. } => Some(0),
            Look::List { .. } => {
                if lines.len() <= MAX_LINES {
                    lines.push(Line::default());
                }
                return Ok(Next::Enter);
            }
            Look::Number(number) if f64::from(number as i32) == number => Some(number as i32),
            Look::Number(number) if number.fract().abs() > 0.0 => {
                return Err(Problem::NotWhole { text: show(item) });
            }
            Look::Text(text) => with_tidied(&text, |text| square(text, text))?,
            _ => return Err(Problem::NotASquare { text: show(item) }),
        };
        if let Some(line) = lines.last_mut() {
            line.numbers.extend(square);
        }
        Ok(Next::Continue)
    })?;
    lines.retain(|line| !line.numbers.is_empty());
    let card = assemble(&lines)?;
    let is_full = |card: Card| Shape::WHOLE_CARD.numbered().all(|square| card[square] != 0);
    Ok(if is_full(card) { upright(card, remarks) } else { card })
}

/// The card that has these lines as its rows. A refusal's index is that of a line.
fn assemble(lines: &[Line]) -> Result<Card, Refused> {
    const CENTRE: usize = 12;
    // The middle line may leave out the free centre.
    let is_whole = |at: usize| lines[at].numbers.len() == 5 || (at == 2 && lines[at].numbers.len() == 4);
    // Ten uneven lines may be five that a printer has wrapped, with their ends below.
    let is_uneven = lines.iter().any(|line| line.numbers.len() != lines[0].numbers.len());
    let must_be_whole = lines.len() == 5 || (lines.len().is_multiple_of(5) && is_uneven);
    if must_be_whole && let Some(at) = (0..lines.len()).find(|&at| !is_whole(at)) {
        let problem = Problem::CardLine { found: lines[at].numbers.len() };
        return Err(Refused { problem, index: Some(at) });
    }
    let mut numbers: Vec<i32> = lines.iter().flat_map(|line| line.numbers.iter().copied()).collect();
    match numbers.len() {
        24 => numbers.insert(CENTRE, 0),
        25 if numbers[CENTRE] == -1 => numbers[CENTRE] = 0,
        25 => {}
        found => return Err(Problem::CardSize { found }.into()),
    }
    Ok(Card(std::array::from_fn(|row| std::array::from_fn(|column| numbers[row * 5 + column]))))
}

/// The card as rows, if it was written as columns.
fn upright(card: Card, remarks: &mut Remarks) -> Card {
    if !card.looks_transposed() {
        return card;
    }
    remarks.add(Remark::ReadAsColumns {});
    card.transposed()
}

/// Whether a line is `B I N G O`: the five letters, each apart from the next, and no number.
fn is_heading(line: &str) -> bool {
    let words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(column_of).eq((0..LETTERS.len()).map(Some))
}
