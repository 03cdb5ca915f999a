//! Hashes cells with a secret multiplier, so that no list of cells can be made to collide.
//!
//! Two cells share the top half of their product with a random odd number with a chance of at most 2⁻³¹
//! (Dietzfelbinger's multiply-shift). No result depends on the order of a set of cells.

use std::hash::{BuildHasher, Hash, Hasher, RandomState};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Cell;

/// Zero until it is seeded. A `OnceLock` would cost a call for every hash.
static MULTIPLIER: AtomicU64 = AtomicU64::new(0);

/// Supplies the randomness where the standard library has none, as in WebAssembly, and gives the multiplier.
/// It changes nothing once a cell has been hashed.
pub fn seed_cell_hash(random: u64) -> u64 {
    let odd = random | 1;
    match MULTIPLIER.compare_exchange(0, odd, Relaxed, Relaxed) {
        Ok(_) => odd,
        Err(seeded) => seeded,
    }
}

#[cold]
fn seed_from_std() -> u64 {
    seed_cell_hash(RandomState::new().hash_one(0))
}

/// Hashes as one word, which halves the work of the lookups that dominate large networks.
impl Hash for Cell {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let multiplier = match MULTIPLIER.load(Relaxed) {
            0 => seed_from_std(),
            seeded => seeded,
        };
        let word = (self.x as u32 as u64) << 32 | self.y as u32 as u64;
        state.write_u32((word.wrapping_mul(multiplier) >> 32) as u32);
    }
}
