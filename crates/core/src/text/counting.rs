//! Tells a column that counts the rows from a column of data.

/// The lowest of some numbers, if each is one more than the last or each is one less.
pub fn start_of_count(mut numbers: impl Iterator<Item = Option<i64>>) -> Option<i64> {
    let first = numbers.next()??;
    let mut last = first;
    let mut step = None;
    for number in numbers {
        let change = number?.checked_sub(last).filter(|change| matches!(change, 1 | -1))?;
        if step.is_some_and(|step| step != change) {
            return None;
        }
        step = Some(change);
        last += change;
    }
    Some(first.min(last))
}

/// Whether some cells count up from 0 or 1, or down to it.
pub fn counts_rows<T: AsRef<str>>(cells: impl Iterator<Item = T>) -> bool {
    matches!(start_of_count(cells.map(|cell| cell.as_ref().parse().ok())), Some(0 | 1))
}

/// The number in a label such as `Call 3` or `3rd`, if it has exactly one.
pub fn number_in(label: &str) -> Option<&str> {
    let digits = label.trim_matches(|c: char| !c.is_ascii_digit());
    digits.parse::<u32>().is_ok().then_some(digits)
}
