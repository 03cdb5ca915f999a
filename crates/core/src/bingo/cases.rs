//! Puzzles for testing a program. Each calls all 75 numbers, as the challenge promises.
//!
//! People save outputs for these cases, so a change to them needs a new version.

use super::card::COLUMNS_BESIDE_CENTRE;
use super::{Call, Puzzle, cases_v1};
use crate::random::Random;

/// The challenge's examples, from <https://codegolf.stackexchange.com/questions/104964>.
const EXAMPLES: [[u8; Call::COUNT as usize]; 2] = [
    [
        61, 2, 36, 47, 16, 35, 21, 64, 48, 73, 30, 33, 17, 43, 46, 72, 19, 71, 14, 7, 50, 1, 22, 8, 40, 13,
        6, 37, 70, 55, 58, 52, 3, 4, 34, 28, 29, 65, 11, 51, 23, 56, 59, 27, 25, 54, 66, 45, 67, 75, 42, 62,
        31, 38, 41, 57, 39, 9, 60, 20, 32, 15, 63, 44, 10, 26, 68, 53, 18, 12, 69, 49, 5, 74, 24,
    ],
    [
        42, 34, 66, 40, 6, 65, 63, 41, 3, 54, 45, 16, 67, 31, 28, 2, 14, 51, 36, 33, 23, 11, 17, 27, 44, 24,
        75, 38, 50, 58, 12, 62, 18, 5, 74, 60, 26, 8, 22, 35, 1, 4, 53, 73, 52, 68, 10, 70, 30, 59, 43, 39,
        9, 46, 55, 64, 61, 29, 56, 48, 49, 19, 57, 37, 72, 25, 32, 13, 7, 15, 71, 21, 20, 69, 47,
    ],
];
/// The first version opens with this many: the quickest win of each kind.
const QUICKEST_WINS: usize = 7;

const N_COLUMN: usize = 2;
/// A win fills one of five columns, or a row whose last call has one of four letters.
const KINDS_OF_WIN: usize = 9;
/// A win comes on one of the calls from 4 to 16.
const EARLIEST_WIN: usize = 4;
const WINNING_TURNS: usize = 13;

/// An endless run of puzzles, quick and tricky wins first.
pub fn cases(seed: u64) -> impl Iterator<Item = Puzzle> {
    let mut older = cases_v1::cases(seed);
    let mut random = Random::new(!seed);
    (0..).map_while(move |index: usize| {
        let Some(index) = index.checked_sub(QUICKEST_WINS) else { return older.next() };
        if let Some(numbers) = EXAMPLES.get(index) {
            let calls = numbers.iter().filter_map(|&number| Call::new(number.into()));
            return Some(Puzzle::opening_with(&[&calls.collect::<Vec<_>>()]));
        }
        let index = index - EXAMPLES.len();
        if index < KINDS_OF_WIN * WINNING_TURNS {
            Some(planned_win(index, &mut random))
        } else {
            older.next()
        }
    })
}

/// A game that is won in a chosen way on a chosen turn. `KINDS_OF_WIN` and `WINNING_TURNS` share no factor, so
/// the indexes below their product pair each kind with each turn.
fn planned_win(index: usize, random: &mut Random) -> Puzzle {
    let mut deck: Vec<Call> = Call::all().collect();
    // With a sorted deck, a win needs the numbers at the edges of the columns: 1, 16, 31… or 15, 30, 45…
    match index % 4 {
        0 => deck.reverse(),
        2 => {}
        _ => random.shuffle(&mut deck),
    }
    let mut opening = Vec::new();
    for column in opening_columns(index % KINDS_OF_WIN, EARLIEST_WIN + index % WINNING_TURNS, random) {
        let at = deck.iter().position(|call| call.column() == column).expect("an opening is short");
        opening.push(deck.remove(at));
    }
    Puzzle::opening_with(&[&opening, &deck])
}

/// The columns of the calls up to a win on `turn`, or on call 5 for a column that cannot win sooner. Where
/// there is room, a rival line is one call short, and that call comes next.
fn opening_columns(kind: usize, turn: usize, random: &mut Random) -> Vec<usize> {
    let row_wins = kind >= 5;
    // The column of the winning call.
    let last = if row_wins { COLUMNS_BESIDE_CENTRE[kind - 5] } else { kind };
    // The rival line is this column, unless the winning call is under it. Then it is the row.
    let rival = turn % 5;
    let row_is_rival = rival == last;
    // While one letter of the row is absent and each column is a call short, nothing has won.
    let mut absent = last;
    while !row_wins && (absent == last || absent == rival) {
        absent = random.pick(&COLUMNS_BESIDE_CENTRE);
    }
    // Sort all the calls that can come before the win by the line that needs them.
    let mut columns = Vec::new();
    let mut for_rival = Vec::new();
    let mut spare = Vec::new();
    for column in (0..5).filter(|&column| column != absent) {
        let one_short = if column == N_COLUMN { 3 } else { 4 };
        for count in 0..one_short {
            let is_in_row = column != N_COLUMN && count == 0;
            let winner_needs_it = if row_wins { is_in_row } else { column == last };
            let rival_needs_it = if row_is_rival { is_in_row } else { column == rival };
            if winner_needs_it {
                columns.push(column);
            } else if rival_needs_it {
                for_rival.push(column);
            } else {
                spare.push(column);
            }
        }
    }
    random.shuffle(&mut spare);
    while columns.len() + 1 < turn {
        columns.push(for_rival.pop().or_else(|| spare.pop()).expect("fifteen calls can pass with no win"));
    }
    random.shuffle(&mut columns);
    columns.push(last);
    columns.push(if row_is_rival { absent } else { rival });
    columns
}
