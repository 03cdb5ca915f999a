//! The mould and its food, traced as outlines or plotted as pixels.

use super::raster::{Raster, Stamp};
use crate::geometry::Point;
use crate::path::Path;
use crate::{Colour, Pen, Scene, Theme};

const SLIME: Colour = Colour::rgb(0xf7c815);
const OAT: Colour = Colour::rgb(0xecd9b0);
const HUSK: Colour = Colour::rgb(0x8f6a35);
const CORE: Colour = Colour::rgb(0x6b4304);
/// The direction of an oat flake's length, and its breadth as a share of that.
const OAT_AXIS: Point = (0.766, -0.643);
const OAT_BREADTH: f64 = 0.6;

/// What is in view, in CSS pixels.
pub struct Life {
    pub tendrils: Vec<[Point; 2]>,
    /// Our tendrils, where they are laid over someone else's.
    pub ours: Vec<[Point; 2]>,
    pub eaten: Vec<Point>,
    pub uneaten: Vec<Point>,
    /// Pixels to a cell.
    pub scale: f64,
    pub theme: Theme,
}

impl Life {
    pub fn parts(&self) -> usize {
        self.tendrils.len() + self.ours.len() + self.eaten.len() + self.uneaten.len()
    }

    /// A food's radius. It outgrows a tiny cell, as far as the crowd leaves room.
    fn radius(&self) -> f64 {
        let foods = (self.eaten.len() + self.uneaten.len()) as f64;
        (0.36 * self.scale).max((80.0 / foods.sqrt()).clamp(0.4, 3.5))
    }

    fn width(&self) -> f64 {
        (0.34 * self.scale).max(0.55 * self.radius())
    }

    fn edge(&self) -> f64 {
        (0.18 * self.radius()).min(2.0)
    }

    fn outline(&self) -> Colour {
        self.theme.by_light(0xb98700, 0x8a6a00)
    }

    pub fn trace(&self, scene: &mut Scene) {
        let (width, radius, edge) = (self.width(), self.radius(), self.edge());
        trace_lines(scene, &self.tendrils, Pen::solid(self.outline(), width + 2.0 * edge));
        self.eaten.iter().for_each(|&at| scene.disc(at, radius + edge, self.outline()));
        trace_lines(scene, &self.tendrils, Pen::solid(SLIME, width));
        if width > 4.0 {
            trace_lines(scene, &self.tendrils, Pen::solid(SLIME.mix(Colour::WHITE, 0.5), 0.25 * width));
        }
        for &at in &self.eaten {
            scene.disc(at, radius, SLIME);
            scene.disc(at, 0.45 * radius, CORE);
        }
        self.uneaten.iter().for_each(|&at| trace_oat(scene, at, 1.15 * radius, edge));
        trace_lines(scene, &self.ours, Pen::dashed(self.theme.ours(), (0.3 * width).max(1.5)));
    }

    pub fn plot(&self, raster: &mut Raster, pixel_ratio: f64) {
        let within = |share: f64| move |(x, y): Point| x * x + y * y <= share * share;
        let oval = |share: f64| {
            move |(x, y): Point| {
                within(share)((
                    x * OAT_AXIS.0 + y * OAT_AXIS.1,
                    (y * OAT_AXIS.0 - x * OAT_AXIS.1) / OAT_BREADTH,
                ))
            }
        };
        let (radius, half_width) =
            ((self.radius() + self.edge()) * pixel_ratio, (self.width() / 2.0 + self.edge()) * pixel_ratio);
        let tendril = Stamp::new(half_width, &[(self.theme.by_light(0xe3ad00, 0xf7c815), &within(1.0))]);
        let ours = Stamp::new((0.4 * half_width).max(0.5), &[(self.theme.ours(), &within(1.0))]);
        let eaten = Stamp::new(
            radius,
            &[(self.outline(), &within(1.0)), (SLIME, &within(0.8)), (CORE, &within(0.42))],
        );
        let uneaten = Stamp::new(1.1 * radius, &[(HUSK, &oval(1.0)), (OAT, &oval(0.72))]);

        self.tendrils.iter().for_each(|&line| raster.stroke(&tendril, line));
        self.eaten.iter().for_each(|&at| raster.stamp(&eaten, at));
        self.uneaten.iter().for_each(|&at| raster.stamp(&uneaten, at));
        self.ours.iter().for_each(|&line| raster.stroke(&ours, line));
    }
}

/// One path a line: a canvas strokes many small paths far quicker than one that spans the dish.
fn trace_lines(scene: &mut Scene, lines: &[[Point; 2]], pen: Pen) {
    for &[from, to] in lines {
        // A canvas drops a stroke of no length.
        scene.stroke(Path::new().line(from, if from == to { (to.0 + 0.02, to.1) } else { to }), pen);
    }
}

/// A tilted oval with a crease, unlike the round blob of an eaten food.
fn trace_oat(scene: &mut Scene, (x, y): Point, length: f64, edge: f64) {
    let along = |share: f64| (x + OAT_AXIS.0 * share * length, y + OAT_AXIS.1 * share * length);
    let radii = (length, OAT_BREADTH * length);
    let mut flake = Path::new();
    flake.move_to(along(-1.0)).arc_to(along(1.0), radii, -40.0).arc_to(along(-1.0), radii, -40.0).close();
    scene.fill(&mut flake.clone(), OAT);
    scene.stroke(flake.line(along(-0.5), along(0.5)), Pen::solid(HUSK, edge));
}
