//! The marks that come and go on the floor: pencil marks, and the reach of a clue.

use fairway_core::doorknob::{Spot, Spots};
use fairway_core::hidden::Clue;

use super::layout::Layout;
use crate::geometry::Rect;
use crate::path::Path;
use crate::{Colour, Pen, Scene, Theme};

const LETTERS_IN_A_LINE: usize = 2;

/// The player's pencil marks.
#[derive(Clone, Copy, Default)]
pub struct Notes {
    pub empty: Spots,
    pub maybe: Spots,
}

impl Notes {
    /// One character for each cell of the house, in reading order: `x` for empty, and `?` for maybe.
    pub fn read(text: &str) -> Self {
        let marked = |wanted| {
            Spot::all()
                .zip(text.chars())
                .filter_map(|(spot, mark)| (mark == wanted).then_some(spot))
                .collect()
        };
        Self { empty: marked('x'), maybe: marked('?') }
    }
}

pub fn draw_crosses(scene: &mut Scene, layout: Layout, cells: Spots, colour: Colour) {
    let mut crosses = Path::new();
    let mut arm = 0.0;
    for place in cells.iter().map(|spot| layout.spot(spot)) {
        let (x, y) = place.centre();
        arm = 0.15 * place.shorter_side();
        crosses.line((x - arm, y - arm), (x + arm, y + arm)).line((x - arm, y + arm), (x + arm, y - arm));
    }
    scene.stroke(&mut crosses, Pen::solid(colour, 0.36 * arm));
}

/// A cell that may hold a knob, with the keys of those `clues` that it would meet.
pub fn draw_maybe(
    scene: &mut Scene,
    layout: Layout,
    spot: Spot,
    clues: &[Clue],
    colour: Colour,
    theme: Theme,
) {
    let place = layout.spot(spot);
    let side = place.shorter_side();
    let tag = place.inset(0.07 * side);
    scene.panel(tag, 0.3 * side, theme.paper);
    scene.frame(tag, 0.3 * side, Pen::dashed(colour.faded(0.55), 0.035 * side));

    let met = clues.iter().filter(|clue| clue.ring().contains(spot));
    let letters: Vec<String> = met.map(|clue| clue.key().label().into()).collect();
    let lines = letters.len().div_ceil(LETTERS_IN_A_LINE);
    let size = (0.4 * side).min(0.7 * tag.height / lines as f64);
    let (x, y) = place.centre();
    if letters.is_empty() {
        scene.label((x, y), &"?", size, colour.faded(0.55));
    }
    for (index, line) in letters.chunks(LETTERS_IN_A_LINE).enumerate() {
        let down = index as f64 - (lines - 1) as f64 / 2.0;
        scene.label((x, y + 1.05 * size * down), &line.concat(), size, colour);
    }
}

/// Shows what a clue says about these `cells`. Those that it clears are hatched. Those at its distance are framed,
/// faintly if they are `crossed` out.
pub fn draw_reach(
    scene: &mut Scene,
    layout: Layout,
    clue: Clue,
    cells: Spots,
    crossed: Spots,
    colour: Colour,
) {
    let mut shade = Path::new();
    let mut hatching = Path::new();
    for place in (clue.cleared() & cells).iter().map(|spot| layout.spot(spot)) {
        shade.rect(place);
        hatch(&mut hatching, place);
    }
    scene.fill(&mut shade, colour.faded(0.12));
    scene.stroke(&mut hatching, Pen::solid(colour.faded(0.45), 1.0));
    for spot in (clue.ring() & cells).iter() {
        let pen =
            if crossed.contains(spot) { Pen::solid(colour.faded(0.5), 1.5) } else { Pen::solid(colour, 3.0) };
        scene.frame(layout.spot(spot).inset(2.0), 4.0, pen);
    }
}

fn hatch(path: &mut Path, place: Rect) {
    const LINES: u8 = 4;
    for line in 0..LINES {
        let share = f64::from(line) / f64::from(LINES);
        let (x, y) = (place.left + share * place.width, place.top + share * place.height);
        path.line((x, place.top), (place.left, y)).line((place.right(), y), (x, place.bottom()));
    }
}
