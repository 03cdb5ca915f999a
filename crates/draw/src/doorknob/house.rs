//! The floor plan, its knobs and their flames.

use fairway_core::doorknob::{Key, Spots};

use super::layout::Layout;
use crate::geometry::{Point, Rect};
use crate::path::Path;
use crate::{Colour, Pen, Scene, Theme};

const BRASS: Colour = Colour::rgb(0xd9a936);
const DARK_BRASS: Colour = Colour::rgb(0x8a6212);
pub const WOOD: Colour = Colour::rgb(0xc98f4e);

/// A flame of height 2 that stands on the origin.
const FLAME: [[Point; 3]; 5] = [
    [(0.45, 0.0), (0.72, -0.3), (0.72, -0.68)],
    [(0.72, -1.25), (0.1, -1.35), (0.12, -2.0)],
    [(-0.25, -1.75), (-0.36, -1.4), (-0.3, -1.08)],
    [(-0.42, -1.12), (-0.5, -1.22), (-0.52, -1.34)],
    [(-0.95, -0.7), (-0.7, 0.0), (0.0, 0.0)],
];

/// Floorboards and walls, with each key's symbol where it lies unless a knob covers it.
pub fn draw_plan(scene: &mut Scene, layout: Layout, knobs: Spots, theme: Theme) {
    let floor = layout.floor();
    scene.fill(Path::new().rect(floor), theme.paper.mix(WOOD, 0.15));
    let mut boards = Path::new();
    let mut joints = Path::new();
    for spot in layout.spots() {
        let rect = layout.spot(spot);
        joints.rect(rect);
        if (spot.row() + spot.column()) % 2 == 1 {
            boards.rect(rect);
        }
    }
    scene.fill(&mut boards, WOOD.faded(0.1));
    scene.stroke(&mut joints, Pen::solid(theme.paper.mix(WOOD, 0.32), 1.0));
    for key in Key::all().filter(|key| layout.shows(key.spot()) && !knobs.contains(key.spot())) {
        let colour = theme.paper.mix(WOOD, 0.4).mix(theme.ink, 0.5);
        scene.label(layout.spot(key.spot()).centre(), &key.symbol(), 7.0 + 11.0 * layout.stretch, colour);
    }
    draw_walls(scene, floor.inset(-5.0), theme);
    if layout.has_rulers() {
        draw_rulers(scene, layout, theme);
    }
}

/// Rows and columns are numbered from 0, as the judge's messages number them.
fn draw_rulers(scene: &mut Scene, layout: Layout, theme: Theme) {
    let floor = layout.floor();
    let size = 14.0 * layout.stretch;
    let colour = theme.shade(0.68);
    for spot in layout.spots() {
        let (x, y) = layout.spot(spot).centre();
        if spot.row() == 0 {
            scene.label((x, floor.top - 27.0), &spot.column(), size, colour);
        }
        if spot.column() == layout.first_column() {
            scene.label((floor.left - 26.0, y), &spot.row(), size, colour);
        }
    }
}

fn draw_walls(scene: &mut Scene, walls: Rect, theme: Theme) {
    let masonry = theme.shade(0.78);
    scene.frame(walls, 3.0, Pen::solid(masonry, 10.0));
    let along = |share: f64| walls.left + share * walls.width;
    let windows = [
        (0.17, walls.top),
        (0.5, walls.top),
        (0.83, walls.top),
        (0.2, walls.bottom()),
        (0.5, walls.bottom()),
    ];
    for (share, y) in windows {
        let pane = Rect::around((along(share), y), 84.0, 9.0);
        scene.fill(Path::new().rect(pane), theme.paper.mix(Colour::rgb(0x6db7e8), 0.4));
        let pen = Pen::solid(masonry, 1.2);
        scene.stroke(Path::new().rect(pane).line((pane.left, y), (pane.right(), y)), pen);
    }
    // The front door stands open, as a plan draws it.
    let door_width = 32.0;
    let hinge @ (x, y) = (along(0.8), walls.bottom());
    let open_end = (x, y + door_width);
    let closed_end = (x + door_width, y);
    scene.fill(Path::new().rect(Rect::new(x, y - 5.5, door_width, 11.0)), theme.paper);
    scene.stroke(Path::new().line(hinge, open_end), Pen::solid(masonry, 3.0));
    let mut swing = Path::new();
    swing.move_to(closed_end).arc_to(open_end, (door_width, door_width), 0.0);
    scene.stroke(&mut swing, Pen::dashed(masonry, 1.2));
}

/// `blaze` runs from 0 for a cold knob to 1 for one in full flame.
pub fn draw_knob(scene: &mut Scene, rect: Rect, blaze: f64) {
    let (x, y) = rect.centre();
    let size = 0.34 * rect.height;
    // A flame flickers as it catches, and then stands still.
    let flicker = 1.0 + 0.5 * (1.0 - blaze) * zigzag(3.0 * blaze);
    // The knob sinks and shrinks as its flame grows.
    let y = y + 0.45 * size * blaze;
    let radius = size * (1.0 - 0.3 * blaze);
    if blaze > 0.0 {
        scene.disc(rect.centre(), 1.7 * size * blaze, Colour::rgb(0xff8a1f).faded(0.2));
        for (height, colour) in [(1.65, 0xe4401c), (1.25, 0xff9420), (0.9, 0xffdf6b)] {
            let base = (x, y + 1.3 * radius);
            let scale = height * size * blaze * flicker;
            scene.fill(Path::new().closed_curves(&FLAME, base, scale), Colour::rgb(colour));
        }
    } else {
        scene.disc((x + 1.0, y + 2.5), radius + 0.5, Colour::SOOT.faded(0.25));
    }
    scene.disc((x, y), radius, DARK_BRASS);
    scene.disc((x, y), 0.86 * radius, BRASS);
    scene.ring((x, y), 0.58 * radius, Pen::solid(DARK_BRASS.faded(0.55), 1.0));
    scene.disc((x - 0.22 * radius, y - 0.25 * radius), 0.22 * radius, Colour::rgb(0xfff3c4));
}

/// A wave between −1 and 1 that rises from 0 and has a period of 1.
fn zigzag(phase: f64) -> f64 {
    (4.0 * (phase + 0.75).fract() - 2.0).abs() - 1.0
}
