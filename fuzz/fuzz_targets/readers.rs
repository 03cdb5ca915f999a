//! No text makes a reader panic, and whatever is read can be judged.

#![no_main]

use fairway_core::puzzle::Puzzle;
use fairway_core::{Source, bingo, doorknob, hidden, link, slime};

libfuzzer_sys::fuzz_target!(|text: &str| {
    link::decode(text).ok();
    if let Ok(puzzle) = text.parse::<hidden::Puzzle>()
        && let Ok(solution) = hidden::solve(&puzzle)
    {
        assert!(hidden::check(&puzzle, &solution.cells).ok);
    }
    "t=4; 2; 2-13".parse::<hidden::Puzzle>().unwrap().read_answer(&text).ok();
    for source in [Source::Text(text), Source::Value(text)] {
        if let Ok(read) = doorknob::read(source, source) {
            assert!(doorknob::check(&read.value, &doorknob::solve(&read.value).house).ok);
        }
        bingo::read("".into(), Some(source)).ok();
        if let Ok(read) = bingo::read(source, None) {
            assert!(bingo::check(&read.value, &bingo::solve(&read.value).card).ok);
        }
        if let Ok(card) = bingo::read_answer(source) {
            bingo::check(&bingo::cases(1).next().unwrap(), &card.value);
        }
        slime::read(slime::Cells::Written(source), source).ok();
        let dish = slime::read("(0,0) (2,1) (1000000000,3)".into(), "2".into()).unwrap().value;
        if let Ok(cells) = slime::read_answer(&dish, slime::Cells::Written(source)) {
            slime::check(&dish, &cells.value);
        }
    }
});
