//! Writes the JavaScript bindings. As a workspace member it shares `Cargo.lock`, which keeps its
//! version in step with the `wasm-bindgen` that the crate is built with.

use walrus::{FunctionKind, Module};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, out_dir] = arguments.as_slice() else {
        return Err("usage: bindgen INPUT.wasm OUT_DIR".into());
    };
    let mut module = Module::from_file(wasm)?;
    silence_panics(&mut module);
    Bindgen::new()
        .input_bytes("dfs_lab", module.emit_wasm())
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(out_dir)?;
    Ok(())
}

/// A panic in wasm has nowhere to print: it words its message, drops it and traps. Trapping at once
/// lets the optimiser remove the wording.
fn silence_panics(module: &mut Module) {
    let panics =
        ["panicking", "slice_index_fail", "slice_error_fail", "unwrap_failed", "expect_failed"];
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if let FunctionKind::Local(body) = &mut function.kind
            && name.contains("4core")
            && panics.iter().any(|panic| name.contains(panic))
        {
            body.builder_mut().func_body().unreachable_at(0);
        }
    }
}
