//! What a student's program printed, replayed up to its first wrong step.

use super::{Assignment, Timeline};
use crate::board::attributes::{CHECK, LIST, graph_order};
use crate::board::picture::Picture;
use crate::board::world::Board;
use crate::judge::{Aim, Question, Review, Subject, review};
use crate::message::Result;
use crate::search::{Algorithm, Event};
use crate::settings::Settings;
use crate::tasks::AnalysisTask;
use crate::trace::NodeTrace;
use crate::view::report::Feedback;
use crate::worlds::analysis::Plan;

/// A replay lasts about this long, but no step is slower than the slowest.
const WHOLE_SECONDS: f64 = 3.0;
const SLOWEST_STEP: f64 = 0.35;

pub struct Replay {
    assignment: Assignment,
    run: NodeTrace,
    /// The run's step that the replay starts from: a path has no search to show.
    first: u32,
    review: Review,
}

impl Replay {
    pub(super) fn new(
        mut assignment: Assignment,
        settings: &Settings,
        output: &str,
    ) -> Result<Self> {
        let review = judge(&mut assignment, settings, output)?;
        let run = match review.aim {
            "path" => path_run(&assignment, &review.nodes),
            "topological" => assignment.record(&one_by_one(&review.nodes)),
            _ => assignment.record(&review.events),
        };
        let first = if review.aim == "path" { run.trace.steps() } else { 0 };
        Ok(Self { assignment, run, first, review })
    }

    fn steps(&self) -> u32 {
        self.run.steps() - self.first
    }
}

/// A graph's `task` decides what is asked, unless `check` asks for a path.
fn judge(assignment: &mut Assignment, settings: &Settings, output: &str) -> Result<Review> {
    let Assignment { board, task, .. } = assignment;
    let list = LIST.optional_number(settings)?.map(|list| list as usize);
    let aim = CHECK.pick(&[Aim::Visits, Aim::Path], settings)?;
    // Text with no list in it is the student's to mend, and no fault of the settings.
    let check =
        |task: &_, subject, question: Question| match review(task, subject, output, question) {
            Err(error) if error.value("line").is_some() => {
                Ok(Review::unsure(question.aim, "no-list"))
            }
            outcome => outcome,
        };
    let graph = match &*board {
        Board::Maze(maze) => {
            return check(task, Subject::Maze(maze), Question { aim, list });
        }
        Board::Graph(graph, _) => graph,
    };
    let order = graph_order(settings)?;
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
    check(task, Subject::Graph(graph), Question { aim, list })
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
        let Review { aim, wrong, doubt, .. } = &self.review;
        let under_way = Feedback { kind: "replaying", path: *aim == "path", ..Feedback::default() };
        if step < self.steps() {
            return Some(under_way);
        }
        let wrong = wrong.as_ref().filter(|_| doubt.is_none());
        Some(Feedback {
            kind: wrong.map(|wrong| wrong.mistake).or(*doubt).unwrap_or("right"),
            node: wrong.and_then(|wrong| wrong.node),
            at: wrong.and_then(|wrong| wrong.at),
            witness: wrong.and_then(|wrong| wrong.witness),
            done: true,
            ..under_way
        })
    }

    fn review(&self) -> Option<&Review> {
        Some(&self.review)
    }
}
