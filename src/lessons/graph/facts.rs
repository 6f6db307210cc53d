//! What the page is told about a whole-graph task, beside what it is told about any search.

use super::fit::Misfit;
use super::story::{Stay, Story, Sweep, TaskEvent};
use crate::view::report::{Frame, LISTED, MOVES_LISTED, Outline, Report, Route, Side};
use crate::worlds::analysis::EdgeKind;
use crate::worlds::{Graph, Network};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LectureOutline<'a> {
    #[serde(flatten)]
    pub search: Outline<'a>,
    pub task: &'static str,
    pub misfit: Option<&'a Misfit>,
    /// For each sweep, each node's neighbours in the order that they are tried.
    pub lists: Vec<Vec<Vec<u32>>>,
    /// The nodes as the outer loop takes them.
    pub roots: &'a [u32],
    /// How many trees one plain search makes.
    pub plain_trees: u32,
    /// The most calls that are ever on the stack.
    pub deepest: u32,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LectureReport {
    #[serde(flatten)]
    pub search: Report,
    pub progress: TaskProgress,
}

/// The search's variables after a step.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TaskProgress {
    pub event: TaskEvent,
    /// The node that the step is about.
    pub node: Option<u32>,
    /// Which of the outline's `lists` is being searched.
    pub sweep: usize,
    pub reversed: bool,
    /// By node.
    pub rows: Vec<TaskRow>,
    pub preorder: Vec<u32>,
    pub inorder: Vec<u32>,
    pub postorder: Vec<u32>,
    /// In Kosaraju's second sweep, the postorder of the first.
    pub earlier: Vec<u32>,
    /// Its finish times, by node.
    pub earlier_finish: Vec<u32>,
    pub cycle: Vec<u32>,
    /// The first cross edge. It leads against the preorder.
    pub crossing: Option<(u32, u32)>,
    pub trees: u32,
    pub time: u32,
    /// The entries of adjacency lists that this sweep has looked at, and how many there are.
    pub examined: usize,
    pub entries: usize,
}

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TaskRow {
    pub parent: Option<u32>,
    pub discovery: Option<u32>,
    pub finish: Option<u32>,
    /// Its tree of the forest, from 0, and its depth in that tree.
    pub tree: Option<u32>,
    pub depth: u32,
    /// How many entries of its list have been looked at.
    pub tried: u32,
}

pub fn lists(sweep: &Sweep) -> Vec<Vec<u32>> {
    let list = |node| sweep.arcs.list(node).iter().map(|arc| arc.to).collect();
    (0..sweep.arcs.node_count() as u32).map(list).collect()
}

/// One step of a story.
#[derive(Clone, Copy)]
pub struct Now<'a> {
    pub story: &'a Story,
    pub step: u32,
    /// A student tries edges in any order, and never those that lead nowhere new.
    pub by_student: bool,
}

impl Now<'_> {
    pub fn sweep(&self) -> &Sweep {
        self.story.sweep(self.step)
    }

    /// A node's call, once it has been made.
    pub fn stay(&self, node: u32) -> Option<&Stay> {
        Some(self.sweep().stay(node)).filter(|stay| stay.opened <= self.step)
    }

    /// In Kosaraju's second sweep, the first.
    pub fn earlier(&self) -> Option<&Sweep> {
        let before = &self.story.sweeps[..self.story.sweep_index(self.step)];
        before.last().filter(|sweep| sweep.is_reversed)
    }

    fn rows(&self) -> Vec<TaskRow> {
        let sweep = self.sweep();
        let mut rows: Vec<_> = sweep.stays.iter().map(|_| TaskRow::default()).collect();
        for &node in sweep.entered_by(self.step) {
            let (stay, parent) = (sweep.stay(node), sweep.stay(node).by.map(|edge| edge.from));
            rows[node as usize] = TaskRow {
                parent,
                discovery: Some(stay.discovery),
                finish: (stay.closed <= self.step).then_some(stay.finish),
                tree: Some(stay.tree),
                depth: parent.map_or(0, |parent| rows[parent as usize].depth + 1),
                tried: 0,
            };
        }
        for (_, tried) in sweep.tried_by(self.step).iter().filter(|_| !self.by_student) {
            rows[tried.from as usize].tried += 1;
        }
        rows
    }

    pub fn progress(&self, has_inorder: bool) -> TaskProgress {
        let (Self { story, step, .. }, sweep) = (*self, self.sweep());
        let (preorder, postorder) = (sweep.entered_by(step), sweep.left_by(step));
        let facts = (1..=if has_inorder { step } else { 0 }).map(|step| story.fact(step));
        TaskProgress {
            event: story.fact(step).event,
            node: story.fact(step).node,
            sweep: story.sweep_index(step),
            reversed: sweep.is_reversed,
            rows: self.rows(),
            preorder: preorder.to_vec(),
            inorder: facts
                .filter(|it| it.event == TaskEvent::In)
                .filter_map(|it| it.node)
                .collect(),
            postorder: postorder.to_vec(),
            earlier: self.earlier().map_or(Vec::new(), |sweep| sweep.postorder.clone()),
            earlier_finish: self
                .earlier()
                .iter()
                .flat_map(|it| &it.stays)
                .map(|stay| stay.finish)
                .collect(),
            cycle: story.cycle_at(step).to_vec(),
            crossing: sweep
                .tried_by(step)
                .iter()
                .find(|it| it.1.kind == EdgeKind::Cross)
                .map(|it| (it.1.from, it.1.to)),
            trees: sweep.trees_by(step),
            time: (preorder.len() + postorder.len()) as u32,
            examined: sweep.tried_by(step).len(),
            entries: sweep.arcs.count(),
        }
    }

    /// The same step as any search reports it, for the stack panel.
    pub fn side(&self, graph: &Graph, rows: &[TaskRow]) -> Side {
        let (Self { story, step, .. }, fact) = (*self, self.story.fact(self.step));
        let name =
            |node: Option<u32>| node.map_or(String::new(), |it| graph.names()[it as usize].clone());
        let other = match fact.event {
            TaskEvent::Seen | TaskEvent::Cycle => fact.tried.map(|edge| edge.to),
            _ => fact.node.and_then(|node| rows[node as usize].parent),
        };
        let frontier_size = story.stack(step).count() as u32;
        let frame = |node| self.frame(graph, node, rows[node as usize].tried);
        Side {
            phase: "search",
            algorithm: "dfs",
            kind: "ready",
            at: name(fact.node),
            other: name(other),
            edge: fact.tried.map(|edge| edge.kind.name()),
            current: story.running(step),
            visited: self.sweep().entered_by(step).len() as u32,
            depth: frontier_size.saturating_sub(1),
            ended: step == story.steps(),
            frontier_size,
            frames: story.stack(step).take(LISTED).map(frame).collect(),
            ..Side::default()
        }
    }

    fn frame(&self, graph: &Graph, node: u32, tried: u32) -> Frame {
        let list = self.sweep().arcs.list(node);
        let more = (list.len() as u32).saturating_sub(MOVES_LISTED);
        // A long list shows the part around the move being tried.
        let first = tried.saturating_sub(MOVES_LISTED / 2).min(more);
        let shown = (0..).zip(list).skip(first as usize).take(MOVES_LISTED as usize);
        let moves = shown.map(|(slot, arc)| {
            let by_this =
                |stay: &Stay| stay.by.is_some_and(|by| (by.from, by.edge) == (node, arc.edge));
            let status = match self.stay(arc.to) {
                Some(stay) if stay.closed > self.step && by_this(stay) => "active",
                Some(_) if self.by_student || slot < tried => "tried",
                _ => "left",
            };
            (graph.names()[arc.to as usize].clone(), status)
        });
        Frame { node, label: graph.names()[node as usize].clone(), moves: moves.collect(), more }
    }

    pub fn route(&self, graph: &Graph, node: u32) -> Route {
        let list = self.sweep().arcs.list(node);
        let named =
            list.iter().take(LISTED).map(|arc| (arc.to, graph.names()[arc.to as usize].clone()));
        Route { node, neighbours: named.collect(), size: list.len() as u32 }
    }
}
