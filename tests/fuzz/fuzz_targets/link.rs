//! No address makes the link reader panic, and any settings survive a link.
#![no_main]

use dfs_lab::formats::fuzzed::{read_link, write_link};

libfuzzer_sys::fuzz_target!(|address: &str| {
    let settings = read_link(address).unwrap_or_else(|_| vec![("source".into(), address.into())]);
    assert_eq!(read_link(&write_link(&settings)), Ok(settings));
});
