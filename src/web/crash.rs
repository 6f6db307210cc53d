//! A panic or a failed allocation would end in a bare trap. These tell JavaScript the cause.

use std::alloc::{GlobalAlloc, Layout, System};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../core/errors.js")]
extern "C" {
    /// Throws, and this instance is never called again. No message means no memory.
    fn abort(panic: Option<&str>);
}

#[wasm_bindgen(start)]
fn tell_of_panics() {
    std::panic::set_hook(Box::new(|panic| abort(Some(&panic.to_string()))));
}

/// Stable Rust has no hook for a failed allocation, so the allocator itself tells of it.
struct Telling;

#[global_allocator]
static ALLOCATOR: Telling = Telling;

fn or_abort(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        abort(None);
    }
    block
}

// SAFETY: each call goes to `System` unchanged, and so does its result.
unsafe impl GlobalAlloc for Telling {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        or_abort(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        or_abort(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        or_abort(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
