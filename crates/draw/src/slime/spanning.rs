//! The spanning tree laid over a network, with marks on the forks that beat it and a key to both sizes.

use fairway_core::slime::{Cell, Comparison};

use super::life::SLIME;
use super::sketch::Sketch;
use super::viewport::{Viewport, meets};
use crate::geometry::{Point, Rect, between};
use crate::path::Path;
use crate::{Pen, Scene, Shape, Theme};

/// With more edges in view, beads and rings would hide the network.
const MOST_TRACED: usize = 250;
/// From this many pixels to a cell, each step of an edge has a bead, so that the tree's cells can be counted.
const BEADED: f64 = 10.0;
const MOST_BEADS: u32 = 100;
const KEY_TEXT: f64 = 12.0;
const KEY_HEIGHT: f64 = 20.0;

pub fn draw(scene: &mut Scene, comparison: &Comparison, viewport: &Viewport, theme: Theme) {
    let corners = viewport.corners();
    let edges = comparison.edges.iter().filter(|&&[from, to]| meets(corners, from, to));
    let lines: Vec<[Point; 2]> = edges
        .clone()
        .filter_map(|ends| cut_to(viewport.frame, ends.map(|end| viewport.centre_of(end))))
        .collect();
    let forks = comparison.forks.iter().filter(|&&fork| meets(corners, fork, fork));
    let forks: Vec<Point> = forks.map(|&fork| viewport.centre_of(fork)).collect();
    if lines.len() <= MOST_TRACED {
        trace(scene, &lines, &forks, viewport.camera.scale, theme);
        if viewport.camera.scale >= BEADED {
            edges.for_each(|&ends| draw_beads(scene, ends, viewport, theme));
        }
    } else {
        sketch(scene, &lines, &forks, viewport.frame, theme);
    }
}

/// `scale` is the pixels to a cell.
fn trace(scene: &mut Scene, lines: &[[Point; 2]], forks: &[Point], scale: f64, theme: Theme) {
    let pen = Pen::solid(theme.plainer(), (0.06 * scale).clamp(1.2, 3.0));
    lines.iter().for_each(|&[from, to]| scene.stroke(Path::new().line(from, to), pen));
    let radius = (0.5 * scale).max(if forks.len() > 30 { 4.0 } else { 7.0 });
    let pen = Pen::solid(theme.ink, (0.3 * radius).min(2.5));
    forks.iter().for_each(|&fork| scene.ring(fork, radius, pen));
}

fn draw_beads(scene: &mut Scene, ends: [Cell; 2], viewport: &Viewport, theme: Theme) {
    let (steps, [from, to]) = (ends[0].distance(ends[1]), ends.map(|end| viewport.centre_of(end)));
    if steps <= MOST_BEADS {
        let mut beads = Path::new();
        for step in 0..=steps {
            beads.circle(
                between(from, to, f64::from(step) / f64::from(steps)),
                (0.12 * viewport.camera.scale).max(2.0),
            );
        }
        scene.fill(&mut beads, theme.plainer());
    }
}

/// Thin lines and dots, over a paler network.
fn sketch(scene: &mut Scene, lines: &[[Point; 2]], forks: &[Point], frame: Rect, theme: Theme) {
    scene.shapes.push(Shape::Block { rect: frame, colour: theme.paper.faded(0.35) });
    let thickness = (40.0 / (lines.len() as f64).sqrt()).clamp(0.3, 1.2);
    let (mut tree, mut dots) = (Sketch::new(frame), Sketch::new(frame));
    lines.iter().for_each(|&line| tree.line(line));
    forks.iter().for_each(|&fork| dots.dot(fork));
    scene.stroke(&mut tree.finish(), Pen::solid(theme.plainer(), thickness));
    scene.stroke(&mut dots.finish(), Pen::solid(theme.ink, 2.0 * thickness));
}

/// Both sizes, along the top edge. It has no words, so that a saved picture reads the same in any language.
pub fn draw_key(scene: &mut Scene, comparison: &Comparison, cells: usize, frame: Rect, theme: Theme) {
    let text_width = 0.68 * KEY_TEXT * cells.max(comparison.tree_cells).to_string().len() as f64;
    let entry_width = 38.0 + text_width;
    let panel = Rect::new(frame.right() - 2.0 * entry_width - 10.0, 5.0, 2.0 * entry_width, KEY_HEIGHT);
    scene.panel(panel, 6.0, theme.paper.faded(0.9));
    let entries =
        [(cells, Pen::solid(SLIME, 6.0)), (comparison.tree_cells, Pen::solid(theme.plainer(), 2.0))];
    for (at, (size, pen)) in (0..).zip(entries) {
        let (left, y) = (panel.left + f64::from(at) * entry_width, panel.centre().1);
        scene.stroke(Path::new().line((left + 9.0, y), (left + 24.0, y)), pen);
        scene.label((left + 32.0 + text_width / 2.0, y), &size, KEY_TEXT, theme.ink);
    }
}

/// The part of a line that is in the frame, since a canvas loses precision far outside it (Liang and Barsky).
fn cut_to(frame: Rect, [from, to]: [Point; 2]) -> Option<[Point; 2]> {
    let (mut first, mut last) = (0_f64, 1_f64);
    for (start, end, side) in [(from.0, to.0, frame.width), (from.1, to.1, frame.height)] {
        if start != end {
            let (low, high) = (-start / (end - start), (side - start) / (end - start));
            (first, last) = (first.max(low.min(high)), last.min(low.max(high)));
        }
    }
    (first <= last).then(|| [between(from, to, first), between(from, to, last)])
}
