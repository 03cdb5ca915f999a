//! What every puzzle's `simpler` shares.

use std::ops::Range;

/// Up to this many items, each one is also changed on its own.
pub(crate) const MAX_CHANGED_SINGLY: usize = 8;
/// Roughly how many items all the cut lists hold together, which bounds time and memory.
const MAX_ITEMS: usize = 200_000;

/// How far a puzzle is from the simplest. Sizes are compared part by part, so the most important part comes
/// first. A size cannot fall for ever.
pub(crate) type Size = [u64; 4];

/// Stretches to cut from a list of `len` items: each half, then each quarter, down to single items. A long
/// list gets only the first few, and the finer ones follow once it has shrunk.
pub(crate) fn cuts(len: usize) -> Vec<Range<usize>> {
    let limit = (MAX_ITEMS / len.max(1)).clamp(6, 200);
    let mut cuts = Vec::new();
    let mut width = len;
    while width > 1 {
        width = width.div_ceil(2);
        let mut start = 0;
        while start < len && cuts.len() < limit {
            cuts.push(start..len.min(start + width));
            start += width;
        }
    }
    cuts
}

/// The items outside `cut`.
pub(crate) fn without<T: Copy>(items: &[T], cut: &Range<usize>) -> Vec<T> {
    let mut rest = items[..cut.start].to_vec();
    rest.extend_from_slice(&items[cut.end..]);
    rest
}

/// A list of puzzles that takes only those smaller than the original, each once. Shrinking therefore ends,
/// whatever is offered.
pub(crate) struct Smaller<P> {
    size_of: fn(&P) -> Size,
    original_size: Size,
    pub puzzles: Vec<P>,
}

impl<P: PartialEq> Smaller<P> {
    pub fn than(original: &P, size_of: fn(&P) -> Size) -> Self {
        Self { size_of, original_size: size_of(original), puzzles: Vec::new() }
    }

    pub fn offer(&mut self, puzzle: P) {
        if (self.size_of)(&puzzle) < self.original_size && !self.puzzles.contains(&puzzle) {
            self.puzzles.push(puzzle);
        }
    }
}
