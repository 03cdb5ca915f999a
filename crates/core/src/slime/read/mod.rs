//! Reads food, N and networks.

mod cell_list;
mod lines;
mod picture;
mod points;
mod role;
mod row;
mod rows;
mod table;
mod written;

pub(super) use role::Role;

use super::{Cell, CellSet, Puzzle};
use crate::message::{Note, Problem, Remark};
use crate::text::table::with_plain_line_ends;
use crate::text::title::below_title;
use crate::text::{Remarks, Scan, excerpt, number, refuse, with_tidied};
use crate::value::{Fields, Look, Refused, Value, show};
use crate::{Field, InputError, Read, Source};

/// A list of cells, written out or not.
#[derive(Clone, Copy, Debug)]
pub enum Cells<'a> {
    /// As text or as JSON.
    Written(Source<'a>),
    /// Ready made, and only checked against the limits.
    Plain(&'a [Cell]),
}

impl<'a> From<&'a str> for Cells<'a> {
    fn from(text: &'a str) -> Self {
        Self::Written(text.into())
    }
}

impl<'a> From<&'a [Cell]> for Cells<'a> {
    fn from(cells: &'a [Cell]) -> Self {
        Self::Plain(cells)
    }
}

impl Cells<'_> {
    fn read(self, role: Role) -> Result<Read<Vec<Cell>>, InputError> {
        match self {
            Self::Written(source) => read_cells(&source.to_json(role.field())?.value(), role),
            Self::Plain(cells) => checked(cells.to_vec(), role),
        }
    }
}

/// Reads a puzzle from its food and N. Repeated food is dropped, with a note.
///
/// # Errors
/// If the food is not a list of whole pairs or is past a limit, or N is more than its number.
pub fn read(food: Cells, n: Source) -> Result<Read<Puzzle>, InputError> {
    read_count(food.read(Role::Food)?, &n.to_json(Field::N)?.value())
}

/// Reads a network. Repeated cells are kept for the judge. A picture is placed by lining its food
/// up with the puzzle's.
///
/// # Errors
/// If it is not a list of whole pairs or a picture that fits the food, or is past a limit.
pub fn read_answer(puzzle: &Puzzle, cells: Cells) -> Result<Read<Vec<Cell>>, InputError> {
    cells.read(Role::Answer(puzzle))
}

pub(super) fn read_cells(value: &impl Value, role: Role) -> Result<Read<Vec<Cell>>, InputError> {
    if let Some(pairs) = value.pairs() {
        return checked(pairs.into_iter().map(Cell::from).collect(), role);
    }
    let mut fields = Fields::default();
    let cells = fields.read(
        role.field(),
        value,
        |text, remarks| scan_cells(text, role, remarks),
        |list, remarks| cell_list::take(list, role, remarks),
    )?;
    Ok(fields.finish(cells))
}

/// Makes a puzzle of food that has been read, and its N.
pub(super) fn read_count(food: Read<Vec<Cell>>, n: &impl Value) -> Result<Read<Puzzle>, InputError> {
    let mut fields = Fields { notes: food.notes };
    let food = distinct(food.value, &mut fields.notes);
    let foods = food.len();
    let n = fields.read(Field::N, n, |text, _| scan_count(text, foods), |n, _| take_count(n, foods))?;
    Ok(fields.finish(Puzzle { food, n }))
}

/// The food without its repeats.
pub(super) fn distinct(mut food: Vec<Cell>, notes: &mut Vec<Note>) -> Vec<Cell> {
    let mut seen = CellSet::with_capacity_and_hasher(food.len(), Default::default());
    let repeats: Vec<Cell> = food.extract_if(.., |cell| !seen.insert(*cell)).collect();
    if let Some(&Cell { x, y }) = repeats.first() {
        notes.push(Note::new(Field::Food, Remark::RepeatsDropped { count: repeats.len(), x, y }));
    }
    food
}

fn checked(cells: Vec<Cell>, role: Role) -> Result<Read<Vec<Cell>>, InputError> {
    role.check(&cells)?;
    Ok(Read { value: cells, notes: Vec::new() })
}

pub(super) fn scan_cells<'a>(text: &'a str, role: Role, remarks: &mut Remarks) -> Scan<'a, Vec<Cell>> {
    with_plain_line_ends(text, |text| {
        if let Some(header) = table::find(text) {
            return table::scan(&header, role, remarks);
        }
        table::refuse_unnamed_columns(text)?;
        with_tidied(text, |text| {
            let body = below_title(text, |line| lines::has_pair(line) || picture::is_picture(line), remarks);
            if picture::is_picture(body) {
                picture::scan(body, role, remarks)
            } else {
                lines::scan(body, role, remarks)
            }
        })
    })
}

fn scan_count(text: &str, foods: usize) -> Scan<'_, usize> {
    with_tidied(text, |text| {
        let text = text.trim();
        let digits = text.trim_start_matches(['n', 'N', '=', ':', ' ']);
        match number::parse_whole(digits, None) {
            Ok(count) if (0..=foods as i64).contains(&count) => Ok(count as usize),
            Err(refusal) if matches!(refusal.problem, Problem::AmbiguousNumber { .. }) => Err(refusal),
            _ => refuse(text, Problem::BadCount { text: excerpt(text), foods }),
        }
    })
}

fn take_count(n: &impl Value, foods: usize) -> Result<usize, Refused> {
    match n.look() {
        Look::Number(count) if count.fract() == 0.0 && (0.0..=foods as f64).contains(&count) => {
            Ok(count as usize)
        }
        _ => Err(Problem::BadCount { text: show(n), foods }.into()),
    }
}
