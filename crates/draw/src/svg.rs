//! Prints a board as an SVG document.

use crate::path::{Path, decimal};
use crate::{Board, Colour, FONT_FAMILY, Shape, Theme, View};

const WIDTH: f64 = 880.0;

/// The board on light paper, with no script, style sheet or outside reference.
pub fn svg(board: &dyn Board) -> String {
    document(board, &whole_view(board), &[])
}

/// The same, with the `marked` cells and all else that the view `seen` lays over the board.
pub fn svg_as_seen(board: &dyn Board, seen: &View, marked: &[(i32, i32)]) -> String {
    let View { compare, outcome, colour_keys, spanning_tree, .. } = *seen;
    document(board, &View { compare, outcome, colour_keys, spanning_tree, ..whole_view(board) }, marked)
}

fn whole_view(board: &dyn Board) -> View {
    View::still(WIDTH, board.height(WIDTH), Theme::light(board.accent()))
}

fn document(board: &dyn Board, view: &View, marked: &[(i32, i32)]) -> String {
    let scene = board.draw(view, marked);
    let [width, height, across, down] =
        [view.width, view.height, view.width / scene.scale, view.height / scene.scale].map(decimal);
    let mut document = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {across} {down}\" font-family=\"{FONT_FAMILY}\" font-weight=\"600\" \
         text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <rect width=\"100%\" height=\"100%\" {}/>\n",
        paint("fill", view.theme.paper)
    );
    document.extend(scene.shapes.iter().map(element));
    document + "</svg>\n"
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Block { rect, colour } => {
            element(&Shape::Fill { path: Path::new().rect(*rect).clone(), colour: *colour })
        }
        Shape::Fill { path, colour } => format!("<path d=\"{}\" {}/>\n", path.data(), paint("fill", *colour)),
        Shape::Stroke { path, pen } => format!(
            "<path d=\"{}\" fill=\"none\" {} stroke-width=\"{}\"{}/>\n",
            path.data(),
            paint("stroke", pen.colour),
            decimal(pen.width),
            if pen.dash > 0.0 {
                format!(" stroke-dasharray=\"{}\"", decimal(pen.dash))
            } else {
                String::new()
            },
        ),
        Shape::Text { x, y, text, size, colour } => {
            let [x, y, size] = [*x, *y, *size].map(decimal);
            format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" {}>{}</text>\n",
                paint("fill", *colour),
                escape(text)
            )
        }
    }
}

/// Opacity stands apart, as many SVG editors do not read eight-digit colours.
fn paint(property: &str, colour: Colour) -> String {
    let solid = format!("{property}=\"{}\"", colour.faded(1.0));
    match colour.bytes()[3] {
        0xff => solid,
        alpha => format!("{solid} {property}-opacity=\"{}\"", decimal(f64::from(alpha) / 255.0)),
    }
}

fn escape(text: &str) -> String {
    text.chars().map(|c| if "<>&".contains(c) { format!("&#{};", c as u32) } else { c.into() }).collect()
}
