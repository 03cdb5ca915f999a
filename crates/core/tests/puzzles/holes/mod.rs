//! What every hole promises, and the calendar of rounds.

mod frozen;

use fairway_core::bingo::Pattern;
use fairway_core::doorknob::{Key, Spot};
use fairway_core::puzzle::Puzzle;
use fairway_core::{Day, Hole, Level, bingo, doorknob, slime};

use crate::doorknob::brute_force;

/// Each level's number with its holes, for seeds that are spread over the whole range.
fn holes<P: Puzzle>(count: u32) -> impl Iterator<Item = (u8, Hole<P>)> {
    let seeds = (0..count).map(move |at| u32::MAX - at * (u32::MAX / count));
    Level::ALL
        .into_iter()
        .flat_map(move |level| seeds.clone().map(move |seed| (level.number(), P::hole(seed, level))))
}

fn extent(values: impl Iterator<Item = i32> + Clone) -> i32 {
    values.clone().max().unwrap() - values.min().unwrap() + 1
}

fn column_span(spots: impl Iterator<Item = Spot>) -> i32 {
    extent(spots.map(|spot| spot.column().into()).collect::<Vec<_>>().into_iter())
}

fn euclidean_distance(from: Spot, to: Spot) -> f64 {
    f64::from(from.row().abs_diff(to.row())).hypot(from.column().abs_diff(to.column()).into())
}

#[test]
fn every_word_fits_its_paragraph_and_twelve_columns() {
    // The first paragraph has the words of four letters, and each later one a letter more.
    for (paragraph, letters) in include_str!("../../../src/doorknob/words.txt").split("\n\n").zip(4..) {
        for word in paragraph.split_whitespace() {
            assert_eq!(word.len(), letters, "{word}");
            assert!(column_span(word.chars().map(|letter| Key::new(letter).unwrap().spot())) <= 12, "{word}");
        }
    }
}

#[test]
fn a_doorknob_hole_is_narrow_and_has_one_answer_with_traps_from_level_4() {
    for (level, Hole { puzzle, par }) in holes::<doorknob::Puzzle>(100) {
        let [answer] = Vec::from_iter(brute_force(&puzzle))[..] else { panic!("{puzzle} has a tie") };
        let knobs = answer.knobs();
        let keys = puzzle.keys.0.iter().map(|key| key.spot());
        assert_eq!((answer.burning().len(), puzzle.par()), (par, Some(par)));
        assert!(
            0 < par && par < knobs.len() && column_span(knobs.iter().chain(keys.clone())) <= 12,
            "{puzzle}"
        );

        // A trap is a knob that does not burn, but looks nearer to a key than the one that does.
        let has_trap = keys.clone().any(|key| {
            let right = knobs.iter().min_by_key(|knob| knob.distance(key)).unwrap();
            (knobs - answer.burning())
                .iter()
                .any(|cold| euclidean_distance(cold, key) < euclidean_distance(right, key))
        });
        assert_eq!(has_trap, level >= 4, "{puzzle}");
    }
}

#[test]
fn a_bingo_hole_goes_on_past_the_win_with_a_near_miss_from_level_3() {
    for (level, Hole { puzzle, par }) in holes::<bingo::Puzzle>(300) {
        let call = bingo::solve(&puzzle).call.unwrap();
        assert!(call + 3 < puzzle.calls.len() && puzzle.calls.len() <= 22, "{puzzle}");
        assert!(puzzle.par() == Some(par) && (4..=5).contains(&par), "{puzzle}");

        // Any other row needs the letters of the middle row and also an N, so it does not count as a rival.
        let rivals = puzzle.shapes().into_iter().filter(|shape| shape.needs() != [1; 5]);
        let mut alone =
            rivals.map(|shape| bingo::Puzzle { pattern: Some(Pattern::Painted(shape)), ..puzzle.clone() });
        assert_eq!(alone.any(|rival| bingo::solve(&rival).call == Some(call + 1)), level >= 3, "{puzzle}");
    }
}

#[test]
fn a_slime_hole_is_small_and_its_par_is_proven() {
    for (level, Hole { puzzle, par }) in holes::<slime::Puzzle>(40) {
        let food = puzzle.food().iter();
        let side = extent(food.clone().map(|cell| cell.x)).max(extent(food.clone().map(|cell| cell.y)));
        assert!(food.len() <= 10 && side <= 11, "{puzzle}");
        assert_eq!(puzzle.n() < food.len(), level >= 6, "{puzzle}");
        let solution = slime::solve(&puzzle).unwrap();
        assert_eq!((solution.cells.len(), solution.proven()), (par, true), "{puzzle}");
        assert!(level == 1 || greedy_size(&puzzle) > par, "{puzzle}");
    }
}

/// The cells that it takes to keep joining the nearest oat straight to another, from the best start.
fn greedy_size(puzzle: &slime::Puzzle) -> usize {
    let from = |start: usize| {
        let mut waiting = puzzle.food().to_vec();
        let mut joined = vec![waiting.remove(start)];
        let mut cells = 1;
        while joined.len() < puzzle.n() {
            let gaps = waiting.iter().map(|oat| joined.iter().map(|other| other.distance(*oat)).min());
            let (gap, at) = gaps.zip(0..).min().unwrap();
            cells += gap.unwrap() as usize;
            joined.push(waiting.remove(at));
        }
        cells
    };
    (0..puzzle.food().len()).map(from).min().unwrap()
}

#[test]
fn each_day_of_four_centuries_has_the_next_level_and_a_seed_of_its_own() {
    let dates = (2001..=2400).flat_map(|year| {
        (0..=13).flat_map(move |month| (0..=32).map(move |day| format!("{year}-{month:02}-{day:02}")))
    });
    let days: Vec<Day> = dates.filter_map(|date| date.parse().ok()).collect();
    // 2001-01-01 was a Monday.
    assert!(days.iter().zip(Level::ALL.iter().cycle()).all(|(day, &level)| day.level == level));
    let seeds: std::collections::BTreeSet<u32> = days.iter().map(|day| day.seed).collect();
    assert_eq!((days.len(), seeds.len()), (146_097, 146_097));
}

#[test]
fn only_dates_and_levels_that_exist_are_read() {
    for date in
        ["", "2027-3-1", "2027-02-29", "2100-02-29", "0000-01-01", "2027-03-01 ", "+027-03-01", "2027-03-é"]
    {
        assert!(date.parse::<Day>().is_err(), "{date}");
    }
    assert_eq!([0, 1, 7, 8, 257].map(|number| Level::new(number).is_ok()), [false, true, true, false, false]);
}
