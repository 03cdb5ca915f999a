//! The faint grid, the axes and their numbers.

use super::bounds::Bounds;
use super::viewport::Viewport;
use crate::geometry::Rect;
use crate::{Pen, Scene, Shape, Theme};

/// From this many pixels to a cell, each cell is drawn as a square that can be counted.
pub const COUNTABLE_SCALE: f64 = 6.0;
const NUMBER_SIZE: f64 = 11.0;

/// The first of 1, 2, 5, 10, 20… cells that spans at least `pixels`.
fn spacing(scale: f64, pixels: f64) -> i64 {
    let mut round_numbers = (0..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    round_numbers.find(|&cells| cells as f64 * scale >= pixels).unwrap_or(i64::MAX)
}

fn multiples(spacing: i64, low: i32, high: i32) -> impl Iterator<Item = i64> {
    (i64::from(low).div_euclid(spacing)..=i64::from(high).div_euclid(spacing))
        .map(move |times| times * spacing)
}

/// The thinnest line that is a whole number of device pixels.
fn hairline(pixel_ratio: f64) -> f64 {
    pixel_ratio.floor().max(1.0) / pixel_ratio
}

/// Close up, lines run between the cells. Farther out they run through every so many cells. They are moved onto whole
/// device pixels to stay sharp.
pub fn draw_lines(scene: &mut Scene, viewport: &Viewport, pixel_ratio: f64, theme: Theme) {
    let Bounds { low, high } = viewport.visible();
    let frame = viewport.frame;
    let thickness = hairline(pixel_ratio);
    let snap = |at: f64| ((at - thickness / 2.0) * pixel_ratio + 0.5).floor() / pixel_ratio;
    let scale = viewport.camera.scale;
    let (spacing, shift) = if scale >= COUNTABLE_SCALE { (1, 0.5) } else { (spacing(scale, 14.0), 0.0) };
    let columns = multiples(spacing, low.x, high.x).map(|x| {
        let (left, _) = viewport.place(x as f64 + shift, 0.0);
        Rect { left: snap(left), width: thickness, ..frame }
    });
    let rows = multiples(spacing, low.y, high.y).map(|y| {
        let (_, top) = viewport.place(0.0, y as f64 + shift);
        Rect { top: snap(top), height: thickness, ..frame }
    });
    scene.shapes.extend(columns.chain(rows).map(|rect| Shape::Block { rect, colour: theme.ink.faded(0.11) }));
}

/// Close up, the axes are a shaded row and column.
pub fn draw_axes(scene: &mut Scene, viewport: &Viewport, pixel_ratio: f64, theme: Theme) {
    let Bounds { low, high } = viewport.visible();
    let frame = viewport.frame;
    let scale = viewport.camera.scale;
    let (breadth, opacity) =
        if scale >= COUNTABLE_SCALE { (scale, 0.055) } else { (hairline(pixel_ratio), 0.3) };
    let (x, y) = viewport.place(0.0, 0.0);
    let colour = theme.ink.faded(opacity);
    if (low.x..=high.x).contains(&0) {
        let rect = Rect { left: x - breadth / 2.0, width: breadth, ..frame };
        scene.shapes.push(Shape::Block { rect, colour });
    }
    if (low.y..=high.y).contains(&0) {
        let rect = Rect { top: y - breadth / 2.0, height: breadth, ..frame };
        scene.shapes.push(Shape::Block { rect, colour });
    }
}

/// Numbers stand along the bottom and left edges, where they stay in view.
pub fn draw_numbers(scene: &mut Scene, viewport: &Viewport, theme: Theme) {
    let Bounds { low, high } = viewport.visible();
    let frame = viewport.frame;
    let half_width = |number: i64| 3.5 * number.to_string().len() as f64;
    let widest_number = 2.0 * half_width(low.x.into()).max(half_width(high.x.into()));
    let spacing = spacing(viewport.camera.scale, 34.0 + widest_number);
    let colour = theme.shade(0.68);
    for number in multiples(spacing, low.x, high.x) {
        let (x, _) = viewport.place(number as f64, 0.0);
        if (40.0..frame.width - 30.0).contains(&x) {
            scene.label((x, frame.bottom() - 16.0), &number, NUMBER_SIZE, colour);
        }
    }
    for number in multiples(spacing, low.y, high.y) {
        let (_, y) = viewport.place(0.0, number as f64);
        if (30.0..frame.height - 36.0).contains(&y) {
            scene.label((12.0 + half_width(number), y), &number, NUMBER_SIZE, colour);
        }
    }
}

/// The glass rim of the dish.
pub fn draw_rim(scene: &mut Scene, frame: Rect, theme: Theme) {
    scene.frame(frame.inset(1.5), 15.0, Pen::solid(theme.tint(0.4), 3.0));
}
