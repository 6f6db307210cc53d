//! Writes the JavaScript bindings. As a workspace member it shares `Cargo.lock`, which keeps its
//! version in step with the `wasm-bindgen` that the crate is built with.

mod order;
mod panics;

use std::{cmp::Reverse, fs, path::Path};
use walrus::{ExportItem, Module};
use wasm_bindgen_cli_support::Bindgen;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, out_dir] = arguments.as_slice() else {
        return Err("usage: bindgen INPUT.wasm OUT_DIR".into());
    };
    let mut module = Module::from_file(wasm)?;
    panics::silence(&mut module)?;
    Bindgen::new()
        .input_bytes("dfs_lab", module.emit_wasm())
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(out_dir)?;

    let folder = Path::new(out_dir);
    let (wasm_path, script_path) = (folder.join("dfs_lab_bg.wasm"), folder.join("dfs_lab.js"));
    let (mut module, mut script) =
        (Module::from_file(&wasm_path)?, fs::read_to_string(&script_path)?);
    shorten_imports(&mut module, &mut script);
    shorten_exports(&mut module, &mut script);
    order::rank(&mut module);
    fs::write(script_path, script)?;
    Ok(module.emit_wasm_file(wasm_path)?)
}

/// Each import's name ends in a hash, which does not compress, and both files spell it out.
fn shorten_imports(module: &mut Module, script: &mut String) {
    for (number, import) in module.imports.iter_mut().enumerate() {
        let key = format!(" {}:", import.name);
        if script.contains(&key) {
            import.name = number.to_string();
            *script = script.replace(&key, &format!(" {number}:"));
        }
    }
}

/// Only the script calls the exported functions.
fn shorten_exports(module: &mut Module, script: &mut String) {
    let exports = module.exports.iter_mut();
    let mut functions: Vec<_> =
        exports.filter(|export| matches!(export.item, ExportItem::Function(_))).collect();
    // One name may be the start of another.
    functions.sort_by_key(|export| Reverse(export.name.len()));
    for (number, export) in functions.into_iter().enumerate() {
        *script = script.replace(&format!("wasm.{}", export.name), &format!("wasm[{number}]"));
        export.name = number.to_string();
    }
}
