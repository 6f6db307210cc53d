//! DFS on a graph, as a textbook tells it: the engine's events, with a clock, and a kind for each edge.

use super::arcs::{Arc, Arcs};
use crate::search::{Event, Forest};
use crate::worlds::{Exploration, Network};
use std::iter::Copied;
use std::slice;

/// What an edge leads to, when the search tries it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeKind {
    /// A new node.
    Tree,
    /// A node still on the stack. It closes a cycle.
    Back,
    /// A finished descendant.
    Forward,
    /// Any other finished node.
    Cross,
    /// An undirected edge, met from its other end.
    Reverse,
}

impl EdgeKind {
    pub fn name(self) -> &'static str {
        ["tree", "back", "forward", "cross", "reverse"][self as usize]
    }
}

/// An edge as it was tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edge {
    pub from: u32,
    pub to: u32,
    /// Its place in the graph's `targets`.
    pub slot: u32,
    pub kind: EdgeKind,
}

/// There is one for each event of the engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DfsEvent {
    /// A node is entered: by a tree edge, or as a root.
    Discover {
        node: u32,
        by: Option<Edge>,
    },
    /// An edge leads to a node that was visited before.
    NonTreeEdge(Edge),
    Finish {
        node: u32,
        time: u32,
    },
}

impl DfsEvent {
    /// The edge that it tries, if it tries one.
    pub fn edge(self) -> Option<Edge> {
        match self {
            Self::Discover { by, .. } => by,
            Self::NonTreeEdge(edge) => Some(edge),
            Self::Finish { .. } => None,
        }
    }
}

struct Frame<'a> {
    node: u32,
    arcs_left: slice::Iter<'a, Arc>,
    /// In an undirected graph, the parent, until the edge from it has been met again. A second
    /// edge to the parent is a real cycle.
    way_in: Option<u32>,
}

pub(crate) struct Dfs<'a> {
    arcs: &'a Arcs,
    search: Forest<Exploration<&'a Arcs>, Copied<slice::Iter<'a, u32>>>,
    stack: Vec<Frame<'a>>,
    /// By node; 0 until it is entered. Discovery and finish share one clock.
    pub discovery: Vec<u32>,
    is_finished: Vec<bool>,
    clock: u32,
}

impl<'a> Dfs<'a> {
    /// A tree begins at each of `roots` that is still unvisited.
    pub fn new(arcs: &'a Arcs, roots: &'a [u32]) -> Self {
        Self {
            arcs,
            search: Forest::new(Exploration::new(arcs, &[]), roots.iter().copied()),
            stack: Vec::new(),
            discovery: vec![0; arcs.node_count()],
            is_finished: vec![false; arcs.node_count()],
            clock: 0,
        }
    }

    /// The stack from `node` up, which is the cycle that a back edge to it has just closed.
    pub fn stack_from(&self, node: u32) -> Vec<u32> {
        self.stack.iter().map(|frame| frame.node).skip_while(|&below| below != node).collect()
    }

    /// The edge that the running call has just tried, if a call is running.
    #[inline(always)]
    fn tried(&mut self, leads_on: bool) -> Option<Edge> {
        let frame = self.stack.last_mut()?;
        let (from, &Arc { to, slot }) = (frame.node, frame.arcs_left.next()?);
        let kind = if leads_on {
            EdgeKind::Tree
        } else if frame.way_in == Some(to) {
            frame.way_in = None;
            EdgeKind::Reverse
        } else if !self.is_finished[to as usize] {
            EdgeKind::Back
        } else if !self.arcs.directed {
            EdgeKind::Reverse
        } else if self.discovery[to as usize] > self.discovery[from as usize] {
            EdgeKind::Forward
        } else {
            EdgeKind::Cross
        };
        Some(Edge { from, to, slot, kind })
    }
}

impl Iterator for Dfs<'_> {
    type Item = DfsEvent;

    #[inline(always)]
    fn next(&mut self) -> Option<DfsEvent> {
        Some(match self.search.next()? {
            Event::Call(node) => {
                let by = self.tried(true);
                let way_in = by.map(|edge| edge.from).filter(|_| !self.arcs.directed);
                self.stack.push(Frame { node, arcs_left: self.arcs.list(node).iter(), way_in });
                self.clock += 1;
                self.discovery[node as usize] = self.clock;
                DfsEvent::Discover { node, by }
            }
            Event::Return { .. } => {
                let node = self.stack.pop()?.node;
                self.is_finished[node as usize] = true;
                self.clock += 1;
                DfsEvent::Finish { node, time: self.clock }
            }
            _ => DfsEvent::NonTreeEdge(self.tried(false)?),
        })
    }
}
