//! Fairway's JavaScript exports and its canvas painter. `www/src/engine` wraps them for the module and the page.

mod adapter;
mod board;
mod convert;
mod error;
mod hole;
mod input;
mod kinds;
mod painter;
mod puzzle;
mod search;
mod shrinker;

/// Smaller than the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
    let random_word = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    fairway_core::slime::seed_cell_hash(random_word() << 32 | random_word());
}
