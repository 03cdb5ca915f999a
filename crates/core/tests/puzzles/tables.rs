//! Columns that are not read change nothing, whatever their names and cells hold.

use fairway_core::{bingo, slime};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::strategies::seeded;

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "oat", "Total", "average", "7", "B2", "x y", "Unnamed: 0", " ", ",", ";", "|", "\t", "\n", "\"", "'", "“", "”",
    "«", "»", "’", "、", "，", "＂", "\u{2028}", "(1,2)", "[", "{", "=", "#", "--", "\\", "\u{fffd}", "東京",
];

/// Any text, quoted as a spreadsheet would.
fn cell(delimiter: char) -> impl Strategy<Value = String> {
    vec(select(PIECES), 0..4).prop_map(move |pieces| {
        let text = pieces.concat();
        if text.contains([delimiter, '"', '\n']) {
            format!("\"{}\"", text.replace('"', "\"\""))
        } else {
            text
        }
    })
}

/// A table of these rows, with a column of noise on each side.
fn noisy(rows: &'static [&'static str]) -> impl Strategy<Value = String> {
    select(&[',', ';', '\t'][..]).prop_flat_map(move |delimiter| {
        vec((cell(delimiter), cell(delimiter)), rows.len()).prop_map(move |noise| {
            let line = |(row, (before, after)): (&&str, &(String, String))| {
                format!(
                    "{before}{delimiter}{}{delimiter}{after}\r\n",
                    row.replace(',', &delimiter.to_string())
                )
            };
            rows.iter().zip(&noise).map(line).collect()
        })
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn food(table in noisy(&["id,x,y", "7,1,2", "8,30,-4"])) {
        prop_assert_eq!(slime::read(table.as_str().into(), "0".into())?.value.to_string(), "[(1,2),(30,-4)] 0");
    }

    #[test]
    fn calls(table in noisy(&["player1,call", "a,B1", "b,16"])) {
        // A column named `#` gives the turns, and so is read.
        let (header, rows) = table.split_once("\r\n").unwrap();
        let table = format!("{}\r\n{rows}", header.replace('#', "§"));
        prop_assert_eq!(bingo::read(table.as_str().into(), None)?.value.to_string(), "B1 I16");
    }
}

#[test]
fn typographic_delimiters_quotes_and_line_ends_are_still_read() {
    for table in [
        "ｘ，ｙ\n１，２",
        "x,y\n1，2",
        "“x”,“y”\n“1”,“2”",
        "name,id,x,y,note\n“a, b”,7,1,2,",
        "x,y\u{2028}1,2\n",
    ] {
        assert_eq!(slime::read(table.into(), "0".into()).unwrap().value.to_string(), "[(1,2)] 0", "{table}");
    }
}
