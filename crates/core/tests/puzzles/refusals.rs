//! What is wrong or ambiguous is refused with its cause, its text and its place.

use fairway_core::{InputError, Place, Source, bingo, doorknob, slime};

fn house(text: &str) -> Option<InputError> {
    doorknob::read("".into(), text.into()).err()
}

fn calls(text: &str) -> Option<InputError> {
    bingo::read(text.into(), None).err()
}

fn card(text: &str) -> Option<InputError> {
    bingo::read_answer(text.into()).err()
}

fn food(text: &str) -> Option<InputError> {
    slime::read(text.into(), "0".into()).err()
}

/// Each case is a text with the place of its error between ⟦ and ⟧, and some words of the message.
fn assert_refused(read: fn(&str) -> Option<InputError>, cases: &[(&str, &str)]) {
    for (marked, words) in cases {
        let (before, rest) = marked.split_once('⟦').unwrap();
        let utf16_length = |text: &str| text.encode_utf16().count();
        let (inside, _) = rest.split_once('⟧').unwrap();
        let place = Place::Text {
            line: before.matches('\n').count() + 1,
            column: utf16_length(before.rsplit('\n').next().unwrap()) + 1,
            length: utf16_length(inside),
        };
        let error = read(&marked.replace(['⟦', '⟧'], "")).unwrap_or_else(|| panic!("accepted {marked:?}"));
        assert!(error.to_string().contains(words), "{marked:?}: {error}");
        assert_eq!(error.place, Some(place), "{marked:?}: {error}");
    }
}

#[test]
fn houses() {
    assert_refused(
        house,
        &[
            ("D  ⟦X⟧", "“X” is not part of a house"),
            ("D⟦X⟧D\nD", "“X”"),
            ("D\r\n ⟦🔥⟧", "“🔥”"),
            ("D⟦\t⟧D", "tab"),
            ("....................⟦D⟧", "20 columns"),
            ("D\nD\nD\nD\n⟦D⟧", "4 rows"),
            ("\n\n\n\n⟦D⟧", "4 rows"),
            ("House\n⟦⟧\nD", "top row"),
            ("[[⟦['D', ' ']⟧], ['D']]", "not a quoted row"),
            ("[['D', '⟦ D⟧'], ['D']]", "one character"),
            ("[['D', '⟦⟧', 'D']]", "one character"),
            ("[['D', '⟦X⟧']]", "“X” is not part of a house"),
            ("\x1b[31mD\x1b[0m\n\x1b[1m⟦X⟧\x1b[0m", "“X” is not part of a house"),
            ("     [,1]\n[1,] \"D\"\n[2,] \" \"\n     [,2]\n[1,] \"⟦X⟧\"\n[2,] \" \"", "“X”"),
            ("..⟦X⟧...", "“X” is not part of a house"),
            ("[\"D\", ⟦\"⟧D]", "never closed"),
            ("```\nD\n```\n⟦```⟧\nD\n```", "more than one code block"),
        ],
    );
}

#[test]
fn call_lists() {
    assert_refused(
        calls,
        &[
            ("\u{feff}O61 ⟦Ｂ２０⟧", "“B20” does not fit: 20 belongs under I"),
            ("Night 🔥🔥: \n\nO61 B2 ⟦61⟧", "already called, as call 1"),
            ("1 ⟦76⟧", "between 1 and 75"),
            ("[1,⟦[]⟧]", "empty"),
            ("1 ⟦-5⟧", "between 1 and 75"),
            ("⟦2.5⟧", "whole number"),
            ("O61 ⟦X9⟧ B2\nI16", "“X9” is not a call"),
            ("O61 ⟦B⟧", "not a call"),
            ("⟦hello⟧", "not a call"),
            ("⟦Game⟧ 5\n1 2 3", "not a call"),
            ("⟦19:05⟧ O61", "not a call"),
            ("⟦1⟧,61\n2,17\n3,36", "a turn or a call"),
            ("turn,call\n2,B2\n⟦1⟧,O61\n3,N36", "out of order"),
            ("⟦3⟧,36\n2,17\n1,61", "“B3 N36 B2 I17 …” or “O61 I17 N36”"),
            ("⟦12⟧ N36\n10 B2\n7 O61", "a turn or a call"),
            ("⟦3⟧\n61 2 36", "“B3 O61 B2 N36” or “O61 B2 N36”"),
            ("⟦61⟧. 2", "a turn or a call"),
            ("#⟦1⟧ 36 3", "a turn or a call"),
            ("1,⟦⟧\n2,\n3,", "empty"),
            ("B2 #⟦4⟧", "a turn or a call"),
            ("{'N36'⟦:⟧ 3, 'B2': 2}", "not a call"),
            ("1. O61\n3. N36\n⟦2⟧. B2", "out of order"),
            (",O61\n⟦2⟧,I17\n3,N36", "“O61 B2 I17 B3 …” or “O61 I17 N36”"),
            ("⟦1⟧\t61\n2\t17\n3\n4", "or “O61 I17”"),
            ("⟦Latest⟧ calls\n1. N36\n2. B2", "newest call is first"),
            ("⟦Newest⟧ first:\nN36 B2 O61", "“N36 B2 O61” or “O61 B2 N36”"),
            ("time,call\n⟦19:02⟧,N36\n19:01,B2", "newest call is first"),
            ("[{⟦id⟧: 2, call: 36}, {id: 1, call: 17}]", "newest call is first"),
            ("⟦2⟧: N36\n1: O61 B2", "newest call is first"),
            ("Game 1: B7 I22\n⟦Game 2⟧: G50 O68", "keep only the one list"),
            ("⟦8/75⟧\nB7 I22", "not a call"),
            ("Date: ⟦10/03/24⟧\nCalls: 7 22", "not a call"),
            ("⟦Game⟧: 3\nCalls: 7 22", "not a call"),
            ("⟦12⟧ 5\nB7 I22 N33", "or “B7 I22 N33”"),
            ("Turn\t⟦1⟧\t2\t3\nBall\t7\t22\t33", "or “B7 I22 N33”"),
            ("⟦1⟧ 2 3\n7 22 33", "or “B7 I22 N33”"),
            ("⟦1⟧\t17\n2\t22\n4\t33", "or “I17 I22 N33”"),
            ("⟦B: 7⟧ 12\nI: 19 22\nN: 33", "grouped by letter"),
            ("Від ⟦нових⟧ до старих:\nG47 I19", "newest call is first"),
            ("#,time,ball\n1,⟦19.08⟧,G47\n2,19.07,I19", "newest call is first"),
            ("ball,when\nG47,⟦1 min ago⟧\nI19,2 min ago", "newest call is first"),
            ("Call,⟦Result⟧\n2,N36\n1,O61", "could be the column"),
            ("⟦Game⟧: 5\n1 2 3", "not a call"),
            ("O61 B2 ⟦Total⟧: 3", "not a call"),
            ("O61 ⟦...⟧ B2", "left items out"),
            ("turn,call\n1,⟦⟧\n2,B2", "empty"),
            ("ball,⟦number⟧\n7,9", "could be the column"),
            ("⟦[⟧B1, B2", "never closed"),
            ("B1⟦)⟧", "closes nothing"),
        ],
    );
}

#[test]
fn cards() {
    assert_refused(
        card,
        &[
            ("⟦1 2 3⟧", "this has 3"),
            ("1 2 3 4 5\n⟦1 2 3 4⟧\n1 2 3 4 5\n1 2 3 4 5\n1 2 3 4 5", "this has 4"),
            ("⟦[]⟧", "this has 0"),
            ("⟦1 2 3⟧\n1 2 3\n1 2 3\n1 2 3\n1 2 3\n4 5\n4 5\n4 5\n4 5\n4 5", "this has 3"),
            ("1 ⟦X1⟧", "not a square"),
            ("1 ⟦two⟧", "not a square"),
        ],
    );
}

#[test]
fn food_lists() {
    assert_refused(
        food,
        &[
            ("(0,0) (⟦2.5⟧,1)", "“2.5” is not a whole number"),
            ("[(0,0),⟦(1,2,3)⟧,(4,5,6)]", "not a pair"),
            ("[(0,0),⟦()⟧]", "not a pair"),
            ("[(0,0),⟦4⟧]", "not a pair"),
            ("[[⟦x⟧,y],[1,2]]", "not a coordinate"),
            ("0 0\n⟦1⟧\n2 2 2", "not a pair"),
            ("⟦0 1 2 3⟧\n4 5 6 7", "not a pair"),
            ("⟦2,0;1,0⟧\n3,0;4,0", "may mean (2, 0) (1, 0) or (2, 1)"),
            ("⟦1 200\t3 100⟧\n2 500\t4 400", "may mean (1, 200) (3, 100) or (1200, 3100)"),
            ("\"⟦1,200\",\"3,100⟧\"", "may mean (1, 200) (3, 100) or (1200, 3100)"),
            ("⟦1 200\t3 100\t5 400⟧\n1 300\t3 100\t5 400", "or (1200, 3100, 5400)"),
            ("⟦1 200 300⟧\n2 500 400", "may mean (200, 300) or"),
            ("1 ⟦1,200 5⟧\n2 1,300 7", "not a pair"),
            ("⟦1.000⟧;250", "may mean 1 or 1000"),
            ("(0,0) (⟦2.000⟧,-1)", "may mean 2 or 2000"),
            ("(⟦1,5⟧; 2,0)", "“1,5” is not a whole number"),
            ("⟦5;1 200;7⟧", "not a pair"),
            ("⟦x⟧ = [1,2]\ny = [3,4]", "separate lists"),
            ("⟦x⟧\t1\t3\t5\ny\t2\t4\t8", "separate lists"),
            ("⟦cbind⟧(c(1,3), c(2,7))", "not a coordinate"),
            ("   x  y\n1  5  6\n⟦# i 10 more rows⟧", "5 cells"),
            ("{0: ⟦1⟧, 2: 3}", "not a pair"),
            ("⟦size⟧ = (10,10)\nfood = [(1,2),(3,4)]", "keep only the one list"),
            ("Food:\n1 2\n⟦Answer⟧:\n3 4", "not a coordinate"),
            ("⟦Grid⟧ 10 10\n0 0", "not a coordinate"),
            ("oat 1 2\nbran 3 4\n⟦Total⟧ 4 6", "not data"),
            ("(sqrt⟦(4)⟧, 1)", "not a pair"),
            ("\"1,2\" ⟦->⟧ [3,4]", "not a coordinate"),
            ("A(1,2) ⟦->⟧ B(3,4)", "not a coordinate"),
            ("    x     y\n⟦1 200   300⟧", "3 cells"),
            ("1,,⟦2⟧", "empty"),
            ("⟦#DIV⟧/0!,0\n2,1", "not a coordinate"),
            ("name,x,y\noat,1,2\n⟦Total⟧,1,2", "not data"),
            ("x,y\n0,0\n⟦⟧,5", "empty"),
            ("x,y\n⟦1,000,5⟧", "3 cells"),
            ("x;y\n⟦1,000⟧;5", "may mean 1000 or 1"),
            ("x,y,⟦X⟧\n1,2,3", "could be the column"),
            ("[⟦{x: 1}⟧]", "not a pair"),
            ("(0,⟦1000000001⟧)", "±1,000,000,000"),
            ("(0,⟦1e999999999999999999999⟧)", "limit"),
            ("⟦4⟧\n0 0\n1 1", "not a pair"),
            ("⟦id,PosX,PosY⟧\n1,5,6\n2,7,8", "named x and y"),
            ("Oats\n⟦a;b;c;d⟧\n1;5;6;7", "named x and y"),
            ("name,x,y\n⟦\"⟧oat,1,2\n\"bran\",3,4", "never closed"),
            ("name,x,y\na,1,2\nb,4,5\n⟦Average⟧,2.5,3.5", "not data"),
            ("x,y\n1,⟦\u{fffd}2⟧", "UTF-8"),
            ("x\0,\0y\0\n⟦\0⟧", "UTF-8"),
            ("o ⟦x⟧", "draw with o"),
            ("[[[[[[[[[[[[[[[[⟦[⟧", "limit of 16"),
        ],
    );
}

#[test]
fn an_error_in_printed_text_keeps_its_place() {
    assert_refused(
        food,
        &[
            ("[ [ \x1b[33m0\x1b[39m, \x1b[33m⟦0.5⟧\x1b[39m ] ]", "“0.5” is not a whole number"),
            ("[(np.int64(0), np.float64(⟦2.5⟧))]", "whole number"),
            ("array([[0, 0],\r\n       ⟦[1]⟧], dtype=object)", "not a pair"),
            ("     [,1] [,2]\n[1,]    0    0\n[2,]    1   ⟦NA⟧", "not a coordinate"),
            ("│0 0│1 ⟦_1.5⟧│", "whole number"),
            ("\"0,0\\n1,⟦one⟧\"", "not a coordinate"),
            ("⟦+⟧-oops", "not a coordinate"),
            ("[⟦5⟧] ", "not a pair"),
        ],
    );
}

#[test]
fn a_list_that_its_printer_cut_short_says_so() {
    let cut_short = [
        "[[0 1]\n ⟦...⟧\n [8 9]]",
        "array([[0, 1],\n ⟦...⟧,\n [8, 9]], shape=(2000, 2))",
        "Set(120) {\n  [ 1, 1 ],\n  ⟦...⟧ 20 more items\n}",
        "   x  y\n0  5  6\n..  ⟦..⟧  ..\n9  7  8\n\n[10 rows x 2 columns]",
        "40-element Vector{Tuple{Int64, Int64}}:\n (0, 1)\n ⟦⋮⟧\n (8, 9)",
        "[ [⟦Array⟧], [Array] ]",
        "(2) [⟦Array(2)⟧, Array(2)]",
        "Array(2) [ (2) [⟦…⟧], (2) […] ]",
    ];
    assert_refused(food, &cut_short.map(|text| (text, "left items out")));
}

#[test]
fn an_error_in_a_plain_value_names_its_item() {
    let error = bingo::read(Source::Value(r#"[["B",1],["I",16],["N",99]]"#), None).unwrap_err();
    assert_eq!(error.place, Some(Place::Item { index: 2 }));
}

#[test]
fn a_picture_that_fits_in_two_places_or_none_is_refused() {
    let puzzle = slime::read("(0,0) (2,0) (4,0)".into(), "2".into()).unwrap().value;
    for picture in ["OxO", "OxxO o", "xx"] {
        assert!(
            slime::read_answer(&puzzle, picture.into()).unwrap_err().to_string().contains("does not line up")
        );
    }
}

#[test]
fn limits_are_exact_and_named() {
    let keys = |count| doorknob::read("a".repeat(count).as_str().into(), "".into()).err();
    assert_eq!(keys(100_000), None);
    assert!(keys(100_001).unwrap().to_string().contains("100,000"));
    let foods = |count| food(&(0..count).map(|x| format!("{x} 0\n")).collect::<String>());
    assert_eq!(foods(200_000), None);
    assert!(foods(200_001).unwrap().to_string().contains("200,000"));
    assert!(calls(&" ".repeat((32 << 20) + 1)).unwrap().to_string().contains("32 MB"));
}

#[test]
fn a_workbook_or_undecoded_keys_say_how_to_save() {
    assert!(food("PK\u{3}\u{4}\u{14}\0").unwrap().to_string().contains("save it as “CSV UTF-8”"));
    assert_refused(|text| doorknob::read(text.into(), "".into()).err(), &[("hi⟦\u{fffd}⟧", "UTF-8")]);
}

#[test]
fn a_place_can_be_found_again_in_its_text() {
    let text = "🔥\r\n\u{2028}(0,0)\r(１.５,0)";
    let range = food(&text.replace('🔥', "Oats🔥")).unwrap().place.unwrap().range_in(text).unwrap();
    assert_eq!(String::from_utf16(&text.encode_utf16().collect::<Vec<_>>()[range]).unwrap(), "１.５");
}
