//! The card, its daubs and the line through a win.

use fairway_core::bingo::{Call, Card, LETTERS, Pattern, Shape};

use super::layout::Layout;
use crate::geometry::{Point, between};
use crate::path::Path;
use crate::{Colour, Pen, Scene, View};

pub const DAUB: Colour = Colour::rgb(0xff4f8b);

/// The outline of a five-pointed star of radius 1.
const STAR: [Point; 10] = [
    (0.0, -1.0),
    (0.26, -0.36),
    (0.95, -0.31),
    (0.43, 0.14),
    (0.59, 0.81),
    (0.0, 0.45),
    (-0.59, 0.81),
    (-0.43, 0.14),
    (-0.95, -0.31),
    (-0.26, -0.36),
];

/// Daubs the squares that `called` holds, and strikes through `win`.
pub fn draw(
    scene: &mut Scene,
    layout: Layout,
    card: &Card,
    called: &[Call],
    win: Option<Shape>,
    view: &View,
) {
    let theme = view.theme;
    let side = layout.square(Card::CENTRE).shorter_side();
    scene.panel(layout.card, 18.0, theme.accent);
    for (column, letter) in LETTERS.iter().enumerate() {
        let top_square = layout.square((0, column));
        let (x, _) = top_square.centre();
        let heading_height = top_square.top - layout.card.top;
        let y = layout.card.top + 0.53 * heading_height;
        scene.label((x, y), letter, 0.66 * heading_height, theme.accent.text_colour());
    }
    for square in Shape::WHOLE_CARD.squares() {
        let rect = layout.square(square);
        let is_winning = win.is_some_and(|shape| shape.contains(square));
        let is_called = called.iter().any(|call| i32::from(call.number()) == card[square]);
        scene.panel(rect.inset(2.0), 7.0, theme.paper);
        if is_called || is_winning {
            // Each daub is a little off centre, as if made by hand. The square's number decides how far.
            let wobble = |factor: i32| f64::from(card[square].wrapping_mul(factor).rem_euclid(5) - 2);
            let (x, y) = rect.centre();
            let centre = (x + wobble(3), y + wobble(7));
            scene.disc(centre, 0.4 * side, DAUB.faded(if is_winning { 0.45 } else { 0.22 }));
        }
    }
    if let Some(shape) = win {
        draw_win(scene, layout, shape, view);
    }
    for square in Shape::WHOLE_CARD.squares() {
        let centre = layout.square(square).centre();
        match card[square] {
            0 if square == Card::CENTRE => draw_star(scene, centre, 0.3 * side, theme.ink),
            0 => {}
            number @ -99..=999 => scene.label(centre, &number, 15.0 + 0.2 * side, theme.ink),
            _ => scene.label(centre, &"…", 15.0 + 0.2 * side, theme.ink),
        }
    }
}

fn draw_win(scene: &mut Scene, layout: Layout, shape: Shape, view: &View) {
    let centres: Vec<Point> = shape.squares().map(|square| layout.square(square).centre()).collect();
    match centres[..] {
        [first, .., last] if Pattern::Line.shapes().contains(&shape) => {
            // The finished line overshoots the centres of both end squares by the same length.
            let from = between(first, last, -0.09);
            let to = between(first, last, 1.18 * view.motion - 0.09);
            scene.stroke(Path::new().line(from, to), Pen::solid(DAUB.faded(0.6), 7.0));
        }
        _ => {
            let radius = 0.42 * layout.square(Card::CENTRE).shorter_side();
            for &centre in &centres {
                scene.ring(centre, radius, Pen::solid(DAUB, 3.5));
            }
        }
    }
}

fn draw_star(scene: &mut Scene, (x, y): Point, radius: f64, colour: Colour) {
    let corners = STAR.map(|(dx, dy)| (x + radius * dx, y + 1.0 + radius * dy));
    let mut star = Path::new();
    star.move_to(corners[0]);
    for &corner in &corners[1..] {
        star.line_to(corner);
    }
    scene.fill(star.close(), colour);
}
