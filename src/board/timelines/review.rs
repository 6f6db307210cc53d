//! What a student's program printed, replayed up to its first wrong step.

use super::{Assignment, Timeline};
use crate::board::attributes::{CHECK, GRAPH_ORDER, LIST};
use crate::board::picture::Picture;
use crate::board::world::Board;
use crate::judge::{Aim, Checked, Judgement, Question, Ruling, Subject, check};
use crate::message::Result;
use crate::search::{Algorithm, Event};
use crate::settings::Settings;
use crate::tasks::AnalysisTask;
use crate::trace::NodeTrace;
use crate::view::report::{Feedback, Findings};
use crate::worlds::analysis::Plan;
use crate::worlds::graph::Order;

/// A replay lasts about this long, but no step is slower than the slowest.
const WHOLE_SECONDS: f64 = 3.0;
const SLOWEST_STEP: f64 = 0.35;

pub struct Replay {
    assignment: Assignment,
    run: NodeTrace,
    /// The run's step that the replay starts from: a path has no search to show.
    first: u32,
    judgement: Judgement,
    feedback: Feedback,
}

impl Replay {
    pub(super) fn new(
        mut assignment: Assignment,
        settings: &Settings,
        output: &str,
    ) -> Result<Self> {
        let checked = judge(&mut assignment, settings, output)?;
        let Checked { judgement: it, nodes, total, events, resembles, .. } = checked;
        let (path, is_wrong) = (it.aim == "path", it.verdict == Ruling::Wrong);
        let run = match it.aim {
            "path" => path_run(&assignment, &nodes),
            "topological" => assignment.record(&one_by_one(&nodes)),
            _ => assignment.record(&events),
        };
        let (line, text, slips, shortest) =
            (it.line, it.text.clone(), it.slips.clone(), it.shortest);
        let feedback = Feedback {
            kind: it.kind,
            node: it.node.filter(|_| is_wrong),
            at: it.at,
            witness: it.witness.filter(|_| is_wrong),
            resembles: resembles.map(Algorithm::name),
            done: true,
            score: None,
            review: Some(Findings { path, right: nodes.len(), total, line, text, slips, shortest }),
        };
        let first = if path { run.trace.steps() } else { 0 };
        Ok(Self { assignment, run, first, judgement: it, feedback })
    }

    fn steps(&self) -> u32 {
        self.run.steps() - self.first
    }
}

/// A graph's `task` decides what is asked, unless `check` asks for a path.
fn judge(assignment: &mut Assignment, settings: &Settings, output: &str) -> Result<Checked> {
    let Assignment { board, task, .. } = assignment;
    let list =
        LIST.text(settings).map(|_| LIST.number(settings)).transpose()?.map(|it| it as usize);
    let aim = CHECK.pick(&[Aim::Visits, Aim::Path], settings)?;
    let graph = match &*board {
        Board::Maze(maze) => {
            return check(task, Subject::Maze(maze), output, Question { aim, list });
        }
        Board::Graph(graph, _) => graph,
    };
    let order = Order::parse(GRAPH_ORDER.text(settings).unwrap_or_default())?;
    let Plan { roots, .. } = Plan::new(graph, settings.text("start"), order)?;
    let aim = match settings.text("task").filter(|_| aim == Aim::Visits) {
        None | Some("path") => aim,
        Some("topological") => {
            AnalysisTask::Topological.rule().check_fit(graph).map(|()| Aim::Topological)?
        }
        Some(_) => Aim::Forest { roots: &roots },
    };
    if let Aim::Forest { .. } | Aim::Topological = aim {
        task.ends.start = roots[0];
        task.ends.goals.clear();
        task.algorithm = Algorithm::Dfs;
    }
    check(task, Subject::Graph(graph), output, Question { aim, list })
}

/// Each node is entered and left at once, so that the listed ones fill in as done.
fn one_by_one(nodes: &[u32]) -> Vec<Event<u32>> {
    nodes
        .iter()
        .flat_map(|&node| [Event::Call(node), Event::Return { to: None, found: false }])
        .collect()
}

/// A run that goes straight down a path, so that the pen can draw it.
fn path_run(assignment: &Assignment, nodes: &[u32]) -> NodeTrace {
    let mut run = NodeTrace::new(Algorithm::Dfs.traits(), assignment.task.network.node_count());
    nodes.iter().for_each(|&node| run.record(Event::Call(node)));
    if !nodes.is_empty() {
        run.found_goal();
    }
    nodes.iter().for_each(|_| run.record(Event::Return { to: None, found: true }));
    run
}

impl Timeline for Replay {
    fn chapters(&self) -> Vec<(&'static str, u32)> {
        vec![("review", self.steps())]
    }

    fn pictures(&self, step: u32) -> Vec<Picture<'_>> {
        vec![self.assignment.picture(&self.run, self.first + step)]
    }

    fn seconds(&self, _step: u32) -> f64 {
        (WHOLE_SECONDS / f64::from(self.steps())).min(SLOWEST_STEP)
    }

    fn feedback(&self, step: u32) -> Option<Feedback> {
        let review = self.feedback.review.clone();
        let under_way = Feedback { kind: "replaying", review, ..Feedback::default() };
        Some(if step == self.steps() { self.feedback.clone() } else { under_way })
    }

    fn judgement(&self) -> Option<&Judgement> {
        Some(&self.judgement)
    }
}

#[cfg(test)]
mod decorated;
#[cfg(test)]
mod examples;
