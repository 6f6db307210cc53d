//! What mazes and graphs have in common: numbered nodes, each with an ordered list of neighbours.

use crate::search::{Algorithm, Problem, Reason, Search};
use std::ops::{Deref, Range};

pub trait Network {
    fn node_count(&self) -> usize;
    /// How many neighbours `node` has.
    fn degree(&self, node: u32) -> u32;
    /// The neighbour at place `slot` in `node`'s list.
    fn neighbour(&self, node: u32, slot: u32) -> u32;

    /// What it costs to go to that neighbour.
    fn weight(&self, _node: u32, _slot: u32) -> f64 {
        1.0
    }
}

impl<'a> dyn Network + 'a {
    pub fn neighbours(&self, node: u32) -> impl Iterator<Item = u32> {
        (0..self.degree(node)).map(move |slot| self.neighbour(node, slot))
    }
}

/// Where a search begins, and where it may stop. With no goals it visits all that it can reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ends {
    pub start: u32,
    pub goals: Vec<u32>,
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub found: bool,
    /// From start to goal; empty if there is no way.
    pub path: Vec<u32>,
    /// In the order entered or taken.
    pub visited: Vec<u32>,
}

impl Ends {
    pub fn search<N: Network + ?Sized>(&self, network: &N, algorithm: Algorithm) -> Solution {
        let mut search = Search::new(algorithm, Exploration::new(network, &self.goals), self.start);
        let mut visited = Vec::with_capacity(network.node_count());
        search.run(|event| {
            if let Some(node) = event.visit() {
                visited.push(node);
            }
        });
        let path = search.path();
        Solution { found: !path.is_empty(), path, visited }
    }
}

const MARKED: u8 = 1;
const GOAL: u8 = 2;

/// A network with fresh marks, ready to be searched. `N` borrows or shares the network.
pub struct Exploration<N> {
    network: N,
    flags: Box<[u8]>,
}

impl<N: Deref<Target: Network>> Exploration<N> {
    pub fn new(network: N, goals: &[u32]) -> Self {
        let mut flags = vec![0; network.node_count()].into_boxed_slice();
        for &goal in goals {
            flags[goal as usize] = GOAL;
        }
        Self { network, flags }
    }
}

impl<N: Deref<Target: Network>> Problem for Exploration<N> {
    type State = u32;
    type Move = u32;
    type Moves = Range<u32>;

    #[inline(always)]
    fn moves(&mut self, node: u32, _depth: usize) -> Range<u32> {
        0..self.network.degree(node)
    }

    #[inline(always)]
    fn follow(&mut self, node: u32, slot: u32) -> Result<u32, Reason> {
        Ok(self.network.neighbour(node, slot))
    }

    #[inline(always)]
    fn is_goal(&self, node: u32) -> bool {
        self.flags[node as usize] & GOAL != 0
    }

    #[inline(always)]
    fn mark(&mut self, node: u32) {
        self.flags[node as usize] |= MARKED;
    }

    #[inline(always)]
    fn is_marked(&self, node: u32) -> bool {
        self.flags[node as usize] & MARKED != 0
    }

    #[inline(always)]
    fn cost(&self, node: u32, &slot: &u32) -> f64 {
        self.network.weight(node, slot)
    }

    fn state_count(&self) -> usize {
        self.flags.len()
    }

    fn index(&self, node: u32) -> Option<usize> {
        Some(node as usize)
    }
}
