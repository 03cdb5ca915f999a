use fairway_core::bingo::{self, Card, Puzzle, Shape};
use fairway_core::puzzle::Puzzle as _;
use fairway_core::{Action, Hint};
use proptest::prelude::*;

use super::Game;
use crate::bingo::winning_turn;
use crate::strategies::{bingo_puzzle, seeded, unfinished_card, valid_card};

fn follow(puzzle: &Puzzle, card: Card) -> Game<Card> {
    super::follow(puzzle, card, None, |card, hint| {
        assert_eq!(hint.number.is_some(), hint.action == Action::Add);
        let (row, column) = hint.cell;
        card[(row as usize, column as usize)] = hint.number.unwrap_or(0).into();
    })
}

/// For each shape that can win on the earliest call, a card with only that shape's numbers, the latest first.
fn winning_shapes(puzzle: &Puzzle) -> Vec<(Shape, Card)> {
    let early = &puzzle.calls[..bingo::solve(puzzle).call.unwrap_or(0)];
    let fill = |shape: Shape| {
        let mut card = Card::default();
        let mut unused = early.to_vec();
        for (row, column) in shape.numbered() {
            let latest = unused.iter().rposition(|call| call.column() == column)?;
            card[(row, column)] = unused.remove(latest).number().into();
        }
        Some((shape, card))
    };
    puzzle.shapes().into_iter().filter_map(fill).collect()
}

#[test]
fn each_hint_says_why() {
    let puzzle = bingo::read("B1 I16 G46 O61 B2".into(), None).unwrap().value;
    let card = Card([[0, 0, 0, 0, 61], [0; 5], [2, 16, 0, 17, 0], [0; 5], [0; 5]]);
    let messages: Vec<_> = follow(&puzzle, card).hints.into_iter().map(|hint| hint.message).collect();
    let expected = [
        "Place 1 here instead: this row can win on call 4, and 2 is not called by then.",
        "Take 17 off this square: a number stands only once, under its own letter, and not in the centre.",
        "Place 46 here: this row can be full on call 4, and nothing wins sooner.",
        "Take 61 off this square: the row that wins first, on call 4, needs it elsewhere.",
        "Place 61 here: this row can be full on call 4, and nothing wins sooner.",
    ];
    assert_eq!(messages, expected);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_line_that_a_hint_names_is_the_one_that_it_tints(puzzle in bingo_puzzle(), card in unfinished_card()) {
        for Hint { message, look, cell: (row, column), .. } in follow(&puzzle, card).hints {
            let lines = [
                ("this row", look.iter().all(|&(r, _)| r == row)),
                ("this column", look.iter().all(|&(_, c)| c == column)),
                ("this diagonal", look.iter().all(|&(r, c)| (r - row).abs() == (c - column).abs())),
            ];
            for (name, is_tinted) in lines {
                prop_assert!(is_tinted || !message.contains(name), "{message}");
            }
        }
    }

    #[test]
    fn hints_from_the_start_fill_the_smallest_winning_shape(puzzle in bingo_puzzle()) {
        let fewest = winning_shapes(&puzzle).iter().map(|(shape, _)| shape.numbered().count()).min();
        prop_assert_eq!(puzzle.par(), fewest);
        prop_assert_eq!(follow(&puzzle, Card::default()).hints.len(), fewest.unwrap_or(0));
    }

    #[test]
    fn any_winning_shape_is_completed_and_one_number_short_is_not(puzzle in bingo_puzzle()) {
        for (shape, mut card) in winning_shapes(&puzzle) {
            let completed = puzzle.completed(&card).unwrap();
            prop_assert!(shape.numbered().all(|square| completed[square] == card[square]));
            prop_assert!(bingo::check(&puzzle, &completed).ok);
            card[shape.numbered().last().unwrap()] = 0;
            prop_assert_eq!(puzzle.completed(&card), None);
            prop_assert_eq!(follow(&puzzle, card).hints.len(), 1);
        }
    }

    #[test]
    fn a_full_card_is_complete_exactly_when_it_is_right(puzzle in bingo_puzzle(), card in valid_card()) {
        prop_assert_eq!(puzzle.completed(&card), bingo::check(&puzzle, &card).ok.then_some(card));
    }

    #[test]
    fn hints_mend_any_card(
        puzzle in bingo_puzzle(),
        mut card in prop_oneof![unfinished_card(), valid_card()],
        centre in -1..2,
    ) {
        card[Card::CENTRE] = centre;
        prop_assert_eq!(winning_turn(&puzzle, &follow(&puzzle, card).answer), bingo::solve(&puzzle).call);
    }
}
