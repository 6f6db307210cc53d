//! The engine's events as a textbook tells them: with a clock, and a kind for each edge.

use super::Arcs;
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
    pub(crate) const NAMES: [&str; 5] = ["tree", "back", "forward", "cross", "reverse"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// An edge as it was tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tried {
    pub from: u32,
    pub to: u32,
    /// Its place in the graph's `targets`.
    pub edge: u32,
    pub kind: EdgeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Visit {
    /// A node is entered: by a tree edge, or as a root.
    Discover {
        node: u32,
        by: Option<Tried>,
        time: u32,
    },
    /// An edge leads to a node that was visited before.
    Meet(Tried),
    Finish {
        node: u32,
        time: u32,
    },
}

struct Call {
    node: u32,
    arcs_tried: usize,
    /// In an undirected graph, the parent, until the edge from it has been met again. A second
    /// edge to the parent is a real cycle.
    way_in: Option<u32>,
}

pub(crate) struct Survey<'a> {
    arcs: &'a Arcs,
    search: Forest<Exploration<&'a Arcs>, Copied<slice::Iter<'a, u32>>>,
    calls: Vec<Call>,
    discovery: Vec<u32>,
    is_finished: Vec<bool>,
    clock: u32,
}

impl<'a> Survey<'a> {
    pub fn new(arcs: &'a Arcs, roots: &'a [u32]) -> Self {
        Self {
            arcs,
            search: Forest::new(Exploration::new(arcs, &[]), roots.iter().copied()),
            calls: Vec::new(),
            discovery: vec![0; arcs.node_count()],
            is_finished: vec![false; arcs.node_count()],
            clock: 0,
        }
    }

    /// The cycle that a back edge to `node` has just closed: the stack from there up.
    pub fn cycle_from(&self, node: u32) -> Vec<u32> {
        self.calls.iter().map(|call| call.node).skip_while(|&it| it != node).collect()
    }

    fn tick(&mut self) -> u32 {
        self.clock += 1;
        self.clock
    }

    /// The edge that the running call has just tried, if a call is running.
    fn tried(&mut self) -> Option<Tried> {
        let call = self.calls.last_mut()?;
        let (from, arc) = (call.node, self.arcs.list(call.node)[call.arcs_tried]);
        call.arcs_tried += 1;
        let discovered = self.discovery[arc.to as usize];
        let kind = if discovered == 0 {
            EdgeKind::Tree
        } else if call.way_in.take_if(|parent| *parent == arc.to).is_some() {
            EdgeKind::Reverse
        } else if !self.is_finished[arc.to as usize] {
            EdgeKind::Back
        } else if !self.arcs.directed {
            EdgeKind::Reverse
        } else if discovered > self.discovery[from as usize] {
            EdgeKind::Forward
        } else {
            EdgeKind::Cross
        };
        Some(Tried { from, to: arc.to, edge: arc.edge, kind })
    }
}

impl Iterator for Survey<'_> {
    type Item = Visit;

    fn next(&mut self) -> Option<Visit> {
        Some(match self.search.next()? {
            Event::Call(node) => {
                let (by, time) = (self.tried(), self.tick());
                let way_in = by.map(|edge| edge.from).filter(|_| !self.arcs.directed);
                self.calls.push(Call { node, arcs_tried: 0, way_in });
                self.discovery[node as usize] = time;
                Visit::Discover { node, by, time }
            }
            Event::Return { .. } => {
                let node = self.calls.pop()?.node;
                self.is_finished[node as usize] = true;
                Visit::Finish { node, time: self.tick() }
            }
            _ => Visit::Meet(self.tried()?),
        })
    }
}
