//! What happens in a search of the whole graph, step by step, and when each node and edge is met.

use crate::record::Record;
use crate::trace::NEVER;
use crate::worlds::Network;
use crate::worlds::analysis::{
    AnalysisTask, Arcs, BinaryTree, EdgeKind, Pass, Plan, Survey, Tried, Visit,
};
use serde::Serialize;

/// What a step does. The sentences and the listings go by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum TaskEvent {
    Ready,
    /// A new tree begins.
    Root,
    Call,
    /// An edge leads to a visited node.
    Seen,
    /// An edge closes the cycle that was looked for.
    Cycle,
    Return,
    /// Kosaraju's algorithm turns the edges round, and later back again.
    Reverse,
    Restore,
    Pre,
    In,
    Post,
    /// A student puts a node next in a topological order.
    Place,
    End,
}

#[derive(Clone, Copy)]
pub struct Fact {
    pub event: TaskEvent,
    /// The node that is entered, left or written down, or from which an edge is tried.
    pub node: Option<u32>,
    pub tried: Option<Tried>,
}

/// A node's call. Until it is made, its steps are `NEVER`.
#[derive(Clone, Copy)]
pub struct Stay {
    pub opened: u32,
    pub closed: u32,
    pub discovery: u32,
    pub finish: u32,
    pub by: Option<Tried>,
    /// Its tree of the forest, from 0.
    pub tree: u32,
}

/// One search of the whole graph. Kosaraju's algorithm makes two.
pub struct Sweep {
    pub arcs: Arcs,
    pub is_reversed: bool,
    /// The step from which it is the one on show.
    pub begins: u32,
    /// By node.
    pub stays: Vec<Stay>,
    pub preorder: Vec<u32>,
    pub postorder: Vec<u32>,
    /// Each edge with the step that tried it.
    tried: Vec<(u32, Tried)>,
}

impl Sweep {
    fn new(arcs: Arcs, is_reversed: bool, begins: u32) -> Self {
        let stay =
            Stay { opened: NEVER, closed: NEVER, discovery: 0, finish: 0, by: None, tree: 0 };
        let (stays, (preorder, postorder, tried)) =
            (vec![stay; arcs.node_count()], Default::default());
        Self { arcs, is_reversed, begins, stays, preorder, postorder, tried }
    }

    pub fn stay(&self, node: u32) -> &Stay {
        &self.stays[node as usize]
    }

    pub fn entered_by(&self, step: u32) -> &[u32] {
        &self.preorder[..self.preorder.partition_point(|&node| self.stay(node).opened <= step)]
    }

    pub fn left_by(&self, step: u32) -> &[u32] {
        &self.postorder[..self.postorder.partition_point(|&node| self.stay(node).closed <= step)]
    }

    pub fn tried_by(&self, step: u32) -> &[(u32, Tried)] {
        &self.tried[..self.tried.partition_point(|tried| tried.0 <= step)]
    }

    pub fn trees_by(&self, step: u32) -> u32 {
        self.entered_by(step).last().map_or(0, |&node| self.stay(node).tree + 1)
    }
}

pub struct Story {
    pub record: Record<Fact>,
    pub sweeps: Vec<Sweep>,
    /// The cycle that the last step closes, if it closes one.
    pub cycle: Vec<u32>,
    clock: u32,
}

impl Story {
    /// A story in which nothing has happened yet.
    pub fn new(arcs: Arcs) -> Self {
        let sweeps = vec![Sweep::new(arcs, false, 0)];
        Self { record: Record::default(), sweeps, cycle: Vec::new(), clock: 0 }
    }

    /// The engine at work on `arcs`, which are already in the plan's order.
    pub fn of_task(task: AnalysisTask, arcs: &Arcs, plan: &Plan) -> Self {
        let ignores_directions = task == AnalysisTask::Components && arcs.directed;
        let arcs = if ignores_directions { &plan.arrange(arcs.both_ways()) } else { arcs };
        let mut story = Self::new(arcs.clone());
        let mut roots = plan.roots.clone();
        if task == AnalysisTask::Strong {
            let reversed = plan.arrange(arcs.reversed());
            story.begin_sweep(TaskEvent::Reverse, &reversed);
            story.follow(Survey::new(&reversed, &roots), false);
            roots = story.latest().postorder.iter().rev().copied().collect();
            story.begin_sweep(TaskEvent::Restore, arcs);
        }
        let stops_at_cycle = matches!(task, AnalysisTask::Cycle | AnalysisTask::Topological);
        story.follow(Survey::new(arcs, &roots), stops_at_cycle);
        if story.cycle.is_empty() {
            story.note(TaskEvent::End, None);
        }
        story
    }

    /// The walk round a tree, whose edges are `arcs`.
    pub fn of_tree(tree: &BinaryTree, arcs: Arcs) -> Self {
        let mut story = Self::new(arcs);
        for (pass, node) in tree.walk() {
            match pass {
                Pass::Pre => story.enter(TaskEvent::Pre, node, story.edge_to(node)),
                Pass::In => story.note(TaskEvent::In, Some(node)),
                Pass::Post => story.leave(TaskEvent::Post),
            }
        }
        story.note(TaskEvent::End, None);
        story
    }

    fn follow(&mut self, mut survey: Survey, stops_at_cycle: bool) {
        while let Some(visit) = survey.next() {
            match visit {
                Visit::Discover { node, by, .. } => self.call(node, by),
                Visit::Finish { .. } => self.leave(TaskEvent::Return),
                Visit::Meet(tried) if stops_at_cycle && tried.kind == EdgeKind::Back => {
                    self.cycle = survey.cycle_from(tried.to);
                    return self.meet(TaskEvent::Cycle, tried);
                }
                Visit::Meet(tried) => self.meet(TaskEvent::Seen, tried),
            }
        }
    }

    fn begin_sweep(&mut self, event: TaskEvent, arcs: &Arcs) {
        self.note(event, None);
        self.sweeps.push(Sweep::new(arcs.clone(), event == TaskEvent::Reverse, self.steps()));
        self.clock = 0;
    }

    fn latest(&mut self) -> &mut Sweep {
        let last = self.sweeps.len() - 1;
        &mut self.sweeps[last]
    }

    /// The tree edge from the running call to `node`, if a call is running.
    pub fn edge_to(&self, node: u32) -> Option<Tried> {
        let from = self.running(self.steps())?;
        let arc = self.sweep(self.steps()).arcs.list(from).iter().find(|arc| arc.to == node)?;
        Some(Tried { from, to: node, edge: arc.edge, kind: EdgeKind::Tree })
    }

    pub fn call(&mut self, node: u32, by: Option<Tried>) {
        self.enter(if by.is_some() { TaskEvent::Call } else { TaskEvent::Root }, node, by);
    }

    fn enter(&mut self, event: TaskEvent, node: u32, by: Option<Tried>) {
        self.record.call(node, Fact { event, node: Some(node), tried: by });
        self.clock += 1;
        let (opened, discovery) = (self.steps(), self.clock);
        let sweep = self.latest();
        let tree = sweep.trees_by(opened) - u32::from(by.is_some());
        sweep.stays[node as usize] = Stay { opened, discovery, by, tree, ..*sweep.stay(node) };
        sweep.preorder.push(node);
        sweep.tried.extend(by.map(|by| (opened, by)));
    }

    pub fn leave(&mut self, event: TaskEvent) {
        let Some(node) = self.running(self.steps()) else { return };
        self.record.leave(Fact { event, node: Some(node), tried: None });
        self.clock += 1;
        let (closed, finish) = (self.steps(), self.clock);
        let sweep = self.latest();
        sweep.stays[node as usize] = Stay { closed, finish, ..*sweep.stay(node) };
        sweep.postorder.push(node);
    }

    fn meet(&mut self, event: TaskEvent, tried: Tried) {
        self.record.note(Fact { event, node: Some(tried.from), tried: Some(tried) });
        let step = self.steps();
        self.latest().tried.push((step, tried));
    }

    /// Adds a node to an order that is written without any search.
    pub fn place(&mut self, node: u32) {
        self.note(TaskEvent::Place, Some(node));
        let step = self.steps();
        let sweep = self.latest();
        sweep.stays[node as usize] = Stay { opened: step, closed: step, ..*sweep.stay(node) };
        sweep.preorder.push(node);
    }

    fn note(&mut self, event: TaskEvent, node: Option<u32>) {
        self.record.note(Fact { event, node, tried: None });
    }

    pub fn steps(&self) -> u32 {
        self.record.steps()
    }

    pub fn fact(&self, step: u32) -> Fact {
        let ready = Fact { event: TaskEvent::Ready, node: None, tried: None };
        self.record.step(step).map_or(ready, |step| step.fact)
    }

    pub fn sweep_index(&self, step: u32) -> usize {
        self.sweeps.partition_point(|sweep| sweep.begins <= step) - 1
    }

    pub fn sweep(&self, step: u32) -> &Sweep {
        &self.sweeps[self.sweep_index(step)]
    }

    /// The nodes on the stack after `step`, the newest first.
    pub fn stack(&self, step: u32) -> impl Iterator<Item = u32> {
        use crate::record::Calls;
        self.record.frontier(step).map(|entry| self.record.entry(entry).node)
    }

    pub fn running(&self, step: u32) -> Option<u32> {
        self.stack(step).next()
    }

    pub fn cycle_at(&self, step: u32) -> &[u32] {
        if self.fact(step).event == TaskEvent::Cycle { &self.cycle } else { &[] }
    }
}
