//! A random puzzle, in any layout and any format of numbers, reads as it was meant or is refused.

use fairway_core::bingo::{self, Call};
use fairway_core::slime::{self, Cell};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::strategies::{seeded, valid_card};

/// The mark between thousands, and the decimals that follow a whole number.
type Format = (&'static str, &'static str);

const PLAIN: Format = ("", "");
#[rustfmt::skip]
const FORMATS: &[Format] = &[
    PLAIN, PLAIN, PLAIN, ("", ".0"), ("", ".000"), ("", ",0"), ("", ",000"), (",", ""), (",", ".00"), (".", ""),
    (".", ",00"), (" ", ""), ("\u{a0}", ""), ("\u{202f}", ",0"), (" ", ".0"), ("’", ""),
];

fn spell(number: i32, (group, decimals): Format) -> String {
    let sign = if number < 0 { "-" } else { "" };
    let digits = number.unsigned_abs().to_string();
    let groups: Vec<&str> =
        digits.as_bytes().rchunks(3).rev().map(|chunk| str::from_utf8(chunk).unwrap()).collect();
    format!("{sign}{}{decimals}", groups.join(group))
}

/// How one point is written. `#` is its number from 1, `@` that from 0, and `~` the delimiter.
#[rustfmt::skip]
const POINTS: &[&str] = &[
    "X~Y", "X~Y", "\"X\"~\"Y\"", "(X~Y)", "[X~Y]", "[\"X\"~\"Y\"]", "P# = (X~Y)", "A_{#}=\\left(X~Y\\right)",
    "Point(X~Y)", "#. (X~Y)", "#) X~Y", "- X~Y", "#~X~Y", "@~X~Y", "oat~X~Y", "Oat #: X~Y", "{y: Y, x: X}",
    "x=X y=Y",
];
/// A header, and how a row under it is written.
const TABLES: &[(&str, &str)] = &[
    ("x~y", "X~Y"),
    ("y~x", "\"Y\"~\"X\""),
    ("id~x~y", "#~X~Y"),
    ("~x~y", "@~X~Y"),
    ("   x~y", "@  X~Y"),
    ("x~name~y", "X~oat~Y"),
];
const DELIMITERS: &[&str] = &["\t", ";", "; ", ",", ", ", " ", "  ", " | "];

fn coordinate() -> impl Strategy<Value = i32> {
    prop_oneof![
        0..10,
        100..1000,
        1000..4000,
        (1..9).prop_map(|thousands| 1000 * thousands),
        -2000..0,
        1_000_000..3_000_000
    ]
}

/// Points of mixed sizes, or all of one size, which gives the reader the least to settle an ambiguity with.
fn points() -> impl Strategy<Value = Vec<Cell>> {
    let alike =
        select(vec![0..10, 100..1000, 1100..9000]).prop_flat_map(|range| vec((range.clone(), range), 1..5));
    prop_oneof![vec((coordinate(), coordinate()), 1..5), alike]
        .prop_map(|points| points.into_iter().map(Cell::from).collect())
}

/// How a list of points is written.
#[derive(Clone, Copy, Debug)]
struct Layout {
    opening: &'static str,
    point: &'static str,
    between: &'static str,
    closing: &'static str,
}

fn layout() -> impl Strategy<Value = Layout> {
    let lines = select(POINTS).prop_map(|point| Layout { opening: "", point, between: "\n", closing: "" });
    let table = select(TABLES).prop_map(|(header, row)| Layout {
        opening: header,
        point: row,
        between: "\n",
        closing: "",
    });
    let bracketed =
        POINTS.iter().copied().filter(|point| point.ends_with([')', ']', '}']) && !point.starts_with('#'));
    let punctuation = select(&[("", " ", ""), ("[", ", ", "]"), ("L = {", ",\n ", "}")][..]);
    let list = (select(bracketed.collect::<Vec<_>>()), punctuation)
        .prop_map(|(point, (opening, between, closing))| Layout { opening, point, between, closing });
    prop_oneof![3 => lines, 2 => table, 1 => list]
}

fn number_rows(rows: impl Iterator<Item = String>) -> Vec<String> {
    rows.enumerate()
        .map(|(at, row)| row.replace('#', &(at + 1).to_string()).replace('@', &at.to_string()))
        .collect()
}

/// How a call, `C`, is written with its turn, `#`. A `№` stands for a literal `#`.
#[rustfmt::skip]
const TURNS: &[&str] = &[
    "#. C", "#) C", "№#: C", "#: C", "Call #: C", "Ball №# C", "Turn # - C", "[#] C", "#\tC", "#,C", "# C", "C\t#",
    "C №#", "C (#)", "(#, 'C')", "{turn: #, call: 'C'}", "{\"call\": \"C\", \"turn\": #}", "Draw # (C)",
];
const CALL_TABLES: &[(&str, &str)] = &[
    ("turn,call", "#,C"),
    ("№,ball", "#,C"),
    ("Ball\tCall №", "C\t#"),
    ("number;call", "#;C"),
    ("round,call", "#,C"),
    ("   turn  call", "@  #  C"),
    ("| № | Call |\n|---|---|", "| # | C |"),
    ("time,call", "19:1#,C"),
];

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn food(
        points in points(),
        format in select(FORMATS),
        layout in layout(),
        delimiter in select(DELIMITERS),
        title in select(&["", "", "Oats\n", "# Level 2\n\n"][..]),
        line_end in select(&["\n", "\r\n"][..]),
    ) {
        let Layout { opening, point, between, closing } = layout;
        let (_, decimals) = format;
        let numbers = points.iter().flat_map(|cell| [cell.x, cell.y]).map(|number| spell(number, format));
        let has_commas = numbers.clone().any(|number| number.contains(','));
        // Whoever has commas in their numbers quotes them, or separates them in another way.
        let is_bad_csv = has_commas && delimiter == "," && !point.contains('"');
        // Alone, `1,0 2,0` is how people type two foods.
        let is_loose = matches!(delimiter.trim(), "" | ",") || point.starts_with("[\"");
        let is_two_pairs = points.len() == 1 && decimals.starts_with(',') && is_loose;
        // With only one row, no column can be seen to count the rows, so `1 200;5` is a point.
        let is_lone_count = points.len() == 1 && point.starts_with(['#', '@']) && point.matches('~').count() == 2;
        if is_bad_csv || is_two_pairs || is_lone_count {
            return Ok(());
        }
        let write = |cell: &Cell| point.replace('X', &spell(cell.x, format)).replace('Y', &spell(cell.y, format));
        let rows = points.iter().map(write);
        let opening = if opening.contains('~') { format!("{opening}\n") } else { opening.into() };
        let text = format!("{title}{opening}{}{closing}", number_rows(rows).join(between));
        let text = text.replace('~', delimiter).replace('\n', line_end);
        let read = slime::read(text.as_str().into(), "0".into()).map(|read| read.value);
        let meant = slime::Puzzle::new(&points, 0)?;
        // Plain numbers are in doubt only beside a bare count, or beside a name that may be a title.
        let has_bare_label = point.starts_with("#~") || point.starts_with('@') || point.starts_with("oat");
        let is_clear = format == PLAIN && !has_bare_label;
        prop_assert!(read.as_ref().map_or(!is_clear, |read| *read == meant), "{text:?}: {read:?}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn calls(
        calls in Just(Call::all().collect::<Vec<_>>()).prop_shuffle(),
        count in 2..9_usize,
        (header, row) in prop_oneof![select(TURNS).prop_map(|row| ("", row)), select(CALL_TABLES)],
        spelling in select(&["LN", "L-N", "L N", "N"][..]),
        is_newest_first: bool,
    ) {
        let calls = &calls[..count];
        let spell = |call: &Call| {
            spelling.replace('N', &call.number().to_string()).replace('L', bingo::LETTERS[call.column()])
        };
        let write = |call: &Call| row.replace("Call", "call").replace('C', &spell(call));
        let mut rows = number_rows(calls.iter().map(write));
        if is_newest_first {
            rows.reverse();
        }
        let text = format!("{header}\n{}", rows.join("\n")).replace('№', "#");
        let read = bingo::read(text.as_str().into(), None).map(|read| read.value.calls);
        let is_clear = header.starts_with("turn") || (header.is_empty() && spelling != "N");
        prop_assert!(read.as_ref().map_or(!is_clear, |read| **read == *calls), "{text:?}: {read:?}");
    }

    #[test]
    fn cards(
        card in valid_card(),
        (opening, row, between, closing) in select(&[
            ("", "R", "\n", ""), ("[", "[R]", ",", "]"), ("[", "R", "; ", "]"), ("5×5 Matrix{Int64}:\n", " R", "\n", ""),
            ("ans =\n\n", "R", "\n", "\n\n"), ("   0 1 2 3 4\n", "@  R", "\n", ""), ("", "Row #: R", "\n", ""),
            ("B I N G O\n", "[#,] R", "\n", ""), ("", "| R |", "\n+---+\n", ""), ("card = [", "\"R\"", ", ", "]"),
        ][..]),
        delimiter in select(&[" ", ", ", ",", "\t"][..]),
        centre in select(&["0", "-1", "FREE", "None"][..]),
        decimals in select(&["", ".0"][..]),
    ) {
        let square = |number: i32| if number == 0 { centre.into() } else { format!("{number}{decimals}") };
        let row = row.replace("Row", "row");
        let rows = card.0.iter().map(|numbers| row.replace('R', &numbers.map(square).join(delimiter)));
        let text = format!("{opening}{}{closing}", number_rows(rows).join(between));
        let read = bingo::read_answer(text.as_str().into()).map(|read| read.value);
        prop_assert_eq!(read, Ok(card), "{:?}", text);
    }
}
