//! The 36 keys and where they lie.

use std::fmt::{self, Write};

use serde::{Serialize, Serializer};

use super::Spot;

const SYMBOLS: &[u8; Key::COUNT] = b"1234567890qwertyuiopasdfghjklzxcvbnm";
const ROW_STARTS: [u8; 4] = [0, 10, 20, 29];
/// The Ukrainian letters on the keys from `q` to `m`.
const CYRILLIC: &str = "йцукенгшщзфівапролдячсмить";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(u8);

impl Key {
    pub const COUNT: usize = 36;

    /// The key with this letter or digit, in either case.
    pub fn new(symbol: char) -> Option<Self> {
        Self::all().find(|key| key.symbol() == symbol.to_ascii_lowercase())
    }

    /// The key that types this letter on a Ukrainian, Russian or Belarusian layout.
    pub fn from_cyrillic(letter: char) -> Option<Self> {
        let lower = match letter {
            'І' | 'Ы' | 'ы' => 'і',
            'Ў' | 'ў' => 'щ',
            'А'..='Я' => char::from_u32(letter as u32 + ('а' as u32 - 'А' as u32))?,
            _ => letter,
        };
        CYRILLIC.chars().position(|known| known == lower).map(|at| Self(ROW_STARTS[1] + at as u8))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The key's position in [`Key::all`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn symbol(self) -> char {
        SYMBOLS[self.index()].into()
    }

    /// Key `i` of row `r` lies at column `r + 2i`.
    pub fn spot(self) -> Spot {
        let row = ROW_STARTS.iter().filter(|&&start| start <= self.0).count() as u8 - 1;
        let column = row + 2 * (self.0 - ROW_STARTS[usize::from(row)]);
        Spot::new(row, column).expect("every key lies inside the house")
    }
}

/// The keys that are pressed, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keys(pub Vec<Key>);

impl Keys {
    /// Each key that is pressed at all, with how often.
    pub fn tally(&self) -> impl Iterator<Item = (Key, usize)> {
        let mut presses = [0; Key::COUNT];
        for key in &self.0 {
            presses[key.index()] += 1;
        }
        Key::all().zip(presses).filter(|&(_, count)| count > 0)
    }
}

impl fmt::Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|key| f.write_char(key.symbol()))
    }
}

impl Serialize for Keys {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
