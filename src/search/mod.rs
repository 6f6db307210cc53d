//! Every search in DFS Lab, written once.
//!
//! A maze, a graph and a game are the same thing: states with ordered moves. That is a
//! [`Problem`]. A search is an iterator of [`Event`]s, so "run" is just "step" in a loop, and the
//! functions, the animation and the race all watch the same code.
//!
//! Start with `depth_first.rs`, then read `frontier.rs` to see how little has to change.
//! `backtrack.rs` is the search that takes its choices back.
//! `forest.rs` adds the loop that reaches a whole graph.

pub(crate) mod backtrack;
mod depth_first;
mod forest;
mod frontier;

pub use depth_first::DepthFirst;
pub(crate) use forest::Forest;
pub use frontier::Frontier;

/// Something to search: states, the moves between them, and a record of where we have been.
pub trait Problem {
    /// Where the search can be: a cell, a node, or a brick with its velocity.
    type State: Copy;
    /// A way out of a state.
    type Move;
    /// The moves that a state has left to try.
    type Moves: Iterator<Item = Self::Move>;

    /// Textbook BFS knows a goal when it takes it. Set this to stop as soon as one is added.
    const STOPS_ON_SIGHT: bool = false;

    /// The moves from `state`, in the order to try them. Asked once, on arrival.
    fn moves(&mut self, state: Self::State, depth: usize) -> Self::Moves;
    /// Where a move leads, or why it cannot be made.
    fn follow(&mut self, state: Self::State, step: Self::Move) -> Result<Self::State, Reason>;
    /// Whether the search may stop here.
    fn is_goal(&self, state: Self::State) -> bool;
    /// Remembers `state`, so that the search does not go round in circles.
    fn mark(&mut self, state: Self::State);
    /// Whether `state` has been marked.
    fn is_marked(&self, state: Self::State) -> bool;
}

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It leaves the grid.
    Edge,
    /// It leads to a marked state.
    Seen,
    /// The brick would hit something.
    Crash,
}

/// One step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<State> {
    /// The recursive function is called on a state.
    Call(State),
    /// The newest call ends, and its caller (`to`) carries on. The first call has no caller.
    Return { to: Option<State>, found: bool },
    /// A state joins the queue or stack. States get tickets 1, 2, 3… in order; the start has 0.
    Add(State),
    /// A state leaves the queue or stack, and is visited.
    Take { state: State, ticket: u32 },
    /// A state leaves the stack, but was visited while it waited.
    Skip { ticket: u32 },
    /// A move is tried and not made.
    Reject(Reason),
}

impl<State> Event<State> {
    /// The state that this event visits for the first time, if it visits one.
    #[inline(always)]
    pub fn visit(self) -> Option<State> {
        match self {
            Self::Call(state) | Self::Take { state, .. } => Some(state),
            _ => None,
        }
    }
}

/// The four searches that courses teach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Algorithm {
    /// Recursive depth-first search.
    #[default]
    Dfs,
    /// Breadth-first search: a queue, marking states as they join it.
    Bfs,
    /// Depth-first search with a stack of its own, marking states as they leave it.
    Stack,
    /// BFS with its queue swapped for a stack. It looks like DFS, and is not.
    StackMarkOnPush,
}

impl Algorithm {
    pub const ALL: [Self; 4] = [Self::Dfs, Self::Bfs, Self::Stack, Self::StackMarkOnPush];

    /// The name used in attributes and links.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Dfs => "dfs",
            Self::Bfs => "bfs",
            Self::Stack => "stack",
            Self::StackMarkOnPush => "stack-mark-on-push",
        }
    }
}

/// Any of the four searches, chosen while the program runs.
pub enum Search<P: Problem> {
    DepthFirst(DepthFirst<P>),
    Frontier(Frontier<P>),
}

impl<P: Problem> Search<P> {
    pub fn new(algorithm: Algorithm, problem: P, start: P::State) -> Self {
        match algorithm {
            Algorithm::Dfs => Self::DepthFirst(DepthFirst::new(problem, start)),
            Algorithm::Bfs => Self::Frontier(Frontier::queue(problem, start)),
            Algorithm::Stack => Self::Frontier(Frontier::stack(problem, start)),
            Algorithm::StackMarkOnPush => {
                Self::Frontier(Frontier::stack_marking_on_push(problem, start))
            }
        }
    }

    pub fn problem(&self) -> &P {
        match self {
            Self::DepthFirst(search) => &search.problem,
            Self::Frontier(search) => &search.problem,
        }
    }

    /// The states from start to goal once the search has ended; empty if it found no goal.
    pub fn path(&self) -> Vec<P::State> {
        match self {
            Self::DepthFirst(search) => search.path(),
            Self::Frontier(search) => search.path(),
        }
    }
}

impl<P: Problem> Iterator for Search<P> {
    type Item = Event<P::State>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        match self {
            Self::DepthFirst(search) => search.next(),
            Self::Frontier(search) => search.next(),
        }
    }
}
