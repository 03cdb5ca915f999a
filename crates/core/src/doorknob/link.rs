//! A doorknob puzzle in a link's code.

use super::{House, Key, Keys, Puzzle, Spot, Spots};
use crate::link::Packed;
use crate::link::bits::{Reader, Writer};
use crate::{InputError, limits};

impl Packed<House> for Puzzle {
    const NUMBER: u64 = 0;

    fn pack(&self, bits: &mut Writer) {
        bits.natural(self.keys.0.len() as u64);
        for key in &self.keys.0 {
            bits.choice(key.index(), Key::COUNT);
        }
        Self::pack_answer(&self.house, bits);
    }

    fn unpack(bits: &mut Reader) -> Option<Self> {
        let count = bits.count(limits::KEYS)?;
        let keys = (0..count).map(|_| Key::all().nth(bits.choice(Key::COUNT)?)).collect::<Option<_>>()?;
        let house = Self::unpack_answer(bits)?;
        Some(Self { keys: Keys(keys), house })
    }

    /// A flag for each spot says whether it has a knob. Then a flag for each knob says whether it burns.
    fn pack_answer(house: &House, bits: &mut Writer) {
        for spot in Spot::all() {
            bits.flag(house.knobs().contains(spot));
        }
        for knob in house.knobs().iter() {
            bits.flag(house.burning().contains(knob));
        }
    }

    fn unpack_answer(bits: &mut Reader) -> Option<House> {
        let knobs = unpack_subset(Spot::all().collect(), bits)?;
        let burning = unpack_subset(knobs, bits)?;
        Some(House::new(knobs, burning))
    }

    fn check_limits(&self, _: Option<&House>) -> Result<(), InputError> {
        Self::new(self.keys.clone(), self.house).map(drop)
    }
}

/// Reads a flag for each of `spots`, and gives those whose flag is set.
fn unpack_subset(spots: Spots, bits: &mut Reader) -> Option<Spots> {
    let mut subset = Spots::default();
    for spot in spots.iter() {
        if bits.flag()? {
            subset = subset.with(spot);
        }
    }
    Some(subset)
}
