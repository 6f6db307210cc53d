//! Real course files against their published figures. They are not ours, so they live outside.
//! `npm run test:all` runs these tests where the files are, as does `cargo test -- --include-ignored`.

use super::*;
use crate::limits::choose_algorithm;
use crate::worlds::graph::Order;
use crate::worlds::maze::Directions;
use crate::{TraverseOptions, traverse};
use serde_json::Value;
use std::path::Path;

/// Each entry of one section of `expected.json`, with its file's text.
fn entries(section: &str) -> Vec<(Value, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/files");
    let read = |name: &str| text_of(&std::fs::read(folder.join(name)).unwrap()).unwrap();
    let expected: Value = serde_json::from_str(&read("expected.json")).unwrap();
    let entries = expected[section].as_array().unwrap();
    assert!(!entries.is_empty());
    entries.iter().map(|entry| (entry.clone(), read(entry["file"].as_str().unwrap()))).collect()
}

#[test]
#[ignore = "needs ../shared/files"]
fn mazes_give_the_published_figures() {
    for (entry, text) in entries("mazes") {
        let (file, maze) = (&entry["file"], maze(&text).maze);
        assert_eq!(entry["rows"], maze.grid.rows(), "{file}");
        assert_eq!(entry["cols"], maze.grid.cols(), "{file}");
        let end = |name| entry["ends"][name][0].as_i64().zip(entry["ends"][name][1].as_i64());
        let ends = SolveOptions { start: end("start"), goal: end("goal"), ..Default::default() };
        let path = solve(&maze, SolveOptions { algorithm: Algorithm::Bfs, ..ends }).unwrap().path;
        assert_eq!(entry["shortest"].as_u64(), (path.len() as u64).checked_sub(1), "{file}");
        for run in entry["runs"].as_array().into_iter().flatten() {
            let algorithm = choose_algorithm("algorithm", run["algorithm"].as_str().unwrap());
            let order = Directions::parse_order(run["order"].as_str().unwrap()).ok();
            let options = SolveOptions { algorithm: algorithm.unwrap(), order, ..ends };
            let solution = solve(&maze, options).unwrap();
            assert_eq!(run["moves"], solution.path.len() - 1, "{file} {run}");
            assert_eq!(run["visited"], solution.visited.len(), "{file} {run}");
        }
    }
}

#[test]
#[ignore = "needs ../shared/files"]
fn graphs_give_the_published_orders() {
    for (entry, text) in entries("graphs") {
        let reading = Reading { directed: entry["parse"]["directed"].as_bool(), ..reading("") };
        let (file, graph) = (&entry["file"], parse_graph(&text, &reading).unwrap().graph);
        assert_eq!(entry["nodes"], graph.names().len(), "{file}");
        let search = &entry["search"];
        let order = Order::parse(search["order"].as_str().unwrap_or("listed")).unwrap();
        let options =
            TraverseOptions { start: search["start"].as_str(), order, ..Default::default() };
        let visited = traverse(&graph, options).unwrap().visited;
        let names: Vec<_> = visited.iter().map(|&node| &*graph.names()[node as usize]).collect();
        assert_eq!(entry["visited"], names.join(" "), "{file}");
    }
}

#[test]
#[ignore = "needs ../shared/files"]
fn mazes_read_the_same_when_saved_again() {
    for (entry, text) in entries("mazes") {
        for (how, bytes) in properties::resavings(&text) {
            let again = maze(&text_of(&bytes).unwrap());
            assert!(again.maze == maze(&text).maze, "{} {how}", entry["file"]);
        }
    }
}

#[test]
#[ignore = "needs ../shared/files"]
fn graphs_read_the_same_when_saved_again() {
    for (entry, text) in entries("graphs") {
        for (how, bytes) in properties::resavings(&text) {
            let again = graph(&text_of(&bytes).unwrap());
            assert_eq!(again.graph, graph(&text).graph, "{} {how}", entry["file"]);
        }
    }
}

#[test]
#[ignore = "needs ../shared/files"]
fn a_file_in_the_wrong_lesson_is_named() {
    for (entry, text) in entries("graphs") {
        assert!(maze_fault(&text).starts_with("graph-as-maze"), "{}", entry["file"]);
    }
    for (entry, text) in entries("mazes").iter().filter(|(_, text)| maze(text).format != "matrix") {
        assert!(graph_fault(text).starts_with("maze-as-graph"), "{}", entry["file"]);
    }
}
