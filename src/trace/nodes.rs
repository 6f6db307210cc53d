//! A trace of a search over numbered nodes, indexed so that a picture can ask about any node.

use super::{NEVER, Trace};
use crate::search::{Algorithm, Event};

/// How a node is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Unseen,
    /// A call that has not returned.
    OnStack,
    /// In a frontier search's queue or stack.
    Waiting,
    /// Visited and left.
    Done,
    /// Returned with success, so it is in `ans`.
    Answer,
    /// Drawn by the pen.
    Path,
}

pub struct NodeTrace {
    pub trace: Trace,
    /// For each node, the entry that visited it, or else the first that reached it.
    entry_of: Vec<u32>,
    /// For each node, its first entry. Only a search that adds nodes twice needs this.
    first_of: Vec<u32>,
    path: Vec<u32>,
}

impl NodeTrace {
    pub fn new(algorithm: Algorithm, node_count: usize) -> Self {
        let firsts = if algorithm == Algorithm::Stack { node_count } else { 0 };
        Self {
            trace: Trace::new(algorithm, node_count),
            entry_of: vec![NEVER; node_count],
            first_of: vec![NEVER; firsts],
            path: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn record(&mut self, event: Event<u32>) {
        self.trace.record(event);
        let (Event::Call(node) | Event::Add(node) | Event::Take { state: node, .. }) = event else {
            return;
        };
        let entry = self.trace.latest;
        if let Some(first) = self.first_of.get_mut(node as usize) {
            *first = entry.min(*first);
        }
        if self.entry_of[node as usize] == NEVER || !matches!(event, Event::Add(_)) {
            self.entry_of[node as usize] = entry;
        }
    }

    /// Notes that the search ended because it reached a goal, and reads off the path.
    pub fn found_goal(&mut self) {
        self.trace.found_goal();
        let backwards = self.trace.lineage(self.trace.goal());
        self.path = backwards.map(|entry| self.trace.entry(entry).node).collect();
        self.path.reverse();
    }

    pub fn path(&self) -> &[u32] {
        &self.path
    }

    /// The search's steps, and then the pen's.
    pub fn steps(&self) -> u32 {
        self.trace.steps() + (self.path.len() as u32).saturating_sub(1)
    }

    /// How many nodes of the path are drawn at `step`.
    pub fn drawn(&self, step: u32) -> u32 {
        match step.checked_sub(self.trace.steps()) {
            Some(0) if self.path.len() > 1 => 0,
            Some(moves) => moves.saturating_add(1).min(self.path.len() as u32),
            None => 0,
        }
    }

    pub fn entry_of(&self, node: u32) -> Option<u32> {
        Some(self.entry_of[node as usize]).filter(|&entry| entry != NEVER)
    }

    /// The node from which the search reached `node`, at any step.
    #[inline(always)]
    pub fn came_from(&self, node: u32) -> Option<u32> {
        let parent = self.trace.parent(self.entry_of(node)?)?;
        Some(self.trace.entry(parent).node)
    }

    /// How `node` looks after `step` events, with `drawn` nodes of the path drawn.
    #[inline(always)]
    pub fn look(&self, node: u32, step: u32, drawn: u32) -> Look {
        let Some(entry) = self.trace.entries.get(self.entry_of[node as usize] as usize) else {
            return Look::Unseen;
        };
        if entry.depth < drawn && self.path[entry.depth as usize] == node {
            return Look::Path;
        }
        if entry.closed <= step {
            return if self.trace.succeeded(entry) { Look::Answer } else { Look::Done };
        }
        let first =
            self.first_of.get(node as usize).map_or(entry, |&first| self.trace.entry(first));
        match (first.opened <= step, self.trace.is_recursive()) {
            (false, _) => Look::Unseen,
            (true, true) => Look::OnStack,
            (true, false) => Look::Waiting,
        }
    }
}
