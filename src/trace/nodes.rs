//! A trace of a search over numbered nodes, indexed so that a picture can ask about any node.

use super::{NEVER, Trace};
use crate::draw::NodeLook;
use crate::search::{Event, Traits};
use rustc_hash::FxHashMap;

pub struct NodeTrace {
    pub trace: Trace,
    /// For each node, the entry that visited it last, or else the one by which it began to wait.
    entry_of: Vec<u32>,
    /// For each node that was added more than once, its first entry. Empty until one is.
    first_of: Vec<u32>,
    /// For each node that was called more than once, all its calls.
    calls_of: FxHashMap<u32, Vec<u32>>,
    /// The calls with which the search started afresh, as iterative deepening does.
    restarts: Vec<u32>,
    path: Vec<u32>,
}

impl NodeTrace {
    pub fn new(traits: Traits, node_count: usize) -> Self {
        let (trace, entry_of) = (Trace::new(traits, node_count), vec![NEVER; node_count]);
        let (first_of, calls_of, restarts, path) = Default::default();
        Self { trace, entry_of, first_of, calls_of, restarts, path }
    }

    #[inline(always)]
    pub fn record(&mut self, event: Event<u32>) {
        self.trace.record(event);
        let (Event::Call(node)
        | Event::Add(node)
        | Event::Replace { state: node, .. }
        | Event::Take { state: node, .. }) = event
        else {
            return;
        };
        let entry = self.trace.latest;
        let earlier = std::mem::replace(&mut self.entry_of[node as usize], entry);
        if earlier != NEVER && earlier != entry {
            self.record_repeat(node, earlier, entry);
            if let Event::Add(_) = event {
                self.entry_of[node as usize] = earlier;
            }
        }
    }

    fn record_repeat(&mut self, node: u32, earlier: u32, entry: u32) {
        if self.trace.is_recursive() {
            self.calls_of.entry(node).or_insert_with(|| vec![earlier]).push(entry);
            self.restarts.extend(self.trace.parent(entry).is_none().then_some(entry));
        } else {
            self.first_of.resize(self.entry_of.len(), NEVER);
            self.first_of[node as usize] = self.first_of[node as usize].min(earlier);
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

    /// The entry of a node's last visit, or else the one by which it began to wait.
    pub fn entry_of(&self, node: u32) -> Option<u32> {
        Some(self.entry_of[node as usize]).filter(|&entry| entry != NEVER)
    }

    /// The same, but of a node that is called again, the call that a picture of `step` shows.
    #[inline(always)]
    fn entry_at(&self, node: u32, step: u32) -> Option<u32> {
        if self.calls_of.is_empty() { self.entry_of(node) } else { self.latest_call(node, step) }
    }

    /// A node's latest call by `step`, unless the search has started afresh since.
    fn latest_call(&self, node: u32, step: u32) -> Option<u32> {
        let latest = |calls: &[u32]| {
            let made = calls.partition_point(|&call| self.trace.entry(call).opened <= step);
            calls[..made].last().copied()
        };
        let call = self.calls_of.get(&node).map_or(self.entry_of(node), |calls| latest(calls));
        call.filter(|&call| Some(call) >= latest(&self.restarts))
    }

    /// The node from which the search reached `node`, on the visit that `step` shows.
    #[inline(always)]
    pub fn came_from(&self, node: u32, step: u32) -> Option<u32> {
        let parent = self.trace.parent(self.entry_at(node, step)?)?;
        Some(self.trace.entry(parent).node)
    }

    /// How `node` looks after `step` events, with `drawn` nodes of the path drawn.
    #[inline(always)]
    pub fn look(&self, node: u32, step: u32, drawn: u32) -> NodeLook {
        let Some(entry) = self.entry_at(node, step) else { return NodeLook::Unseen };
        let entry = self.trace.entry(entry);
        if entry.depth < drawn && self.path[entry.depth as usize] == node {
            return NodeLook::Path;
        }
        if entry.closed <= step {
            return if self.trace.succeeded(entry) { NodeLook::Answer } else { NodeLook::Done };
        }
        let first = self.first_of.get(node as usize);
        let first =
            first.and_then(|&first| self.trace.entries.get(first as usize)).unwrap_or(entry);
        match (first.opened <= step, self.trace.is_recursive()) {
            (false, _) => NodeLook::Unseen,
            (true, true) => NodeLook::OnStack,
            (true, false) => NodeLook::Waiting,
        }
    }
}
