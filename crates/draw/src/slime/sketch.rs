//! One colour of a crowded dish as a single path. Dots and short lines are merged pixel by pixel, which keeps the
//! path small.

use crate::geometry::{Point, Rect};
use crate::path::Path;

/// A line shorter than this many pixels each way is drawn as the dots at its ends.
const SHORTEST_LINE: f64 = 2.0;

/// Lines and dots on whole pixels, to be stroked with round caps.
pub struct Sketch {
    path: Path,
    width: usize,
    /// Row by row, with a spare column that ends each row's last run.
    dots: Vec<bool>,
}

impl Sketch {
    pub fn new(frame: Rect) -> Self {
        let width = frame.width as usize + 2;
        Self { path: Path::new(), width, dots: vec![false; width * (frame.height as usize + 1)] }
    }

    pub fn dot(&mut self, (x, y): Point) {
        // A negative coordinate wraps round to a huge one, which fails the test below.
        let (column, row) = (x.round() as isize as usize, y.round() as isize as usize);
        if column < self.width - 1 && row < self.dots.len() / self.width {
            self.dots[row * self.width + column] = true;
        }
    }

    pub fn line(&mut self, ends: [Point; 2]) {
        let [from, to] = ends.map(|(x, y)| (x.round(), y.round()));
        if (to.0 - from.0).abs() < SHORTEST_LINE && (to.1 - from.1).abs() < SHORTEST_LINE {
            self.dot(from);
            self.dot(to);
        } else {
            self.path.line(from, to);
        }
    }

    /// Dots that touch along a row become one line.
    pub fn finish(mut self) -> Path {
        let mut run_length = 0;
        for (index, &is_dot) in self.dots.iter().enumerate() {
            if is_dot {
                run_length += 1;
            } else if run_length > 0 {
                let start = index - run_length;
                let (column, row) = (start % self.width, start / self.width);
                self.path.move_to((column as f64, row as f64)).horizontal_by((run_length - 1) as f64);
                run_length = 0;
            }
        }
        self.path
    }
}
