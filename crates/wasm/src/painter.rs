//! Paints a scene on a canvas, with one call for each outline however long it is.

use fairway_draw::{Bitmap, FONT_FAMILY, Scene, Shape, View};
use js_sys::Array;
use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasRenderingContext2d, ImageData, Path2d};

pub fn paint(context: &CanvasRenderingContext2d, scene: &Scene, view: &View) -> Result<(), JsValue> {
    let scale = scene.scale * view.pixel_ratio.unwrap_or(1.0);
    context.set_transform(scale, 0.0, 0.0, scale, 0.0, 0.0)?;
    if let Some(Bitmap { width, pixels }) = &scene.backdrop {
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), *width as u32)?;
        context.put_image_data(&image, 0.0, 0.0)?;
    } else {
        context.set_fill_style_str(&view.theme.paper.to_string());
        context.fill_rect(0.0, 0.0, view.width / scene.scale + 1.0, view.height / scene.scale + 1.0);
    }
    context.set_line_cap("round");
    context.set_line_join("round");
    context.set_text_align("center");
    for shape in &scene.shapes {
        paint_shape(context, shape)?;
    }
    Ok(())
}

fn paint_shape(context: &CanvasRenderingContext2d, shape: &Shape) -> Result<(), JsValue> {
    match shape {
        Shape::Block { rect, colour } => {
            context.set_fill_style_str(&colour.to_string());
            context.fill_rect(rect.left, rect.top, rect.width, rect.height);
        }
        Shape::Fill { path, colour } => {
            context.set_fill_style_str(&colour.to_string());
            context.fill_with_path_2d(&Path2d::new_with_path_string(path.data())?);
        }
        Shape::Stroke { path, pen } => {
            context.set_stroke_style_str(&pen.colour.to_string());
            context.set_line_width(pen.width);
            let dashes = if pen.dash > 0.0 { Array::of1(&pen.dash.into()) } else { Array::new() };
            context.set_line_dash(&dashes)?;
            context.stroke_with_path(&Path2d::new_with_path_string(path.data())?);
        }
        Shape::Text { x, y, text, size, colour } => {
            context.set_fill_style_str(&colour.to_string());
            context.set_font(&format!("600 {}px {FONT_FAMILY}", *size as u32));
            context.fill_text(text, *x, *y)?;
        }
    }
    Ok(())
}
