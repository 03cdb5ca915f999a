//! Hints, par and winning, against brute force.

mod bingo;
mod doorknob;
mod slime;

use fairway_core::Hint;
use fairway_core::puzzle::Puzzle;

/// No game in these tests needs so many moves.
const MAX_MOVES: usize = 200;

/// The hints that were followed, and the completed answer that they led to.
struct Game<Answer> {
    hints: Vec<Hint>,
    answer: Answer,
}

/// Makes each move that is hinted until the game is won.
fn follow<P: Puzzle>(
    puzzle: &P,
    mut answer: P::Answer,
    ours: Option<&P::Answer>,
    make_move: impl Fn(&mut P::Answer, &Hint),
) -> Game<P::Answer> {
    let mut hints = Vec::new();
    while let Some(hint) = puzzle.hint(&answer, ours).unwrap() {
        assert!(hints.len() < MAX_MOVES, "the hints go round in circles");
        assert!(hint.look.contains(&hint.cell) && (4..=28).contains(&hint.look.len()), "{hint:?}");
        let before = answer.clone();
        make_move(&mut answer, &hint);
        assert_ne!(answer, before, "{hint:?} changes nothing");
        hints.push(hint);
    }
    let completed = puzzle.completed(&answer).expect("the hints end in a win");
    assert!(puzzle.check(&completed).is_empty());
    Game { hints, answer: completed }
}
