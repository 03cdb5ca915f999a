//! Reads a [`View`] from JavaScript. Deriving `Deserialize` would do it too, but its error messages
//! bring the standard float printer along, at a tenth of the download.

use fairway_draw::{Camera, Colour, Target, Theme, View, Zone};
use js_sys::Reflect;
use tsify::Ts;
use wasm_bindgen::JsValue;

pub fn read(view: &Ts<View>) -> View {
    let view = Fields(view.js_value());
    let theme = view.get("theme");
    let colour = |name| Colour(theme.number(name) as u32);
    View {
        width: view.number("width"),
        height: view.number("height"),
        pixel_ratio: view.get("pixelRatio").0.as_f64(),
        theme: Theme { paper: colour("paper"), ink: colour("ink"), accent: colour("accent") },
        camera: camera(&view.get("camera")),
        cursor: target(&view.get("cursor")),
        picked: target(&view.get("picked")),
        motion: view.number("motion"),
        compare: view.flag("compare"),
        outcome: view.get("outcome").0.as_f64().map(|index| index as usize),
        colour_keys: view.flag("colourKeys"),
    }
}

fn camera(camera: &Fields) -> Option<Camera> {
    camera.0.is_object().then(|| Camera {
        x: camera.number("x"),
        y: camera.number("y"),
        scale: camera.number("scale"),
    })
}

fn target(target: &Fields) -> Option<Target> {
    let zone = match target.get("zone").0.as_string()?.as_str() {
        "floor" => Zone::Floor,
        "key" => Zone::Key,
        "square" => Zone::Square,
        "number" => Zone::Number,
        "ball" => Zone::Ball,
        _ => Zone::Dish,
    };
    let cell = target.get("cell");
    Some(Target {
        zone,
        cell: (cell.number("0") as i32, cell.number("1") as i32),
        name: target.get("name").0.as_string()?,
    })
}

struct Fields(JsValue);

impl Fields {
    fn get(&self, name: &str) -> Self {
        Self(
            self.0
                .is_object()
                .then(|| Reflect::get(&self.0, &name.into()).ok())
                .flatten()
                .unwrap_or_default(),
        )
    }

    fn number(&self, name: &str) -> f64 {
        self.get(name).0.as_f64().unwrap_or(0.0)
    }

    fn flag(&self, name: &str) -> bool {
        self.get(name).0.is_truthy()
    }
}
