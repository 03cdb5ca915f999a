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
        Self::new(&food, bits.count(food.len())?).ok().filter(|puzzle| puzzle.food().len() == food.len())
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
            None => [(cell.x, last.x), (cell.y, last.y)]
                .iter()
                .for_each(|&(to, from)| bits.signed(i64::from(to) - i64::from(from))),
        }
        last = cell;
    }
}

fn unpack_cells(bits: &mut Reader, most: usize) -> Option<Vec<Cell>> {
    let (mut cells, mut last) = (Vec::new(), Cell::default());
    for _ in 0..bits.count(most)? {
        let (dx, dy) = match bits.flag()? {
            true => Cell::STEPS.map(|(dx, dy)| (dx.into(), dy.into()))[bits.choice(Cell::STEPS.len())?],
            false => (bits.signed()?, bits.signed()?),
        };
        last = Cell::checked(i64::from(last.x) + dx, i64::from(last.y) + dy)?;
        cells.push(last);
    }
    Some(cells)
}
