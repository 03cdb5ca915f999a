//! Plots a crowded dish with small stamps, which is many times quicker than tracing its outlines.

use crate::geometry::{Point, Rect, between};
use crate::{Bitmap, Colour};

/// A colour, and the test for a point of the unit square's being inside it.
type Layer<'a> = (Colour, &'a dyn Fn(Point) -> bool);

/// A small picture to lay down many times.
pub struct Stamp {
    side: usize,
    /// The pixels that it touches: column, row, colour, and coverage out of 256.
    pixels: Vec<(usize, usize, u32, u32)>,
}

impl Stamp {
    /// `radius` is in device pixels, and the layers go from back to front.
    pub fn new(radius: f64, layers: &[Layer]) -> Self {
        let side = (2.0 * radius).ceil() as usize;
        let place = |pixel: usize, sample: usize| {
            (pixel as f64 + (sample as f64 + 0.5) / 4.0 - side as f64 / 2.0) / radius
        };
        let mut pixels = Vec::new();
        for (column, row) in (0..side * side).map(|at| (at % side, at / side)) {
            let colour_at =
                |point| layers.iter().rev().find(|(_, holds)| holds(point)).map(|&(colour, _)| colour);
            let samples = (0..16).filter_map(|at| colour_at((place(column, at % 4), place(row, at / 4))));
            let blend =
                |(mean, count): (Colour, u32), next| (mean.mix(next, 1.0 / f64::from(count + 1)), count + 1);
            let (colour, count) = samples.fold((Colour::WHITE, 0), blend);
            if count > 0 {
                pixels.push((column, row, u32::from_le_bytes(colour.bytes()), 16 * count));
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
    pub fn new(frame: Rect, pixel_ratio: f64, ground: Colour) -> Self {
        let [width, height] = [frame.width, frame.height].map(|side| (side * pixel_ratio).ceil() as usize);
        Self { pixel_ratio, height, bitmap: Bitmap { width, pixels: vec![ground.bytes(); width * height] } }
    }

    /// Centres a stamp on a point, which is in CSS pixels.
    pub fn stamp(&mut self, stamp: &Stamp, (x, y): Point) {
        let corner = |at: f64| (at * self.pixel_ratio - stamp.side as f64 / 2.0 + 0.5).floor() as isize;
        let (left, top, width) = (corner(x), corner(y), self.bitmap.width);
        for &(column, row, colour, coverage) in &stamp.pixels {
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
        (0..=steps).for_each(|step| self.stamp(stamp, between(from, to, step as f64 / steps as f64)));
    }
}

/// Mixes two channels at a time, each in its own half of a word.
#[inline]
fn blend(under: u32, over: u32, coverage: u32) -> u32 {
    const HALVES: u32 = 0x00ff_00ff;
    let mix = |shift: u32| {
        ((under >> shift & HALVES) * (256 - coverage) + (over >> shift & HALVES) * coverage) >> 8 & HALVES
    };
    mix(0) | mix(8) << 8
}
