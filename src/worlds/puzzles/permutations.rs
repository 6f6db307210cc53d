//! Every order of the numbers from 1. Choice `k` puts `k + 1` next.

use crate::search::backtrack::Candidate;

pub struct Permutations {
    path: Vec<u32>,
    /// How often each number is in the path.
    used: Vec<u32>,
    repeats: u32,
}

impl Permutations {
    pub fn new(size: u32) -> Self {
        Self { path: Vec::new(), used: vec![0; size as usize], repeats: 0 }
    }
}

impl Candidate for Permutations {
    fn is_complete(&self, depth: usize) -> bool {
        depth == self.used.len()
    }

    fn is_solution(&self) -> bool {
        self.repeats == 0
    }

    fn choices(&self, _depth: usize) -> u32 {
        self.used.len() as u32
    }

    fn is_hopeless(&self, _depth: usize, choice: u32) -> bool {
        self.used[choice as usize] > 0
    }

    fn choose(&mut self, depth: usize, choice: u32) {
        self.repeats += u32::from(self.is_hopeless(depth, choice));
        self.used[choice as usize] += 1;
        self.path.push(choice + 1);
    }

    fn undo(&mut self, depth: usize, choice: u32) {
        self.path.pop();
        self.used[choice as usize] -= 1;
        self.repeats -= u32::from(self.is_hopeless(depth, choice));
    }

    fn path(&self) -> &[u32] {
        &self.path
    }
}
