//! Settings in the fragment of an address: `v=1&c=<checksum>&rows=8&cols=8`.
//!
//! Chat programs cut long links short. The checksum comes first, so that no cut can remove it
//! and leave settings that look whole.

use crate::message::{Result, Template};

const VERSION: u32 = 1;

static EMPTY: Template = Template::new(
    "link-empty",
    "\"{value}\" holds no settings. Copy the whole link, with the part after #.",
);
static DAMAGED: Template = Template::new(
    "link-damaged",
    "This link was cut short or changed. Copy the whole of it again.",
);
static NEWER: Template = Template::new(
    "link-newer",
    "This link has version {value}, and this copy of DFS Lab reads version {max}. Open it in a newer copy.",
);

/// The fragment for `settings`, without its `#`.
pub fn write(settings: &[(String, String)]) -> String {
    let mut fragment = format!("v={VERSION}&c={}", checksum(settings));
    for (key, value) in settings {
        fragment.push('&');
        fragment.extend(form_urlencoded::byte_serialize(key.as_bytes()));
        fragment.push('=');
        fragment.extend(form_urlencoded::byte_serialize(value.as_bytes()));
    }
    // Chat programs take * and _ for emphasis, and leave closing punctuation out of a link.
    let mut safe = String::with_capacity(fragment.len());
    for (place, letter) in fragment.char_indices() {
        match (letter, place + 1 == fragment.len()) {
            ('*', _) => safe.push_str("%2A"),
            ('_', _) => safe.push_str("%5F"),
            ('.', true) => safe.push_str("%2E"),
            ('-', true) => safe.push_str("%2D"),
            ('+', true) => safe.push_str("%20"),
            _ => safe.push(letter),
        }
    }
    safe
}

/// The settings in a whole address, or in a fragment with or without its `#`.
///
/// A hand-written fragment has neither `v` nor `c`. An address with no settings is an error
/// (`link-empty`), because that too is what a cut can leave.
pub fn read(address: &str) -> Result<Vec<(String, String)>> {
    // A link copied out of HTML source has its ampersands escaped.
    let fragment = fragment_of(address.trim()).replace("&amp;", "&");
    let mut pairs: Vec<_> = form_urlencoded::parse(fragment.as_bytes()).into_owned().collect();
    if pairs.is_empty() {
        return Err(EMPTY.with("value", address.trim()));
    }
    // One changed character can spoil `v` or `c`, but not both.
    if !pairs.iter().any(|(key, _)| key == "v" || key == "c") {
        return Ok(pairs);
    }
    let settings = pairs.split_off(pairs.len().min(2));
    let field = |place: usize, name| pairs.get(place).filter(|pair| pair.0 == name).map(|p| &p.1);
    match (field(0, "v").and_then(|version| version.parse::<u32>().ok()), field(1, "c")) {
        (Some(VERSION), Some(sum)) if sum.eq_ignore_ascii_case(&checksum(&settings)) => {
            Ok(settings)
        }
        (Some(version), _) if version > VERSION => {
            Err(NEWER.with("value", version).with("max", VERSION))
        }
        _ => Err(DAMAGED.message()),
    }
}

fn fragment_of(address: &str) -> &str {
    let is_key = |key: &str| key.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_&%".contains(&b));
    if address.split_once('=').is_some_and(|(key, _)| is_key(key)) {
        return address;
    }
    address.split_once('#').map_or("", |(_, fragment)| fragment)
}

/// CRC-32 of the decoded text, so that another spelling of the same settings passes.
fn checksum(settings: &[(String, String)]) -> String {
    let mut crc = u32::MAX;
    for text in settings.iter().flat_map(|(key, value)| [key, value]) {
        // UTF-8 never holds 0xff, so it marks the end of a text.
        for byte in text.bytes().chain([0xff]) {
            crc ^= u32::from(byte);
            for _ in 0..8 {
                crc = (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
            }
        }
    }
    format!("{:08x}", !crc)
}
