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
    let spots = |most| vec(select(Spot::all().collect::<Vec<_>>()), 0..most);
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
        Pattern::Painted(Shape::of(|(r, c)| (some & more | 1) >> (5 * r + c) & 1 == 1))
    });
    prop_oneof![select(Pattern::NAMED.map(|named| named.1).to_vec()), painted]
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
        Shape::WHOLE_CARD.numbered().for_each(|(r, c)| card[(r, c)] = 15 * c as i32 + columns[c][r]);
        card
    })
}

/// A card as a player may leave it: a few numbers, each on any square.
pub fn unfinished_card() -> impl Strategy<Value = Card> {
    vec((select(Shape::WHOLE_CARD.numbered().collect::<Vec<_>>()), 1..=75), 0..30).prop_map(|moves| {
        let mut card = Card::default();
        moves.into_iter().for_each(|(square, number)| card[square] = number);
        card
    })
}

/// Cells in a square of this side around the origin.
pub fn cells(side: i32, most: usize) -> impl Strategy<Value = Vec<Cell>> {
    let coordinate = move || -side / 2..side - side / 2;
    vec((coordinate(), coordinate()).prop_map(Cell::from), 0..=most)
}

pub fn slime_puzzle(sides: &[i32], most: usize) -> impl Strategy<Value = slime::Puzzle> + use<> {
    (select(sides.to_vec()).prop_flat_map(move |side| cells(side, most)), any::<Index>()).prop_map(
        |(food, n)| {
            let count = slime::Puzzle::new(&food, 0).unwrap().food().len();
            slime::Puzzle::new(&food, n.index(count + 2).min(count)).unwrap()
        },
    )
}

/// Most keys near a few knobs show their true distance. Some puzzles have a knob more or fewer than their clues.
pub fn hidden_puzzle() -> impl Strategy<Value = hidden::Puzzle> {
    let knobs = vec((0..4_u8, 0..6_u8), 1..5);
    (0..15_u8, knobs, vec(prop::bool::weighted(0.7), Key::COUNT), select(vec![-1, 0, 0, 0, 0, 1])).prop_map(
        |(first, knobs, is_shown, extra)| {
            let knobs: Vec<Spot> =
                knobs.iter().map(|&(row, at)| Spot::new(row, first + at).unwrap()).collect();
            let is_near = |key: &Key| key.spot().column().abs_diff(first + 3) <= 4;
            let clues: String = Key::all()
                .filter(is_near)
                .enumerate()
                .filter(|&(at, _)| at == 0 || is_shown[at])
                .map(|(_, key)| {
                    format!(
                        "{}={} ",
                        key.symbol(),
                        knobs.iter().map(|knob| knob.distance(key.spot())).min().unwrap()
                    )
                })
                .collect();
            let count = knobs.len().saturating_add_signed(extra).max(1);
            format!("{clues}; {count}; {first}-{}", first + 5).parse().unwrap()
        },
    )
}
