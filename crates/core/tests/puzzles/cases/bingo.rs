//! Wrong bingo programs.

use fairway_core::bingo::{Call, Card, Puzzle, solve};

use super::Suites;
use crate::promises;

/// The column of the letter N.
const N: usize = 2;
/// Six lines can win first. The columns are numbered 0 to 4, and the middle row comes after them.
const MIDDLE_ROW: usize = 5;
const LINES: usize = 6;
/// A turn that never comes.
const NEVER: usize = 99;
const MIDDLE_FIRST: [usize; 5] = [2, 0, 1, 3, 4];

/// How many numbers fill a column. N has the free centre.
fn column_size(column: usize) -> usize {
    if column == N { 4 } else { 5 }
}

/// Each letter's numbers, in the order of their calls.
fn columns(puzzle: &Puzzle) -> [Vec<i32>; 5] {
    let numbers = |column| puzzle.calls.iter().filter(move |call| call.column() == column);
    std::array::from_fn(|column| numbers(column).map(|call| call.number().into()).collect())
}

/// The usual golfed answer: each letter's first numbers go down its column, to the rows in this order.
fn card(columns: &[Vec<i32>; 5], rows: [usize; 5]) -> Card {
    let mut card = Card::default();
    for (column, numbers) in columns.iter().enumerate() {
        let squares = rows.map(|row| (row, column)).into_iter().filter(|&square| square != Card::CENTRE);
        for (square, &number) in squares.zip(numbers) {
            card[square] = number;
        }
    }
    card
}

/// The turn on which each column can first be full, and then the middle row.
fn win_turns(puzzle: &Puzzle) -> [usize; LINES] {
    let columns = columns(puzzle);
    let turn = |column: usize, count: usize| puzzle.calls.turn_of(columns[column][count - 1]).unwrap();
    std::array::from_fn(|line| match line {
        MIDDLE_ROW => [0, 1, 3, 4].map(|column| turn(column, 1)).into_iter().max().unwrap(),
        column => turn(column, column_size(column)),
    })
}

/// Fills one of those six lines with its first calls, and the rest of the card with the last ones.
fn card_for_line(puzzle: &Puzzle, line: usize) -> Card {
    let mut columns = columns(puzzle);
    for (column, numbers) in columns.iter_mut().enumerate().filter(|&(column, _)| column != line) {
        let in_line = if line == MIDDLE_ROW && column != N { 1 } else { 0 };
        numbers[in_line..].reverse();
    }
    card(&columns, MIDDLE_FIRST)
}

/// Fills the line that seems to win first, once `misjudge` has changed the turns.
fn best_line(puzzle: &Puzzle, misjudge: impl Fn(usize, usize) -> usize) -> Card {
    let turns = win_turns(puzzle);
    card_for_line(puzzle, (0..LINES).min_by_key(|&line| misjudge(line, turns[line])).unwrap())
}

impl Suites<Puzzle> {
    fn assert_catches_columns(&self, mistake: &str, change: impl Fn(&mut [Vec<i32>; 5])) {
        self.assert_catches(mistake, |puzzle| {
            let mut columns = columns(puzzle);
            change(&mut columns);
            card(&columns, MIDDLE_FIRST)
        });
    }
}

#[test]
fn the_cases_keep_the_promises_and_hold_the_examples() {
    let suites = Suites::<Puzzle>::new();
    assert!(suites.all().all(promises::bingo));
    suites.assert_passes(|puzzle| card(&columns(puzzle), MIDDLE_FIRST));
    suites.assert_passes(|puzzle| best_line(puzzle, |_, turn| turn));
    for (start, end, turn) in
        [("O61 B2 N36 G47 I16", "B5 O74 I24", 5), ("N42 N34 O66 N40 B6", "I20 O69 G47", 8)]
    {
        suites.assert_has_case(start, |puzzle| {
            let text = puzzle.to_string();
            text.starts_with(start) && text.ends_with(end) && solve(puzzle).call == Some(turn)
        });
    }
}

#[test]
fn every_line_wins_on_every_call_that_it_can_with_each_last_letter() {
    for suite in Suites::<Puzzle>::new().by_seed {
        let win = |puzzle: &Puzzle| {
            let (turn, line) = win_turns(puzzle).into_iter().zip(0..).min().unwrap();
            (line, puzzle.calls[turn - 1].column(), turn)
        };
        let wins: std::collections::BTreeSet<(usize, usize, usize)> = suite.iter().map(win).collect();
        let columns =
            (0..5).flat_map(|column| (column_size(column)..=16).map(move |turn| (column, column, turn)));
        let rows =
            [0, 1, 3, 4].into_iter().flat_map(|last| (4..=16).map(move |turn| (MIDDLE_ROW, last, turn)));
        assert_eq!(wins, columns.chain(rows).collect());
    }
}

#[test]
fn every_line_misses_a_win_by_one_call_to_every_other() {
    let suites = Suites::<Puzzle>::new();
    for winner in 0..LINES {
        for rival in (0..LINES).filter(|&rival| rival != winner) {
            suites.assert_has_case(&format!("line {rival} just after line {winner}"), |puzzle| {
                let turns = win_turns(puzzle);
                turns.iter().all(|&turn| turn >= turns[winner]) && turns[rival] == turns[winner] + 1
            });
        }
    }
}

#[test]
fn misjudged_lines_are_caught() {
    let suites = Suites::<Puzzle>::new();
    for wrong in 0..LINES {
        suites.assert_catches(&format!("never line {wrong}"), |puzzle| {
            best_line(puzzle, |line, turn| if line == wrong { NEVER } else { turn })
        });
        // These two shift one line by a call and a half, so they fail only where two lines are one call apart.
        suites.assert_catches(&format!("line {wrong} a call late"), |puzzle| {
            best_line(puzzle, |line, turn| 2 * turn + if line == wrong { 3 } else { 0 })
        });
        suites.assert_catches(&format!("line {wrong} a call early"), |puzzle| {
            best_line(puzzle, |line, turn| 2 * turn - if line == wrong { 3 } else { 0 })
        });
        for last in 4..16 {
            suites.assert_catches(&format!("line {wrong} only to call {last}"), |puzzle| {
                best_line(puzzle, |line, turn| if line == wrong && turn > last { NEVER } else { turn })
            });
        }
    }
    suites.assert_catches("compares turns as text", |puzzle| {
        let turns = win_turns(puzzle);
        card_for_line(puzzle, (0..LINES).min_by_key(|&line| turns[line].to_string()).unwrap())
    });
    for first in [0, 1, 3, 4] {
        let mut rows = MIDDLE_FIRST;
        rows.swap(0, MIDDLE_FIRST.iter().position(|&row| row == first).unwrap());
        suites.assert_catches(&format!("row {first} for the middle"), |puzzle| card(&columns(puzzle), rows));
    }
}

#[test]
fn misplaced_numbers_are_caught() {
    let suites = Suites::<Puzzle>::new();
    suites.assert_catches_columns("the centre takes an N's call", |columns| columns[N].rotate_left(1));
    suites.assert_catches_columns("the middle N is dropped", |columns| columns[N][2..].rotate_left(1));
    suites.assert_catches("fills the centre", |puzzle| {
        let mut card = solve(puzzle).card;
        card[Card::CENTRE] = columns(puzzle)[N][4];
        card
    });
    for column in 0..5 {
        let size = column_size(column);
        suites.assert_catches_columns("drops a column's last", |columns| {
            columns[column][size - 1..].rotate_left(1)
        });
        // A row needs no N, so that column may be sorted or padded at will.
        if column == N {
            continue;
        }
        suites.assert_catches_columns("sorts a column", |columns| columns[column][..size].sort_unstable());
        for padding in [1, 15] {
            suites.assert_catches("pads without looking", |puzzle| {
                let mut solution = solve(puzzle);
                if !solution.squares.contains(&(4, column as i32)) {
                    solution.card[(4, column)] = 15 * column as i32 + padding;
                }
                solution.card
            });
        }
    }
    // The card stays valid, so only a win that needs the number shows that it was lost.
    for lost in Call::all().filter(|call| call.number() % 15 <= 1) {
        suites.assert_catches_columns(&format!("loses {lost}"), |columns| {
            columns[lost.column()].retain(|&number| number != i32::from(lost.number()));
        });
    }
    for edge in [15, 30, 45, 60] {
        for (number, column) in [(edge, edge / 15), (edge + 1, edge / 15 - 1)] {
            suites.assert_catches(&format!("{number} in column {column}"), |puzzle| {
                let mut columns = [const { Vec::new() }; 5];
                for call in puzzle.calls.iter() {
                    let called = usize::from(call.number());
                    let filed_under = if called == number { column } else { call.column() };
                    columns[filed_under].push(called as i32);
                }
                card(&columns, MIDDLE_FIRST)
            });
        }
    }
    for limit in [15, 25, 50] {
        suites.assert_catches(&format!("fills the card from {limit} calls"), |puzzle| {
            let calls = puzzle.calls.iter().copied().take(limit).collect();
            card(&columns(&Puzzle { calls, pattern: None }), MIDDLE_FIRST)
        });
    }
}
