//! DFS on a graph, as a textbook tells it: the engine's events, with a clock, and a kind for each edge.

use super::arcs::{Arc, Arcs};
use crate::search::{Event, Forest, Problem, Reason};
use crate::worlds::Network;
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

/// The textbook's colours: unvisited, on the stack, and finished.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Colour {
    White,
    Grey,
    Black,
}

/// The graph as the engine searches it.
struct Coloured<'a> {
    arcs: &'a Arcs,
    colours: Vec<Colour>,
    last_tried: Arc,
}

impl<'a> Problem for Coloured<'a> {
    type State = u32;
    type Move = &'a Arc;
    type Moves = slice::Iter<'a, Arc>;

    #[inline(always)]
    fn moves(&mut self, node: u32, _depth: usize) -> Self::Moves {
        self.arcs.list(node).iter()
    }

    #[inline(always)]
    fn follow(&mut self, _node: u32, arc: &Arc) -> Result<u32, Reason> {
        self.last_tried = *arc;
        Ok(arc.to)
    }

    #[inline(always)]
    fn is_goal(&self, _node: u32) -> bool {
        false
    }

    #[inline(always)]
    fn mark(&mut self, node: u32) {
        self.colours[node as usize] = Colour::Grey;
    }

    #[inline(always)]
    fn is_marked(&self, node: u32) -> bool {
        self.colours[node as usize] != Colour::White
    }
}

pub(crate) struct Dfs<'a> {
    search: Forest<Coloured<'a>, Copied<slice::Iter<'a, u32>>>,
    running: Option<u32>,
    /// By node; −1 for a root.
    pub parent: Vec<i32>,
    /// By node; 0 until it is entered. Discovery and finish share one clock.
    pub discovery: Vec<u32>,
    /// By node, in an undirected graph: whether it has met the edge that it was entered by. A
    /// second edge to its parent is a real cycle.
    has_met_way_in: Vec<bool>,
    clock: u32,
}

impl<'a> Dfs<'a> {
    /// A tree begins at each of `roots` that is still unvisited.
    pub fn new(arcs: &'a Arcs, roots: &'a [u32]) -> Self {
        let nodes = arcs.node_count();
        let graph =
            Coloured { arcs, colours: vec![Colour::White; nodes], last_tried: Arc::default() };
        Self {
            search: Forest::new(graph, roots.iter().copied()),
            running: None,
            parent: vec![-1; nodes],
            discovery: vec![0; nodes],
            has_met_way_in: vec![false; nodes],
            clock: 0,
        }
    }

    /// The stack from `node` up, which is the cycle that a back edge to it has just closed.
    pub fn stack_from(&self, node: u32) -> Vec<u32> {
        let caller = |&call: &u32| (call != node).then(|| self.parent[call as usize] as u32);
        let mut stack: Vec<_> = std::iter::successors(self.running, caller).collect();
        stack.reverse();
        stack
    }

    /// The kind of an edge to a node that has been visited.
    #[inline(always)]
    fn classify(&mut self, from: usize, to: usize) -> EdgeKind {
        let Coloured { arcs, colours, .. } = self.search.problem();
        if !arcs.directed && self.parent[from] == to as i32 && !self.has_met_way_in[from] {
            self.has_met_way_in[from] = true;
            EdgeKind::Reverse
        } else if colours[to] == Colour::Grey {
            EdgeKind::Back
        } else if !arcs.directed {
            EdgeKind::Reverse
        } else if self.discovery[to] > self.discovery[from] {
            EdgeKind::Forward
        } else {
            EdgeKind::Cross
        }
    }
}

impl Iterator for Dfs<'_> {
    type Item = DfsEvent;

    #[inline(always)]
    fn next(&mut self) -> Option<DfsEvent> {
        let event = self.search.next()?;
        let Arc { to, slot } = self.search.problem().last_tried;
        Some(match event {
            Event::Call(node) => {
                let caller = self.running.replace(node);
                self.clock += 1;
                self.discovery[node as usize] = self.clock;
                self.parent[node as usize] = caller.map_or(-1, u32::cast_signed);
                let by = caller.map(|from| Edge { from, to, slot, kind: EdgeKind::Tree });
                DfsEvent::Discover { node, by }
            }
            Event::Return { to: caller, .. } => {
                let node = std::mem::replace(&mut self.running, caller)?;
                self.search.problem().colours[node as usize] = Colour::Black;
                self.clock += 1;
                DfsEvent::Finish { node, time: self.clock }
            }
            _ => {
                let from = self.running?;
                let kind = self.classify(from as usize, to as usize);
                DfsEvent::NonTreeEdge(Edge { from, to, slot, kind })
            }
        })
    }
}
