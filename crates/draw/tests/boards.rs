//! Each board can be pointed at, stepped through and printed.

use fairway_core::slime::Cell;
use fairway_core::{bingo, doorknob};
use fairway_draw::{
    BingoBoard, Board, Camera, Colour, DoorknobBoard, HiddenBoard, Purpose, Shape, SlimeBoard, Target, Theme,
    View, Zone, svg,
};

fn view(board: &dyn Board, width: f64) -> View {
    let theme = Theme { paper: Colour::WHITE, ink: Colour::SOOT, accent: board.accent() };
    View::still(width, board.height(width), theme)
}

fn doorknob_board() -> DoorknobBoard {
    DoorknobBoard::new(doorknob::read("q".into(), "D  D".into()).unwrap().value, None)
}

fn bingo_board() -> BingoBoard {
    BingoBoard::new(bingo::cases(1).next().unwrap(), None)
}

fn distinct(targets: impl Iterator<Item = Target>) -> Vec<Target> {
    let mut seen = Vec::new();
    for target in targets {
        if !seen.contains(&target) {
            seen.push(target);
        }
    }
    seen
}

#[test]
fn every_target_can_be_reached_by_pointer_and_by_arrows_at_each_width() {
    let doorknob_board = doorknob_board();
    let bingo_board = bingo_board();
    // A clue outside the columns is shown too.
    let hidden_board = HiddenBoard::new("a=4 t=4; 1; 5-13".parse().unwrap(), &[], &[]);
    let picked = Some(Target { zone: Zone::Square, cell: (1, 3), name: String::new() });
    // A narrow bingo board has its numbers only in a picker, which covers the later calls.
    // Each case is a board, its width, what is picked, and how many targets it then has.
    let boards: [(&dyn Board, f64, Option<Target>, usize); 9] = [
        (&hidden_board, 336.0, None, 4 * 12),
        (&hidden_board, 880.0, None, 4 * 12),
        (&doorknob_board, 336.0, None, 80 + 36),
        (&doorknob_board, 880.0, None, 80 + 36),
        (&bingo_board, 880.0, None, 25 + 75 + 75),
        (&bingo_board, 536.0, None, 25 + 75),
        (&bingo_board, 336.0, None, 25 + 75),
        (&bingo_board, 536.0, picked.clone(), 25 + 45 + 5 + 15),
        (&bingo_board, 336.0, picked, 25 + 26 + 5 + 15),
    ];
    for (board, width, picked, count) in boards {
        let view = View { picked, ..view(board, width) };
        let steps = |side: f64| (0..side as u32).step_by(12).map(f64::from);
        let points = steps(view.width).flat_map(|x| steps(view.height).map(move |y| (x, y)));
        assert_eq!(distinct(points.filter_map(|point| board.target_at(&view, point))).len(), count);

        let mut reached = vec![board.move_cursor(&view, (0, 0)).unwrap()];
        let mut visited = 0;
        while let Some(cursor) = reached.get(visited).cloned() {
            let from = View { cursor: Some(cursor), ..view.clone() };
            let next = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|by| board.move_cursor(&from, by).unwrap());
            reached.extend(distinct(next.into_iter().filter(|target| !reached.contains(target))));
            visited += 1;
        }
        assert_eq!(reached.len(), count);
    }
}

#[test]
fn on_an_answer_the_cursor_starts_on_the_card_and_up_does_not_leave_it() {
    let board = BingoBoard::new(bingo::cases(1).next().unwrap(), Some(bingo::Card::default()));
    for width in [336.0, 536.0, 880.0] {
        let mut view = view(&board, width);
        view.cursor = board.move_cursor(&view, (0, 0));
        for column in 0..5 {
            let square = Some(Target { zone: Zone::Square, cell: (0, column), name: String::new() });
            assert_eq!(board.move_cursor(&view, (0, -1)), square, "at {width}");
            view.cursor = board.move_cursor(&view, (1, 0));
        }
    }
}

#[test]
fn in_the_dish_y_points_up() {
    let board = SlimeBoard::new(&[], &[], &[]);
    let view = View { camera: Some(Camera { x: 0.0, y: 0.0, scale: 20.0 }), ..view(&board, 400.0) };
    let target = board.target_at(&view, (200.0 - 45.0, 200.0 - 55.0)).unwrap();
    assert_eq!((target.zone, target.cell), (Zone::Dish, (-2, 3)));
}

#[test]
fn a_straight_tendril_is_one_stroke_however_long() {
    let network: Vec<Cell> = (0..5000).map(|x| Cell::new(x, x)).collect();
    assert!(svg(&SlimeBoard::new(&[network[0], network[4999]], &network, &[])).len() < 10_000);
}

#[test]
fn the_svg_of_a_crowded_dish_is_small_and_still_shows_a_stray_food() {
    let block: Vec<Cell> = (0..40_000).map(|at| Cell::new(at % 200, at / 200)).collect();
    let picture = |stray: Cell| {
        let food = [&block[..], &[Cell::new(999, 999), stray]].concat();
        svg(&SlimeBoard::new(&food, &block, &[]))
    };
    let one = picture(Cell::new(500, 500));
    let other = picture(Cell::new(505, 500));
    assert!(one.len() < 50_000, "{} bytes", one.len());
    assert_ne!(one, other);
}

#[test]
fn an_svg_shows_the_answer_that_it_is_given() {
    // Each flame has one path of this red.
    let flames = |svg: String| svg.matches("#e4401c").count();
    let puzzle = doorknob::read("q".into(), "D  D".into()).unwrap().value;
    let both = doorknob::read_answer("F  F".into()).unwrap().value;
    assert_eq!(flames(svg(&doorknob_board())), 1);
    assert_eq!(flames(svg(&DoorknobBoard::new(puzzle, Some(both)))), 2);
}

#[test]
fn a_zoom_keeps_what_is_under_the_pointer_and_a_diagonal_stroke_stays_diagonal() {
    let board = SlimeBoard::new(&[], &[], &[]);
    let camera = Camera { x: 0.0, y: 0.0, scale: 20.0 };
    let before = View { camera: Some(camera), ..view(&board, 400.0) };
    let after =
        View { camera: Some(camera.moved(&before, (100.0, 60.0), (300.0, 90.0), 2.5)), ..before.clone() };
    assert_eq!(board.target_at(&after, (300.0, 90.0)).unwrap().cell, (-5, 7));

    let stroke = board.targets_along(&before, (201.0, 201.0), (261.0, 141.0));
    assert_eq!(stroke.iter().map(|target| target.cell).collect::<Vec<_>>(), [(0, 0), (1, 1), (2, 2), (3, 3)]);
}

#[test]
fn floor_tiles_are_square_in_a_view_of_any_shape() {
    let board = doorknob_board();
    for (width, height) in [(336.0, 600.0), (880.0, 300.0), (536.0, 340.0)] {
        let view = View { height, ..view(&board, width) };
        let is_on_tile = |point| {
            board
                .target_at(&view, point)
                .is_some_and(|target| (target.zone, target.cell) == (Zone::Floor, (1, 5)))
        };
        let points =
            (0..width as u32).flat_map(|x| (0..height as u32).map(move |y| (f64::from(x), f64::from(y))));
        let (x, y) = points.step_by(23).find(|&point| is_on_tile(point)).unwrap();
        let across = (0..width as u32).filter(|&x| is_on_tile((x.into(), y))).count();
        let down = (0..height as u32).filter(|&y| is_on_tile((x, y.into()))).count();
        assert!(across > 10 && across.abs_diff(down) <= 1, "{across} by {down}");
    }
}

fn labels(board: &dyn Board) -> Vec<String> {
    let shapes = board.draw(&view(board, 880.0), &[]).shapes.into_iter();
    shapes.filter_map(|shape| if let Shape::Text { text, .. } = shape { Some(text) } else { None }).collect()
}

#[test]
fn only_a_key_that_is_pressed_again_has_a_count() {
    let board = DoorknobBoard::new(doorknob::read("qww".into(), "D".into()).unwrap().value, None);
    let counts: Vec<String> = labels(&board).into_iter().filter(|text| text.starts_with('×')).collect();
    assert_eq!(counts, ["×2"]);
}

#[test]
fn a_figure_numbers_its_axes_and_a_game_does_not() {
    for (purpose, has_numbers) in [(Purpose::Figure, true), (Purpose::Game, false)] {
        let mut slime_board = SlimeBoard::new(&[Cell::new(10, 10)], &[], &[]);
        let mut doorknob_board = doorknob_board();
        for board in [&mut slime_board as &mut dyn Board, &mut doorknob_board] {
            board.arrange(purpose);
            assert_eq!(labels(board).contains(&"10".to_owned()), has_numbers);
        }
    }
}
