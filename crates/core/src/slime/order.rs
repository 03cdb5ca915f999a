//! The one sort, since each further kind of sort adds kilobytes to the download.

/// The indexes of `keys` in ascending order of key, ties by index.
pub fn ascending(keys: impl Iterator<Item = i64>) -> Vec<usize> {
    let mut keyed: Vec<(i64, u32)> = keys.zip(0..).collect();
    keyed.sort_unstable();
    keyed.into_iter().map(|(_, index)| index as usize).collect()
}
