//! Every path through a maze that repeats no cell. A choice is a place in the last cell's route.

use crate::search::backtrack::Candidate;
use crate::worlds::{Ends, Maze, Network};
use std::ops::Deref;

/// `M` borrows or shares the maze.
pub struct Paths<M> {
    maze: M,
    is_goal: Vec<bool>,
    path: Vec<u32>,
    used: Vec<bool>,
}

impl<M: Deref<Target = Maze>> Paths<M> {
    pub fn new(maze: M, ends: &Ends) -> Self {
        let mut used = vec![false; maze.node_count()];
        let mut is_goal = used.clone();
        ends.goals.iter().for_each(|&goal| is_goal[goal as usize] = true);
        used[ends.start as usize] = true;
        Self { maze, is_goal, path: vec![ends.start], used }
    }
}

impl<M: Deref<Target = Maze>> Candidate for Paths<M> {
    #[inline(always)]
    fn is_complete(&self, depth: usize) -> bool {
        self.is_goal[self.path[depth] as usize]
    }

    fn is_solution(&self) -> bool {
        true
    }

    #[inline(always)]
    fn choices(&self, depth: usize) -> u32 {
        self.maze.degree(self.path[depth])
    }

    #[inline(always)]
    fn is_hopeless(&self, depth: usize, choice: u32) -> bool {
        self.used[self.maze.neighbour(self.path[depth], choice) as usize]
    }

    #[inline(always)]
    fn choose(&mut self, depth: usize, choice: u32) {
        let cell = self.maze.neighbour(self.path[depth], choice);
        self.used[cell as usize] = true;
        self.path.push(cell);
    }

    #[inline(always)]
    fn undo(&mut self, depth: usize, _choice: u32) {
        self.used[self.path[depth + 1] as usize] = false;
        self.path.pop();
    }

    /// The path shrinks and the mark stays. That is plain DFS, which finds one path.
    fn forget(&mut self) {
        self.path.pop();
    }

    fn path(&self) -> &[u32] {
        &self.path
    }
}
