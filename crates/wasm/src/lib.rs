//! Fairway's JavaScript exports and its canvas painter. `www/src/api` shapes them into the public module.

mod bingo;
mod board;
mod boundary;
mod doorknob;
mod link;
mod painter;
mod slime;
mod view;

#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
