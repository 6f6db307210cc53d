//! Bytes to text, in the encodings that editors save.

use super::foreign::refuse_binary;
use super::text::{check_size, split_lines};
use crate::message::{Error, Result, Template};

static BAD_ENCODING: Template = Template::new(
    "bad-encoding",
    "Line {line} is not text in UTF-8, UTF-16 or GBK. Save the file as UTF-8.",
);

/// Reads UTF-8 with or without a byte order mark, UTF-16 with one, and GBK.
pub fn decode(bytes: &[u8]) -> Result<String> {
    read(bytes).map_err(|error| error.with("field", "source"))
}

fn read(bytes: &[u8]) -> Result<String> {
    check_size(bytes.len())?;
    refuse_binary(bytes)?;
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        [0xef, 0xbb, 0xbf, rest @ ..] => utf8(rest)?,
        _ => utf8(bytes).or_else(|error| gbk(bytes).ok_or(error))?,
    };
    // UTF-32, UTF-16 without its mark and most binary files get this far, with NULs in them.
    text.find('\0').map_or(Ok(()), |at| Err(failed_after(&text[..at])))?;
    Ok(text)
}

fn failed_after(readable: &str) -> Error {
    BAD_ENCODING.with("line", split_lines(readable).count())
}

fn utf8(bytes: &[u8]) -> Result<String> {
    match bytes.utf8_chunks().next() {
        Some(chunk) if !chunk.invalid().is_empty() => Err(failed_after(chunk.valid())),
        chunk => Ok(chunk.map_or("", |chunk| chunk.valid()).to_owned()),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let mut text = String::with_capacity(pairs.len());
    for c in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        text.push(c.map_err(|_| failed_after(&text))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(failed_after(&text)) }
}

/// The host's decoder keeps GBK's large table out of the bundle.
#[cfg(target_arch = "wasm32")]
fn gbk(bytes: &[u8]) -> Option<String> {
    let options = web_sys::TextDecoderOptions::new();
    options.set_fatal(true);
    let decoder = web_sys::TextDecoder::new_with_label_and_options("gb18030", &options).ok()?;
    decoder.decode_with_u8_array(bytes).ok()
}

#[cfg(not(target_arch = "wasm32"))]
fn gbk(bytes: &[u8]) -> Option<String> {
    encoding_rs::GBK.decode_without_bom_handling_and_without_replacement(bytes).map(Into::into)
}
