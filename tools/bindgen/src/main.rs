//! Writes the JavaScript bindings. As a workspace member it shares `Cargo.lock`, which keeps its
//! version in step with the `wasm-bindgen` that the crate is built with.

mod panics;

use std::{fs, path::Path};
use walrus::Module;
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
    shorten_imports(Path::new(out_dir))
}

/// Each import's name ends in a hash, which does not compress, and both files spell it out.
fn shorten_imports(folder: &Path) -> Result<()> {
    let (wasm_path, script_path) = (folder.join("dfs_lab_bg.wasm"), folder.join("dfs_lab.js"));
    let mut module = Module::from_file(&wasm_path)?;
    let mut script = fs::read_to_string(&script_path)?;
    for (number, import) in module.imports.iter_mut().enumerate() {
        let key = format!(" {}:", import.name);
        if script.contains(&key) {
            import.name = number.to_string();
            script = script.replace(&key, &format!(" {number}:"));
        }
    }
    fs::write(script_path, script)?;
    Ok(module.emit_wasm_file(wasm_path)?)
}
