//! Packs a wasm file for `www/core/unpack.js`.

use lzma_rust2::{LzmaOptions, LzmaWriter};
use pack::streams::{STREAMS, Stream, Walk};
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
    let mut writer = LzmaWriter::new_no_header(length(&dealt).to_vec(), &options, false)?;
    writer.write_all(&dealt)?;
    Ok(std::fs::write(output, writer.finish()?)?)
}

/// The length of each stream, and then the streams.
fn deal(wasm: &[u8]) -> Vec<u8> {
    let mut dealer = Dealer { rest: wasm, streams: Default::default() };
    dealer.file();
    let streams = dealer.streams;
    streams.iter().flat_map(|stream| length(stream)).chain(streams.concat()).collect()
}

fn length(bytes: &[u8]) -> [u8; 4] {
    (bytes.len() as u32).to_le_bytes()
}

struct Dealer<'a> {
    rest: &'a [u8],
    streams: [Vec<u8>; STREAMS],
}

impl Walk for Dealer<'_> {
    fn byte(&mut self, stream: Stream) -> u8 {
        let byte = *self.rest.split_off_first().expect("streams.rs knows every instruction");
        self.streams[stream as usize].push(byte);
        byte
    }

    fn function(&mut self) {
        while self.rest.split_off_first().is_some_and(|&digit| digit >= 128) {}
        self.body();
    }

    fn is_done(&self) -> bool {
        self.rest.is_empty()
    }
}
