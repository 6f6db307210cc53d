//! Writes a graph so that it reads back the same: its names, and the order of nodes and neighbours.

use super::parse_graph;
use crate::formats::Reading;
use crate::worlds::{Graph, Network};
use std::fmt::Write;

/// As `A: B C` lines if the names allow, and otherwise as a dictionary. The text does not say
/// whether the graph is directed. None if neither reads back the same.
pub fn write_graph(graph: &Graph) -> Option<String> {
    let lines = |name: &dyn Fn(&str) -> String, [opening, between, closing]: [&str; 3]| {
        let line = |node: u32| {
            let named = |node: u32| name(&graph.names()[node as usize]);
            let list: Vec<_> = (graph as &dyn Network).neighbours(node).map(named).collect();
            let line = format!("{}: {opening}{}{closing}", named(node), list.join(between));
            line.trim_end().to_owned()
        };
        (0..graph.node_count() as u32).map(line).collect::<Vec<_>>()
    };
    let reading = Reading { directed: Some(graph.directed), ..Reading::default() };
    let is_exact = |text: &String| parse_graph(text, &reading).is_ok_and(|it| it.graph == *graph);
    let between = if graph.names().iter().any(|name| name.contains(' ')) { ", " } else { " " };
    let dictionary = || format!("{{{}}}", lines(&quoted, ["[", ", ", "]"]).join(",\n "));
    let lists = lines(&str::to_owned, ["", between, ""]).join("\n");
    Some(lists).filter(is_exact).or_else(|| Some(dictionary()).filter(is_exact))
}

/// Whatever reading might tidy away or take for punctuation is escaped.
fn quoted(name: &str) -> String {
    let mut text = String::from('"');
    for letter in name.chars() {
        if matches!(letter, 'a'..='z' | 'A'..='Z' | '0'..='9' | ' ' | '\u{4e00}'..='\u{9fff}') {
            text.push(letter);
        } else {
            for unit in letter.encode_utf16(&mut [0; 2]) {
                // Writing to a string cannot fail.
                let _ = write!(text, "\\u{unit:04x}");
            }
        }
    }
    text + "\""
}
