//! Depth-first search of everything. One call finds only what its start leads to, so a loop
//! begins again wherever something is left:
//!
//! ```text
//! for root in roots:
//!     if not is_marked(root):
//!         dfs(root)                    # one more tree
//! ```
//!
//! The marks are never cleared. So each state is entered once and each move is tried once,
//! however many trees there are.

use super::{DepthFirst, Event, Problem};

/// The searches from many roots, as one stream of events. Each tree ends with a `Return` that has
/// no caller.
pub(crate) struct Forest<P: Problem, Roots> {
    search: DepthFirst<P>,
    roots: Roots,
}

impl<P: Problem, Roots: Iterator<Item = P::State>> Forest<P, Roots> {
    pub fn new(problem: P, roots: Roots) -> Self {
        Self { search: DepthFirst::idle(problem), roots }
    }

    #[inline(always)]
    pub fn problem(&mut self) -> &mut P {
        &mut self.search.problem
    }
}

impl<P: Problem, Roots: Iterator<Item = P::State>> Iterator for Forest<P, Roots> {
    type Item = Event<P::State>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some(event) = self.search.next() {
            return Some(event);
        }
        let root = self.roots.find(|&root| !self.search.problem.is_marked(root))?;
        Some(self.search.call(root))
    }
}
