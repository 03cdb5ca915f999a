//! A picture as a list of shapes, back to front.
//!
//! A scene never crosses into JavaScript. The canvas's painter and the SVG writer both use its path strings.

use crate::geometry::{Point, Rect};
use crate::palette::{Colour, Theme};
use crate::path::Path;

/// The font of all text on a board, as CSS.
pub const FONT_FAMILY: &str = "system-ui, sans-serif";

/// A picture that a canvas can paint and the SVG writer can print.
pub struct Scene {
    /// CSS pixels to one unit of the shapes.
    pub scale: f64,
    /// Pixels to paint first, for a picture with too many parts to draw as shapes in one frame.
    pub backdrop: Option<Bitmap>,
    /// Back to front.
    pub shapes: Vec<Shape>,
}

/// Opaque RGBA pixels, one for each of the canvas's own.
pub struct Bitmap {
    /// The pixels in one row.
    pub width: usize,
    /// Row by row from the top.
    pub pixels: Vec<[u8; 4]>,
}

/// One part of a scene.
pub enum Shape {
    /// A plain rectangle, which a canvas fills much quicker than the same path.
    Block {
        /// Where it lies.
        rect: Rect,
        /// What fills it.
        colour: Colour,
    },
    /// The inside of an outline.
    Fill {
        /// The outline.
        path: Path,
        /// What fills it.
        colour: Colour,
    },
    /// An outline, with round caps and joins.
    Stroke {
        /// The outline.
        path: Path,
        /// What it is drawn with.
        pen: Pen,
    },
    /// One line of text.
    Text {
        /// The middle of the text.
        x: f64,
        /// The baseline.
        y: f64,
        /// What it says.
        text: String,
        /// The font's size.
        size: f64,
        /// The colour of the letters.
        colour: Colour,
    },
}

/// How a line is drawn.
#[derive(Clone, Copy)]
pub struct Pen {
    /// The line's colour.
    pub colour: Colour,
    /// The line's thickness.
    pub width: f64,
    /// The length of each dash and gap, or 0 for a solid line.
    pub dash: f64,
}

impl Pen {
    pub(crate) fn solid(colour: Colour, width: f64) -> Self {
        Self { colour, width, dash: 0.0 }
    }

    pub(crate) fn dashed(colour: Colour, width: f64) -> Self {
        Self { colour, width, dash: 2.2 * width }
    }
}

impl Scene {
    pub(crate) fn new(scale: f64) -> Self {
        Self { scale, backdrop: None, shapes: Vec::new() }
    }

    /// Moves the outline into the scene, which leaves `path` empty.
    pub(crate) fn fill(&mut self, path: &mut Path, colour: Colour) {
        if !path.data().is_empty() {
            self.shapes.push(Shape::Fill { path: std::mem::take(path), colour });
        }
    }

    /// Moves the outline into the scene, which leaves `path` empty.
    pub(crate) fn stroke(&mut self, path: &mut Path, pen: Pen) {
        if !path.data().is_empty() {
            self.shapes.push(Shape::Stroke { path: std::mem::take(path), pen });
        }
    }

    pub(crate) fn disc(&mut self, centre: Point, radius: f64, colour: Colour) {
        self.fill(Path::new().circle(centre, radius), colour);
    }

    pub(crate) fn ring(&mut self, centre: Point, radius: f64, pen: Pen) {
        self.stroke(Path::new().circle(centre, radius), pen);
    }

    pub(crate) fn panel(&mut self, rect: Rect, radius: f64, colour: Colour) {
        self.fill(Path::new().rounded(rect, radius), colour);
    }

    pub(crate) fn frame(&mut self, rect: Rect, radius: f64, pen: Pen) {
        self.stroke(Path::new().rounded(rect, radius), pen);
    }

    /// Text centred on a point. Browsers disagree on where the middle of a line is, but not on its baseline.
    pub(crate) fn label(&mut self, (x, y): Point, text: &dyn ToString, size: f64, colour: Colour) {
        self.shapes.push(Shape::Text { x, y: y + 0.35 * size, text: text.to_string(), size, colour });
    }

    /// A frame with a badge, so that a fault does not show by colour alone.
    pub(crate) fn mark_fault(&mut self, rect: Rect, theme: Theme) {
        let corner = (rect.right() - 2.0, rect.top + 2.0);
        let size = (rect.width / 4.0).clamp(5.5, 10.0);
        self.frame(rect, size / 2.0, Pen::solid(theme.fault(), size / 3.0));
        self.disc(corner, size, theme.fault());
        self.label(corner, &"!", 1.5 * size, theme.paper);
    }

    /// A frame of ink with an edge of paper, so that it shows on any background.
    pub(crate) fn mark_cursor(&mut self, rect: Rect, theme: Theme) {
        for (colour, pixels) in [(theme.paper, 5.0), (theme.ink, 2.5)] {
            self.frame(rect, (rect.width / 6.0).min(8.0), Pen::solid(colour, pixels / self.scale));
        }
    }
}
