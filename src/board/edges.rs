//! What a DFS learns about a graph: the kind of each edge, and discovery and finish times.

use crate::trace::{NodeTrace, Trace};
use crate::worlds::{Graph, Network};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeKind {
    Tree,
    Back,
    Forward,
    Cross,
    /// An undirected edge seen from its second end.
    Again,
}

impl EdgeKind {
    pub fn name(self) -> &'static str {
        ["tree", "back", "forward", "cross", "again"][self as usize]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// Its place among the graph's `targets`.
    pub slot: usize,
    pub kind: EdgeKind,
    /// The step at which it was tried.
    pub step: u32,
}

/// Shows `visit` each edge that one call of the engine's DFS has tried by `step`.
pub fn tried_edges(
    graph: &Graph,
    run: &NodeTrace,
    caller: u32,
    step: u32,
    mut visit: impl FnMut(Edge),
) {
    let (trace, entry) = (&run.trace, run.trace.entry(caller));
    let mut calls = trace.calls_made(caller, step).map(|call| trace.entry(call)).peekable();
    let (mut now, mut way_in) =
        (entry.opened, run.came_from(entry.node).filter(|_| !graph.directed));
    let first = graph.offsets()[entry.node as usize] as usize;
    for slot in first..first + graph.degree(entry.node) as usize {
        if now >= step.min(entry.closed - 1) {
            break;
        }
        now += 1;
        let (to, mut edge) =
            (graph.targets()[slot], Edge { slot, kind: EdgeKind::Tree, step: now });
        if let Some(call) = calls.next_if(|call| call.opened == now) {
            now = call.closed;
        } else if let Some(target) = run.entry_of(to).map(|it| trace.entry(it)) {
            edge.kind = match () {
                () if way_in.take_if(|parent| *parent == to).is_some() => EdgeKind::Again,
                () if target.closed > now => EdgeKind::Back,
                () if !graph.directed => EdgeKind::Again,
                () if target.opened > entry.opened => EdgeKind::Forward,
                () => EdgeKind::Cross,
            };
        }
        visit(edge);
    }
}

/// The kind of the edge that `step` tries, if it tries one.
pub fn kind_tried(graph: &Graph, run: &NodeTrace, step: u32) -> Option<EdgeKind> {
    let (caller, mut kind) = (run.trace.moment(step.checked_sub(1)?)?.current?, None);
    tried_edges(graph, run, caller, step, |edge| kind = (edge.step == step).then_some(edge.kind));
    kind
}

/// The textbook's clock at `step`: it ticks at each call and each return.
pub fn clock(trace: &Trace, step: u32) -> u32 {
    2 * trace.opened_by(step) - trace.frontier_size(step)
}
