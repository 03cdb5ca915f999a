//! What printers say about a list, beside it: its size, its type and the numbers of its columns.

use super::find::{MAX_PARTS, Position};
use crate::text::is_one_of;
use crate::text::tokens::{Gap, Kind};
use crate::text::tree::{Item, rows};

/// Whether a property of this name only describes the data, as `dtype=int8` does.
pub fn is_aside(name: &str) -> bool {
    is_one_of(name, &["dtype", "shape", "device"])
}

/// Whether text is a size in brackets: `(0x2)`, `(3 rows)` or `[3 rows x 2 columns]`.
pub fn is_size(text: &str) -> bool {
    let [b'(' | b'[', inside @ ..] = text.as_bytes() else { return false };
    let digits = inside.iter().take_while(|byte| byte.is_ascii_digit()).count();
    match inside[digits..] {
        [b' ', b'r', b'o', b'w', ..] => digits > 0,
        [b'x', ref width @ .., b')'] => digits > 0 && width.iter().all(u8::is_ascii_digit),
        _ => false,
    }
}

/// Whether text only says that a list is empty: by a word, or by a type with a size of 0.
pub fn is_empty_list(text: &str) -> bool {
    let has_no_rows = ["0×", "0-element "].iter().any(|size| text.starts_with(size)) && !text.contains(':');
    let is_unfilled = ["(undef, 0, 0)", "(undef, 0, 2)"].iter().any(|size| text.ends_with(size));
    let is_empty_type = (has_no_rows || is_unfilled) && !text.contains('\n');
    is_empty_type || matches!(text, "NULL" | "integer(0)" | "numeric(0)")
}

/// The length of a row that only describes the data: `Columns 17 through 25:`, or `Name: call, dtype: int64`.
pub fn aside_row_length(items: &[Item]) -> Option<usize> {
    let opening = items[0].text;
    if !matches!(opening, "Column" | "Columns" | "Name") {
        return None;
    }
    let row = rows(&items[..items.len().min(MAX_PARTS)]).next()?;
    let is_aside = match opening {
        "Name" => row.iter().any(|item| item.text == "dtype"),
        _ => row.last()?.kind == Kind::Colon,
    };
    is_aside.then_some(row.len())
}

/// Whether `items` open with a column's number, `[,2]`, or with the `[[2]]` over an item that starts at `[1]`.
pub fn is_index(items: &[Item], position: Position) -> bool {
    let list = &items[0];
    if position.is_in_bracket {
        return false;
    }
    // A `[,1]` further down starts a second matrix, so it must not be skipped.
    let is_column = list.text.starts_with("[,")
        && list.lone_number().is_some_and(|column| column != "1" || position.is_first);
    let is_heading = matches!(&*list.items, [only] if only.lone_number().is_some())
        && items.get(1).is_some_and(|next| next.gap == Gap::Line && next.text == "[1]");
    is_column || is_heading
}
