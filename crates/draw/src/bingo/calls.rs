//! The calls as a rail of balls, and the numbers to choose from.

use fairway_core::bingo::{Call, Card, LETTERS};

use super::layout::{Layout, Numbers};
use crate::geometry::Rect;
use crate::{Colour, Pen, Scene, Theme};

/// One colour to a letter, as in a bingo hall.
const LETTER_COLOURS: [Colour; 5] = [
    Colour::rgb(0x2a6fd6),
    Colour::rgb(0xd23b3b),
    Colour::rgb(0x7c55c9),
    Colour::rgb(0x1d8650),
    Colour::rgb(0xb86400),
];

/// The first `played` calls are bright, and the last of them is ringed if it wins.
pub fn draw_rail(
    scene: &mut Scene,
    layout: Layout,
    calls: &[Call],
    played: usize,
    has_won: bool,
    theme: Theme,
) {
    scene.panel(layout.rail(), 18.0, theme.shade(0.07));
    for (index, call) in calls.iter().enumerate() {
        let Some(rect) = layout.ball(index) else { continue };
        let centre @ (x, y) = rect.centre();
        let radius = 0.47 * rect.shorter_side();
        let colour = LETTER_COLOURS[call.column()];
        if index < played && matches!(layout.numbers, Numbers::CallsOnly) {
            // With no board of numbers beside it, a ball must name its column.
            scene.disc(centre, radius, colour);
            scene.label((x, y - 0.5 * radius), &LETTERS[call.column()], 0.62 * radius, Colour::WHITE);
            scene.label((x, y + 0.27 * radius), &call.number(), 0.85 * radius, Colour::WHITE);
        } else if index < played {
            scene.disc(centre, radius, colour);
            scene.disc(centre, 0.74 * radius, Colour::WHITE);
            scene.label(centre, &call.number(), 0.95 * radius, Colour::SOOT);
        } else {
            scene.disc(centre, 0.95 * radius, theme.paper.mix(colour, 0.26));
            scene.label(centre, &call.number(), radius, theme.ink);
        }
    }
    if has_won
        && let Some(last) = played.checked_sub(1)
        && let Some(rect) = layout.ball(last)
    {
        scene.ring(rect.centre(), 0.53 * rect.shorter_side(), Pen::solid(theme.ink, 3.0));
    }
}

/// Numbers the calls in order, and ticks those that are on the card.
pub fn draw_turns(scene: &mut Scene, layout: Layout, calls: &[Call], card: &Card, theme: Theme) {
    for (index, call) in calls.iter().enumerate() {
        let Some(rect) = layout.ball(index) else { continue };
        let size = 0.13 * rect.width + 5.0;
        scene.label((rect.left + 0.55 * size, rect.top + 0.45 * size), &(index + 1), size, theme.shade(0.7));
        if card.0.as_flattened().contains(&call.number().into()) {
            let corner = (rect.right() - 0.8 * size, rect.bottom() - 1.1 * size);
            scene.disc(corner, 0.8 * size, theme.ink);
            scene.label(corner, &"✓", 1.1 * size, theme.paper);
        }
    }
}

/// The first `played` calls are solid, and those after them only ringed.
pub fn draw_numbers(scene: &mut Scene, layout: Layout, calls: &[Call], played: usize, theme: Theme) {
    if let Some(area) = layout.picker() {
        scene.panel(area, 14.0, theme.paper);
        scene.frame(area, 14.0, Pen::solid(theme.shade(0.35), 1.5));
    }
    for (column, letter) in LETTERS.iter().enumerate() {
        let colour = LETTER_COLOURS[column];
        let ink = colour.mix(theme.ink, 0.25);
        let end_tiles = layout.tile(column, 0).zip(layout.tile(column, Call::PER_COLUMN));
        if let Some(button) = layout.letter(column) {
            let is_picked = end_tiles.is_some();
            let face = if is_picked { colour } else { theme.paper.mix(colour, 0.14) };
            let text_colour = if is_picked { Colour::WHITE } else { ink };
            scene.panel(button.inset(2.5), 9.0, face);
            scene.label(button.centre(), letter, 0.55 * button.height, text_colour);
        }
        if let Some((first, last)) = end_tiles {
            let band = Rect { width: last.right() - first.left, height: 2.0 * first.height, ..first };
            scene.panel(band.inset(1.5), 12.0, theme.paper.mix(colour, 0.09));
            scene.label(first.centre(), letter, 0.6 * first.shorter_side(), ink);
        }
    }
    for call in Call::all() {
        let Some(rect) = layout.number(call) else { continue };
        let centre = rect.centre();
        let radius = 0.42 * rect.shorter_side();
        let colour = LETTER_COLOURS[call.column()];
        let ink = match calls.iter().position(|&called| called == call) {
            Some(index) if index < played => {
                scene.disc(centre, radius, colour);
                Colour::WHITE
            }
            Some(_) => {
                scene.ring(centre, radius - 1.0, Pen::solid(theme.paper.mix(colour, 0.55), 1.5));
                theme.ink
            }
            None => theme.shade(0.7),
        };
        scene.label(centre, &call.number(), radius, ink);
    }
}
