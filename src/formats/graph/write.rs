//! Writes a graph so that it reads back the same: names, weights, and the order of nodes and neighbours.

use super::parse_graph;
use crate::formats::Reading;
use crate::worlds::{Graph, Network};
use std::fmt::Write;

/// Each edge once, as its two ends and its place among the targets. The order keeps every node's
/// neighbours in order, unless no order does, as when `a: b c`, `b: c a` and `c: a b`.
fn edges(graph: &Graph) -> Vec<(u32, u32, usize)> {
    let (offsets, targets) = (graph.offsets(), graph.targets());
    let nodes = 0..graph.node_count() as u32;
    let places = |node: u32| offsets[node as usize] as usize..offsets[node as usize + 1] as usize;
    let mut unwritten: Vec<_> = nodes.clone().map(places).collect();
    let (mut edges, mut waiting) = (Vec::new(), Vec::new());
    // Taking the nodes one by one lets them appear in their own order, where that is possible.
    for newest in nodes.clone() {
        waiting.push(newest);
        while let Some(from) = waiting.pop() {
            let next = |node: u32| unwritten[node as usize].clone().next();
            let is_ready = |&place: &usize| {
                let to = targets[place];
                graph.directed
                    || (to <= newest && next(to).is_some_and(|back| targets[back] == from))
            };
            let Some(place) = next(from).filter(is_ready) else { continue };
            let to = targets[place];
            edges.push((from, to, place));
            unwritten[from as usize].next();
            if !graph.directed && from != to {
                unwritten[to as usize].next();
                waiting.push(to);
            }
            waiting.push(from);
        }
    }
    let rest = nodes
        .zip(unwritten)
        .flat_map(|(from, places)| places.map(move |place| (from, targets[place], place)));
    edges.extend(rest.filter(|(from, to, _)| from <= to));
    edges
}

/// Plain rows if the names allow, and otherwise a dictionary. The text does not say whether the
/// graph is directed. If it is not, each edge is written once, with the end that `is_tail` first,
/// so that it can be read as one-way later. None if nothing reads back the same.
pub fn write_graph(graph: &Graph, is_tail: &dyn Fn(u32, u32) -> bool) -> Option<String> {
    let (names, weights) = (graph.names(), graph.weights());
    let between = if names.iter().any(|name| name.contains(' ')) { ", " } else { " " };
    let edge = |(from, to, place): (u32, u32, usize)| {
        let ends = if (is_tail(to, from), from) > (is_tail(from, to), to) {
            [to, from]
        } else {
            [from, to]
        };
        let cells = ends.map(|end| names[end as usize].clone()).into_iter();
        cells.chain(weights.map(|all| all[place].to_string())).collect::<Vec<_>>().join(between)
    };
    let rows = edges(graph).into_iter().map(edge).collect::<Vec<_>>().join("\n");
    let lists = |name: &dyn Fn(&str) -> String, [opening, between, closing, end]: [&str; 4]| {
        let line = |(node, span): (&String, &[u32])| {
            let item = |place: u32| {
                let to = name(&names[graph.targets()[place as usize] as usize]);
                weights.map_or(to.clone(), |all| format!("({to}, {})", all[place as usize]))
            };
            let list: Vec<_> = (span[0]..span[1]).map(item).collect();
            format!("{}: {opening}{}{closing}", name(node), list.join(between))
                .trim_end()
                .to_owned()
        };
        names.iter().zip(graph.offsets().windows(2)).map(line).collect::<Vec<_>>().join(end)
    };
    let once = [format!("Nodes: {}\nEdges:\n{rows}", names.join(between)), rows].into_iter().rev();
    let listed = [
        lists(&str::to_owned, ["", between, "", "\n"]),
        format!("{{{}}}", lists(&quoted, ["[", ", ", "]", ",\n "])),
    ];
    let reading = Reading { directed: Some(graph.directed), ..Reading::default() };
    let exact =
        |text: &String| parse_graph(text, &reading).ok().filter(|read| read.graph == *graph);
    let texts: Vec<_> =
        once.filter(|_| !graph.directed && !graph.targets().is_empty()).chain(listed).collect();
    let is_plain = |text: &&String| {
        exact(text).is_some_and(|read| !read.notices.iter().any(|notice| notice.is_doubt()))
    };
    texts.iter().find(is_plain).or_else(|| texts.iter().find(|text| exact(text).is_some())).cloned()
}

/// For Graphviz. A weight is its edge's label.
pub fn write_dot(graph: &Graph) -> String {
    let id = |node: u32| {
        format!("\"{}\"", graph.names()[node as usize].replace('\\', "\\\\").replace('"', "\\\""))
    };
    let (keyword, sign) = if graph.directed { ("digraph", "->") } else { ("graph", "--") };
    let nodes = (0..graph.node_count() as u32).map(|node| format!("  {};\n", id(node)));
    let edge = |(from, to, place): (u32, u32, usize)| {
        let (from, to) = if graph.directed || from < to { (from, to) } else { (to, from) };
        let label =
            graph.weights().map_or(String::new(), |all| format!(" [label=\"{}\"]", all[place]));
        format!("  {} {sign} {}{label};\n", id(from), id(to))
    };
    format!(
        "{keyword} {{\n{}}}\n",
        nodes.chain(edges(graph).into_iter().map(edge)).collect::<String>()
    )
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
