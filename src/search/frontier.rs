//! The searches that keep a *frontier*: states found but not yet visited. They share one loop:
//!
//! ```text
//! frontier = [start]
//! while frontier:
//!     state = take one from frontier   # Take (or Skip)
//!     if is_goal(state): stop
//!     for move in moves(state):
//!         nxt = follow(state, move)
//!         if blocked or is_marked(nxt):
//!             continue                 # Reject
//!         add nxt to frontier          # Add
//! ```
//!
//! Two choices tell them apart: which end to take from, and when to mark.

use super::{Event, Problem, Reason};
use std::collections::VecDeque;

#[derive(Clone, Copy, PartialEq)]
enum TakeFrom {
    Oldest,
    Newest,
}

#[derive(Clone, Copy, PartialEq)]
enum MarkWhen {
    Added,
    Taken,
}

/// A state that joined the frontier, and the ticket of the one that put it there.
#[derive(Clone, Copy)]
struct Found<State> {
    state: State,
    parent: u32,
    depth: u32,
}

/// A frontier search in progress.
///
/// On a triangle, a true DFS reaches the third node through the second. Marking on push does not:
///
/// ```
/// use dfs_lab::search::Frontier;
/// use dfs_lab::worlds::{Exploration, Graph};
///
/// let triangle = Graph::numbered(&[&[1, 2], &[0, 2], &[0, 1]]);
/// let path = |mut search: Frontier<_>| {
///     search.by_ref().for_each(drop);
///     search.path()
/// };
/// let to_node_1 = || Exploration::new(&triangle, &[1]);
/// assert_eq!(path(Frontier::queue(to_node_1(), 0)), [0, 1]);
/// assert_eq!(path(Frontier::stack(to_node_1(), 0)), [0, 2, 1]);
/// assert_eq!(path(Frontier::stack_marking_on_push(to_node_1(), 0)), [0, 1]);
/// ```
pub struct Frontier<P: Problem> {
    pub problem: P,
    take_from: TakeFrom,
    mark_when: MarkWhen,
    /// Every state ever added. Its place in this list is its ticket.
    found: Vec<Found<P::State>>,
    waiting: VecDeque<u32>,
    /// The ticket being visited, and the moves that it has left.
    current: Option<(u32, P::Moves)>,
    goal: Option<u32>,
}

impl<P: Problem> Frontier<P> {
    /// Breadth-first search. Nearer states always go first, so its path is a shortest one.
    pub fn queue(problem: P, start: P::State) -> Self {
        Self::new(problem, start, TakeFrom::Oldest, MarkWhen::Added)
    }

    /// Depth-first search without recursion. A state may wait on the stack more than once.
    pub fn stack(problem: P, start: P::State) -> Self {
        Self::new(problem, start, TakeFrom::Newest, MarkWhen::Taken)
    }

    /// Not depth-first: a state pushed early is marked, so a deeper branch cannot enter it.
    pub fn stack_marking_on_push(problem: P, start: P::State) -> Self {
        Self::new(problem, start, TakeFrom::Newest, MarkWhen::Added)
    }

    fn new(problem: P, start: P::State, take_from: TakeFrom, mark_when: MarkWhen) -> Self {
        let (found, waiting) = (Vec::new(), VecDeque::new());
        let mut search =
            Self { problem, take_from, mark_when, found, waiting, current: None, goal: None };
        search.add(Found { state: start, parent: 0, depth: 0 });
        search
    }

    /// Makes room for so many states at once, since doubling a long list wastes memory.
    pub(crate) fn reserve(&mut self, states: usize) {
        self.found.reserve(states);
    }

    /// The states from start to goal once the search has ended; empty if it found no goal.
    pub fn path(&self) -> Vec<P::State> {
        let parent = |&ticket: &u32| (ticket > 0).then(|| self.found[ticket as usize].parent);
        let backwards = std::iter::successors(self.goal, parent);
        let mut path: Vec<_> = backwards.map(|ticket| self.found[ticket as usize].state).collect();
        path.reverse();
        path
    }

    #[inline(always)]
    fn add(&mut self, found: Found<P::State>) -> Event<P::State> {
        if self.mark_when == MarkWhen::Added {
            self.problem.mark(found.state);
        }
        let ticket = self.found.len() as u32;
        self.found.push(found);
        self.waiting.push_back(ticket);
        if P::STOPS_ON_SIGHT && self.problem.is_goal(found.state) {
            self.stop_at(ticket);
        }
        Event::Add(found.state)
    }

    fn stop_at(&mut self, goal: u32) {
        self.goal = Some(goal);
        self.waiting.clear();
        self.current = None;
    }

    #[inline(always)]
    fn take_next(&mut self) -> Option<Event<P::State>> {
        let ticket = match self.take_from {
            TakeFrom::Oldest => self.waiting.pop_front()?,
            TakeFrom::Newest => self.waiting.pop_back()?,
        };
        let Found { state, depth, .. } = self.found[ticket as usize];
        if self.mark_when == MarkWhen::Taken {
            if self.problem.is_marked(state) {
                return Some(Event::Skip { ticket });
            }
            self.problem.mark(state);
        }
        if self.problem.is_goal(state) {
            self.stop_at(ticket);
        } else {
            self.current = Some((ticket, self.problem.moves(state, depth as usize)));
        }
        Some(Event::Take { state, ticket })
    }
}

impl<P: Problem> Iterator for Frontier<P> {
    type Item = Event<P::State>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some((ticket, moves_left)) = &mut self.current
            && let Some(step) = moves_left.next()
        {
            let parent = *ticket;
            let Found { state, depth, .. } = self.found[parent as usize];
            return Some(match self.problem.follow(state, step) {
                Err(reason) => Event::Reject(reason),
                Ok(next) if self.problem.is_marked(next) => Event::Reject(Reason::Seen),
                Ok(next) => self.add(Found { state: next, parent, depth: depth + 1 }),
            });
        }
        self.take_next()
    }
}
