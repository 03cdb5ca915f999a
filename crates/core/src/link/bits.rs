//! Numbers as runs of bits, highest first.

/// How many bits it takes to tell this many choices apart.
fn width_of(choices: usize) -> u32 {
    choices.next_power_of_two().ilog2()
}

#[derive(Default)]
pub struct Writer {
    pub bytes: Vec<u8>,
    bits_written: usize,
}

impl Writer {
    pub fn flag(&mut self, is_set: bool) {
        if self.bits_written.is_multiple_of(8) {
            self.bytes.push(0);
        }
        self.bytes[self.bits_written / 8] |= u8::from(is_set) << (7 - self.bits_written % 8);
        self.bits_written += 1;
    }

    /// One of a known number of choices.
    pub fn choice(&mut self, index: usize, choices: usize) {
        self.fixed(index as u64, width_of(choices));
    }

    /// Any number, the smaller the shorter (exponential Golomb).
    pub fn natural(&mut self, number: u64) {
        let width = (number + 1).ilog2();
        self.fixed(0, width);
        self.fixed(number + 1, width + 1);
    }

    /// 0, −1, 1, −2… as 0, 1, 2, 3…
    pub fn signed(&mut self, number: i64) {
        self.natural(((number << 1) ^ (number >> 63)) as u64);
    }

    fn fixed(&mut self, number: u64, width: u32) {
        for bit in (0..width).rev() {
            self.flag(number >> bit & 1 == 1);
        }
    }
}

/// No number in a code is wider, so none can overflow.
const WIDEST: u32 = 34;

pub struct Reader<'a> {
    bytes: &'a [u8],
    bits_read: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, bits_read: 0 }
    }

    /// Whether nothing is left but the rest of the last byte.
    pub fn is_at_end(&self) -> bool {
        self.bits_read.div_ceil(8) == self.bytes.len()
    }

    pub fn flag(&mut self) -> Option<bool> {
        let bit = self.bytes.get(self.bits_read / 8)? >> (7 - self.bits_read % 8) & 1;
        self.bits_read += 1;
        Some(bit == 1)
    }

    pub fn choice(&mut self, choices: usize) -> Option<usize> {
        let index = self.fixed(0, width_of(choices))? as usize;
        (index < choices).then_some(index)
    }

    pub fn natural(&mut self) -> Option<u64> {
        let mut width = 0;
        while !self.flag()? {
            width += 1;
            if width > WIDEST {
                return None;
            }
        }
        Some(self.fixed(1, width)? - 1)
    }

    /// A count, which is refused if it is past `limit`, so that no memory is set aside for a forged one.
    pub fn count(&mut self, limit: usize) -> Option<usize> {
        self.natural()?.try_into().ok().filter(|&count| count <= limit)
    }

    pub fn signed(&mut self) -> Option<i64> {
        self.natural().map(|number| (number >> 1) as i64 ^ -((number & 1) as i64))
    }

    /// Reads `width` bits, and appends them to those of `start`.
    fn fixed(&mut self, start: u64, width: u32) -> Option<u64> {
        (0..width).try_fold(start, |number, _| Some(number << 1 | u64::from(self.flag()?)))
    }
}
