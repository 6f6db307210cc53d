//! Compresses a file for `www/core/unpack.js`: its length in four bytes, then raw LZMA.

use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::io::Write;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        return Err("usage: pack INPUT OUTPUT".into());
    };
    let bytes = std::fs::read(input)?;
    let mut options = LzmaOptions::with_preset(6);
    (options.lc, options.lp, options.pb, options.nice_len) = (3, 0, 0, 128);
    let length = u32::try_from(bytes.len())?.to_le_bytes().to_vec();
    let mut writer = LzmaWriter::new_no_header(length, &options, false)?;
    writer.write_all(&bytes)?;
    Ok(std::fs::write(output, writer.finish()?)?)
}
