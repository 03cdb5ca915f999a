//! The faint grid, the axes and their numbers.

use super::viewport::Viewport;
use crate::geometry::Rect;
use crate::{Pen, Scene, Shape, Theme};

/// The first of 1, 2, 5, 10, 20… cells that spans at least `pixels`.
fn spacing(scale: f64, pixels: f64) -> i64 {
    let rounds = (0..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    rounds.into_iter().find(|&cells| cells as f64 * scale >= pixels).unwrap_or(i64::MAX)
}

fn multiples(spacing: i64, low: i32, high: i32) -> impl Iterator<Item = i64> {
    (i64::from(low).div_euclid(spacing)..=i64::from(high).div_euclid(spacing))
        .map(move |times| times * spacing)
}

/// From this many pixels up, each cell is drawn as a square that can be counted.
pub const COUNTABLE: f64 = 6.0;

/// The thinnest line that is a whole number of device pixels.
fn hairline(pixel_ratio: f64) -> f64 {
    pixel_ratio.floor().max(1.0) / pixel_ratio
}

/// Close up, lines run between the cells. Farther out they run through every so many cells. They are moved onto whole
/// device pixels to stay sharp.
pub fn draw_lines(scene: &mut Scene, viewport: &Viewport, pixel_ratio: f64, theme: Theme) {
    let ([low, high], frame) = (viewport.corners(), viewport.frame);
    let thickness = hairline(pixel_ratio);
    let snap = |at: f64| ((at - thickness / 2.0) * pixel_ratio + 0.5).floor() / pixel_ratio;
    let scale = viewport.camera.scale;
    let (spacing, shift) = if scale >= COUNTABLE { (1, 0.5) } else { (spacing(scale, 14.0), 0.0) };
    let columns = multiples(spacing, low.x, high.x).map(|x| Rect {
        left: snap(viewport.place(x as f64 + shift, 0.0).0),
        width: thickness,
        ..frame
    });
    let rows = multiples(spacing, low.y, high.y).map(|y| Rect {
        top: snap(viewport.place(0.0, y as f64 + shift).1),
        height: thickness,
        ..frame
    });
    scene.shapes.extend(columns.chain(rows).map(|rect| Shape::Block { rect, colour: theme.ink.faded(0.11) }));
}

/// Close up, the axes are a shaded row and column.
pub fn draw_axes(scene: &mut Scene, viewport: &Viewport, pixel_ratio: f64, theme: Theme) {
    let ([low, high], frame) = (viewport.corners(), viewport.frame);
    let scale = viewport.camera.scale;
    let (breadth, opacity) = if scale >= COUNTABLE { (scale, 0.055) } else { (hairline(pixel_ratio), 0.3) };
    let (x, y) = viewport.place(0.0, 0.0);
    let column = Rect { left: x - breadth / 2.0, width: breadth, ..frame };
    let row = Rect { top: y - breadth / 2.0, height: breadth, ..frame };
    for (rect, is_in_view) in [(column, (low.x..=high.x).contains(&0)), (row, (low.y..=high.y).contains(&0))]
    {
        scene.shapes.extend(is_in_view.then_some(Shape::Block { rect, colour: theme.ink.faded(opacity) }));
    }
}

/// Numbers stand along the bottom and left edges, where they stay in view.
pub fn draw_numbers(scene: &mut Scene, viewport: &Viewport, theme: Theme) {
    let ([low, high], frame) = (viewport.corners(), viewport.frame);
    let half_width = |number: i64| 3.5 * number.to_string().len() as f64;
    let spacing =
        spacing(viewport.camera.scale, 34.0 + 2.0 * half_width(low.x.into()).max(half_width(high.x.into())));
    let along = multiples(spacing, low.x, high.x)
        .map(|x| (x, (viewport.place(x as f64, 0.0).0, frame.bottom() - 16.0)));
    let up = multiples(spacing, low.y, high.y)
        .map(|y| (y, (12.0 + half_width(y), viewport.place(0.0, y as f64).1)));
    let along = along.filter(|(_, at)| (40.0..frame.width - 30.0).contains(&at.0));
    for (number, at) in along.chain(up.filter(|(_, at)| (30.0..frame.height - 36.0).contains(&at.1))) {
        scene.label(at, &number, 11.0, theme.shade(0.68));
    }
}

/// The glass rim of the dish.
pub fn draw_rim(scene: &mut Scene, frame: Rect, theme: Theme) {
    scene.frame(frame.inset(1.5), 15.0, Pen::solid(theme.tint(0.4), 3.0));
}
