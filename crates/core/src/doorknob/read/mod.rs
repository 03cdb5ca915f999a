//! Reads keys and houses.

pub(super) mod house;
pub(super) mod keys;

use super::{House, Puzzle};
use crate::value::{self, Fields, Value};
use crate::{Field, InputError, Read, Source};

/// Reads a puzzle from its two fields.
///
/// # Errors
/// If the house has a knob outside its walls or an unknown mark, or a field is past a limit.
pub fn read(keys: Source, house: Source) -> Result<Read<Puzzle>, InputError> {
    let keys = keys.to_json(Field::Keys)?;
    let house = house.to_json(Field::House)?;
    read_fields(&keys.value(), &house.value())
}

/// Reads a final house.
///
/// # Errors
/// As for the house in [`read`].
pub fn read_answer(house: Source) -> Result<Read<House>, InputError> {
    read_house(&house.to_json(Field::Answer)?.value())
}

pub(super) fn read_fields<V: Value>(keys: &V, house: &V) -> Result<Read<Puzzle>, InputError> {
    let mut fields = Fields::default();
    let keys = fields.read(Field::Keys, keys, keys::scan, keys::take)?;
    let house = fields.read(Field::House, house, house::scan, house::take)?;
    Ok(fields.finish(Puzzle { keys, house }))
}

pub(super) fn read_house(answer: &impl Value) -> Result<Read<House>, InputError> {
    value::read_answer(answer, house::scan, house::take)
}
