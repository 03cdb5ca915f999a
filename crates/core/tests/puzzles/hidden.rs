//! Hidden knobs against brute force, which knows only the rules.

use std::collections::BTreeSet;

use fairway_core::doorknob::{Key, Spot};
use fairway_core::hidden::{self, Clue, Puzzle};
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

/// Whether no clue clears this cell.
fn is_open(puzzle: &Puzzle, spot: Spot) -> bool {
    puzzle.clues().iter().all(|clue| spot.distance(clue.key().spot()) >= clue.distance())
}

fn clue_on(puzzle: &Puzzle, symbol: &str) -> Clue {
    *puzzle.clues().iter().find(|clue| clue.key().symbol().to_string() == symbol).unwrap()
}

/// Every answer, each in reading order.
fn brute_force(puzzle: &Puzzle) -> Vec<Vec<Spot>> {
    let mut sets = vec![Vec::new()];
    for spot in floor(puzzle) {
        if is_open(puzzle, spot) {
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
    let mut advice_given = Vec::new();
    while let Some(hint) = puzzle.hint(&knobs, None).unwrap() {
        let spot = Spot::try_from(hint.cell).unwrap();
        let is_added = hint.action == Action::Add;
        assert_eq!(
            (answer.contains(&spot), knobs.contains(&spot)),
            (is_added, !is_added),
            "{puzzle}: {hint:?}"
        );
        if is_added {
            knobs.push(spot);
        } else {
            knobs.retain(|&knob| knob != spot);
        }
        advice_given.push(hint.advice);
    }
    knobs.sort();
    knobs.dedup();
    assert_eq!(knobs, answer, "{puzzle}");
    advice_given
}

/// The cells at a key's distance that no clue clears.
fn open_ring(puzzle: &Puzzle, symbol: &str) -> Vec<Spot> {
    let clue = clue_on(puzzle, symbol);
    floor(puzzle)
        .into_iter()
        .filter(|&spot| is_open(puzzle, spot))
        .filter(|spot| spot.distance(clue.key().spot()) == clue.distance())
        .collect()
}

/// Follows the argument of a hint, and gives the cells that it leaves for the knob. Asserts that what the hint claims
/// is true of the `placed` knobs.
fn cells_left_by(puzzle: &Puzzle, placed: &[Spot], advice: &Advice) -> Vec<Spot> {
    let knobs_left = puzzle.knobs() - placed.len();
    let unmet_ring = |key: &String| {
        let cells = open_ring(puzzle, key);
        assert!(cells.iter().all(|cell| !placed.contains(cell)), "{puzzle}: {key} is met already");
        cells
    };
    match advice {
        Advice::OnlySpot { key, keys, .. } => {
            let steps_past = |spot: Spot, symbol: &str| {
                let clue = clue_on(puzzle, symbol);
                i32::from(spot.distance(clue.key().spot())) - i32::from(clue.distance())
            };
            let is_left = |&spot: &Spot| {
                steps_past(spot, key) == 0 && keys.iter().all(|key| steps_past(spot, key) >= 0)
            };
            floor(puzzle).into_iter().filter(is_left).collect()
        }
        Advice::LastKnob { keys } => {
            assert_eq!(knobs_left, 1, "{puzzle}");
            floor(puzzle)
                .into_iter()
                .filter(|cell| keys.iter().all(|key| unmet_ring(key).contains(cell)))
                .collect()
        }
        Advice::Budget { key, keys } => {
            let mut allowed: Vec<Spot> = keys.iter().flat_map(unmet_ring).collect();
            allowed.sort();
            assert!(
                keys.len() == knobs_left && allowed.windows(2).all(|pair| pair[0] != pair[1]),
                "{puzzle}"
            );
            unmet_ring(key).into_iter().filter(|cell| allowed.contains(cell)).collect()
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

            let advice_given = follow_hints(&puzzle, Vec::new(), answer);
            let last_knobs =
                advice_given.iter().filter(|advice| matches!(advice, Advice::LastKnob { .. })).count();
            let budgets =
                advice_given.iter().filter(|advice| matches!(advice, Advice::Budget { .. })).count();
            let wanted_last_knobs = if level.number() >= 3 { 1 } else { 0 };
            let wanted_budgets = match level.number() {
                1..=4 => 0..=0,
                5 => 1..=1,
                6 => 2..=2,
                _ => 2..=4,
            };
            assert_eq!(last_knobs, wanted_last_knobs, "{puzzle}");
            assert!(wanted_budgets.contains(&budgets), "{puzzle}");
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
            puzzle.clues().iter().map(|clue| open_ring(&puzzle, &clue.key().symbol().to_string())).collect();
        let (rings, knobs_left) = without_only_spots(all, puzzle.knobs());
        for group in (0..1_u32 << rings.len()).filter(|group| group.count_ones() as usize == knobs_left) {
            let mut allowed: Vec<Spot> =
                (0..rings.len()).filter(|at| group >> at & 1 == 1).flat_map(|at| rings[at].clone()).collect();
            allowed.sort();
            if allowed.windows(2).all(|pair| pair[0] != pair[1]) {
                let mut narrowed = rings.clone();
                for ring in &mut narrowed {
                    ring.retain(|cell| allowed.contains(cell));
                }
                let (_, still_left) = without_only_spots(narrowed, knobs_left);
                assert!(still_left > 1, "{puzzle}");
            }
        }
    }
}

/// The rings and the knobs that are left once every ring of one cell has its knob.
fn without_only_spots(mut rings: Vec<Vec<Spot>>, mut knobs_left: usize) -> (Vec<Vec<Spot>>, usize) {
    while let Some(spot) = rings.iter().find(|ring| ring.len() == 1).map(|ring| ring[0]) {
        rings.retain(|ring| !ring.contains(&spot));
        knobs_left -= 1;
    }
    (rings, knobs_left)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_solver_the_judge_and_the_hints_agree_with_brute_force(
        puzzle in hidden_puzzle(),
        picks in vec(any::<Index>(), 0..5),
    ) {
        let answers = brute_force(&puzzle);
        let random_knobs: Vec<Spot> = picks.iter().map(|pick| *pick.get(&floor(&puzzle))).collect();
        let solved = hidden::solve(&puzzle).map(|solution| solution.cells).map_err(|error| error.problem);
        match &answers[..] {
            [] => prop_assert_eq!(solved, Err(Problem::NoAnswer {})),
            [answer] => {
                prop_assert_eq!(solved.as_ref(), Ok(answer));
                follow_hints(&puzzle, random_knobs.clone(), answer);
            }
            _ => prop_assert_eq!(solved, Err(Problem::SeveralAnswers {})),
        }
        for answer in answers.iter().take(3) {
            prop_assert!(hidden::check(&puzzle, answer).ok);
            let with_more = [answer, &random_knobs[..]].concat();
            let with_first_replaced = [&answer[1..], &random_knobs[..random_knobs.len().min(1)]].concat();
            for changed in [with_more, with_first_replaced] {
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
    let advice = |puzzle: &str, knobs| {
        puzzle.parse::<Puzzle>().unwrap().hint(&spots(knobs).unwrap(), None).unwrap().unwrap().advice
    };
    assert_eq!(advice(EXAMPLE, "(3,13) (1,8)"), Advice::BreaksClue { key: "r".into(), shown: 2 });
    assert_eq!(advice(EXAMPLE, "(0,5) (2,6) (3,13)"), Advice::SpareKnob {});
    assert_eq!(advice(EXAMPLE, "(2,6) (3,13)"), Advice::NoKnobLeft { key: "e".into() });
    assert_eq!(advice(EXAMPLE, "(3,13)"), Advice::OverBudget { keys: vec!["e".into(), "r".into()] });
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
