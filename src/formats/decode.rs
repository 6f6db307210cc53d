//! Bytes to text, by the host's `TextDecoder` in a browser and by `encoding_rs` elsewhere.

use super::Notice;
use super::foreign::refuse_binary;
use super::text::{check_size, split_lines};
use crate::limits::bad_choice;
use crate::message::{Result, Template};

static BAD_ENCODING: Template = Template::new(
    "bad-encoding",
    "Line {line} is not text in {encoding}. Choose another encoding, or save the file as UTF-8.",
);
static GUESSED: Template =
    Template::new("encoding-guessed", "The file is not Unicode, and was read as {encoding}.");

/// Reads `bytes` in the encoding with this WHATWG label, or else in the likeliest. A guess at
/// anything but Unicode comes with a doubt.
pub fn decode(bytes: &[u8], label: Option<&str>) -> Result<(String, Option<Notice>)> {
    let at_source = |error: crate::Error| error.with("field", "source");
    check_size(bytes.len()).and_then(|()| refuse_binary(bytes)).map_err(at_source)?;
    let encoding = label.unwrap_or_else(|| likeliest(bytes));
    let unknown = || {
        bad_choice(
            "encoding",
            format_args!("\"{encoding}\""),
            &["UTF-8", "GBK", "Big5", "windows-1252", "…"],
        )
    };
    let text = text_in(encoding, bytes).ok_or_else(unknown)?;
    // UTF-32, UTF-16 without its mark and most binary files have NULs in them.
    let is_whole = encoding == "UTF-8" && str::from_utf8(bytes).is_ok();
    if let Some(at) = text.find(|c| c == '\0' || (c == '\u{fffd}' && !is_whole)) {
        let line = split_lines(&text[..at]).count();
        return Err(at_source(BAD_ENCODING.with("line", line).with("encoding", encoding)));
    }
    let message =
        GUESSED.with("encoding", encoding).with("doubt", format_args!("encoding={encoding}"));
    let is_guessed = label.is_none() && !encoding.starts_with("UTF");
    Ok((text, is_guessed.then_some(Notice { message, alternatives: Vec::new() })))
}

/// Chinese has its bytes above 127 in pairs. Western text has them alone, or inside ASCII words.
fn likeliest(bytes: &[u8]) -> &'static str {
    match bytes {
        [0xff, 0xfe, ..] => "UTF-16LE",
        [0xfe, 0xff, ..] => "UTF-16BE",
        _ if bytes.starts_with(b"\xef\xbb\xbf") || str::from_utf8(bytes).is_ok() => "UTF-8",
        _ => {
            let runs = bytes.split(u8::is_ascii).filter(|run| !run.is_empty());
            let (alone, paired) = runs.fold((0, 0), |(alone, paired), run| {
                (alone + run.len() % 2, paired + run.len() / 2)
            });
            let in_words = bytes
                .windows(4)
                .filter(|run| matches!(run, [b'a'..=b'z', 128..=255, 128..=255, b'a'..=b'z']))
                .count();
            if alone + 2 * in_words >= paired { "windows-1252" } else { "GBK" }
        }
    }
}

#[cfg(target_arch = "wasm32")]
fn text_in(label: &str, bytes: &[u8]) -> Option<String> {
    let label = if label == "GBK" { "gb18030" } else { label };
    web_sys::TextDecoder::new_with_label(label).ok()?.decode_with_u8_array(bytes).ok()
}

#[cfg(not(target_arch = "wasm32"))]
fn text_in(label: &str, bytes: &[u8]) -> Option<String> {
    Some(
        encoding_rs::Encoding::for_label(label.as_bytes())?.decode_with_bom_removal(bytes).0.into(),
    )
}
