//! Numbers and lists as English prose.

use crate::doorknob::Key;

/// `2000000` as "2,000,000".
pub fn grouped(number: &usize) -> String {
    match (number / 1000, number % 1000) {
        (0, last) => last.to_string(),
        (rest, last) => format!("{},{last:03}", grouped(&rest)),
    }
}

/// "1 food", "2 foods".
pub fn counted(count: &usize, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count), if *count == 1 { one } else { many })
}

/// "B", "B and G", "B, G and O".
pub fn listed(items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The name of a clue's key, given its symbol.
pub fn label(symbol: &str) -> String {
    symbol.chars().filter_map(Key::new).map(Key::label).collect()
}

pub fn labels(symbols: &[String]) -> Vec<String> {
    symbols.iter().map(|symbol| label(symbol)).collect()
}
