//! Usage: `xtask MODULE.wasm OUT_DIR`. Writes the module with its JavaScript glue and TypeScript types.

use std::fs;
use std::path::Path;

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
        .generate(out_dir)?;

    let types = Path::new(out_dir).join("fairway.d.ts");
    let mended: Vec<String> = fs::read_to_string(&types)?.lines().map(intersect_for_extends).collect();
    Ok(fs::write(types, mended.join("\n"))?)
}

/// tsify writes a flattened field as `extends`, which TypeScript does not allow of a union.
fn intersect_for_extends(line: &str) -> String {
    let parts = line
        .strip_prefix("export interface ")
        .and_then(|rest| rest.strip_suffix(" {")?.split_once(" extends "));
    parts.map_or_else(|| line.into(), |(name, base)| format!("export type {name} = {base} & {{"))
}
