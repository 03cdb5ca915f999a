//! The spanning tree laid over a network, with marks on the forks that beat it and a legend of both sizes.

use fairway_core::slime::{Cell, Comparison};

use super::foreground::SLIME;
use super::sketch::Sketch;
use super::viewport::Viewport;
use crate::geometry::{Point, Rect, between};
use crate::path::Path;
use crate::{Pen, Scene, Shape, Theme};

/// With more edges in view, beads and rings would hide the network.
const MAX_TRACED_EDGES: usize = 250;
/// From this many pixels to a cell, each step of an edge has a bead, so that the tree's cells can be counted.
const BEADED_SCALE: f64 = 10.0;
const MAX_BEADS: u32 = 100;
const LEGEND_TEXT_SIZE: f64 = 12.0;
const LEGEND_HEIGHT: f64 = 20.0;

pub fn draw(scene: &mut Scene, comparison: &Comparison, viewport: &Viewport, theme: Theme) {
    let visible = viewport.visible();
    let edges = comparison.edges.iter().filter(|&&[from, to]| visible.overlaps(from, to));
    let lines: Vec<[Point; 2]> = edges
        .clone()
        .filter_map(|ends| clip_to(viewport.frame, ends.map(|end| viewport.centre_of(end))))
        .collect();
    let forks = comparison.forks.iter().filter(|&&fork| visible.contains(fork));
    let forks: Vec<Point> = forks.map(|&fork| viewport.centre_of(fork)).collect();
    if lines.len() <= MAX_TRACED_EDGES {
        trace(scene, &lines, &forks, viewport.camera.scale, theme);
        if viewport.camera.scale >= BEADED_SCALE {
            for &ends in edges {
                draw_beads(scene, ends, viewport, theme);
            }
        }
    } else {
        sketch(scene, &lines, &forks, viewport.frame, theme);
    }
}

/// `scale` is the pixels to a cell.
fn trace(scene: &mut Scene, lines: &[[Point; 2]], forks: &[Point], scale: f64, theme: Theme) {
    let pen = Pen::solid(theme.spanning_tree(), (0.06 * scale).clamp(1.2, 3.0));
    for &[from, to] in lines {
        scene.stroke(Path::new().line(from, to), pen);
    }
    let least_radius = if forks.len() > 30 { 4.0 } else { 7.0 };
    let radius = (0.5 * scale).max(least_radius);
    let pen = Pen::solid(theme.ink, (0.3 * radius).min(2.5));
    for &fork in forks {
        scene.ring(fork, radius, pen);
    }
}

fn draw_beads(scene: &mut Scene, ends: [Cell; 2], viewport: &Viewport, theme: Theme) {
    let steps = ends[0].distance(ends[1]);
    let [from, to] = ends.map(|end| viewport.centre_of(end));
    if steps <= MAX_BEADS {
        let radius = (0.12 * viewport.camera.scale).max(2.0);
        let mut beads = Path::new();
        for step in 0..=steps {
            beads.circle(between(from, to, f64::from(step) / f64::from(steps)), radius);
        }
        scene.fill(&mut beads, theme.spanning_tree());
    }
}

/// Thin lines and dots, over a paler network.
fn sketch(scene: &mut Scene, lines: &[[Point; 2]], forks: &[Point], frame: Rect, theme: Theme) {
    scene.shapes.push(Shape::Block { rect: frame, colour: theme.paper.faded(0.35) });
    let thickness = (40.0 / (lines.len() as f64).sqrt()).clamp(0.3, 1.2);
    let mut tree = Sketch::new(frame);
    for &line in lines {
        tree.line(line);
    }
    let mut dots = Sketch::new(frame);
    for &fork in forks {
        dots.dot(fork);
    }
    scene.stroke(&mut tree.finish(), Pen::solid(theme.spanning_tree(), thickness));
    scene.stroke(&mut dots.finish(), Pen::solid(theme.ink, 2.0 * thickness));
}

/// The sizes of the network and of the tree, along the top edge. The legend has no words, so that a saved picture
/// reads the same in any language.
pub fn draw_legend(scene: &mut Scene, comparison: &Comparison, cells: usize, frame: Rect, theme: Theme) {
    let text_width = 0.68 * LEGEND_TEXT_SIZE * cells.max(comparison.tree_cells).to_string().len() as f64;
    let entry_width = 38.0 + text_width;
    let panel = Rect::new(frame.right() - 2.0 * entry_width - 10.0, 5.0, 2.0 * entry_width, LEGEND_HEIGHT);
    scene.panel(panel, 6.0, theme.paper.faded(0.9));
    let entries =
        [(cells, Pen::solid(SLIME, 6.0)), (comparison.tree_cells, Pen::solid(theme.spanning_tree(), 2.0))];
    let (_, y) = panel.centre();
    for (index, (size, pen)) in (0..).zip(entries) {
        let left = panel.left + f64::from(index) * entry_width;
        scene.stroke(Path::new().line((left + 9.0, y), (left + 24.0, y)), pen);
        scene.label((left + 32.0 + text_width / 2.0, y), &size, LEGEND_TEXT_SIZE, theme.ink);
    }
}

/// The part of a line that is in the frame, since a canvas loses precision far outside it (Liang and Barsky).
fn clip_to(frame: Rect, [from, to]: [Point; 2]) -> Option<[Point; 2]> {
    // The shares of the way along the line at which it enters the frame and leaves it.
    let mut enter = 0_f64;
    let mut leave = 1_f64;
    for (start, end, side) in [(from.0, to.0, frame.width), (from.1, to.1, frame.height)] {
        if start != end {
            let at_low_edge = -start / (end - start);
            let at_high_edge = (side - start) / (end - start);
            enter = enter.max(at_low_edge.min(at_high_edge));
            leave = leave.min(at_low_edge.max(at_high_edge));
        }
    }
    (enter <= leave).then(|| [between(from, to, enter), between(from, to, leave)])
}
