//! The mould and its food. They are traced as outlines if they have few parts. A crowded dish is plotted as pixels
//! on a canvas, and a very crowded one is sketched as lines and dots in an SVG.

use super::mould::{self, Link};
use super::raster::{Raster, Stamp};
use super::sketch::Sketch;
use crate::geometry::{Point, Rect};
use crate::path::Path;
use crate::{Colour, Pen, Scene, Theme};

pub const SLIME: Colour = Colour::rgb(0xf7c815);
const OAT: Colour = Colour::rgb(0xecd9b0);
const EATEN_OAT: Colour = Colour::rgb(0xfff6de);
const HUSK: Colour = Colour::rgb(0x8f6a35);
/// The direction of an oat flake's length, in degrees and as a unit vector.
const OAT_TILT: f64 = -40.0;
const OAT_AXIS: Point = (0.766, -0.643);
/// A flake's breadth, as a share of its length.
const OAT_BREADTH: f64 = 0.6;

const MAX_TRACED_PARTS: usize = 120;
const MAX_PRINTED_PARTS: usize = 5000;

/// What is in view, in CSS pixels.
pub struct Foreground {
    pub tendrils: Vec<[Point; 2]>,
    /// The tendrils cut into links between cells, if the cells are large enough to count.
    pub links: Vec<Link>,
    /// Our tendrils, where they are laid over someone else's.
    pub ours: Vec<[Point; 2]>,
    pub eaten: Vec<Point>,
    pub uneaten: Vec<Point>,
    /// Pixels to a cell.
    pub scale: f64,
    pub theme: Theme,
}

impl Foreground {
    /// Whether tracing it could take longer than a frame.
    pub fn is_crowded(&self) -> bool {
        self.parts() > MAX_TRACED_PARTS
    }

    /// Whether tracing it would make an SVG of megabytes.
    pub fn is_too_crowded_to_print(&self) -> bool {
        self.parts() > MAX_PRINTED_PARTS
    }

    fn parts(&self) -> usize {
        let foods = self.eaten.len() + self.uneaten.len();
        (self.tendrils.len() + self.ours.len() + foods).max(self.links.len())
    }

    /// A food is drawn larger than a tiny cell, so that it can be seen. The more foods are in view, the less so.
    fn food_radius(&self) -> f64 {
        let foods = (self.eaten.len() + self.uneaten.len()) as f64;
        (0.36 * self.scale).max((80.0 / foods.sqrt()).clamp(0.4, 4.2))
    }

    fn tendril_width(&self) -> f64 {
        (0.34 * self.scale).max(0.55 * self.food_radius())
    }

    fn outline_width(&self) -> f64 {
        (0.18 * self.food_radius()).min(2.0)
    }

    fn outline_colour(&self) -> Colour {
        self.theme.light_or_dark(0xb98700, 0x8a6a00)
    }

    /// The mould where it has no outline.
    fn yellow(&self) -> Colour {
        self.theme.light_or_dark(0xe3ad00, 0xf7c815)
    }

    pub fn trace(&self, scene: &mut Scene) {
        let width = self.tendril_width();
        let radius = self.food_radius();
        let edge = self.outline_width();
        // An eaten oat lies in a pool of the mould.
        let pool = 1.3 * radius;
        for &centre in &self.eaten {
            scene.disc(centre, pool + edge, self.outline_colour());
        }
        if self.links.is_empty() {
            trace_lines(scene, &self.tendrils, Pen::solid(self.outline_colour(), width + 2.0 * edge));
            trace_lines(scene, &self.tendrils, Pen::solid(SLIME, width));
        } else {
            mould::draw(scene, &self.links, self.scale, SLIME, Pen::solid(self.outline_colour(), edge));
        }
        for &centre in &self.eaten {
            scene.disc(centre, pool, SLIME);
        }
        for &centre in &self.eaten {
            trace_oat(scene, centre, radius, edge, EATEN_OAT);
        }
        for &centre in &self.uneaten {
            trace_oat(scene, centre, 1.2 * radius, edge, OAT);
        }
        trace_lines(scene, &self.ours, Pen::dashed(self.theme.ours(), (0.3 * width).max(1.5)));
    }

    pub fn sketch(&self, scene: &mut Scene, frame: Rect) {
        let mut layer = |lines: &[[Point; 2]], dots: &[Point], colour: Colour, width: f64| {
            let mut sketch = Sketch::new(frame);
            for &line in lines {
                sketch.line(line);
            }
            for &dot in dots {
                sketch.dot(dot);
            }
            scene.stroke(&mut sketch.finish(), Pen::solid(colour, width));
        };
        let width = (self.tendril_width() + 2.0 * self.outline_width()).max(1.0);
        let radius = self.food_radius();
        layer(&self.tendrils, &[], self.yellow(), width);
        layer(&[], &self.eaten, HUSK, 1.4 * radius);
        layer(&[], &self.uneaten, HUSK.mix(OAT, 0.4), 2.0 * radius);
        layer(&self.ours, &[], self.theme.ours(), 0.4 * width);
    }

    pub fn plot(&self, raster: &mut Raster, pixel_ratio: f64) {
        let disc = |share: f64| move |(x, y): Point| x * x + y * y <= share * share;
        let oval = |share: f64| {
            move |(x, y): Point| {
                let (axis_x, axis_y) = OAT_AXIS;
                let along = x * axis_x + y * axis_y;
                let aside = (y * axis_x - x * axis_y) / OAT_BREADTH;
                disc(share)((along, aside))
            }
        };
        let radius = (self.food_radius() + self.outline_width()) * pixel_ratio;
        let half_width = (self.tendril_width() / 2.0 + self.outline_width()) * pixel_ratio;
        let yellow = self.yellow();
        let vein_radius = if self.links.is_empty() { half_width } else { 0.55 * half_width };
        let tendril = Stamp::new(vein_radius, &[(yellow, &disc(1.0))]);
        let bead = Stamp::new(0.34 * self.scale * pixel_ratio, &[(yellow, &disc(1.0))]);
        let ours = Stamp::new((0.4 * half_width).max(0.5), &[(self.theme.ours(), &disc(1.0))]);
        let eaten =
            Stamp::new(1.15 * radius, &[(yellow, &disc(1.0)), (HUSK, &oval(0.85)), (EATEN_OAT, &oval(0.55))]);
        let uneaten = Stamp::new(1.1 * radius, &[(HUSK, &oval(1.0)), (OAT, &oval(0.72))]);

        for &line in &self.tendrils {
            raster.stroke(&tendril, line);
        }
        for end in self.links.as_flattened() {
            raster.stamp(&bead, end.centre);
        }
        for &centre in &self.eaten {
            raster.stamp(&eaten, centre);
        }
        for &centre in &self.uneaten {
            raster.stamp(&uneaten, centre);
        }
        for &line in &self.ours {
            raster.stroke(&ours, line);
        }
    }
}

/// Each line is a path of its own, because a canvas strokes many small paths far quicker than one that spans the dish.
fn trace_lines(scene: &mut Scene, lines: &[[Point; 2]], pen: Pen) {
    for &[from, to] in lines {
        // A canvas drops a stroke of no length.
        let to = if from == to { (to.0 + 0.02, to.1) } else { to };
        scene.stroke(Path::new().line(from, to), pen);
    }
}

/// A tilted oval with a crease.
fn trace_oat(scene: &mut Scene, (x, y): Point, length: f64, edge: f64, colour: Colour) {
    let (axis_x, axis_y) = OAT_AXIS;
    let along = |share: f64| (x + axis_x * share * length, y + axis_y * share * length);
    let radii = (length, OAT_BREADTH * length);
    let mut flake = Path::new();
    flake.move_to(along(-1.0)).arc_to(along(1.0), radii, OAT_TILT);
    flake.arc_to(along(-1.0), radii, OAT_TILT).close();
    scene.fill(&mut flake.clone(), colour);
    scene.stroke(flake.line(along(-0.5), along(0.5)), Pen::solid(HUSK, edge.max(0.2 * length).min(2.0)));
}
