//! What a lesson tells the page: facts and labels, never sentences. The page's types are
//! generated from these.

use crate::formats::Notice;
use crate::judge::{Score, Standing};
use crate::search::{Reason, Store};
use crate::trace::{EventKind, Moment, Trace};
use serde::Serialize;

/// Long lists are cut to this many, with their length given beside them.
pub const LISTED: usize = 24;
pub(crate) const MOVES_LISTED: u32 = 8;

pub fn json(value: &impl Serialize) -> String {
    // These shapes have no maps and no fallible fields.
    serde_json::to_string(value).unwrap_or_default()
}

/// What stays the same from step to step.
#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Outline<'a> {
    /// Each chapter's name and last step.
    pub chapters: Vec<(&'static str, u32)>,
    pub rows: u32,
    pub cols: u32,
    pub blocks: bool,
    pub has_loops: bool,
    pub names: &'a [String],
    pub directed: bool,
    pub start: u32,
    pub goals: &'a [u32],
    pub format: Option<&'static str>,
    pub notices: &'a [Notice],
}

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Report {
    /// One search, or the two of a race.
    pub sides: Vec<Side>,
    pub route: Option<Route>,
    pub feedback: Option<Feedback>,
}

/// One search at one step.
#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Side {
    pub phase: &'static str,
    pub algorithm: &'static str,
    /// What the step did. The code listings and the sentences go by this.
    pub kind: &'static str,
    /// The node that the step is about, and the one that it came from or goes to.
    pub at: String,
    pub other: String,
    /// The move tried: a letter of `UDLR`, or `N` for none.
    pub sign: Option<char>,
    /// In a graph's DFS, the kind of the edge tried.
    pub edge: Option<&'static str>,
    pub current: Option<u32>,
    pub visited: u32,
    /// Moves from the start.
    pub depth: u32,
    /// The length of the path in moves, once it is known.
    pub moves: Option<u32>,
    pub ended: bool,
    pub frontier_size: u32,
    /// The top of the stack, or the front of the queue, first.
    pub frames: Vec<Frame>,
    /// The end of `ans`, and its length.
    pub ans: Vec<String>,
    pub ans_size: u32,
    /// For a graph, the visit order.
    pub order: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Frame {
    pub node: u32,
    pub label: String,
    /// Each move's sign or target, and whether it is `tried`, `active` or `left`.
    pub moves: Vec<(String, &'static str)>,
    /// Moves not listed.
    pub more: u32,
}

/// A node's list of neighbours, as far as it has been carved.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Route {
    pub node: u32,
    pub neighbours: Vec<(u32, String)>,
    pub size: u32,
}

/// The judge's word on a student's move or program.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Feedback {
    pub kind: &'static str,
    pub node: Option<u32>,
    pub at: Option<u32>,
    pub witness: Option<u32>,
    pub resembles: Option<&'static str>,
    pub done: bool,
    pub score: Option<Score>,
    /// What is replayed is a path, and no search.
    pub path: bool,
}

impl From<&Standing> for Feedback {
    fn from(Standing { verdict, score, is_done, .. }: &Standing) -> Self {
        Self {
            kind: verdict.kind,
            node: verdict.node,
            at: verdict.at,
            witness: verdict.witness,
            resembles: verdict.resembles.map(|algorithm| algorithm.name()),
            done: *is_done,
            score: Some(score.clone()),
            path: false,
        }
    }
}

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Hit {
    pub node: Option<u32>,
    /// In a maze, the inner wall of the cell that the point is near.
    pub side: Option<char>,
    /// In a graph, the point as the `layout` setting writes it.
    pub place: (u32, u32),
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct State<Place> {
    pub phase: &'static str,
    pub current: Option<Place>,
    pub frontier: Vec<Place>,
    pub visited_count: u32,
    pub path: Vec<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other: Option<Box<State<Place>>>,
}

impl State<u32> {
    /// The state of a recursive search whose calls are `stack`, the newest first.
    pub(crate) fn of_stack(mut stack: Vec<u32>, visited_count: u32, path: Vec<u32>) -> Self {
        stack.reverse();
        let current = stack.last().copied();
        Self { phase: "search", current, frontier: stack, visited_count, path, other: None }
    }
}

/// The nodes on the stack from its bottom, or in the queue from its front.
pub fn frontier_nodes(trace: &Trace, step: u32) -> Vec<u32> {
    let mut nodes: Vec<_> = trace.frontier(step).map(|entry| trace.entry(entry).node).collect();
    if matches!(trace.traits.store, Store::CallStack | Store::Stack) {
        nodes.reverse();
    }
    nodes
}

/// One of a node's moves.
pub struct Way {
    pub sign: Option<char>,
    /// Where it leads, unless that is off the grid.
    pub label: String,
    pub node: Option<u32>,
    pub blocked: Option<Reason>,
}

/// A world's names for what a trace holds.
pub trait Names {
    fn label(&self, node: u32) -> String;
    fn way_count(&self, node: u32) -> u32;
    fn way(&self, node: u32, slot: u32) -> Way;

    /// How a move of a call on the stack stands. The engine tries moves in order.
    fn status(&self, trace: &Trace, step: u32, entry: u32, slot: u32) -> &'static str {
        in_order_status(trace, step, entry, slot)
    }
}

pub fn in_order_status(trace: &Trace, step: u32, entry: u32, slot: u32) -> &'static str {
    let is_waiting = || trace.calls_made(entry, step).any(|call| trace.entry(call).closed > step);
    match trace.moves_tried(entry, step) {
        tried if slot >= tried => "left",
        tried if slot + 1 == tried && is_waiting() => "active",
        _ => "tried",
    }
}

impl Side {
    /// Describes a search after `step` of its own events.
    pub fn new(trace: &Trace, step: u32, names: &dyn Names) -> Self {
        let step = step.min(trace.steps());
        let algorithm = trace.traits.name;
        let mut side = Self { phase: "search", algorithm, kind: "ready", ..Self::default() };
        let Some(moment) = trace.moment(step) else { return side };
        side.describe(trace, step, moment, names);
        let current = trace.entry(moment.current.unwrap_or(0));
        side.current = Some(current.node);
        side.visited = trace.visited_count(step);
        side.frontier_size = trace.frontier_size(step);
        side.depth = current.depth;
        side.frames = trace
            .frontier(step)
            .take(LISTED)
            .map(|entry| frame(trace, step, entry, names))
            .collect();
        side.ended = step == trace.steps();
        let Some(goal) = trace.goal().map(|goal| trace.entry(goal)) else { return side };
        let known_from = if trace.is_recursive() { goal.opened } else { trace.steps() };
        if step >= known_from {
            side.moves = Some(goal.depth);
            let newest = if trace.is_recursive() { current.depth } else { 0 };
            let ans = trace.lineage(trace.goal()).take((goal.depth - newest + 1) as usize);
            side.ans_size = goal.depth - newest + 1;
            let end = ans.skip((side.ans_size as usize).saturating_sub(LISTED));
            side.ans = end.map(|entry| names.label(trace.entry(entry).node)).collect();
        }
        side
    }

    fn describe(&mut self, trace: &Trace, step: u32, moment: Moment, names: &dyn Names) {
        let entry = trace.entry(moment.entry);
        let is_goal = trace.goal() == Some(moment.entry);
        let parent = trace.parent(moment.entry).map(|parent| trace.entry(parent).node);
        self.at = names.label(entry.node);
        self.other = parent.map(|parent| names.label(parent)).unwrap_or_default();
        self.kind = match moment.kind {
            EventKind::Call if is_goal => "call-goal",
            EventKind::Call => "call",
            EventKind::Return if !trace.succeeded(entry) => "return",
            EventKind::Return if parent.is_some() => "return-found",
            EventKind::Return => "return-done",
            EventKind::Add if is_goal && step == trace.steps() => "add-goal",
            EventKind::Add => "add",
            EventKind::Replace => "replace",
            EventKind::Take if is_goal => "take-goal",
            EventKind::Take => "take",
            EventKind::Skip => "skip",
            EventKind::Reject { slot } => {
                let way = names.way(entry.node, slot);
                (self.sign, self.other) = (way.sign, way.label);
                match way.blocked {
                    Some(Reason::Edge) => "reject-edge",
                    Some(Reason::Crash) => "reject-crash",
                    _ => "reject-seen",
                }
            }
        };
        if let (EventKind::Call | EventKind::Add, Some(parent)) = (moment.kind, parent) {
            let mut ways = (0..names.way_count(parent).min(4)).map(|slot| names.way(parent, slot));
            self.sign = ways.find(|way| way.node == Some(entry.node)).and_then(|way| way.sign);
        }
    }
}

fn frame(trace: &Trace, step: u32, entry: u32, names: &dyn Names) -> Frame {
    let node = trace.entry(entry).node;
    let mut frame = Frame { node, label: names.label(node), moves: Vec::new(), more: 0 };
    if trace.is_recursive() {
        let count = names.way_count(node);
        frame.more = count.saturating_sub(MOVES_LISTED);
        // A long list shows the part around the move being tried.
        let first = trace.moves_tried(entry, step).saturating_sub(MOVES_LISTED / 2).min(frame.more);
        for slot in first..first + count.min(MOVES_LISTED) {
            let way = names.way(node, slot);
            let name = way.sign.map_or(way.label, String::from);
            frame.moves.push((name, names.status(trace, step, entry, slot)));
        }
    }
    frame
}
