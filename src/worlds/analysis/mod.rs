//! The model of DFS on a graph: [`Dfs`] gives the engine's events with their edges and times.

mod arcs;
mod binary_tree;
mod components;
mod dfs;

pub(crate) use arcs::Arcs;
pub(crate) use binary_tree::{BinaryTree, TreeOrder};
pub(crate) use components::maze_roots;
pub use components::{Components, analyze_maze};
pub use dfs::EdgeKind;
pub(crate) use dfs::{Dfs, DfsEvent, Edge};

use super::Network;
use super::graph::{Graph, Order};
use crate::message::{Error, Result, Template};

static NEEDS_GRAPH: Template = Template::new(
    "needs-graph",
    "A maze can be analysed only for components. {field} \"{value}\" needs a graph.",
);

/// The refusal of a task that was asked of a maze.
pub(crate) fn needs_graph(task: &str) -> Error {
    NEEDS_GRAPH.with("field", "task").with("value", task)
}

/// The choices that a search is free to make: where its trees begin, and which neighbour is first.
pub(crate) struct Plan {
    /// Every node once, the start first.
    pub roots: Vec<u32>,
    order: Order,
    /// The roots, were there no start.
    usual: Vec<u32>,
}

impl Plan {
    pub fn new(graph: &Graph, start: Option<&str>, order: Order) -> Result<Self> {
        let usual = match order {
            Order::Sorted => graph.nodes_by_name(),
            _ => (0..graph.node_count() as u32).collect(),
        };
        let start = start.map(|name| graph.node("start", name)).transpose()?;
        let mut roots = usual.clone();
        if let Some(place) = start.and_then(|start| roots.iter().position(|&node| node == start)) {
            roots[..=place].rotate_right(1);
        }
        Ok(Self { roots, order, usual })
    }

    /// Puts each node's arcs in the order to try them.
    pub fn arrange(&self, arcs: Arcs) -> Arcs {
        match self.order {
            Order::Listed => arcs,
            Order::Reversed => arcs.last_first(),
            Order::Sorted => arcs.sorted(&self.usual),
        }
    }
}
