//! Seeded randomness that is the same on every machine.

use std::ops::RangeInclusive;

#[derive(Clone)]
pub(crate) struct Random(oorandom::Rand32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(oorandom::Rand32::new(seed))
    }

    #[inline(always)]
    pub fn bits(&mut self) -> u32 {
        self.0.rand_u32()
    }

    /// Roughly `−log₂` of a uniform number from 0 to 1. It is read off the float's bits, since `ln` may differ
    /// between machines.
    #[inline(always)]
    pub fn exponential(&mut self) -> f32 {
        // Halving a float takes 1 from its exponent, which lies above the 23 bits of its fraction.
        const EXPONENT_UNIT: f32 = (1 << 23) as f32;
        let uniform = self.bits() as f32 / u32::MAX as f32;
        (1_f32.to_bits() - uniform.to_bits()) as f32 / EXPONENT_UNIT
    }

    /// A number below `bound`, or 0 if `bound` is 0.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.bits()) * bound as u64) >> 32) as usize
    }

    #[inline(always)]
    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below((range.end() - range.start() + 1) as usize) as i32
    }

    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
