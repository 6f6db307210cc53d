//! The searches written plainly, with a copy of everything on show taken at every step. They share
//! no code with the engine or the trace.

use crate::view::report::LISTED;
use serde_json::{Value, json};
use std::collections::VecDeque;

pub struct Way<Node> {
    pub sign: Option<char>,
    /// None off the grid.
    pub to: Option<Node>,
    pub crashes: bool,
}

pub trait World {
    type Node: Copy;
    const STOPS_ON_SIGHT: bool = false;

    fn ways(&mut self, node: Self::Node, depth: usize) -> Vec<Way<Self::Node>>;
    fn label(&self, node: Self::Node) -> String;
    fn is_goal(&self, node: Self::Node) -> bool;
    fn mark(&mut self, node: Self::Node);
    fn is_marked(&self, node: Self::Node) -> bool;
}

#[derive(Clone)]
pub struct Snapshot<Node> {
    pub kind: &'static str,
    pub at: Node,
    pub other: Option<Node>,
    pub current: Node,
    /// From the bottom of the stack, or the front of the queue.
    pub frontier: Vec<Node>,
    pub visited: usize,
    /// The fields of the report.
    pub side: Value,
}

type Moves = Vec<(String, &'static str)>;

pub struct Plain<W: World> {
    world: W,
    algorithm: &'static str,
    stack: Vec<(W::Node, Moves)>,
    /// The whole path to each waiting node.
    waiting: VecDeque<Vec<W::Node>>,
    /// The path to the node taken last.
    taken: Vec<W::Node>,
    ans: Vec<W::Node>,
    pub visits: Vec<W::Node>,
    pub steps: Vec<Snapshot<W::Node>>,
}

impl<W: World> Plain<W> {
    pub fn run(world: W, algorithm: &'static str, start: W::Node) -> Self {
        let (stack, waiting, taken) = (vec![], VecDeque::from([vec![start]]), vec![start]);
        let (ans, visits, steps) = (vec![], vec![], vec![]);
        let mut plain = Self { world, algorithm, stack, waiting, taken, ans, visits, steps };
        if algorithm == "dfs" {
            plain.waiting.clear();
            plain.recurse(start, None);
        } else {
            plain.iterate(start);
        }
        plain
    }

    pub fn path(&self) -> Vec<W::Node> {
        self.ans.iter().rev().copied().collect()
    }

    fn recurse(&mut self, node: W::Node, caller: Option<W::Node>) -> bool {
        self.world.mark(node);
        self.visits.push(node);
        let depth = self.stack.len();
        let ways = self.world.ways(node, depth);
        let name = |way: &Way<_>| match way.sign {
            Some(sign) => sign.to_string(),
            None => self.world.label(way.to.unwrap()),
        };
        self.stack.push((node, ways.iter().map(|way| (name(way), "left")).collect()));
        let mut found = self.world.is_goal(node);
        self.ans.extend(found.then_some(node));
        self.note(if found { "call-goal" } else { "call" }, node, caller);
        for (slot, way) in ways.iter().enumerate() {
            if found {
                break;
            }
            self.stack[depth].1[slot].1 = "tried";
            if let Some(next) = self.follow(node, way) {
                self.stack[depth].1[slot].1 = "active";
                found = self.recurse(next, Some(node));
            }
        }
        self.stack.pop();
        let waiting = self.stack.last_mut().into_iter().flat_map(|frame| &mut frame.1);
        waiting.filter(|it| it.1 == "active").for_each(|it| it.1 = "tried");
        self.ans.extend(caller.filter(|_| found));
        let success = if caller.is_some() { "return-found" } else { "return-done" };
        self.note(if found { success } else { "return" }, node, caller);
        found
    }

    fn iterate(&mut self, start: W::Node) {
        let marks_late = self.algorithm == "stack";
        let take = if self.algorithm == "bfs" { VecDeque::pop_front } else { VecDeque::pop_back };
        if !marks_late {
            self.world.mark(start);
        }
        while let Some(path) = take(&mut self.waiting) {
            let (node, parent) = (path[path.len() - 1], path.iter().rev().nth(1).copied());
            self.taken = path.clone();
            if marks_late && self.world.is_marked(node) {
                self.note("skip", node, parent);
                continue;
            }
            self.world.mark(node);
            self.visits.push(node);
            if self.world.is_goal(node) {
                self.ans = path.into_iter().rev().collect();
                return self.note("take-goal", node, parent);
            }
            self.note("take", node, parent);
            for way in self.world.ways(node, path.len() - 1) {
                let Some(next) = self.follow(node, &way) else { continue };
                if !marks_late {
                    self.world.mark(next);
                }
                self.waiting.push_back([&path[..], &[next]].concat());
                if W::STOPS_ON_SIGHT && self.world.is_goal(next) {
                    self.ans = [next].into_iter().chain(path.into_iter().rev()).collect();
                    return self.note("add-goal", next, Some(node));
                }
                self.note("add", next, Some(node));
            }
        }
    }

    /// Where a move leads, unless it is rejected.
    fn follow(&mut self, node: W::Node, way: &Way<W::Node>) -> Option<W::Node> {
        let kind = match way.to {
            None => "reject-edge",
            Some(_) if way.crashes => "reject-crash",
            Some(next) if self.world.is_marked(next) => "reject-seen",
            next => return next,
        };
        self.note(kind, node, way.to);
        self.steps.last_mut().unwrap().side["sign"] = json!(way.sign);
        None
    }

    fn note(&mut self, kind: &'static str, at: W::Node, other: Option<W::Node>) {
        let label = |&node: &W::Node| self.world.label(node);
        let waiting = self.waiting.iter().map(|path| (path[path.len() - 1], &[][..]));
        let mut frames: Vec<_> = self.stack.iter().map(|it| (it.0, &it.1[..])).collect();
        frames.extend(waiting);
        let frontier = frames.iter().map(|frame| frame.0).collect();
        if self.algorithm != "bfs" {
            frames.reverse();
        }
        let listed = frames.iter().take(LISTED).map(|(node, moves)| {
            // Eight moves are shown, up to four of them behind.
            let (tried, more) =
                (moves.iter().filter(|it| it.1 != "left").count(), moves.len().saturating_sub(8));
            let shown: Vec<_> =
                moves.iter().skip(tried.saturating_sub(4).min(more)).take(8).collect();
            json!([label(node), shown, more])
        });
        let side = json!({
            "kind": kind,
            "at": label(&at),
            "other": other.as_ref().map(label).unwrap_or_default(),
            "visited": self.visits.len(),
            "depth": self.stack.len().saturating_sub(1) + self.taken.len() - 1,
            "frontierSize": frames.len(),
            "frames": listed.collect::<Vec<_>>(),
            "ans": self.ans[self.ans.len().saturating_sub(LISTED)..].iter().map(label).collect::<Vec<_>>(),
            "ansSize": self.ans.len(),
        });
        let current = self.stack.last().map_or(self.taken[self.taken.len() - 1], |frame| frame.0);
        let visited = self.visits.len();
        self.steps.push(Snapshot { kind, at, other, current, frontier, visited, side });
    }
}

/// One side of a report, with its frames written as a snapshot has them.
pub fn comparable(side: &Value) -> Value {
    let frames = side["frames"].as_array().unwrap().iter();
    let mut side = side.clone();
    side["frames"] = frames.map(|it| json!([it["label"], it["moves"], it["more"]])).collect();
    side
}
