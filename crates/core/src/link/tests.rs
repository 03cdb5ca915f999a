//! Codes with a good checksum that this version would never make.

use super::bits::Writer;
use super::{END, Packed, Shared, VERSION, seal};
use crate::message::Problem;
use crate::random::Random;
use crate::{doorknob, slime};

const DOORKNOB: u64 = doorknob::Puzzle::NUMBER;
const SLIME: u64 = slime::Puzzle::NUMBER;

fn open(code: &str) -> Result<Shared, Problem> {
    super::decode(code).map_err(|error| error.problem)
}

fn forged(numbers: &[u64]) -> String {
    let mut bits = Writer::default();
    for &number in numbers {
        bits.natural(number);
    }
    seal(VERSION, &bits.bytes)
}

#[test]
fn a_newer_version_kind_or_field_says_so() {
    assert!(open(&forged(&[SLIME, 0, 0, END])).is_ok());
    for code in [seal(VERSION + 1, &[]), forged(&[4]), forged(&[SLIME, 0, 0, 9, END])] {
        assert_eq!(open(&code), Err(Problem::LinkTooNew {}));
    }
}

#[test]
fn counts_past_a_limit_or_past_the_data_are_damage() {
    for numbers in [&[DOORKNOB, 1 << 33][..], &[SLIME, 200_001], &[SLIME, 0, 1, END], &[SLIME, 0, 0]] {
        assert_eq!(open(&forged(numbers)), Err(Problem::LinkDamaged {}), "{numbers:?}");
    }
}

#[test]
fn whatever_noise_opens_can_be_shared_again() {
    let mut random = Random::new(1);
    let mut opened = 0;
    for _ in 0..200_000 {
        let payload: Vec<u8> = (0..random.below(16)).map(|_| random.bits() as u8).collect();
        if let Ok(shared) = open(&seal(VERSION, &payload)) {
            assert_eq!(open(&super::encode(&shared)), Ok(shared));
            opened += 1;
        }
    }
    assert!(opened > 100);
}
