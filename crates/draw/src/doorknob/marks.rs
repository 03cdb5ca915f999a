//! Marks on the floor: the keys that were pressed, which knobs must or may burn, and which knob each key lights.

use fairway_core::doorknob::{Key, Outcomes, Spot};

use super::layout::Layout;
use crate::geometry::{Point, Rect};
use crate::{Colour, Pen, Scene, Theme};

/// The knobs' colours, in an order that keeps neighbours unlike. They repeat, so each knob also shows its number.
const HUES: [u32; 8] = [0x4f9dff, 0xffc233, 0x3cc47c, 0xff7aa8, 0xa98bff, 0x2fc9cf, 0xff8f4d, 0xb3c93a];

pub fn hue(knob_index: usize) -> Colour {
    Colour::rgb(HUES[knob_index % HUES.len()])
}

/// A key's symbol where it lies on the floor.
pub fn draw_key_on_floor(scene: &mut Scene, layout: Layout, key: Key, colour: Colour) {
    let place = layout.spot(key.spot());
    let size = 9.0 + 5.0 * layout.stretch;
    scene.panel(Rect::around(place.centre(), 2.0 * size, 2.0 * size), 6.0, colour);
    scene.label(place.centre(), &key.symbol().to_ascii_uppercase(), 1.45 * size, colour.text_colour());
}

/// A knob's number, from 1 in reading order, on a disc of its hue.
pub fn draw_knob_number(scene: &mut Scene, layout: Layout, at: Point, knob_index: usize) {
    let radius = 4.0 + 6.0 * layout.stretch;
    scene.disc(at, radius, hue(knob_index));
    scene.label(at, &(knob_index + 1), 1.25 * radius, Colour::SOOT);
}

/// A solid ring for a knob that must burn; a dashed one with a question mark for one that only may.
pub fn draw_outcomes(scene: &mut Scene, layout: Layout, outcomes: &Outcomes, theme: Theme) {
    for cell in &outcomes.possible {
        let Ok(rect) = Spot::try_from(*cell).map(|spot| layout.spot(spot)) else { continue };
        if outcomes.certain.contains(cell) {
            scene.frame(rect.inset(-1.0), 20.0, Pen::solid(theme.ink, 3.0));
        } else {
            let badge = (rect.right() - 2.0, rect.top + 4.0);
            scene.frame(rect.inset(-1.0), 20.0, Pen::dashed(theme.ink, 2.5));
            scene.disc(badge, 10.0, theme.ink);
            scene.label(badge, &"?", 15.0, theme.paper);
        }
    }
}
