//! Prints a board as an SVG document.

use crate::path::{Path, decimal};
use crate::{Board, Colour, FONT_FAMILY, Shape, Theme, View};

const WIDTH: f64 = 880.0;

/// The board on light paper, with no script, style sheet or outside reference.
pub fn svg(board: &dyn Board) -> String {
    document(board, &whole_view(board), &[])
}

/// As [`svg`], with the `marked` cells and the layers that are switched on in the view `seen`.
pub fn svg_as_seen(board: &dyn Board, seen: &View, marked: &[(i32, i32)]) -> String {
    let View { compare, outcome, colour_keys, spanning_tree, .. } = *seen;
    document(board, &View { compare, outcome, colour_keys, spanning_tree, ..whole_view(board) }, marked)
}

fn whole_view(board: &dyn Board) -> View {
    View::still(WIDTH, board.height(WIDTH), Theme::light(board.accent()))
}

fn document(board: &dyn Board, view: &View, marked: &[(i32, i32)]) -> String {
    let scene = board.draw(view, marked);
    let [width, height] = [view.width, view.height].map(decimal);
    let [scene_width, scene_height] = [view.width / scene.scale, view.height / scene.scale].map(decimal);
    let mut document = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {scene_width} {scene_height}\" font-family=\"{FONT_FAMILY}\" font-weight=\"600\" \
         text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <rect width=\"100%\" height=\"100%\" {}/>\n",
        colour_attributes("fill", view.theme.paper)
    );
    document.extend(scene.shapes.iter().map(element));
    document + "</svg>\n"
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Block { rect, colour } => {
            element(&Shape::Fill { path: Path::new().rect(*rect).clone(), colour: *colour })
        }
        Shape::Fill { path, colour } => {
            format!("<path d=\"{}\" {}/>\n", path.data(), colour_attributes("fill", *colour))
        }
        Shape::Stroke { path, pen } => format!(
            "<path d=\"{}\" fill=\"none\" {} stroke-width=\"{}\"{}/>\n",
            path.data(),
            colour_attributes("stroke", pen.colour),
            decimal(pen.width),
            dash_attribute(pen.dash),
        ),
        Shape::Text { x, y, text, size, colour } => {
            let [x, y, size] = [*x, *y, *size].map(decimal);
            format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" {}>{}</text>\n",
                colour_attributes("fill", *colour),
                escape(text)
            )
        }
    }
}

fn dash_attribute(dash: f64) -> String {
    if dash > 0.0 { format!(" stroke-dasharray=\"{}\"", decimal(dash)) } else { String::new() }
}

/// Opacity has an attribute of its own, because many SVG editors do not read eight-digit colours.
fn colour_attributes(property: &str, colour: Colour) -> String {
    let solid = format!("{property}=\"{}\"", colour.faded(1.0));
    let [.., alpha] = colour.bytes();
    match alpha {
        0xff => solid,
        _ => format!("{solid} {property}-opacity=\"{}\"", decimal(f64::from(alpha) / 255.0)),
    }
}

fn escape(text: &str) -> String {
    text.chars().map(|c| if "<>&".contains(c) { format!("&#{};", c as u32) } else { c.into() }).collect()
}
