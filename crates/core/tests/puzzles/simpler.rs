//! Shrinking keeps the promises, always ends, and ends small after few runs.

use fairway_core::bingo::Pattern;
use fairway_core::doorknob::{House, Key, Keys, Spot, Spots};
use fairway_core::puzzle::Puzzle;
use fairway_core::slime::Cell;
use fairway_core::{bingo, doorknob, limits, slime};
use proptest::prelude::*;

use crate::promises;
use crate::strategies::{bingo_puzzle, doorknob_puzzle, seeded, slime_puzzle};

/// Takes the first simpler puzzle that still fails until none does, within this many runs.
fn shrunk<P: Puzzle>(mut puzzle: P, run_limit: usize, fails: impl Fn(&P) -> bool) -> P {
    let mut runs = 0;
    let mut still_fails = |simpler: &P| {
        runs += 1;
        assert!(runs <= run_limit, "still at {simpler}");
        fails(simpler)
    };
    while let Some(next) = puzzle.simpler().into_iter().find(&mut still_fails) {
        puzzle = next;
    }
    puzzle
}

/// Each simpler puzzle is listed once, keeps the promises, and is smaller by a measure. The measure cannot fall
/// for ever, so shrinking ends.
fn assert_simpler<P: Puzzle>(puzzle: &P, keeps_promises: fn(&P) -> bool, measure: fn(&P) -> [usize; 3]) {
    let list = puzzle.simpler();
    for (index, simpler) in list.iter().enumerate() {
        assert!(keeps_promises(simpler), "{simpler}");
        assert!(measure(simpler) < measure(puzzle), "{simpler} from {puzzle}");
        assert!(!list[..index].contains(simpler), "{simpler} twice");
    }
}

fn doorknob_measure(doorknob::Puzzle { keys, house }: &doorknob::Puzzle) -> [usize; 3] {
    let spread = house.knobs().iter().map(|knob| usize::from(knob.distance(keys.0[0].spot()))).sum();
    [keys.0.len() + house.burning().len(), house.knobs().len(), spread]
}

fn bingo_measure(puzzle: &bingo::Puzzle) -> [usize; 3] {
    let breaks_promises =
        puzzle.calls.len() < 75 || puzzle.pattern.is_some_and(|pattern| pattern != Pattern::Line);
    let numbers: Vec<u8> = puzzle.calls.iter().map(|call| call.number()).collect();
    let inversions = (0..numbers.len()).map(|at| numbers[..at].iter().filter(|&&n| n > numbers[at]).count());
    [breaks_promises.into(), bingo::solve(puzzle).call.unwrap_or(0), inversions.sum()]
}

fn slime_measure(puzzle: &slime::Puzzle) -> [usize; 3] {
    let spread =
        puzzle.food().iter().map(|cell| cell.x.unsigned_abs() as usize + cell.y.unsigned_abs() as usize);
    [puzzle.food().len(), puzzle.n(), spread.sum()]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn doorknob_puzzles_get_simpler(puzzle in doorknob_puzzle()) {
        assert_simpler(&puzzle, promises::doorknob, doorknob_measure);
    }

    #[test]
    fn bingo_puzzles_get_simpler(puzzle in bingo_puzzle()) {
        assert_simpler(&puzzle, promises::bingo, bingo_measure);
        let simplest = shrunk(puzzle, 3, |_| true);
        let first_calls: Vec<u8> = simplest.calls[..6].iter().map(|call| call.number()).collect();
        prop_assert_eq!(first_calls, [1, 16, 46, 61, 2, 3]);
    }

    #[test]
    fn slime_puzzles_get_simpler(puzzle in slime_puzzle(&[3, 40, 2_000_000_000], 12)) {
        assert_simpler(&puzzle, promises::slime, slime_measure);
    }
}

/// Shrinks every failing case of one seed.
fn shrunk_cases<P: Puzzle>(run_limit: usize, fails: impl Fn(&P) -> bool) -> Vec<P> {
    let ends: Vec<P> =
        P::cases(1).take(200).filter(&fails).map(|case| shrunk(case, run_limit, &fails)).collect();
    assert!(!ends.is_empty());
    ends
}

#[test]
fn a_doorknob_failure_shrinks_to_the_keys_and_knobs_that_matter() {
    let is_far = |puzzle: &doorknob::Puzzle| {
        puzzle.keys.0.iter().any(|&key| doorknob::press(puzzle.house, key).distance > 9)
    };
    for end in shrunk_cases(100, is_far) {
        assert_eq!(doorknob_measure(&end), [1, 1, 10], "{end}");
    }
    let lights_several = |puzzle: &doorknob::Puzzle| doorknob::solve(puzzle).house.burning().len() > 1;
    for end in shrunk_cases(200, lights_several) {
        assert_eq!(doorknob_measure(&end)[..2], [2, 2], "{end}");
    }
}

#[test]
fn a_bingo_failure_shrinks_to_the_earliest_win_with_the_rest_in_order() {
    let wins_under_g =
        |puzzle: &bingo::Puzzle| bingo::solve(puzzle).squares.iter().all(|&(_, column)| column == 3);
    for end in shrunk_cases(150, wins_under_g) {
        assert!(end.to_string().starts_with("G46 G47 G48 G49 G50 B1 B2 B3 "), "{end}");
    }
    for end in shrunk_cases(500, |puzzle: &bingo::Puzzle| bingo::solve(puzzle).call == Some(16)) {
        assert!(end.calls[16..].is_sorted_by_key(|call| call.number()), "{end}");
    }
}

#[test]
fn a_slime_failure_shrinks_to_a_few_foods_near_the_origin() {
    let walks_over_food = |puzzle: &slime::Puzzle| {
        let first = slime::Puzzle::new(&puzzle.food()[..puzzle.n()], puzzle.n()).unwrap();
        !puzzle.check(&slime::Search::new(first).unwrap().solution().cells).is_empty()
    };
    for end in shrunk_cases(400, walks_over_food) {
        let [foods, _, spread] = slime_measure(&end);
        assert!(foods <= 4 && spread <= 10, "{end}");
    }
}

#[test]
fn the_largest_puzzles_have_short_lists_and_shrink_in_few_runs() {
    let mut keys = vec![Key::new('a').unwrap(); limits::KEYS];
    keys[77_777] = Key::new('z').unwrap();
    let house = House::new(Spot::all().collect(), Spots::default());
    let typed = doorknob::Puzzle::new(Keys(keys), house).unwrap();
    assert!(typed.simpler().iter().map(|puzzle| puzzle.keys.0.len()).sum::<usize>() < 250 * limits::KEYS);
    let end = shrunk(typed, 100, |puzzle| puzzle.keys.0.iter().any(|key| key.symbol() == 'z'));
    assert_eq!(doorknob_measure(&end), [1, 1, 0]);

    let far = limits::COORDINATE;
    let food: Vec<Cell> =
        (0..limits::FOODS as i32).map(|at| Cell::new(at * 10_000 - far, far - at)).collect();
    let dish = slime::Puzzle::new(&food, food.len()).unwrap();
    assert!(dish.simpler().iter().map(|puzzle| puzzle.food().len()).sum::<usize>() < 15 * limits::FOODS);
    let end = shrunk(dish, 1000, |puzzle| puzzle.food().iter().any(|cell| cell.x > 123_456_789));
    assert_eq!(end.to_string(), "[(123456790,0)] 0");
}

#[test]
fn a_doorknob_puzzle_outside_the_promises_has_its_fires_put_out_or_is_left() {
    let simpler = |text: &str| text.parse::<doorknob::Puzzle>().unwrap().simpler();
    assert_eq!(simpler(r#"1 ["F"]"#), [r#"1 ["D"]"#.parse().unwrap()]);
    assert_eq!(simpler(r#"["D D"]"#), []);
    assert_eq!(simpler(r#"abc [""]"#), []);
}
