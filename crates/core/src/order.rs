//! Sorting by index, for data that is kept in several lists side by side.

/// The counts of a wider digit would not stay in the cache.
const MAX_DIGIT_BITS: u32 = 12;

/// The indexes of `keys` in ascending order of key, ties by index.
///
/// It is a radix sort on each key's distance from the least, so keys that lie close together take one pass.
pub fn ascending(keys: impl Iterator<Item = i64>) -> Vec<usize> {
    radix_order(&keys.collect::<Vec<_>>())
}

/// This is kept out of the generic function, so that it is compiled only once.
fn radix_order(keys: &[i64]) -> Vec<usize> {
    let (least, most) = keys.iter().fold((i64::MAX, i64::MIN), |(a, b), &key| (a.min(key), b.max(key)));
    let key_bits = u64::BITS - most.abs_diff(least).leading_zeros();
    let digit_bits = keys.len().max(16).ilog2().min(MAX_DIGIT_BITS);
    let mut order: Vec<usize> = (0..keys.len()).collect();
    let mut sorted = order.clone();
    let mut places = vec![0; 1 << digit_bits];
    for shift in (0..key_bits).step_by(digit_bits as usize) {
        let digit = |key: i64| (key.wrapping_sub(least) as u64 >> shift) as usize & ((1 << digit_bits) - 1);
        places.fill(0);
        for &key in keys {
            places[digit(key)] += 1;
        }
        // Turns each digit's count into the place where its keys start.
        let mut start = 0;
        for place in &mut places {
            let count = *place;
            *place = start;
            start += count;
        }
        for &at in &order {
            let place = &mut places[digit(keys[at])];
            sorted[*place] = at;
            *place += 1;
        }
        std::mem::swap(&mut order, &mut sorted);
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn it_agrees_with_a_stable_sort_on_keys_of_any_spread() {
        let mut random = Random::new(1);
        for _ in 0..300 {
            let count = random.pick(&[0, 1, 5, 300, 5000]);
            let shift = random.below(64);
            let keys: Vec<i64> = (0..count)
                .map(|_| (i64::from(random.bits()) << 32 | i64::from(random.bits())) >> shift)
                .collect();
            let mut sorted: Vec<usize> = (0..count).collect();
            sorted.sort_by_key(|&at| keys[at]);
            assert_eq!(ascending(keys.into_iter()), sorted);
        }
    }
}
