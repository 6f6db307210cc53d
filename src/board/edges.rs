//! The kinds of edge in a search for a path. Until it finds the goal, it is the DFS of any graph.

use crate::trace::Trace;
use crate::worlds::Graph;
use crate::worlds::analysis::{Arcs, Dfs, DfsEvent, Edge};

/// What each step has tried, as far as `step`, in the engine's recursive search.
pub fn tried_edges(graph: &Graph, trace: &Trace, step: u32) -> Vec<Option<Edge>> {
    let Some(start) = trace.entries().first() else { return Vec::new() };
    let (arcs, roots) = (Arcs::of(graph), [start.node]);
    let until = trace.goal().map_or(step, |goal| step.min(trace.entry(goal).opened));
    Dfs::new(&arcs, &roots).take(until as usize).map(DfsEvent::edge).collect()
}

/// The kind of the edge that `step` tries, if it tries one.
pub fn kind_tried(graph: &Graph, trace: &Trace, step: u32) -> Option<&'static str> {
    let edge = *tried_edges(graph, trace, step).get(step.checked_sub(1)? as usize)?;
    Some(edge?.kind.name())
}
