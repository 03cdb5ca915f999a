//! Runs wasm-bindgen as a library. Its version then follows `Cargo.lock`, and nobody has to install it.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, out_dir] = &arguments[..] else { bail!("usage: xtask MODULE.wasm OUT_DIR") };
    Bindgen::new()
        .input_path(module)
        .out_name("fairway")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        // After a trap the page asks for a fresh instance.
        .reset_state_function(true)
        .generate(out_dir)
}
