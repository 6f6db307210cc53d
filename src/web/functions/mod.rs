//! The public functions: JavaScript values are checked on the way in, and copied on the way out.

mod analysis;
mod backtrack;
mod brick;
mod graph;
mod input;
mod judge;
mod maze;
mod parse;

use js_sys::Uint32Array;
use wasm_bindgen::JsValue;

/// A copy that the caller owns. A view would be detached when the memory grows.
fn indices(list: &[u32]) -> JsValue {
    Uint32Array::from(list).into()
}
