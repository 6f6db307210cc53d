//! No bytes make the graph reader panic, and whatever it reads can be searched.
#![no_main]

use dfs_lab::{TraverseOptions, parse_graph, traverse};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((text, reading)) = dfs_lab_fuzz::text_and_reading(bytes) else { return };
    match parse_graph(&text, &reading) {
        Ok(parsed) => assert!(traverse(&parsed.graph, TraverseOptions::default()).is_ok()),
        Err(error) => assert_ne!(error.code(), "bad-graph", "the reader built a broken graph"),
    }
});
