//! Plots a crowded dish with small stamps, which is many times quicker than tracing its outlines.

use crate::geometry::{Point, Rect, between};
use crate::{Bitmap, Colour};

/// Each pixel of a stamp is sampled this many times across and down, to smooth its edges.
const SAMPLES_ACROSS: usize = 4;
const SAMPLES: usize = SAMPLES_ACROSS * SAMPLES_ACROSS;
const FULL_COVERAGE: u32 = 256;

/// A colour, and a test of whether it covers a point. A stamp's points run from −1 to 1 each way.
type Layer<'a> = (Colour, &'a dyn Fn(Point) -> bool);

/// A small picture to lay down many times.
pub struct Stamp {
    side: usize,
    /// Only those that it touches.
    pixels: Vec<StampPixel>,
}

struct StampPixel {
    column: usize,
    row: usize,
    /// Red, green, blue and alpha, from the lowest byte up.
    colour: u32,
    /// Out of [`FULL_COVERAGE`].
    coverage: u32,
}

impl Stamp {
    /// `radius` is in device pixels, and the layers go from back to front.
    pub fn new(radius: f64, layers: &[Layer]) -> Self {
        let side = (2.0 * radius).ceil() as usize;
        let place = |pixel: usize, sample: usize| {
            (pixel as f64 + (sample as f64 + 0.5) / SAMPLES_ACROSS as f64 - side as f64 / 2.0) / radius
        };
        let colour_at =
            |point| layers.iter().rev().find(|(_, covers)| covers(point)).map(|&(colour, _)| colour);
        let mut pixels = Vec::new();
        for (column, row) in (0..side * side).map(|index| (index % side, index / side)) {
            let mut mean = Colour::WHITE;
            let mut count = 0;
            for sample in 0..SAMPLES {
                let point = (place(column, sample % SAMPLES_ACROSS), place(row, sample / SAMPLES_ACROSS));
                if let Some(colour) = colour_at(point) {
                    count += 1;
                    mean = mean.mix(colour, 1.0 / f64::from(count));
                }
            }
            if count > 0 {
                let colour = u32::from_le_bytes(mean.bytes());
                let coverage = count * (FULL_COVERAGE / SAMPLES as u32);
                pixels.push(StampPixel { column, row, colour, coverage });
            }
        }
        Self { side, pixels }
    }
}

pub struct Raster {
    pixel_ratio: f64,
    height: usize,
    pub bitmap: Bitmap,
}

impl Raster {
    pub fn new(frame: Rect, pixel_ratio: f64, background: Colour) -> Self {
        let [width, height] = [frame.width, frame.height].map(|side| (side * pixel_ratio).ceil() as usize);
        Self {
            pixel_ratio,
            height,
            bitmap: Bitmap { width, pixels: vec![background.bytes(); width * height] },
        }
    }

    /// Centres a stamp on a point, which is in CSS pixels.
    pub fn stamp(&mut self, stamp: &Stamp, (x, y): Point) {
        let corner = |at: f64| (at * self.pixel_ratio - stamp.side as f64 / 2.0 + 0.5).floor() as isize;
        let (left, top) = (corner(x), corner(y));
        let width = self.bitmap.width;
        for &StampPixel { column, row, colour, coverage } in &stamp.pixels {
            let (x, y) = (column.wrapping_add_signed(left), row.wrapping_add_signed(top));
            if x < width && y < self.height {
                let pixel = &mut self.bitmap.pixels[y * width + x];
                *pixel = blend(u32::from_le_bytes(*pixel), colour, coverage).to_le_bytes();
            }
        }
    }

    /// Drags a stamp along a line, in steps too short to show.
    pub fn stroke(&mut self, stamp: &Stamp, [from, to]: [Point; 2]) {
        if from == to {
            return self.stamp(stamp, from);
        }
        let pixels = (to.0 - from.0).abs().max((to.1 - from.1).abs()) * self.pixel_ratio;
        let steps = (pixels / (stamp.side / 4).max(1) as f64).ceil() as usize;
        for step in 0..=steps {
            self.stamp(stamp, between(from, to, step as f64 / steps as f64));
        }
    }
}

/// Mixes two channels at a time, each in its own half of a word.
#[inline]
fn blend(under: u32, over: u32, coverage: u32) -> u32 {
    const HALVES: u32 = 0x00ff_00ff;
    let mix = |shift: u32| {
        let under = (under >> shift) & HALVES;
        let over = (over >> shift) & HALVES;
        ((under * (FULL_COVERAGE - coverage) + over * coverage) >> 8) & HALVES
    };
    mix(0) | mix(8) << 8
}
