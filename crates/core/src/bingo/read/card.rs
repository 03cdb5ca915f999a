//! Reads a card. Wrong numbers are kept, since judging them is not the reader's job.

use super::calls::has_lettered_call;
use super::column_of;
use crate::bingo::{Call, Card, Shape};
use crate::message::{Problem, Remark};
use crate::text::title::below_title;
use crate::text::tokens::{Kind, Token, Tokens};
use crate::text::{Remarks, Scan, excerpt, is_one_of, number, refuse, stretch, word_around};

const FREE_MARKS: &[&str] =
    &["", "free", "free space", "f", "x", "xx", "null", "none", "nil", "*", "_", ".", "-", "--", "★"];

/// The squares between two brackets or line ends.
#[derive(Default)]
struct Line<'a> {
    numbers: Vec<i32>,
    text: Option<&'a str>,
}

pub fn scan<'a>(text: &'a str, remarks: &mut Remarks) -> Scan<'a, Card> {
    let body = below_title(text, has_lettered_call, remarks);
    let lines = lines(body, remarks)?;
    let mut numbers: Vec<i32> = lines.iter().flat_map(|line| line.numbers.iter().copied()).collect();
    if lines.len() == 5 {
        let is_whole =
            |(at, line): &(usize, &Line)| line.numbers.len() == 5 || (*at, line.numbers.len()) == (2, 4);
        if let Some((_, line)) = lines.iter().enumerate().find(|line| !is_whole(line)) {
            return refuse(line.text.unwrap_or(body), Problem::CardLine { found: line.numbers.len() });
        }
    }
    match numbers.len() {
        24 => numbers.insert(12, 0),
        25 if numbers[12] == -1 => numbers[12] = 0,
        25 => {}
        found => return refuse(body.trim(), Problem::CardSize { found }),
    }
    let card = Card(std::array::from_fn(|row| std::array::from_fn(|column| numbers[row * 5 + column])));
    if under_their_letter(card.transposed()) <= under_their_letter(card) {
        return Ok(card);
    }
    remarks.add(Remark::ReadAsColumns {});
    Ok(card.transposed())
}

fn under_their_letter(card: Card) -> usize {
    let fits = |square: &(usize, usize)| {
        Call::new(card[*square].into()).is_some_and(|call| call.column() == square.1)
    };
    Shape::WHOLE_CARD.numbered().filter(fits).count()
}

fn lines<'a>(body: &'a str, remarks: &mut Remarks) -> Scan<'a, Vec<Line<'a>>> {
    let mut tokens = Tokens::balanced(body, remarks)?;
    let (mut lines, mut line) = (Vec::new(), Line::default());
    while let Some(token) = tokens.next() {
        let square = match token.kind {
            Kind::Open if tokens.take_if(Kind::Close).is_some() => Some(0),
            Kind::Open | Kind::Close | Kind::Newline => {
                // Past 25 lines only the count of squares matters.
                if !line.numbers.is_empty() && lines.len() < 25 {
                    lines.push(std::mem::take(&mut line));
                }
                None
            }
            // A run of dashes is one blank square, or a table's rule.
            Kind::Other if matches!(token.text, "-" | "+" | "_") => {
                let is_rule = std::iter::from_fn(|| tokens.take_if(Kind::Other)).count() > 1;
                (!is_rule && !line.numbers.is_empty()).then_some(0)
            }
            Kind::Word if is_one_of(token.text, &["space"]) => None,
            _ => square(body, token, remarks)?,
        };
        if let Some(number) = square {
            line.numbers.push(number);
            line.text = Some(stretch(body, line.text.unwrap_or(token.text), token.text));
        }
    }
    lines.extend(Some(line).filter(|line| !line.numbers.is_empty()));
    Ok(lines)
}

/// The square that a token stands for, or `None` for a heading or a separator.
fn square<'a>(
    body: &'a str,
    Token { kind, text }: Token<'a>,
    remarks: &mut Remarks,
) -> Scan<'a, Option<i32>> {
    let text = text.trim();
    let digits = text.trim_start_matches(|c| "BINGO".contains(c));
    let not_a_square = || {
        let word = word_around(body, text);
        refuse(word, Problem::NotASquare { text: excerpt(word) })
    };
    match kind {
        Kind::Separator | Kind::Colon | Kind::ListMark => Ok(None),
        _ if number::is_number(digits) => i32::try_from(number::whole(digits, remarks)?)
            .map_or_else(|_| not_a_square(), |number| Ok(Some(number))),
        _ if is_one_of(text, FREE_MARKS) => Ok(Some(0)),
        _ if column_of(text).is_some() => Ok(None),
        _ => not_a_square(),
    }
}
