//! Outlines as SVG path data, which a canvas also takes whole in one call.

use std::fmt::Write;

use crate::geometry::{Point, Rect};

/// The two flags of SVG's arc command.
const SHORTER_ARC: f64 = 0.0;
const CLOCKWISE: f64 = 1.0;

#[derive(Clone, Debug, Default)]
pub struct Path(String);

impl Path {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn data(&self) -> &str {
        &self.0
    }

    pub fn move_to(&mut self, (x, y): Point) -> &mut Self {
        self.command('M', &[x, y])
    }

    pub fn line_to(&mut self, (x, y): Point) -> &mut Self {
        self.command('L', &[x, y])
    }

    pub fn horizontal_by(&mut self, distance: f64) -> &mut Self {
        self.command('h', &[distance])
    }

    pub fn line(&mut self, from: Point, to: Point) -> &mut Self {
        self.move_to(from).line_to(to)
    }

    /// A clockwise arc of an ellipse with these two radii, whose first axis is turned by `tilt` degrees.
    pub fn arc_to(&mut self, (x, y): Point, (first, second): (f64, f64), tilt: f64) -> &mut Self {
        self.command('A', &[first, second, tilt, SHORTER_ARC, CLOCKWISE, x, y])
    }

    pub fn circle(&mut self, (x, y): Point, radius: f64) -> &mut Self {
        let left = (x - radius, y);
        let right = (x + radius, y);
        let radii = (radius, radius);
        self.move_to(left).arc_to(right, radii, 0.0).arc_to(left, radii, 0.0).close()
    }

    pub fn rect(&mut self, rect: Rect) -> &mut Self {
        let Rect { left, top, width, height } = rect;
        self.move_to((left, top))
            .command('h', &[width])
            .command('v', &[height])
            .command('h', &[-width])
            .close()
    }

    pub fn rounded(&mut self, rect: Rect, radius: f64) -> &mut Self {
        let inner = rect.inset(radius);
        let radii = (radius, radius);
        self.move_to((inner.left, rect.top));
        self.line_to((inner.right(), rect.top)).arc_to((rect.right(), inner.top), radii, 0.0);
        self.line_to((rect.right(), inner.bottom())).arc_to((inner.right(), rect.bottom()), radii, 0.0);
        self.line_to((inner.left, rect.bottom())).arc_to((rect.left, inner.bottom()), radii, 0.0);
        self.line_to((rect.left, inner.top)).arc_to((inner.left, rect.top), radii, 0.0).close()
    }

    /// A loop of cubic curves, placed at `origin` and scaled. Each curve is two control points and an end, and the
    /// loop starts where the last one ends.
    pub fn closed_curves(&mut self, curves: &[[Point; 3]], origin: Point, scale: f64) -> &mut Self {
        let place = |(x, y): Point| (origin.0 + x * scale, origin.1 + y * scale);
        let [_, _, start] = curves[curves.len() - 1];
        self.move_to(place(start));
        for curve in curves {
            let [first, second, end] = curve.map(place);
            self.command('C', &[first.0, first.1, second.0, second.1, end.0, end.1]);
        }
        self.close()
    }

    pub fn close(&mut self) -> &mut Self {
        self.command('Z', &[])
    }

    fn command(&mut self, letter: char, numbers: &[f64]) -> &mut Self {
        self.0.push(letter);
        for (index, &number) in numbers.iter().enumerate() {
            if index > 0 {
                self.0.push(' ');
            }
            push_decimal(&mut self.0, number);
        }
        self
    }
}

/// A number to at most two decimal places.
pub fn decimal(number: f64) -> String {
    let mut text = String::new();
    push_decimal(&mut text, number);
    text
}

/// Prints by way of whole numbers, which is far quicker than printing a float.
fn push_decimal(text: &mut String, number: f64) {
    let hundredths = (number * 100.0).round() as i64;
    let sign = if hundredths < 0 { "-" } else { "" };
    let whole = hundredths.unsigned_abs() / 100;
    let fraction = hundredths.unsigned_abs() % 100;
    let written = match fraction {
        0 => write!(text, "{sign}{whole}"),
        _ if fraction.is_multiple_of(10) => write!(text, "{sign}{whole}.{}", fraction / 10),
        _ => write!(text, "{sign}{whole}.{fraction:02}"),
    };
    written.expect("a String takes any text");
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_number_has_no_needless_digit_or_sign() {
        let numbers = [0.0, -0.001, 12.0, -0.5, 3.07, 1234.567, -9.999];
        assert_eq!(numbers.map(super::decimal), ["0", "0", "12", "-0.5", "3.07", "1234.57", "-10"]);
    }
}
