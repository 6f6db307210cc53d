//! Packs a wasm file for `www/core/unpack.js`.

use lzma_rust2::{LzmaOptions, LzmaWriter};
use pack::streams::{STREAMS, walk};
use std::io::Write;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        return Err("usage: pack INPUT.wasm OUTPUT".into());
    };
    let wasm = std::fs::read(input)?;
    let dealt = deal(&wasm);
    if dealt.len() > pack::CAPACITY {
        return Err(format!("{input} is too large for the unpacker").into());
    }
    let mut options = LzmaOptions::with_preset(6);
    (options.lc, options.lp, options.pb, options.nice_len) = (3, 0, 0, 273);
    let mut writer = LzmaWriter::new_no_header(length(&wasm).to_vec(), &options, false)?;
    writer.write_all(&dealt)?;
    Ok(std::fs::write(output, writer.finish()?)?)
}

/// The length of each stream, and then the streams.
fn deal(wasm: &[u8]) -> Vec<u8> {
    let (mut streams, mut bytes) = (vec![Vec::new(); STREAMS], wasm.iter());
    walk(wasm.len(), |stream| {
        let byte = *bytes.next().expect("streams.rs knows every instruction of this wasm");
        streams[stream as usize].push(byte);
        byte
    });
    streams.iter().flat_map(|stream| length(stream)).chain(streams.concat()).collect()
}

fn length(bytes: &[u8]) -> [u8; 4] {
    (bytes.len() as u32).to_le_bytes()
}
