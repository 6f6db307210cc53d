//! A recorded search, and its state at any step.
//!
//! Events are not stored. Each stay on the stack or in the queue is one [`Entry`] with the steps
//! at which it began and ended, so a seek is a binary search, and a node's look is a comparison.

mod moment;
mod nodes;

pub use moment::{EventKind, Moment};
pub use nodes::{Look, NodeTrace};

use crate::search::{Algorithm, Event};

/// No entry, or a step that never comes.
pub const NEVER: u32 = u32::MAX;

/// One call, or one stay in the frontier: it lasts from `opened` until just before `closed`.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub node: u32,
    /// The entry that called or added this one; `NEVER` for the start.
    pub parent: u32,
    /// Moves from the start.
    pub depth: u32,
    pub opened: u32,
    pub closed: u32,
}

pub struct Trace {
    pub algorithm: Algorithm,
    /// In the order opened.
    entries: Vec<Entry>,
    /// Entries in the order closed.
    closings: Vec<u32>,
    /// The steps that dropped an entry whose node was already visited.
    skips: Vec<u32>,
    steps: u32,
    /// The entry trying its moves.
    current: u32,
    /// The entry that was last called, added or taken: the goal, if the search stops here.
    latest: u32,
    goal: Option<u32>,
}

impl Trace {
    /// Room for `capacity` entries is set aside, since doubling a large list would waste memory.
    pub fn new(algorithm: Algorithm, capacity: usize) -> Self {
        Self {
            algorithm,
            entries: Vec::with_capacity(capacity),
            closings: Vec::with_capacity(capacity),
            skips: Vec::new(),
            steps: 0,
            current: NEVER,
            latest: NEVER,
            goal: None,
        }
    }

    #[inline(always)]
    pub fn record(&mut self, event: Event<u32>) {
        self.steps += 1;
        match event {
            Event::Call(node) => {
                self.open(node);
                self.current = self.latest;
            }
            Event::Return { .. } => {
                self.close(self.current);
                self.current = self.entry(self.current).parent;
            }
            Event::Add(node) => self.open(node),
            Event::Take { state, ticket } => {
                if ticket == 0 {
                    self.open(state);
                }
                self.close(ticket);
                (self.current, self.latest) = (ticket, ticket);
            }
            Event::Skip { ticket } => {
                self.close(ticket);
                self.skips.push(self.steps);
            }
            Event::Reject(_) => {}
        }
    }

    #[inline(always)]
    fn open(&mut self, node: u32) {
        let depth = self.entries.get(self.current as usize).map_or(0, |parent| parent.depth + 1);
        self.latest = self.entries.len() as u32;
        self.entries.push(Entry {
            node,
            parent: self.current,
            depth,
            opened: self.steps,
            closed: NEVER,
        });
    }

    #[inline(always)]
    fn close(&mut self, entry: u32) {
        self.entries[entry as usize].closed = self.steps;
        self.closings.push(entry);
    }

    /// Notes that the search ended because it reached a goal.
    pub fn found_goal(&mut self) {
        self.goal = Some(self.latest);
    }

    /// Gives back the room that a search which ended early did not need.
    pub(crate) fn shrink(&mut self) {
        self.entries.shrink_to_fit();
        self.closings.shrink_to_fit();
    }

    pub fn goal(&self) -> Option<u32> {
        self.goal
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn is_recursive(&self) -> bool {
        self.algorithm == Algorithm::Dfs
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    #[inline(always)]
    pub fn entry(&self, entry: u32) -> &Entry {
        &self.entries[entry as usize]
    }

    pub fn parent(&self, entry: u32) -> Option<u32> {
        Some(self.entry(entry).parent).filter(|&parent| parent != NEVER)
    }

    /// An entry, its parent, and so on back to the start.
    pub fn lineage(&self, entry: Option<u32>) -> impl Iterator<Item = u32> {
        std::iter::successors(entry, |&entry| self.parent(entry))
    }

    /// Whether a call returned because the goal had been found.
    #[inline(always)]
    pub fn succeeded(&self, entry: &Entry) -> bool {
        self.is_recursive() && self.goal.is_some_and(|goal| entry.closed > self.entry(goal).opened)
    }

    pub fn opened_by(&self, step: u32) -> u32 {
        self.entries.partition_point(|entry| entry.opened <= step) as u32
    }

    fn closed_by(&self, step: u32) -> u32 {
        self.closings.partition_point(|&entry| self.entry(entry).closed <= step) as u32
    }

    /// The latest step, up to `step`, that opened or closed an entry.
    pub fn last_change(&self, step: u32) -> u32 {
        let opened = self.entries[..self.opened_by(step) as usize].last();
        let closed = self.closings[..self.closed_by(step) as usize].last();
        opened.map_or(0, |it| it.opened).max(closed.map_or(0, |&it| self.entry(it).closed))
    }

    pub fn visited_count(&self, step: u32) -> u32 {
        if self.is_recursive() {
            return self.opened_by(step);
        }
        self.closed_by(step) - self.skips.partition_point(|&skip| skip <= step) as u32
    }

    /// The entries visited by `step`, latest first.
    pub fn visits_backwards(&self, step: u32) -> Box<dyn Iterator<Item = u32> + '_> {
        if self.is_recursive() {
            return Box::new((0..self.opened_by(step)).rev());
        }
        let closed = self.closings[..self.closed_by(step) as usize].iter().rev().copied();
        Box::new(closed.filter(|&entry| !self.was_skipped(entry)))
    }

    pub fn was_skipped(&self, entry: u32) -> bool {
        self.skips.binary_search(&self.entry(entry).closed).is_ok()
    }

    pub fn frontier_size(&self, step: u32) -> u32 {
        self.opened_by(step) - self.closed_by(step)
    }

    /// The stack or queue at `step`, beginning with the entry that would leave it next.
    pub fn frontier(&self, step: u32) -> Box<dyn Iterator<Item = u32> + '_> {
        match self.algorithm {
            Algorithm::Dfs => Box::new(self.lineage(self.moment(step).and_then(|now| now.current))),
            Algorithm::Bfs => Box::new(self.closed_by(step)..self.opened_by(step)),
            Algorithm::Stack | Algorithm::StackMarkOnPush => {
                let waiting = move |&entry: &u32| self.entry(entry).closed > step;
                let newest_first = (0..self.opened_by(step)).rev().filter(waiting);
                Box::new(newest_first.take(self.frontier_size(step) as usize))
            }
        }
    }

    /// The first step after `step` at which the search is at a state that led nowhere new.
    pub fn next_dead_end(&self, step: u32) -> Option<u32> {
        let later = self.closings[self.closed_by(step) as usize..].iter().copied();
        let mut dead_ends = later.filter(|&entry| Some(entry) != self.goal && self.is_leaf(entry));
        dead_ends.next().map(|entry| self.entry(entry).closed)
    }

    fn is_leaf(&self, entry: u32) -> bool {
        let first_child =
            if self.is_recursive() { entry + 1 } else { self.opened_by(self.entry(entry).closed) };
        let child = self.entries.get(first_child as usize);
        child.is_none_or(|child| child.parent != entry) && !self.was_skipped(entry)
    }
}
