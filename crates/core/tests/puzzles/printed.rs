//! An answer reads the same however a language or a terminal prints it.

use fairway_core::slime::Cells;
use fairway_core::{Source, bingo, doorknob, slime};

fn assert_same<T: PartialEq + std::fmt::Debug>(read: impl Fn(&str) -> T, clean: &str, printed: &[&str]) {
    for text in printed {
        assert_eq!(read(text), read(clean), "{text:?}");
    }
}

fn cells(source: Source) -> Vec<slime::Cell> {
    let puzzle = slime::read("(0,0) (2,-2)".into(), "2".into()).unwrap().value;
    let read = slime::read_answer(&puzzle, slime::Cells::Written(source));
    read.unwrap_or_else(|error| panic!("{source:?}: {error}")).value
}

#[test]
fn houses() {
    let read = |text: &str| doorknob::read_answer(text.into()).expect(text).value;
    let printed = [
        r#"[["F"," ","D"],[],[" ","D"]]"#,
        "[['F' ' '\n  'D']\n [' ' ' ' ' ']\n [' ' 'D' ' ']]",
        "array([['F', ' ', 'D'],\n       [' ', ' ', ' '],\n       [' ', 'D', ' ']], dtype='<U1')",
        "array([b'F D', b'   ',\n       b' D '], dtype='|S3')",
        "[np.str_('F D'), np.str_(''), np.str_(' D')]",
        "(3) ['F D', '', ' D']",
        "3-element Vector{String}:\n \"F D\"\n \"\"\n \" D\"",
        "K = SubString{String}[\"F D\", \"\", \" D\"]",
        "3×3 Matrix{Char}:\n 'F'  ' '  'D'\n ' '  ' '  ' '\n ' '  'D'  ' '",
        "['F' ' ' 'D'; ' ' ' ' ' '; ' ' 'D' ' ']",
        "x =\n\nF D\n   \n D \n   \n\n",
        "[1] \"F D\" \"   \"\n[3] \" D \"",
        "     [,1] [,2]\n[1,] \"F\"  \" \" \n[2,] \" \"  \" \" \n[3,] \" \"  \"D\" \n     [,3]\n[1,] \"D\" \n[2,] \" \" \n[3,] \" \" \n",
        "\x1b[1;31mF\x1b(B\x1b[m D\n\n D\x1b[K",
    ];
    assert_same(read, "F D\n\n D", &printed);
    assert_eq!(doorknob::read_answer(Source::Value(printed[0])).unwrap().value, read("F D\n\n D"));
    for matrix in [r#"[["F"], ["D", "D "]]"#, r#"[["F"], ["D", null]]"#, r#"[["F"], ["\n", "D"]]"#] {
        let error = doorknob::read_answer(Source::Value(matrix)).unwrap_err().to_string();
        assert!(error.contains("one character") && error.contains("answer[1]"), "{error}");
    }
}

#[test]
fn a_matrix_of_characters_is_the_same_slime_picture_as_its_rows() {
    let read = |json| slime::read(Cells::Written(Source::Value(json)), "1".into()).map(|puzzle| puzzle.value);
    let expected = read(r#"["o o", "", " o"]"#).unwrap();
    for json in [
        r#"[["o", " ", "o"], [], [" ", "o"]]"#,
        r#"[["o", ".", "o"], "", " o"]"#,
        r#"[["o o"], [""], [" o"]]"#,
        r#"[["o o", "", " o"]]"#,
    ] {
        assert_eq!(read(json).unwrap(), expected, "{json}");
    }
    for json in [
        r#"[["o", "", "o"]]"#,
        r#"[[["o", " ", "o"]]]"#,
        r#"[["o", " ", "o"], ["o", "  ", "o"]]"#,
        r#"[["o", " ", "o "], ["o", " ", "o "]]"#,
        r#"[["o", " ", "o"], ["o o"]]"#,
        r#"[["o", "", "o"], "o o"]"#,
        r#"[[["o", " ", "o"], ["o", " ", "o "]]]"#,
    ] {
        assert!(read(json).unwrap_err().to_string().contains("one character"), "{json}");
    }

    let upright = slime::read("(0,0) (0,2)".into(), "2".into()).unwrap().value;
    let fits = |json| slime::read_answer(&upright, Cells::Written(Source::Value(json))).is_ok();
    assert!(fits(r#"[["O"], ["x"], ["O"]]"#));
    assert!(!fits(r#"[["O", "x", "O"]]"#));
}

#[test]
fn cards() {
    let read = |text: &str| bingo::read_answer(text.into()).expect(text).value;
    let grid = "1 16 31 46 61\n2 17 32 47 62\n3 18 0 48 63\n4 19 34 49 64\n5 20 35 50 65";
    let nested = format!("[[{}]]", grid.replace(' ', ", ").replace('\n', "],\n ["));
    let squares: Vec<&str> = grid.split_whitespace().collect();
    let wrapped: Vec<String> = squares.chunks(6).map(|line| line.join(", ")).collect();
    let labelled: Vec<String> =
        (1..).zip(grid.lines()).map(|(row, line)| format!("[{row},] {line}")).collect();
    let in_r = format!("     [,1] [,2] [,3] [,4] [,5]\n{}", labelled.join("\n"));
    let quoted: Vec<String> = in_r
        .split_inclusive([' ', '\n'])
        .map(|word| {
            if word.trim().parse::<u8>().is_ok() {
                word.replace(word.trim(), &format!("{:?}", word.trim()))
            } else {
                word.into()
            }
        })
        .collect();
    let mut printed = vec![
        format!("array({nested}, dtype=uint8)"),
        format!("Matrix{nested}"),
        format!("Uint8Array(25) [\n  {}\n]", wrapped.join(",\n  ")),
        format!("[np.int64({})]", squares.join("), np.int64(")),
        format!(" [1] {}\n[25] 65", squares[..24].join(" ")),
        format!("{grid:?}"),
        format!("{:?}", grid.lines().collect::<Vec<_>>()),
        grid.replace(" 0 ", " _1 "),
        squares.join("\n"),
        format!("Any[{}]", grid.replace('\n', "; ").replace(" 0 ", " nothing ")),
        format!(
            "x =\n\n Columns 1 through 16:\n\n {}\n\n Columns 17 through 25:\n\n {}\n",
            squares[..16].join(" "),
            squares[16..].join(" ")
        ),
        in_r.replace(" 0 ", " NA "),
        quoted.concat(),
    ];
    printed.extend(
        ["nan", "undefined", "<1 empty item>"].map(|centre| nested.replace(" 0,", &format!(" {centre},"))),
    );
    assert_same(read, grid, &printed.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn networks() {
    let printed = [
        "[[ 0.  0.]\n [ 1. -1.]\n [ 2. -2.]]",
        "array([[ 0,  0],\n       [ 1, -1],\n       [ 2, -2]], dtype=int32)",
        "[array([0, 0], dtype=int8), array([ 1, -1], dtype=int8), array([ 2, -2], dtype=int8)]",
        "{(np.int64(0), np.int64(0)), (np.int64(1), np.int64(-1)), (np.float64(2.0), np.int64(-2))}",
        "Set(3) { '0,0', '1,-1', '2,-2' }",
        "[ [ \x1b[33m0n\x1b[39m, 0n ], [ 1n, -1n ], [ 2n, -2n ] ]",
        "#<Set: {[0, 0], [1, -1], [2, -2]}>",
        "[{:x=>0, :y=>0}, {:x=>1, :y=>-1}, {:x=>2, :y=>-2}]",
        "0\n0\n1\n-1\n2\n-2\n",
        "     [,1] [,2]\r\n[1,]    0    0\r\n[2,]    1   -1\r\n[3,]    2   -2\r\n",
        "     [,1] [,2]\r[1,]    0    0\r[2,]    1   -1\r[3,]    2   -2",
        "     y x\n[1,]  0 0\n[2,] -1 1\n[3,] -2 2",
        "[[1]]\n[1] 0 0\n\n[[2]]\n[1]  1 -1\n\n[[3]]\n[1]  2 -2\n",
        "0  0\n1 _1\n2 _2",
        "0  0\n1 ¯1\n2 ¯2",
        "┌───┬────┬────┐\n│0 0│1 _1│2 _2│\n└───┴────┴────┘",
        "+---+----+----+\n|0 0|1 _1|2 _2|\n+---+----+----+",
        r#""0,0\n1,-1\n2,-2""#,
        r#""[{\"x\":0,\"y\":0},{\"x\":1,\"y\":-1},{\"x\":2,\"y\":-2}]""#,
        "3-element Vector{Tuple{Int64, Int64}}:\n (0, 0)\n (1, -1)\n (2, -2)",
        "Set{Any} with 3 elements:\n  (0, 0)\n  (1, -1)\n  (2, -2)",
        "3×2 adjoint(::Matrix{Int64}) with eltype Int64:\n 0   0\n 1  -1\n 2  -2",
        "Set(Any[(0, 0), (1, -1), (2, -2)])",
        "CartesianIndex{2}[CartesianIndex(0, 0), CartesianIndex(1, -1), CartesianIndex(2, -2)]",
        "Set(3) {\n  [ 0, 0 ],\n  [ 1, -1 ],\n  [ 2, -2 ]\n}",
        "cells = np.array([\n  [0, 0],\n  [1, -1],\n  [2, -2],\n])",
        "Int8[0 0; 1 -1; 2 -2]",
        "x =\n\n   0  -0\n   1  -1\n   2  -2\n\n",
        "ans =\n{\n  [1,1] =\n\n     0   0\n\n  [1,2] =\n\n     1  -1\n\n  [1,3] =\n\n     2  -2\n\n}\n",
        "   y  x\n4  0  0\n9 -1  1\n17 -2  2\n\n[3 rows x 2 columns]",
        "x  y\n0  0  0\n1  1 -1\n2  2 -2",
        "    x  y\nid      \n0   0  0\n1   1 -1\n2   2 -2",
        "   0  1\n0  0  0\n1  1 -1\n2  2 -2",
        "  V1 V2\n1  0  0\n2  1 -1\n3  2 -2",
        "shape: (3, 2)\n┌─────┬─────┐\n│ x   ┆ y   │\n│ --- ┆ --- │\n│ i64 ┆ i64 │\n╞═════╪═════╡\n│ 0   ┆ 0   │\n│ 1   ┆ -1  │\n│ 2   ┆ -2  │\n└─────┴─────┘",
        r#"[["O"," "," "],[" ","x"," "],[" "," ","O"]]"#,
    ];
    assert_same(|text| cells(text.into()), "(0,0) (1,-1) (2,-2)", &printed);
    assert_eq!(cells(Source::Value(printed[printed.len() - 1])), cells(printed[0].into()));
}

#[test]
fn empty_networks() {
    let printed = [
        "set()",
        "array([], dtype=float64)",
        "array([], shape=(0, 2), dtype=int64)",
        "Set(0) {}",
        "#<Set: {}>",
        "     [,1] [,2]",
        "integer(0)",
        "NULL",
        "Case #1:",
        "Tuple{Int64, Int64}[]",
        "Set{Tuple{Int64, Int64}}()",
        "0×2 Matrix{Int64}",
        "Matrix{Int64}(undef, 0, 2)",
        "ans = [](0x2)",
        "x = {}(0x0)",
    ];
    assert_same(|text| cells(text.into()), "[]", &printed);
}

#[test]
fn a_column_that_is_ignored_may_look_like_printing() {
    let table = "x,y,note\n0,0,array(\n1,-1,[1] ...\n2,-2,dtype=";
    assert_eq!(cells(table.into()), cells("(0,0) (1,-1) (2,-2)".into()));
}
