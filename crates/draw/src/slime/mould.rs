//! The mould seen close up: a bead in each cell, joined by veins that swell, pinch and bend.

use fairway_core::slime::Cell;

use crate::geometry::{Point, between};
use crate::path::Path;
use crate::{Colour, Pen, Scene};

/// A cell of the network, and where it is in the view.
#[derive(Clone, Copy, PartialEq)]
pub struct Bead {
    pub cell: Cell,
    pub centre: Point,
}

/// Two beads that touch. A lone bead is a link to itself.
pub type Link = [Bead; 2];

/// A number from −1 to 1 that looks random. It is a hash of the cell, so nothing changes shape as the view moves.
fn noise(Cell { x, y }: Cell, salt: u32) -> f64 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77) ^ salt;
    let byte = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 24;
    f64::from(byte) / 127.5 - 1.0
}

impl Bead {
    fn radius(self, cell_size: f64) -> f64 {
        cell_size * (0.3 + 0.04 * noise(self.cell, 1))
    }
}

pub fn draw(scene: &mut Scene, links: &[Link], cell_size: f64, body: Colour, edge: Pen) {
    let mut beads: Vec<Bead> = links.iter().flatten().copied().collect();
    beads.dedup();
    // The edge is the same shapes drawn fatter underneath, so that it goes round the whole mould.
    for (colour, extra) in [(edge.colour, edge.width), (body, 0.0)] {
        for link in links.iter().filter(|[from, to]| from != to) {
            scene.fill(&mut vein(link, cell_size, extra), colour);
        }
        for bead in &beads {
            scene.disc(bead.centre, bead.radius(cell_size) + extra, colour);
        }
    }
    // Each bead has a highlight.
    for bead in beads {
        let (x, y) = bead.centre;
        let radius = bead.radius(cell_size);
        scene.disc((x - 0.25 * radius, y - 0.28 * radius), 0.36 * radius, body.mix(Colour::WHITE, 0.55));
    }
}

/// The outline of a link, `extra` wider on each side.
fn vein(&[from, to]: &Link, cell_size: f64, extra: f64) -> Path {
    let (dx, dy) = (to.centre.0 - from.centre.0, to.centre.1 - from.centre.1);
    let length = dx.hypot(dy);
    let point = |share: f64, aside: f64| {
        let (x, y) = between(from.centre, to.centre, share);
        (x - aside * dy / length, y + aside * dx / length)
    };
    // A link's noise comes from the sum of its two cells.
    let seed = from.cell.step(to.cell.into());
    let bend = 0.11 * cell_size * noise(seed, 2);
    let waist = cell_size * (0.035 + 0.045 * noise(seed, 3)) + extra;
    let [head, tail] = [from, to].map(|bead| 0.9 * bead.radius(cell_size) + extra);
    let curves = [
        [point(0.36, bend + waist), point(0.64, bend + waist), point(1.0, tail)],
        [point(1.0, 0.0), point(1.0, 0.0), point(1.0, -tail)],
        [point(0.64, bend - waist), point(0.36, bend - waist), point(0.0, -head)],
        [point(0.0, 0.0), point(0.0, 0.0), point(0.0, head)],
    ];
    let mut path = Path::new();
    path.closed_curves(&curves, (0.0, 0.0), 1.0);
    path
}
