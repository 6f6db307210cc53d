//! Formats that are not read, recognised only so that the error can name them.

use super::text::{Line, is_comment};
use crate::message::{Result, Template};

static UNSUPPORTED: Template = Template::new(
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

pub fn refuse_text(lines: &[Line]) -> Result<()> {
    let mut code = lines.iter().filter(|line| !is_comment(line.text)).map(|line| line.text.trim());
    let Some(first) = code.next() else { return Ok(()) };
    let (second, last) = (code.clone().next().unwrap_or(""), code.next_back().unwrap_or(first));
    let first = first.chars().take(200).map(|c| c.to_ascii_lowercase()).collect::<String>();
    let has = |key: &str| lines.iter().any(|line| line.text.contains(key));
    if first.starts_with('{') && has("\"nodes\":") && (has("\"edges\":") || has("\"links\":")) {
        return refuse(Some("JSON node-link"));
    }
    let is_labelled = |(number, line): (usize, &Line)| {
        line.text
            .strip_prefix(&format!("{number} "))
            .is_some_and(|label| label.starts_with(char::is_alphabetic))
    };
    if lines
        .iter()
        .position(|line| line.text == "#")
        .is_some_and(|end| end > 1 && (1..).zip(&lines[..end]).all(is_labelled))
    {
        return refuse(Some("TGF"));
    }
    refuse(markup(&first, last).or_else(|| graph_language(&first, second)))
}

/// A node may be called `<svg>`, so one tag alone is not enough.
fn markup(first: &str, last: &str) -> Option<&'static str> {
    let closings =
        [("</svg>", "SVG"), ("</graphml>", "GraphML"), ("</gexf>", "GEXF"), ("</html>", "HTML")];
    let closed = closings.iter().find(|known| first.starts_with('<') && last.ends_with(known.0));
    closed.map(|known| known.1).or_else(|| {
        if first.starts_with("<svg") && (first.contains("xmlns") || last.ends_with("/>")) {
            return Some("SVG");
        }
        let openings = [("<?xml", "XML"), ("<!doctype html", "HTML"), ("<graphml ", "GraphML")];
        openings.iter().find(|known| first.starts_with(known.0)).map(|known| known.1)
    })
}

fn graph_language(first: &str, second: &str) -> Option<&'static str> {
    let first = first.strip_prefix("strict ").unwrap_or(first);
    let (keyword, rest) = first.split_at(first.find([' ', '{', '[']).unwrap_or(first.len()));
    let rest = rest.trim();
    let opens_block = match rest.split_once('{') {
        Some((name, _)) => !name.contains(['=', ':']),
        None => second.starts_with('{') && !rest.contains(['=', ':']) && !second.contains(':'),
    };
    let is_layout = ["td", "tb", "bt", "lr", "rl"].contains(&rest.trim_end_matches(';'));
    match keyword {
        "graph" | "digraph" if opens_block => Some("Graphviz DOT"),
        "graph" | "flowchart" if is_layout => Some("Mermaid"),
        "graph" if rest == "[" || second == "[" => Some("GML"),
        "*vertices" => Some("Pajek"),
        _ => None,
    }
}
