//! What a student's program printed, replayed up to its first wrong step.

use super::{Assignment, Timeline};
use crate::judge::{OutputKind, Subject, review};
use crate::lessons::Settings;
use crate::lessons::board::picture::Picture;
use crate::lessons::board::world::Board;
use crate::lessons::report::{Feedback, Findings};
use crate::message::Result;
use crate::search::{Algorithm, Event};
use crate::trace::Run;

/// A replay lasts about this long, but no step is slower than the slowest.
const WHOLE_SECONDS: f64 = 3.0;
const SLOWEST_STEP: f64 = 0.35;

pub struct Replay {
    assignment: Assignment,
    run: Run,
    /// The run's step that the replay starts from: a path has no search to show.
    first: u32,
    verdict: Feedback,
}

impl Replay {
    pub(super) fn new(assignment: Assignment, settings: &Settings, output: &str) -> Result<Self> {
        let asks_path = settings.choice("check", &["visits", "path"])? == "path";
        let subject = match &assignment.board {
            Board::Maze(maze) => Subject::Maze(maze),
            Board::Graph(graph, _) => Subject::Graph(graph),
        };
        let kind = if asks_path { OutputKind::Path } else { OutputKind::Visits };
        let review = review(&assignment.task, subject, output, kind)?;
        let path = review.kind == OutputKind::Path;
        let run = if path {
            path_run(&assignment, &review.nodes)
        } else {
            assignment.record(&review.events)
        };
        let wrong = review.wrong.as_ref();
        let findings = Findings {
            path,
            right: review.nodes.len(),
            total: review.total,
            line: wrong.map_or(0, |it| it.line),
            text: wrong.map(|it| it.text.clone()).unwrap_or_default(),
            slips: review.slips,
            shortest: review.shortest,
        };
        let verdict = Feedback {
            kind: wrong.map_or("right", |it| it.mistake),
            node: wrong.and_then(|it| it.node),
            at: wrong.and_then(|it| it.at),
            witness: wrong.and_then(|it| it.witness),
            resembles: review.resembles.map(Algorithm::name),
            done: true,
            score: None,
            review: Some(findings),
        };
        Ok(Self { assignment, first: if path { run.trace.steps() } else { 0 }, run, verdict })
    }

    fn steps(&self) -> u32 {
        self.run.steps() - self.first
    }
}

/// A run that goes straight down a path, so that the pen can draw it.
fn path_run(assignment: &Assignment, nodes: &[u32]) -> Run {
    let mut run = Run::new(Algorithm::Dfs, assignment.task.network.node_count());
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
        let review = self.verdict.review.clone();
        let under_way = Feedback { kind: "replaying", review, ..Feedback::default() };
        Some(if step == self.steps() { self.verdict.clone() } else { under_way })
    }
}
