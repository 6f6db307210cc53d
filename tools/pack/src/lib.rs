//! How the wasm is packed: its bytes are dealt into streams by what they mean, and those are
//! compressed with LZMA. Compiled to wasm, this library is the unpacker.
//!
//! A packed file holds the length of what was compressed, then raw LZMA of: the length of each
//! stream, and the streams. A length takes four bytes, the lowest first.

#![no_std]

pub mod lzma;
pub mod streams;
#[cfg(target_arch = "wasm32")]
mod unpack;

/// The unpacker's buffers hold this many bytes.
pub const CAPACITY: usize = 1 << 24;
