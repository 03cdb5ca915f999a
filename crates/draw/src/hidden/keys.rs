//! The floor, and the keys that lie on it.

use fairway_core::doorknob::{Key, Spots};
use fairway_core::hidden::{Clue, ClueState};

use super::layout::Layout;
use crate::doorknob::WOOD;
use crate::geometry::Rect;
use crate::path::Path;
use crate::{Colour, Pen, Scene, Theme};

/// Cells outside the `floor` are in view only to show a clue, so they are left bare.
pub fn draw_floor(scene: &mut Scene, layout: Layout, floor: Spots, knobs: Spots, theme: Theme) {
    let mut boards = Path::new();
    for spot in floor.iter() {
        boards.rect(layout.spot(spot));
    }
    scene.fill(&mut boards.clone(), theme.paper.mix(WOOD, 0.2));
    scene.stroke(&mut boards, Pen::solid(theme.paper.mix(WOOD, 0.5), 1.0));
    for key in Key::all().filter(|key| floor.contains(key.spot())) {
        let cap = cap_in(layout.spot(key.spot()));
        scene.panel(cap, corner_radius(cap), theme.paper.mix(Colour::WHITE, 0.06).faded(0.75));
        if !knobs.contains(key.spot()) {
            draw_symbol(scene, cap, key, theme.shade(0.55));
        }
    }
}

/// A clue that is not yet met stands up in the accent colour. One that is met is pressed down and ticked, and one
/// that is broken has the badge of a fault.
pub fn draw_clue(scene: &mut Scene, place: Rect, clue: Clue, state: ClueState, theme: Theme) {
    let base = cap_in(place);
    let side = base.shorter_side();
    let depth = 0.07 * base.height;
    let face = match state {
        ClueState::Unmet => theme.accent,
        ClueState::Met => theme.tint(0.22),
        ClueState::Broken => theme.fault(),
    };
    let is_met = state == ClueState::Met;
    let ink = if is_met { theme.shade(0.75) } else { face.text_colour() };
    let sink = if is_met { depth } else { 0.0 };
    let cap = Rect { top: base.top + sink, height: base.height - depth, ..base };
    if !is_met {
        scene.panel(base, corner_radius(base), face.mix(Colour::SOOT, 0.4));
    }
    scene.panel(cap, corner_radius(cap), face);
    draw_symbol(scene, cap, clue.key(), ink);
    let (x, y) = cap.centre();
    scene.label((x + 0.08 * side, y + 0.14 * cap.height), &clue.distance(), 0.7 * side, ink);
    match state {
        ClueState::Unmet => {}
        ClueState::Met => draw_tick(scene, cap, ink),
        ClueState::Broken => scene.mark_fault(place.inset(1.5), theme),
    }
}

fn cap_in(place: Rect) -> Rect {
    place.inset(0.07 * place.shorter_side())
}

fn corner_radius(cap: Rect) -> f64 {
    0.18 * cap.shorter_side()
}

fn draw_symbol(scene: &mut Scene, cap: Rect, key: Key, colour: Colour) {
    // A circled digit looks smaller than a letter of the same font size.
    let base_size = if key.symbol().is_ascii_digit() { 8.0 } else { 5.0 };
    let size = base_size + 0.2 * cap.shorter_side();
    scene.label((cap.left + 0.62 * size, cap.top + 0.68 * size), &key.label(), size, colour);
}

fn draw_tick(scene: &mut Scene, cap: Rect, colour: Colour) {
    let size = 1.5 + 0.07 * cap.shorter_side();
    let (x, y) = (cap.right() - 2.6 * size, cap.top + 3.0 * size);
    let mut tick = Path::new();
    tick.line((x - 0.7 * size, y - 0.8 * size), (x, y)).line_to((x + 1.4 * size, y - 1.8 * size));
    scene.stroke(&mut tick, Pen::solid(colour, 0.5 * size));
}
