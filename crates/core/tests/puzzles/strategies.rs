//! Seeded random puzzles.

use fairway_core::bingo::{self, Call, Card, Pattern, Shape};
use fairway_core::doorknob::{self, House, Key, Keys, Spot};
use fairway_core::hidden;
use fairway_core::slime::{self, Cell};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

pub fn doorknob_puzzle() -> impl Strategy<Value = doorknob::Puzzle> {
    let spots = |limit| vec(select(Spot::all().collect::<Vec<_>>()), 0..limit);
    let alphabet = vec(select(Key::all().collect::<Vec<_>>()), 1..6);
    (spots(30), spots(3), alphabet, vec(any::<Index>(), 0..8)).prop_map(
        |(cold, burning, alphabet, presses)| {
            let house = House::new(cold.into_iter().collect(), burning.into_iter().collect());
            doorknob::Puzzle {
                keys: Keys(presses.iter().map(|press| *press.get(&alphabet)).collect()),
                house,
            }
        },
    )
}

pub fn pattern() -> impl Strategy<Value = Pattern> {
    let painted = (any::<u32>(), any::<u32>()).prop_map(|(some, more)| {
        // About a quarter of the squares, and always the first, so that the shape is not empty.
        let bits = some & more | 1;
        Pattern::Painted(Shape::of(|(row, column)| bits >> (5 * row + column) & 1 == 1))
    });
    prop_oneof![select(Pattern::NAMED.map(|(_, pattern)| pattern).to_vec()), painted]
}

pub fn bingo_puzzle() -> impl Strategy<Value = bingo::Puzzle> {
    let order = Just(Call::all().collect::<Vec<_>>()).prop_shuffle();
    (order, prop_oneof![0..18_usize, Just(75)], proptest::option::of(pattern())).prop_map(
        |(order, count, pattern)| bingo::Puzzle { calls: order.into_iter().take(count).collect(), pattern },
    )
}

pub fn valid_card() -> impl Strategy<Value = Card> {
    vec(Just((1..=15).collect::<Vec<i32>>()).prop_shuffle(), 5).prop_map(|columns| {
        let mut card = Card::default();
        for (row, column) in Shape::WHOLE_CARD.numbered() {
            card[(row, column)] = 15 * column as i32 + columns[column][row];
        }
        card
    })
}

/// A card as a player may leave it: a few numbers, each on any square.
pub fn unfinished_card() -> impl Strategy<Value = Card> {
    vec((select(Shape::WHOLE_CARD.numbered().collect::<Vec<_>>()), 1..=75), 0..30).prop_map(|moves| {
        let mut card = Card::default();
        for (square, number) in moves {
            card[square] = number;
        }
        card
    })
}

/// Cells in a square of this side around the origin.
pub fn cells(side: i32, limit: usize) -> impl Strategy<Value = Vec<Cell>> {
    let coordinate = move || -side / 2..side - side / 2;
    vec((coordinate(), coordinate()).prop_map(Cell::from), 0..=limit)
}

pub fn slime_puzzle(sides: &[i32], limit: usize) -> impl Strategy<Value = slime::Puzzle> + use<> {
    (select(sides.to_vec()).prop_flat_map(move |side| cells(side, limit)), any::<Index>()).prop_map(
        |(food, n)| {
            let count = slime::Puzzle::new(&food, 0).unwrap().food().len();
            // Wanting all of the food is twice as likely as any other N.
            slime::Puzzle::new(&food, n.index(count + 2).min(count)).unwrap()
        },
    )
}

/// Most keys near a few knobs show their true distance. Some puzzles have a knob more or fewer than the clues
/// were made from.
pub fn hidden_puzzle() -> impl Strategy<Value = hidden::Puzzle> {
    let knobs = vec((0..4_u8, 0..6_u8), 1..5);
    (0..15_u8, knobs, vec(prop::bool::weighted(0.7), Key::COUNT), select(vec![-1, 0, 0, 0, 0, 1])).prop_map(
        |(first, knobs, is_shown, extra)| {
            let knobs: Vec<Spot> =
                knobs.iter().map(|&(row, at)| Spot::new(row, first + at).unwrap()).collect();
            let is_near = |key: &Key| key.spot().column().abs_diff(first + 3) <= 4;
            let nearest = |key: Key| knobs.iter().map(|knob| knob.distance(key.spot())).min().unwrap();
            let clues: String = Key::all()
                .filter(is_near)
                .enumerate()
                .filter(|&(at, _)| at == 0 || is_shown[at])
                .map(|(_, key)| format!("{}={} ", key.symbol(), nearest(key)))
                .collect();
            let count = knobs.len().saturating_add_signed(extra).max(1);
            format!("{clues}; {count}; {first}-{}", first + 5).parse().unwrap()
        },
    )
}
