//! Wrong doorknob programs.

use fairway_core::doorknob::{House, Key, Keys, Puzzle, Spot, Spots, press};

use super::Suites;
use crate::promises;

/// A row and a column, which may lie outside the house.
type Place = (i32, i32);

fn manhattan((key_row, key_column): Place, (knob_row, knob_column): Place) -> i32 {
    (key_row - knob_row).abs() + (key_column - knob_column).abs()
}

/// Lights each key's knob of least `cost`, if any has one. A tie goes to the first knob or to the last.
fn lights<C: Ord>(puzzle: &Puzzle, takes_last: bool, cost: impl Fn(Key, Place, House) -> Option<C>) -> House {
    let tie_break = |knob: Spot| {
        let (row, column) = knob.cell();
        let reading_order = row * 20 + column;
        if takes_last { -reading_order } else { reading_order }
    };
    puzzle.keys.0.iter().fold(puzzle.house, |house, &key| {
        let rank = |knob: Spot| Some((cost(key, knob.cell(), house)?, tie_break(knob), knob));
        let best = house.knobs().iter().filter_map(rank).min().map(|(_, _, knob)| knob);
        house.lit(best.into_iter().collect())
    })
}

fn right_answer(puzzle: &Puzzle) -> House {
    lights(puzzle, true, |key, knob, _| Some(manhattan(key.spot().cell(), knob)))
}

impl Suites<Puzzle> {
    fn assert_catches_cost<C: Ord>(&self, mistake: &str, cost: impl Fn(Key, Place, House) -> Option<C>) {
        for takes_last in [false, true] {
            self.assert_catches(mistake, |puzzle| lights(puzzle, takes_last, &cost));
        }
    }

    fn assert_catches_layout(&self, mistake: &str, layout: impl Fn(Key, Place) -> Place) {
        self.assert_catches_cost(mistake, |key, knob, _| {
            Some(manhattan(layout(key, key.spot().cell()), knob))
        });
    }

    fn assert_catches_metric<C: Ord>(&self, mistake: &str, metric: impl Fn(Place, Place) -> Option<C>) {
        self.assert_catches_cost(mistake, |key, knob, _| metric(key.spot().cell(), knob));
    }
}

#[test]
fn the_cases_keep_the_promises_and_hold_the_examples() {
    let suites = Suites::<Puzzle>::new();
    assert!(suites.all().all(promises::doorknob));
    suites.assert_passes(right_answer);
    for example in [
        r#"d ["D         D  D     D","    D","","              D  D"]"#,
        r#"helloworld123 ["D    D       D     D","    D","","              D  D"]"#,
    ] {
        let example: Puzzle = example.parse().unwrap();
        assert!(suites.by_seed.iter().all(|suite| suite[..20].contains(&example)), "{example}");
    }
}

#[test]
fn every_key_is_pinned_to_its_place() {
    let mut suites = Suites::<Puzzle>::new();
    // The cases that do this are the same on every seed.
    suites.by_seed.truncate(2);
    for moved in Key::all() {
        let (row, column) = moved.spot().cell();
        let near = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1), (0, 2), (0, -2)];
        // A step straight out of the house adds one to every distance, which changes nothing.
        let is_inside = |&(row, column): &Place| (0..4).contains(&row) && (0..20).contains(&column);
        for to in near.map(|(down, across)| (row + down, column + across)).into_iter().filter(is_inside) {
            let mistake = format!("{} at {to:?}", moved.symbol());
            suites.assert_catches_layout(&mistake, |key, at| if key == moved { to } else { at });
        }
        for other in Key::all().skip(moved.index() + 1) {
            let swapped = |key: Key| {
                if key == moved {
                    other
                } else if key == other {
                    moved
                } else {
                    key
                }
            };
            suites.assert_catches(&format!("{} swapped with {}", moved.symbol(), other.symbol()), |puzzle| {
                let keys = Keys(puzzle.keys.0.iter().copied().map(swapped).collect());
                fairway_core::doorknob::solve(&Puzzle { keys, house: puzzle.house }).house
            });
        }
    }
    suites.assert_catches_layout("no stagger", |_, (row, column)| (row, column - row));
    suites.assert_catches_layout("the stagger repeats", |_, (row, column)| (row, column - row + row % 2));
    suites.assert_catches_layout("no gaps", |_, (row, column)| (row, (column + row) / 2));
    suites.assert_catches_layout("0 comes first", |_, (row, column)| {
        (row, if row == 0 { (column + 2) % 20 } else { column })
    });
    suites.assert_catches_layout("upside down", |_, (row, column)| (3 - row, column));
    for lost in Spot::all().map(Spot::cell) {
        suites.assert_catches_metric(&format!("misses {lost:?}"), |key, knob| {
            (knob != lost).then(|| manhattan(key, knob))
        });
    }
}

#[test]
fn wrong_distances_are_caught() {
    type Metric = fn(i32, i32) -> i32;
    let suites = Suites::<Puzzle>::new();
    let metrics: [(&str, Metric); 14] = [
        ("Euclid", |down, across| down * down + across * across),
        ("Euclid, rounded down", |down, across| (down * down + across * across).isqrt()),
        ("Chebyshev", |down, across| down.abs().max(across.abs())),
        ("rows count double", |down, across| 2 * down.abs() + across.abs()),
        ("columns count double", |down, across| down.abs() + 2 * across.abs()),
        ("columns count half", |down, across| down.abs() + across.abs() / 2),
        ("only columns", |_, across| across.abs()),
        ("the nearest row first", |down, across| 99 * down.abs() + across.abs()),
        ("one abs for both", |down, across| (down + across).abs()),
        ("no abs on rows", |down, across| down + across.abs()),
        ("~ for minus", |down, across| down.abs() + if across < 0 { !across } else { across }),
        ("or for plus", |down, across| down.abs() | across.abs()),
        ("rows wrap", |down, across| down.abs().min(4 - down.abs()) + across.abs()),
        ("columns wrap", |down, across| down.abs() + across.abs().min(20 - across.abs())),
    ];
    for (mistake, metric) in metrics {
        suites.assert_catches_metric(mistake, |key, knob| Some(metric(knob.0 - key.0, knob.1 - key.1)));
    }
    // A flat index has 20 cells a row, or 21 with the line end.
    for width in [20, 21] {
        let flat_gap = |key: Place, knob: Place| (knob.0 - key.0) * width + knob.1 - key.1;
        suites.assert_catches_metric("a flat gap, split", |key, knob| {
            Some(flat_gap(key, knob).abs() / width + flat_gap(key, knob).abs() % width)
        });
        for rows in [-1, 1] {
            suites.assert_catches_metric("flat steps cross one edge", |key, knob| {
                Some(manhattan(key, knob).min(manhattan(key, (knob.0 + rows, knob.1 - rows * width))))
            });
        }
    }
    suites.assert_catches_metric("row -1 is the last", |key, knob| {
        Some(manhattan(key, knob).min(manhattan(key, (knob.0 - 4, knob.1))))
    });
    suites.assert_catches_metric("column -1 is the last", |key, knob| {
        Some(manhattan(key, knob).min(manhattan(key, (knob.0, knob.1 - 20))))
    });
    suites.assert_catches_metric("sorts as text", |key, knob| Some(manhattan(key, knob).to_string()));
    suites.assert_catches_metric("starts at 1", |key, knob| {
        Some(manhattan(key, knob)).filter(|&distance| distance > 0)
    });
    for reach in 0..22 {
        suites.assert_catches_metric(&format!("looks {reach} away"), |key, knob| {
            Some(manhattan(key, knob)).filter(|&distance| distance <= reach)
        });
    }
}

#[test]
fn wrong_presses_are_caught() {
    let suites = Suites::<Puzzle>::new();
    let with_keys = |mistake: &str, change: &dyn Fn(&mut Vec<Key>)| {
        suites.assert_catches(mistake, |puzzle| {
            let mut seen = puzzle.clone();
            change(&mut seen.keys.0);
            right_answer(&seen)
        });
    };
    for limit in [1, 2, 16, 36, 64, 100] {
        with_keys(&format!("only {limit} keys"), &|keys| keys.truncate(limit));
    }
    with_keys("only the last key", &|keys| drop(keys.drain(..keys.len() - 1)));
    with_keys("drops the first of many", &|keys| {
        if keys.len() > 1 {
            keys.remove(0);
        }
    });
    with_keys("drops the last of many", &|keys| keys.truncate((keys.len() - 1).max(1)));
    with_keys("drops a leading zero", &|keys| {
        if keys.len() > 1 && keys[0].symbol() == '0' {
            keys.remove(0);
        }
    });
    with_keys("a second press puts the fire out", &|keys| {
        let all = keys.clone();
        keys.retain(|key| all.iter().filter(|&other| other == key).count() % 2 == 1);
    });
    suites.assert_catches_cost("skips burning knobs", |key, knob, house| {
        let burns = house.burning().iter().any(|spot| spot.cell() == knob);
        (!burns).then(|| manhattan(key.spot().cell(), knob))
    });
    let lit_by = |puzzle: &Puzzle, choose: fn(Spots) -> Spots| {
        puzzle.keys.0.iter().fold(puzzle.house, |house, &key| house.lit(choose(press(house, key).nearest)))
    };
    suites.assert_catches("lights all of a tie", |puzzle| lit_by(puzzle, |tied| tied));
    suites.assert_catches("lights none of a tie", |puzzle| {
        lit_by(puzzle, |tied| if tied.len() > 1 { Spots::default() } else { tied })
    });
}
