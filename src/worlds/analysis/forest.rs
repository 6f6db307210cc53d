//! The DFS forest: all that the search notes down on its way.

use super::{Arcs, EdgeKind, Survey, Visit};
use crate::worlds::Network;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DfsForest {
    /// The nodes in the order that they were entered.
    pub preorder: Vec<u32>,
    /// The nodes in the order that they were left.
    pub postorder: Vec<u32>,
    /// By node; −1 for a root.
    pub parent: Vec<i32>,
    /// By node. Discovery and finish share one clock, from 1.
    pub discovery: Vec<u32>,
    pub finish: Vec<u32>,
    /// `edge_kinds[k]` is the kind of the graph's `targets()[k]`.
    pub edge_kinds: Vec<EdgeKind>,
}

impl DfsForest {
    pub(crate) fn of(arcs: &Arcs, roots: &[u32]) -> Self {
        let nodes = arcs.node_count();
        let mut forest = Self {
            preorder: Vec::with_capacity(nodes),
            postorder: Vec::with_capacity(nodes),
            parent: vec![-1; nodes],
            discovery: vec![0; nodes],
            finish: vec![0; nodes],
            edge_kinds: vec![EdgeKind::Tree; arcs.count()],
        };
        for visit in Survey::new(arcs, roots) {
            match visit {
                Visit::Discover { node, by, time } => {
                    forest.preorder.push(node);
                    forest.parent[node as usize] = by.map_or(-1, |edge| edge.from as i32);
                    forest.discovery[node as usize] = time;
                }
                Visit::Meet(tried) => forest.edge_kinds[tried.edge as usize] = tried.kind,
                Visit::Finish { node, time } => {
                    forest.postorder.push(node);
                    forest.finish[node as usize] = time;
                }
            }
        }
        forest
    }
}
