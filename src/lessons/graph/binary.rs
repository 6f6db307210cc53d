//! From settings to a binary tree: written level by level, or given as edges.

use crate::board::setup::{check_drawable, choices, source};
use crate::formats::{
    LevelOrder, Notice, Opened, ParsedGraph, Reading, open_graph, parse_graph, tree_graph,
};
use crate::message::{Result, Template};
use crate::settings::Settings;
use crate::worlds::analysis::BinaryTree;
use crate::worlds::{Graph, Network};

static LEFT_FIRST: Template = Template::new(
    "tree-left-first",
    "The child that is listed first was put on the left, and so was an only child. For a right child alone, write null before it, as in A: null B.",
);

pub struct ParsedTree {
    pub graph: Graph,
    /// Or why the graph is not a binary tree.
    pub tree: Result<BinaryTree>,
    pub notices: Vec<Notice>,
}

pub fn read(settings: &Settings) -> Result<ParsedTree> {
    let source = source(settings);
    if let Some(list) = LevelOrder::find(source) {
        let (tree, values) = list.tree().map_err(|error| error.with("field", "source"))?;
        let graph = tree_graph(&tree, values, false)?;
        check_drawable(&graph)?;
        return Ok(ParsedTree { graph, tree: Ok(tree), notices: Vec::new() });
    }
    let reading = choices(settings)?.reading;
    let Opened { parsed, without_left, .. } = open_graph(source, &reading)?;
    let ParsedGraph { graph, mut notices } = parsed;
    check_drawable(&graph)?;
    let root = match settings.text("start") {
        Some(name) => graph.node("start", name)?,
        None => only_source(source, reading).unwrap_or(0),
    };
    let mut tree = BinaryTree::from_graph(&graph, root);
    if let Ok(BinaryTree { children, .. }) = &mut tree {
        for node in without_left {
            if let [left @ Some(_), right @ None] = &mut children[node as usize] {
                std::mem::swap(left, right);
            }
        }
    }
    notices.extend(
        tree.is_ok().then(|| Notice { message: LEFT_FIRST.message(), alternatives: Vec::new() }),
    );
    Ok(ParsedTree { graph, tree, notices })
}

/// Edges are written parent first, arrows or not, so the root is the one node never written second.
fn only_source(source: &str, reading: Reading) -> Option<u32> {
    let graph = parse_graph(source, &Reading { directed: Some(true), ..reading }).ok()?.graph;
    let mut is_child = vec![false; graph.node_count()];
    graph.targets().iter().for_each(|&node| is_child[node as usize] = true);
    let mut sources =
        (0..).zip(is_child).filter_map(|(node, is_child)| (!is_child).then_some(node));
    sources.next().filter(|_| sources.next().is_none())
}
