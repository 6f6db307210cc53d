//! Preorder, inorder and postorder are one depth-first search. It passes each node three times,
//! and they differ only in which of those times they write the node down.

use crate::message::{Result, Template};
use crate::search::{DepthFirst, Event, Problem, Reason};
use crate::worlds::{Graph, Network};

static MANY_CHILDREN: Template = Template::new(
    "tree-many-children",
    "Inorder needs a binary tree, but {node} has {count} children.",
);
static REACHED_TWICE: Template = Template::new(
    "tree-reached-twice",
    "This graph is not a tree: there are two ways to reach {node}.",
);
static NOT_REACHED: Template = Template::new(
    "tree-not-reached",
    "This graph is not one tree: {node} cannot be reached from the root, {root}.",
);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BinaryTree {
    pub root: u32,
    /// Left and right, by node.
    pub children: Vec<[Option<u32>; 2]>,
}

/// When the walk passes a node: before, between or after its two subtrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TreeOrder {
    Pre,
    In,
    Post,
}

impl BinaryTree {
    /// Hangs a graph from `root`. The child that is listed first is the left one.
    pub fn from_graph(graph: &Graph, root: u32) -> Result<Self> {
        let name = |node: u32| &graph.names()[node as usize];
        let mut children = vec![[None; 2]; graph.node_count()];
        let mut is_reached = vec![false; graph.node_count()];
        is_reached[root as usize] = true;
        let mut waiting = vec![(root, None)];
        while let Some((node, mut way_in)) = waiting.pop() {
            let below: Vec<_> = (graph as &dyn Network)
                .neighbours(node)
                .filter(|&next| way_in.take_if(|parent| *parent == next).is_none())
                .collect();
            for &child in &below {
                if std::mem::replace(&mut is_reached[child as usize], true) {
                    return Err(REACHED_TWICE.with("node", name(child)));
                }
                waiting.push((child, Some(node).filter(|_| !graph.directed)));
            }
            if below.len() > 2 {
                return Err(MANY_CHILDREN.with("node", name(node)).with("count", below.len()));
            }
            children[node as usize] = [0, 1].map(|side| below.get(side).copied());
        }
        match is_reached.iter().position(|&reached| !reached) {
            Some(node) => Err(NOT_REACHED.with("node", name(node as u32)).with("root", name(root))),
            None => Ok(Self { root, children }),
        }
    }

    /// The walk round the tree.
    pub fn walk(&self) -> Vec<(TreeOrder, u32)> {
        let (mut passes, mut calls) = (Vec::new(), Vec::new());
        for event in DepthFirst::new(self, self.root) {
            match event {
                Event::Call(node) => {
                    passes.push((TreeOrder::Pre, node));
                    calls.push((node, 0));
                    continue;
                }
                Event::Return { .. } => {
                    passes.extend(calls.pop().map(|(node, _)| (TreeOrder::Post, node)))
                }
                _ => {}
            }
            // A subtree is done, or was missing. If it is the left one, its parent's turn has come.
            if let Some((node, sides_done)) = calls.last_mut() {
                *sides_done += 1;
                passes.extend((*sides_done == 1).then_some((TreeOrder::In, *node)));
            }
        }
        passes
    }
}

/// A tree needs no marks: there is one way to each node.
impl Problem for &BinaryTree {
    type State = u32;
    type Move = Option<u32>;
    type Moves = std::array::IntoIter<Option<u32>, 2>;

    fn moves(&mut self, node: u32, _depth: usize) -> Self::Moves {
        self.children[node as usize].into_iter()
    }

    fn follow(&mut self, _node: u32, child: Option<u32>) -> std::result::Result<u32, Reason> {
        child.ok_or(Reason::Edge)
    }

    fn is_goal(&self, _node: u32) -> bool {
        false
    }

    fn mark(&mut self, _node: u32) {}

    fn is_marked(&self, _node: u32) -> bool {
        false
    }
}
