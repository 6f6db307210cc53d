//! No text makes the reader or the judge of program output panic.
#![no_main]

use dfs_lab::formats::output::{Expected, read_output};
use dfs_lab::formats::{Reading, parse_maze};
use dfs_lab::judge::{OutputKind, Subject, review};
use dfs_lab::worlds::Ends;
use dfs_lab::{Algorithm, Graph, Task};
use std::rc::Rc;

libfuzzer_sys::fuzz_target!(|input: &str| {
    // The first line holds the graph's names, and the rest is the output.
    let (names, text) = input.split_once('\n').unwrap_or(("A|B|10", input));
    let names: Vec<_> = names.split('|').map(String::from).collect();
    for expected in [Expected::Cells, Expected::Names(&names)] {
        if let Ok(entries) = read_output(text, expected) {
            assert!(!entries.is_empty());
        }
    }
    let algorithm = Algorithm::ALL[input.len() % 4];
    let kind = [OutputKind::Visits, OutputKind::Path][input.len() / 4 % 2];
    let source = ["S.#\n..G", "+-+-+\n|S  |\n+ + +\n| |G|\n+-+-+"][input.len() / 8 % 2];
    let maze = parse_maze(source, &Reading::default()).unwrap().maze;
    let graph = Graph::numbered(&[&[1, 2], &[0, 3], &[0], &[1], &[5], &[4]]);
    let ends = Ends { start: 0, goals: Vec::new() };
    let in_graph = Task { network: Rc::new(graph.clone()), ends, algorithm, strict: false };
    let in_maze = Task { network: Rc::new(maze.clone()), ends: maze.ends.clone(), ..in_graph };
    for (task, subject) in [(&in_maze, Subject::Maze(&maze)), (&in_graph, Subject::Graph(&graph))] {
        if let Ok(it) = review(task, subject, text, kind) {
            assert_eq!(it.nodes.len(), it.wrong.map_or(it.total, |wrong| wrong.index));
        }
    }
});
