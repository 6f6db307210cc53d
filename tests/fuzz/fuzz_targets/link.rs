//! No address makes the link reader panic, and any settings survive a link.
#![no_main]

use dfs_lab::formats::link;

libfuzzer_sys::fuzz_target!(|address: &str| {
    let settings = link::read(address).unwrap_or_else(|_| vec![("source".into(), address.into())]);
    assert_eq!(link::read(&link::write(&settings)), Ok(settings));
});
