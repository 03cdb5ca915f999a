//! Hidden knobs against brute force, which knows only the rules.

use std::collections::BTreeSet;

use fairway_core::doorknob::{Key, Spot};
use fairway_core::hidden::{self, Puzzle};
use fairway_core::message::{Advice, Problem};
use fairway_core::puzzle::Puzzle as _;
use fairway_core::value::Json;
use fairway_core::{Action, Field, InputError, Level, Rule};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::strategies::{hidden_puzzle, seeded};

fn floor(puzzle: &Puzzle) -> Vec<Spot> {
    let (first, last) = puzzle.columns();
    Spot::all().filter(|spot| (first..=last).contains(&spot.column())).collect()
}

fn is_right(puzzle: &Puzzle, knobs: &[Spot]) -> bool {
    let nearest = |key: Key| knobs.iter().map(|knob| knob.distance(key.spot())).min();
    knobs.len() == puzzle.knobs()
        && puzzle.clues().iter().all(|clue| nearest(clue.key()) == Some(clue.distance()))
        && floor(puzzle).iter().filter(|spot| knobs.contains(spot)).count() == knobs.len()
}

/// Every answer, each in reading order.
fn brute_force(puzzle: &Puzzle) -> Vec<Vec<Spot>> {
    let mut sets = vec![Vec::new()];
    for spot in floor(puzzle) {
        if puzzle.clues().iter().all(|clue| spot.distance(clue.key().spot()) >= clue.distance()) {
            let unfinished = sets.iter().filter(|set| set.len() < puzzle.knobs());
            let grown: Vec<_> = unfinished.map(|set| [&set[..], &[spot]].concat()).collect();
            sets.extend(grown);
        }
    }
    sets.retain(|set| is_right(puzzle, set));
    sets
}

/// Makes each move that is hinted, which must be towards the `answer`. Gives what the hints said.
fn follow_hints(puzzle: &Puzzle, mut knobs: Vec<Spot>, answer: &[Spot]) -> Vec<Advice> {
    let mut said = Vec::new();
    while let Some(hint) = puzzle.hint(&knobs, None).unwrap() {
        let spot = Spot::try_from(hint.cell).unwrap();
        let is_added = hint.action == Action::Add;
        assert_eq!(
            (answer.contains(&spot), knobs.contains(&spot)),
            (is_added, !is_added),
            "{puzzle}: {hint:?}"
        );
        knobs.retain(|&knob| knob != spot);
        knobs.extend(is_added.then_some(spot));
        said.push(hint.advice);
    }
    knobs.sort();
    knobs.dedup();
    assert_eq!(knobs, answer, "{puzzle}");
    said
}

/// The cells at a key's distance that no clue clears.
fn cells_of(puzzle: &Puzzle, symbol: &str) -> Vec<Spot> {
    let is_open =
        |spot: &Spot| puzzle.clues().iter().all(|clue| spot.distance(clue.key().spot()) >= clue.distance());
    let clue = puzzle.clues().iter().find(|clue| clue.key().symbol().to_string() == symbol).unwrap();
    floor(puzzle)
        .into_iter()
        .filter(is_open)
        .filter(|spot| spot.distance(clue.key().spot()) == clue.distance())
        .collect()
}

/// The cells that are left by the reason in a hint's words, which must be true of the `placed` knobs.
fn cells_left_by(puzzle: &Puzzle, placed: &[Spot], advice: &Advice) -> Vec<Spot> {
    let left = puzzle.knobs() - placed.len();
    let waiting = |key: &String| {
        let cells = cells_of(puzzle, key);
        assert!(cells.iter().all(|cell| !placed.contains(cell)), "{puzzle}: {key} is met already");
        cells
    };
    match advice {
        Advice::OnlySpot { key, keys, .. } => {
            let clue = |symbol: &String| {
                puzzle.clues().iter().find(|clue| clue.key().symbol().to_string() == *symbol).unwrap()
            };
            let steps_past = |spot: Spot, key| {
                i32::from(spot.distance(clue(key).key().spot())) - i32::from(clue(key).distance())
            };
            let is_left = |&spot: &Spot| {
                steps_past(spot, key) == 0 && keys.iter().all(|key| steps_past(spot, key) >= 0)
            };
            floor(puzzle).into_iter().filter(is_left).collect()
        }
        Advice::LastKnob { keys } => {
            assert_eq!(left, 1, "{puzzle}");
            floor(puzzle)
                .into_iter()
                .filter(|cell| keys.iter().all(|key| waiting(key).contains(cell)))
                .collect()
        }
        Advice::Budget { key, keys } => {
            let mut allowed: Vec<Spot> = keys.iter().flat_map(waiting).collect();
            allowed.sort();
            assert!(keys.len() == left && allowed.windows(2).all(|pair| pair[0] != pair[1]), "{puzzle}");
            waiting(key).into_iter().filter(|cell| allowed.contains(cell)).collect()
        }
        other => panic!("{puzzle} needs {other:?}"),
    }
}

fn holes(level: Level) -> impl Iterator<Item = Puzzle> {
    (0..100).map(move |at| Puzzle::hole(u32::MAX - at * 40_000_000, level).puzzle)
}

#[test]
fn a_hole_has_one_answer_and_needs_its_levels_step() {
    for level in Level::ALL {
        for puzzle in holes(level) {
            let [answer] = &brute_force(&puzzle)[..] else { panic!("{puzzle} has not one answer") };
            assert_eq!(&hidden::solve(&puzzle).unwrap().cells, answer);
            assert!(floor(&puzzle).len() <= 4 * 10, "{puzzle}");
            assert!(
                puzzle.clues().iter().all(|clue| floor(&puzzle).contains(&clue.key().spot())),
                "{puzzle}"
            );

            let said = follow_hints(&puzzle, Vec::new(), answer);
            let last_knobs = said.iter().filter(|advice| matches!(advice, Advice::LastKnob { .. })).count();
            let budgets = said.iter().filter(|advice| matches!(advice, Advice::Budget { .. })).count();
            let wanted =
                [0..=0, 0..=0, 0..=0, 0..=0, 1..=1, 2..=2, 2..=4][usize::from(level.number()) - 1].clone();
            assert!(last_knobs == usize::from(level.number() >= 3) && wanted.contains(&budgets), "{puzzle}");
        }
    }
}

#[test]
fn holes_seldom_repeat() {
    for level in Level::ALL {
        let distinct: BTreeSet<String> =
            (0..400).map(|seed| Puzzle::hole(seed, level).puzzle.to_string()).collect();
        assert!(distinct.len() >= 395, "{} of 400 at {level:?}", distinct.len());
    }
}

#[test]
fn from_any_part_of_a_holes_answer_the_hints_reason_leaves_only_its_cell() {
    for puzzle in Level::ALL.into_iter().flat_map(|level| holes(level).take(30)) {
        let answer = hidden::solve(&puzzle).unwrap().cells;
        for subset in 0..(1 << answer.len()) - 1 {
            let placed: Vec<Spot> =
                (0..answer.len()).filter(|at| subset >> at & 1 == 1).map(|at| answer[at]).collect();
            let hint = puzzle.hint(&placed, None).unwrap().unwrap();
            assert_eq!(
                cells_left_by(&puzzle, &placed, &hint.advice),
                [hint.cell.try_into().unwrap()],
                "{puzzle}"
            );
        }
    }
}

#[test]
fn on_sunday_no_one_budget_leaves_only_easy_steps() {
    for puzzle in holes(Level::ALL[6]) {
        let all: Vec<Vec<Spot>> =
            puzzle.clues().iter().map(|clue| cells_of(&puzzle, &clue.key().symbol().to_string())).collect();
        let (rings, left) = without_only_spots(all, puzzle.knobs());
        for group in (0..1_u32 << rings.len()).filter(|group| group.count_ones() as usize == left) {
            let mut allowed: Vec<Spot> =
                (0..rings.len()).filter(|at| group >> at & 1 == 1).flat_map(|at| rings[at].clone()).collect();
            allowed.sort();
            if allowed.windows(2).all(|pair| pair[0] != pair[1]) {
                let mut narrowed = rings.clone();
                narrowed.iter_mut().for_each(|ring| ring.retain(|cell| allowed.contains(cell)));
                assert!(without_only_spots(narrowed, left).1 > 1, "{puzzle}");
            }
        }
    }
}

/// The rings and the knobs that are left once every ring of one cell has its knob.
fn without_only_spots(mut rings: Vec<Vec<Spot>>, mut left: usize) -> (Vec<Vec<Spot>>, usize) {
    while let Some(spot) = rings.iter().find(|ring| ring.len() == 1).map(|ring| ring[0]) {
        rings.retain(|ring| !ring.contains(&spot));
        left -= 1;
    }
    (rings, left)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_solver_the_judge_and_the_hints_agree_with_brute_force(puzzle in hidden_puzzle(), picks in vec(any::<Index>(), 0..5)) {
        let answers = brute_force(&puzzle);
        let scribble: Vec<Spot> = picks.iter().map(|pick| *pick.get(&floor(&puzzle))).collect();
        let solved = hidden::solve(&puzzle).map(|solution| solution.cells).map_err(|error| error.problem);
        match &answers[..] {
            [] => prop_assert_eq!(solved, Err(Problem::NoAnswer {})),
            [answer] => {
                prop_assert_eq!(solved.as_ref(), Ok(answer));
                follow_hints(&puzzle, scribble.clone(), answer);
            }
            _ => prop_assert_eq!(solved, Err(Problem::SeveralAnswers {})),
        }
        for answer in answers.iter().take(3) {
            prop_assert!(hidden::check(&puzzle, answer).ok);
            for changed in [[answer, &scribble[..]].concat(), [&answer[1..], &scribble[..scribble.len().min(1)]].concat()] {
                prop_assert_eq!(hidden::check(&puzzle, &changed).ok, is_right(&puzzle, &changed));
            }
        }
    }
}

const EXAMPLE: &str = "e=1 r=2 t=4 a=4 c=2; 2; 2-13";

fn spots(text: &str) -> Result<Vec<Spot>, InputError> {
    EXAMPLE.parse::<Puzzle>()?.read_answer(&text).map(|read| read.value)
}

#[test]
fn each_rule_has_its_fault() {
    for (answer, rules) in [
        ("(0,5) (2,6) (2,6)", &[Rule::RepeatedCell][..]),
        ("(0,5) (2,6) (3,13)", &[Rule::KnobCount]),
        ("(0,5) (2,6) (3,19)", &[Rule::KnobCount, Rule::Outside]),
        ("(0,5) (1,6)", &[Rule::Clue]),
    ] {
        assert_eq!(hidden::check(&EXAMPLE.parse().unwrap(), &spots(answer).unwrap()).broken_rules(), rules);
    }
}

#[test]
fn a_wrong_knob_is_told_why() {
    let said = |puzzle: &str, knobs| {
        puzzle.parse::<Puzzle>().unwrap().hint(&spots(knobs).unwrap(), None).unwrap().unwrap().advice
    };
    assert_eq!(said(EXAMPLE, "(3,13) (1,8)"), Advice::BreaksClue { key: "r".into(), shown: 2 });
    assert_eq!(said(EXAMPLE, "(0,5) (2,6) (3,13)"), Advice::SpareKnob {});
    assert_eq!(said(EXAMPLE, "(2,6) (3,13)"), Advice::NoKnobLeft { key: "e".into() });
    assert_eq!(said(EXAMPLE, "(3,13)"), Advice::OverBudget { keys: vec!["e".into(), "r".into()] });
}

#[test]
fn other_spellings_read_the_same_and_what_is_wrong_is_named() {
    let read = |json: &str| Puzzle::read(&json.parse::<Json>().unwrap().value()).map(|read| read.value);
    for json in [
        r#"{ "clues": { "T": 4, "r": 2, "a": 4, "c": 2, "e": 1 }, "knobs": 2, "columns": [2, 13] }"#,
        r#"{ "clues": "{ t: 4, r: 2, a: 4,\r\n c: 2, e: １ }", "knobs": " 2", "columns": "2–13" }"#,
        r#"{ "clues": "t 4 r 2 a 4 c 2 e 1", "knobs": 2.0, "columns": "[2, 13]" }"#,
    ] {
        assert_eq!(read(json), EXAMPLE.parse());
    }
    for (text, cause) in [
        ("?=1; 1; 0-11", "“?” is not a clue"),
        ("q=1 w; 1; 0-11", "“w” is not a clue"),
        ("q=1 Q=2; 1; 0-11", "“Q” has two clues"),
        ("q=-1; 1; 0-11", "“q” must be a whole number"),
        ("q=1.5; 1; 0-11", "“q” must be a whole number"),
        ("; 1; 0-11", "“clues” is missing"),
        ("q=1; 9; 0-11", "the limit of 8"),
        ("q=1; 1; 11-0", "“columns” must be"),
        ("q=1; 1; 0-20", "“columns” must be"),
        ("q=1; 1", "“columns” is missing"),
    ] {
        let error = text.parse::<Puzzle>().unwrap_err();
        assert!(error.field == Field::Puzzle && error.to_string().contains(cause), "{text}: {error}");
    }
    assert_eq!(spots("[[0, 5], [2, 6]]\n"), spots("0 5\r\n2;6"));
    for text in ["(0,5,2) (6)", "0,5 2,6", "(4,0)", "(0,20)", "(-1,0)", "(0.5,1)"] {
        assert!(
            matches!(
                spots(text),
                Err(InputError { field: Field::Answer, problem: Problem::NotACell { .. }, .. })
            ),
            "{text}"
        );
    }
}
