//! The same puzzle in another spelling reads the same.

use fairway_core::slime::{self, Cell};
use fairway_core::{Note, bingo, doorknob};

type Reading<T> = Result<(T, Vec<Note>), fairway_core::InputError>;

/// Asserts that each spelling reads as `clean` does, those in `noted` with a note and the rest without.
fn assert_same<T: PartialEq + std::fmt::Debug>(
    read: impl Fn(&str) -> Reading<T>,
    clean: &str,
    quiet: &[&str],
    noted: &[&str],
) {
    let (expected, _) = read(clean).unwrap();
    for spelling in quiet.iter().chain(noted) {
        let (value, notes) = read(spelling).unwrap_or_else(|error| panic!("{spelling:?}: {error}"));
        assert_eq!(value, expected, "{spelling:?}");
        assert_eq!(!notes.is_empty(), noted.contains(spelling), "{spelling:?}: {notes:?}");
    }
}

#[test]
fn keys() {
    let read = |text: &str| doorknob::read(text.into(), "".into()).map(|read| (read.value.keys, read.notes));
    assert_same(
        read,
        "hello1",
        &["HeLLo1", "ｈｅｌｌｏ１", "\u{feff}hello1\r\n", "```\nhello1\n```", "`hello1`"],
        &["hello, 1!", "РУДДщ1", "he🔥llo1"],
    );
}

#[test]
fn houses() {
    let read = |text: &str| doorknob::read("".into(), text.into()).map(|read| (read.value.house, read.notes));
    let quiet = [
        "d  f\r\n\r\n d\r\nd\r\n\r\n",
        "D..F\r....\r.D\rD",
        "D\u{a0}\u{a0}F\n\n\u{3000}Ｄ\nD\t",
        "```text\nD  F\n\n D\nD\n```",
        "[“D  F”, “”, “ D”, “D”]",
        "(\n  'D  F',\n  '',\n  ' D',\n  'D',\n)",
        r#""D  F\n\n D\nD""#,
    ];
    let noted = [
        "\n\nD  F\n\n D\nD",
        "Bob's house (flat 4)\nD  F\n\n D\nD",
        "My house\nD  F\n\n D\nD",
        "Map:\n\nD  F\n\n D\nD",
        "house = ['D  F','',' D','D']",
    ];
    assert_same(read, "D  F\n\n D\nD", &quiet, &noted);
    assert_eq!(read("\n\n  D").unwrap().0.knobs().cells(), [(2, 2)]);
}

#[test]
fn calls() {
    let read = |text: &str| bingo::read(text.into(), None).map(|read| (read.value.calls, read.notes));
    let quiet = [
        "o61,b02;N 36",
        "O61B2N36",
        "O-61\r\nB–2\r\nN - 36\r\n",
        "61 2 36",
        "61-2-36",
        "O 61. B 2. N 36.",
        "61.0 / 2.0 / 36.0",
        "O:61, B:2 and N:36.",
        "[('O',61),('B',2),('N',36)]",
        "{{O,61},{B,2},{N,36}}",
        r#"[{"letter":"O","number":61},{"letter":"B","number":2},{"number":36}]"#,
        "Ｏ６１，Ｂ２，Ｎ３６",
        "letter,number\nO,61\nB,2\nN,36",
    ];
    let noted = [
        "О61 В2 N36",
        "Friday's calls\n61 2 36",
        "Game 7 of 12/05\nO61 B2 N36",
        "Calls, Friday\nO61, B2, N36",
        "Friday, call\nO61 B2 N36",
        "Calls, Friday\nO61, B2\nN36",
        "Calls: 61 2 36",
        "3\nO61 B2 N36",
        "#3: 36\n#2: 2\n#1: 61",
        "N 36 #3\nB 2 #2\nO 61 #1",
        "12\tN36\n11\tB2\n10\tO61",
        "#,ball\n3,N36\n2,B2\n1,O61",
        "Newest first\n3. N36\n2. B2\n1. O61",
        "Game 5: #1 O61 #2 B2 #3 N36",
        "Last Friday, oldest to newest\nO61 B2 N36",
        "Friday calls\n61 2\n36",
        "Хід\tКуля\n3\t36\n2\t2\n1\t61",
        "Oldest first:\nO61 B2 N36",
        "{3: 'N36', 2: 'B2', 1: 'O61'}",
        "1) O61\n2) B2\n3) N36",
        "1. 61\n2. 2\n3. 36",
        "1. O61 2. B2 3. N36",
        "Call 1: O61\nCall 2: B2\nCall 3: N36",
        "Friday\nBall #1: 61\nBall #2: 2\nBall #3: 36",
        "C = [61, 2, 36]",
        "- O61\n- B2\n- N36",
        "1\tO61\n2\tB2\n3\tN36",
        "turn;ball\n1;61\n2;2\n3;36",
        "number,call\n1,61\n2,2\n3,36",
        "\"time\",\"call\"\n\"19:00\",\"O61\"\n,\n\"19:01\",\"B2\"\n\"19:02\",\"N36\"",
        "| Turn | Call |\n|---|---|\n| 1 | O61 |\n| 2 | B2 |\n| 3 | N36 |",
    ];
    assert_same(read, "O61 B2 N36", &quiet, &noted);
}

#[test]
fn cards() {
    let read = |text: &str| bingo::read_answer(text.into()).map(|read| (read.value, read.notes));
    let grid = |centre: &str| {
        format!("1 16 31 46 61\n2 17 32 47 62\n3 18 {centre} 48 63\n4 19 34 49 64\n5 20 35 50 65")
    };
    let mut quiet = ["-1", "", "FREE", "Free Space", "[]", "*", "--", "null", "''"].map(grid).to_vec();
    quiet.push(format!(" B  I  N  G  O\n--------------\n{}", grid("0")));
    quiet.push(format!("[[{}]]", grid("").replace(' ', ",").replace('\n', "],[")));
    quiet.push(grid("0").replace('\n', " "));
    quiet.push(grid("").replace(' ', ";"));
    let columns = "{{1,2,3,4,5},{16,17,18,19,20},{31,32,0,34,35},{46,47,48,49,50},{61,62,63,64,65}}";
    let titled = format!("My card\n{}", grid("0"));
    assert_same(read, &grid("0"), &quiet.iter().map(String::as_str).collect::<Vec<_>>(), &[columns, &titled]);
}

#[test]
fn food() {
    let read = |text: &str| slime::read(text.into(), "0".into()).map(|read| (read.value, read.notes));
    let quiet = [
        "[[0 0] [2 -1] [3 1]]",
        "{{0,0},{2,−1},{3,1}}",
        "<0,0>; <2,-1>; <3,1>",
        "0\t0\r\n2\t-1\r\n\r\n3\t1\r\n",
        "0,0 2,-1 3,1",
        "(0, 0), (2, -1), (3, 1).\n",
        "[0 0; 2 -1; 3 1]",
        "(0.0,0) (2.000,-1) (3,1)",
        "0.0e+00 0.0e+00\n2.0e+00 -1.0e+00\n3.0e+00 10e-1",
        r#"["0,0", "2,-1", "3,1"]"#,
        "\u{feff}Y;X\n0;0\n-1,0;2,0\n1;3",
        "# x y\n0 0\n2 -1\n3 1",
        "| x | y |\n|--:|--:|\n| 0 | 0 |\n| 2 | -1 |\n| 3 | 1 |",
    ];
    let noted = [
        "(0,0) (2,-1) (0,0) (3,1)",
        "0 0 2 -1 3 1",
        "My 3 foods\n(0,0) (2,-1) (3,1)",
        "food = [(0,0),(2,-1),(3,1)]",
        "Food (x, y)\n(0, 0)\n(2, -1)\n(3, 1)",
        "L = [(0,0),(2,-1),(3,1)]",
        "const food_list2 = [[0,0],[2,-1],[3,1]]",
        "3\n0 0\n2 -1\n3 1\n",
        "3,\r\n0,0\r\n2,-1\r\n3,1",
        "Food 1: (0,0)\nFood 2: (2,-1)\nFood 3: (3,1)",
        "\u{fffd}\u{fffd}\u{fffd}\u{fffd}\n0 0\n2 -1\n3 1",
        "Level 2\n\n0 0\n2 -1\n3 1",
        "1. (0,0)\n2. (2,-1)\n3. (3,1)",
        "Oats,,\n,,\nname,x (cm),y (cm)\n\"a, \"\"b\"\"\",0,0\nBob's,2,-1\n\"two\nlines\",3,1",
        "A = (0, 0)\nB = (2, -1)\nC = (3, 1)",
        "P1(0; 0), P2(2; -1), P3(3; 1)",
        "L_{1}=\\left[\\left(0,0\\right),\\left(2,-1\\right),\\left(3,\\ 1\\right)\\right]",
        "a) (0,0)\nb) (2,-1)\n(c) (3,1)",
        "oat,0,0\nbran,2,-1\nrye,3,1",
        "1\t0\t0\n2\t2\t-1\n3\t3\t1",
        "np.array([[0., 0.], [2., -1.], [3., 1.]])",
        "[Point(x=0, y=0), Point(x=2, y=-1), Point(y=1, x=3)]",
        r#"[{"x": 0, "y": 0, "tags": [1, 2]}, {"x": "2", "y": -1}, {"y": 1, "x": 3}]"#,
        r#"[{"name": "Кафе «Сонце»", "x": 0, "y": 0}, {"x": 2, "y": -1, "is": "“big”"}, {"x": 3, "y": 1}]"#,
        "[{'name': 'Bob’s\u{2028}＼', 'x': 0, 'y': 0}, {“x”: 2, “y”: -1, “is”: “a «b»”}, {x: 3, y: 1}]",
    ];
    assert_same(read, "[(0,0),(2,-1),(3,1)]", &quiet, &noted);
    assert_same(
        read,
        "(2,2) (0,1) (1,0)",
        &["  o\no\n o\n\n", "..o\no..\n.o.", "['  o', 'o', ' o']"],
        &["Dish\n  o\no\n o"],
    );
}

#[test]
fn the_rest_of_the_text_settles_what_a_mark_in_a_number_is() {
    for (text, meant) in [
        ("1 200\t250\n2 500\t4 400", "[(1200,250),(2500,4400)]"),
        ("x\ty\n1\u{a0}200\t3\u{a0}100", "[(1200,3100)]"),
        ("x;y\n1.000;250\n1.200.000;5", "[(1000,250),(1200000,5)]"),
        ("\"1,200,000\",\"3,100\"", "[(1200000,3100)]"),
        ("1 000\t2 050", "[(1000,2050)]"),
        ("1.200,00;300,00", "[(1200,300)]"),
        ("1.000,00;2.000", "[(1000,2000)]"),
        ("1’200\t3’100", "[(1200,3100)]"),
        ("0.000 1.000\n2.000 -3.000", "[(0,1),(2,-3)]"),
        ("(1,0; 2,0) (3,0; 4,0)", "[(1,2),(3,4)]"),
        ("1,200\n3,100", "[(1,200),(3,100)]"),
        ("1,0;2,0\n3,0;4,-1", "[(1,0),(2,0),(3,0),(4,-1)]"),
        ("1,0;2,0;3,0", "[(1,0),(2,0),(3,0)]"),
        ("0,0 2,1", "[(0,0),(2,1)]"),
    ] {
        let read = slime::read(text.into(), "0".into()).expect(text);
        assert_eq!(slime::print(read.value.food()), meant, "{text:?}");
    }
}

#[test]
fn a_network_for_several_foods_is_never_one_point() {
    let read = |n: &str, text: &str| {
        let puzzle = slime::read("(1,100) (2,100)".into(), n.into()).unwrap().value;
        slime::read_answer(&puzzle, text.into()).map(|read| slime::print(&read.value))
    };
    for text in ["1,100;2,100", "[1 100; 2 100]", "{'1,100', '2,100'}"] {
        assert_eq!(read("2", text).unwrap(), "[(1,100),(2,100)]");
        assert!(read("1", text).unwrap_err().to_string().contains("or (1100, 2100)"), "{text}");
    }
}

#[test]
fn a_note_names_the_labels() {
    let note = |text: &str| slime::read(text.into(), "0".into()).unwrap().notes.remove(0).message;
    assert_eq!(note("P1 = (1, 2)\nP2 = (3, 4)"), "Skipped these labels: P1, P2.");
    assert_eq!(note("[{id: 7, x: 1, y: 2}, {id: 8, x: 3, y: 4}]"), "Skipped these labels: id.");
    assert_eq!(
        note("a(0,0) b(0,1) c(0,2) d(0,3) e(0,4) f(0,5) g(0,6)"),
        "Skipped these labels: a, b, c, d, e, …."
    );
}

#[test]
fn an_empty_cell_of_a_card_keeps_the_squares_after_it_in_place() {
    let text = "1,16,31,46,61\n2,17,32,47,62\n3,18,48,,63\n4,19,34,49,64\n5,20,35,50,65";
    assert_eq!(bingo::read_answer(text.into()).unwrap().value.0[2], [3, 18, 48, 0, 63]);
}

#[test]
fn a_picture_of_a_network_is_aligned_by_its_food() {
    let puzzle = slime::read("(-5,3) (-3,4) (0,0)".into(), "2".into()).unwrap().value;
    let read = |text: &str| slime::read_answer(&puzzle, text.into()).map(|read| (read.value, read.notes));
    assert_same(read, "(-3,4) (-5,3) (-4,3)", &["  O\nOx\n\n\n     o", "\n     O\n   Ox"], &[]);
    assert_eq!(read("(1,1) (1,1)").unwrap().0, [Cell::new(1, 1); 2]);
}

#[test]
fn a_first_line_that_may_be_a_count_is_read_as_data_with_a_note() {
    let food = slime::read("3 2\n0 0\n2 -1\n3 1".into(), "0".into()).unwrap();
    assert_eq!(food.value.food()[0], Cell::new(3, 2));
    assert!(food.notes[0].message.contains("“3 2”"));
    let calls = bingo::read("2\n61\n36".into(), None).unwrap();
    assert_eq!(calls.value.calls.to_string(), "B2 O61 N36");
    assert!(calls.notes[0].message.contains("counts the rest"));
}
