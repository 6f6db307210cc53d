//! A frontier that gives up its cheapest state first. Of two that tie, the first added goes first.

use super::frontier::{Admission, Ticket, Waiting};
use super::{Frontier, Marks, Problem};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Why a state stands where it does in a priority queue. Neither part is negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Priority {
    /// What the way from the start has cost: g.
    pub cost: f64,
    /// A guess at the rest: h.
    pub estimate: f64,
}

impl Priority {
    /// A number that sorts as their sum does.
    pub fn rank(self) -> u64 {
        (self.cost + self.estimate).to_bits()
    }
}

pub struct PriorityQueue<P: Problem> {
    heap: BinaryHeap<Reverse<(u64, Ticket)>>,
    estimate: fn(&P, P::State) -> f64,
    /// By ticket. A heap cannot give up a replaced one, so that is dropped when it comes out.
    priorities: Vec<Priority>,
    is_replaced: Vec<bool>,
    /// By [`Problem::index`], the cheapest ticket of each state.
    best: Vec<Option<u32>>,
    /// The cost of the state taken last, from which the next moves are made.
    cost_so_far: f64,
}

impl<P: Problem> Frontier<P, PriorityQueue<P>> {
    /// Takes the state with the least cost plus `estimate`. A cheaper way to one that is waiting
    /// replaces the dearer.
    ///
    /// ```
    /// use dfs_lab::search::Frontier;
    /// use dfs_lab::worlds::{Exploration, Graph};
    ///
    /// let graph = Graph::numbered(&[&[1, 2], &[2], &[]]).with_weights(Some(vec![1.0, 5.0, 1.0]))?;
    /// let mut search = Frontier::by_priority(Exploration::new(&graph, &[2]), 0, |_, _| 0.0);
    /// search.by_ref().for_each(drop);
    /// assert_eq!(search.path(), [0, 1, 2]);
    /// # Ok::<(), dfs_lab::Error>(())
    /// ```
    pub fn by_priority(problem: P, start: P::State, estimate: fn(&P, P::State) -> f64) -> Self {
        let (heap, priorities, is_replaced, cost_so_far) = Default::default();
        let best = vec![None; problem.state_count()];
        let queue = PriorityQueue { heap, estimate, priorities, is_replaced, best, cost_so_far };
        Self::new(problem, start, queue, Marks::WhenVisited)
    }
}

impl<P: Problem> Waiting<P> for PriorityQueue<P> {
    #[inline(always)]
    fn push(&mut self, problem: &P, state: P::State, ticket: Ticket, move_cost: f64) -> Admission {
        let (cost, mut admission) = (self.cost_so_far + move_cost, Admission::Joins);
        if let Some(best) = problem.index(state).map(|index| &mut self.best[index]) {
            if let Some(rival) = *best {
                if self.priorities[rival as usize].cost <= cost {
                    return Admission::Refused;
                }
                self.is_replaced[rival as usize] = true;
                admission = Admission::Replaces(rival);
            }
            *best = Some(ticket.number);
        }
        let priority = Priority { cost, estimate: (self.estimate)(problem, state) };
        self.heap.push(Reverse((priority.rank(), ticket)));
        self.priorities.push(priority);
        self.is_replaced.push(false);
        admission
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Ticket> {
        loop {
            let Reverse((_, ticket)) = self.heap.pop()?;
            if !self.is_replaced[ticket.number as usize] {
                self.cost_so_far = self.priorities[ticket.number as usize].cost;
                return Some(ticket);
            }
        }
    }

    fn priorities(&self) -> &[Priority] {
        &self.priorities
    }
}
