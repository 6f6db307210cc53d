//! No bytes make the maze reader panic, and whatever it reads can be written and read back.
#![no_main]

use dfs_lab::formats::fuzzed::write_maze;
use dfs_lab::formats::{Reading, parse_maze};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((text, reading)) = dfs_lab_fuzz::text_and_reading(bytes) else { return };
    let Ok(parsed) = parse_maze(&text, &reading) else { return };
    let written = write_maze(&parsed.maze, &parsed.maze.ends);
    assert_eq!(parse_maze(&written, &Reading::default()).unwrap().maze, parsed.maze);
});
