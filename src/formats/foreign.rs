//! Formats that are not read, recognised only so that the error can name them.

use crate::message::{Result, Template};

pub static UNSUPPORTED: Template = Template::new(
    "unsupported-format",
    "This is a file in {format} format, which cannot be read. Give the maze or graph as plain text.",
);

const SIGNATURES: [(&[u8], &str); 13] = [
    (b"\x89PNG", "PNG"),
    (b"\xff\xd8\xff", "JPEG"),
    (b"GIF87a", "GIF"),
    (b"GIF89a", "GIF"),
    (b"II*\0", "TIFF"),
    (b"MM\0*", "TIFF"),
    (b"%PDF-", "PDF"),
    (b"{\\rtf", "RTF"),
    (b"PK\x03\x04", "ZIP / Office (.docx, .xlsx, .pptx)"),
    (b"\xd0\xcf\x11\xe0", "Office (.doc, .xls, .ppt)"),
    (b"\x1f\x8b", "gzip"),
    (b"7z\xbc\xaf", "7z"),
    (b"Rar!\x1a", "RAR"),
];

fn refuse(format: Option<&str>) -> Result<()> {
    format.map_or(Ok(()), |format| Err(UNSUPPORTED.with("format", format)))
}

pub fn refuse_binary(bytes: &[u8]) -> Result<()> {
    refuse(match bytes {
        [b'B', b'M', _, _, _, _, 0, 0, ..] => Some("BMP"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("WebP"),
        [0, 0, 0, _, b'f', b't', b'y', b'p', ..] => Some("HEIC / AVIF / MP4"),
        _ => SIGNATURES.iter().find(|known| bytes.starts_with(known.0)).map(|known| known.1),
    })
}

/// A node may be called `<svg>`, so one tag alone is not enough.
pub fn refuse_markup(first: &str, last: &str, is_graph: bool) -> Result<()> {
    let starts = |opening: &str| {
        first.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening))
    };
    refuse(match () {
        () if !starts("<") || is_graph => None,
        () if last.ends_with("</svg>") || (starts("<svg") && first.contains("xmlns")) => {
            Some("SVG")
        }
        () if last.ends_with("</html>") || starts("<!doctype html") => Some("HTML"),
        () => starts("<?xml").then_some("XML"),
    })
}
