//! No text makes the reader of program output panic, or return an empty list.
#![no_main]

use dfs_lab::formats::output::{Expected, read_output};

libfuzzer_sys::fuzz_target!(|input: &str| {
    // The first line holds the graph's names, and the rest is the output.
    let (names, text) = input.split_once('\n').unwrap_or(("A|B|10", input));
    let names: Vec<_> = names.split('|').map(String::from).collect();
    for expected in [Expected::Cells, Expected::Names(&names)] {
        if let Ok(entries) = read_output(text, expected) {
            assert!(!entries.is_empty());
        }
    }
});
