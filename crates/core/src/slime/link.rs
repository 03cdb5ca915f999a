//! A slime puzzle in a link's code.

use super::read::Role;
use super::{Cell, Puzzle};
use crate::link::Packed;
use crate::link::bits::{Reader, Writer};
use crate::{InputError, limits};

impl Packed<Vec<Cell>> for Puzzle {
    const NUMBER: u64 = 2;

    fn pack(&self, bits: &mut Writer) {
        pack_cells(self.food(), bits);
        bits.natural(self.n() as u64);
    }

    fn unpack(bits: &mut Reader) -> Option<Self> {
        let food = unpack_cells(bits, limits::FOODS)?;
        let n = bits.count(food.len())?;
        let puzzle = Self::new(&food, n).ok()?;
        // `new` drops repeated food, which `pack` never writes.
        (puzzle.food().len() == food.len()).then_some(puzzle)
    }

    fn pack_answer(cells: &Vec<Cell>, bits: &mut Writer) {
        pack_cells(cells, bits);
    }

    fn unpack_answer(bits: &mut Reader) -> Option<Vec<Cell>> {
        unpack_cells(bits, limits::CELLS)
    }

    fn check_limits(&self, answer: Option<&Vec<Cell>>) -> Result<(), InputError> {
        answer.map_or(Ok(()), |cells| Role::Answer(self).check(cells))
    }
}

/// Each cell is a step or a jump from the one before.
fn pack_cells(cells: &[Cell], bits: &mut Writer) {
    bits.natural(cells.len() as u64);
    let mut last = Cell::default();
    for &cell in cells {
        let step = Cell::STEPS.iter().position(|&step| last.step(step) == cell);
        bits.flag(step.is_some());
        match step {
            Some(direction) => bits.choice(direction, Cell::STEPS.len()),
            None => {
                bits.signed(i64::from(cell.x) - i64::from(last.x));
                bits.signed(i64::from(cell.y) - i64::from(last.y));
            }
        }
        last = cell;
    }
}

fn unpack_cells(bits: &mut Reader, limit: usize) -> Option<Vec<Cell>> {
    let mut cells = Vec::new();
    let mut last = Cell::default();
    for _ in 0..bits.count(limit)? {
        let is_step = bits.flag()?;
        let (dx, dy) = if is_step {
            let (dx, dy) = Cell::STEPS[bits.choice(Cell::STEPS.len())?];
            (dx.into(), dy.into())
        } else {
            (bits.signed()?, bits.signed()?)
        };
        last = Cell::checked(i64::from(last.x) + dx, i64::from(last.y) + dy)?;
        cells.push(last);
    }
    Some(cells)
}
