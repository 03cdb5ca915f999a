//! The 36 keys and where they lie.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Spot;
use super::read::keys;
use crate::value::read_text;
use crate::{Field, InputError};

const SYMBOLS: &[u8; Key::COUNT] = b"1234567890qwertyuiopasdfghjklzxcvbnm";
/// The index of each row's first key.
const ROW_STARTS: [u8; 4] = [0, 10, 20, 29];
/// The Ukrainian letters on the keys from `q` to `m`.
const CYRILLIC: &str = "йцукенгшщзфівапролдячсмить";

/// One of the ten digits and 26 letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(u8);

impl Key {
    /// How many keys there are.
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

    /// Every key, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The key's position in [`Key::all`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The digit, or the letter in lower case.
    pub fn symbol(self) -> char {
        SYMBOLS[self.index()].into()
    }

    /// Its name beside a clue: the letter in upper case, or the digit in a circle, so that it is not taken for a
    /// distance.
    pub fn label(self) -> char {
        let circled = self.symbol().to_digit(10).and_then(|digit| "⓪①②③④⑤⑥⑦⑧⑨".chars().nth(digit as usize));
        circled.unwrap_or(self.symbol().to_ascii_uppercase())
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
        for key in &self.0 {
            f.write_char(key.symbol())?;
        }
        Ok(())
    }
}

impl Serialize for Keys {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Skips the characters that have no key, as [`read`](fn@super::read) does.
impl FromStr for Keys {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read_text(Field::Keys, text, keys::scan)
    }
}

/// Unlike `FromStr`, this refuses a character that has no key.
impl<'de> Deserialize<'de> for Keys {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        match text.chars().find(|&symbol| Key::new(symbol).is_none()) {
            Some(symbol) => {
                Err(de::Error::invalid_value(de::Unexpected::Char(symbol), &"a letter or a digit"))
            }
            None => text.parse().map_err(de::Error::custom),
        }
    }
}
