//! What the fuzz targets share.

use dfs_lab::formats::Reading;
use dfs_lab::formats::fuzzed::decode;

/// The last byte may choose a `reading` token, and the rest is the file.
pub fn text_and_reading(bytes: &[u8]) -> Option<(String, Reading)> {
    let (&choice, file) = bytes.split_last()?;
    let token = Reading::TOKENS.iter().chain(Reading::FORMS).nth(usize::from(choice % 64)).unwrap_or(&"");
    Some((decode(file, None).ok()?.0, Reading::parse(token).ok()?))
}
