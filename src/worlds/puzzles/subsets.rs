//! Every subset of some items, or those with a given sum. Each depth decides one item.

use crate::search::backtrack::Candidate;

/// The first choice. The second leaves the item out.
pub const TAKE: u32 = 0;

pub struct Subsets {
    items: Vec<u32>,
    target: Option<u64>,
    path: Vec<u32>,
    sum: u64,
}

impl Subsets {
    pub fn new(items: &[u32], target: Option<u64>) -> Self {
        Self { items: items.to_vec(), target, path: Vec::new(), sum: 0 }
    }
}

impl Candidate for Subsets {
    fn is_complete(&self, depth: usize) -> bool {
        depth == self.items.len()
    }

    fn is_solution(&self) -> bool {
        self.target.is_none_or(|target| self.sum == target)
    }

    fn choices(&self, _depth: usize) -> u32 {
        2
    }

    /// Items are positive, so a sum that is too large stays too large.
    fn is_hopeless(&self, depth: usize, choice: u32) -> bool {
        let sum = self.sum + u64::from(self.items[depth]);
        choice == TAKE && self.target.is_some_and(|target| sum > target)
    }

    fn choose(&mut self, depth: usize, choice: u32) {
        if choice == TAKE {
            self.sum += u64::from(self.items[depth]);
            self.path.push(self.items[depth]);
        }
    }

    fn undo(&mut self, depth: usize, choice: u32) {
        if choice == TAKE {
            self.path.pop();
            self.sum -= u64::from(self.items[depth]);
        }
    }

    fn path(&self) -> &[u32] {
        &self.path
    }
}
