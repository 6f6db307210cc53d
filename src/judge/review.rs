//! "Check my program": judges a printed visit order or path, and finds where it goes wrong.

use super::slips::{Printout, Slips};
use super::trail::Trail;
use super::{Exercise, Mistake, Move, Task};
use crate::formats::output::{Expected, read_output};
use crate::message::Result;
use crate::search::{Algorithm, Event};
use crate::worlds::{Ends, Graph, Maze};

/// What the task's network is, so that positions or names can be read.
#[derive(Clone, Copy, Debug)]
pub enum Subject<'a> {
    Maze(&'a Maze),
    Graph(&'a Graph),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputKind {
    Visits,
    Path,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Moves are always a path, whatever was asked for.
    pub kind: OutputKind,
    /// The entries, with slips corrected, before the first wrong one.
    pub nodes: Vec<u32>,
    /// How many entries there are. Moves count the start as an entry before them.
    pub total: usize,
    /// Whether it is right once its slips are corrected. A path need not be a shortest one.
    pub ok: bool,
    pub wrong: Option<Wrong>,
    /// For visits, the first other algorithm that visits exactly this list.
    pub resembles: Option<Algorithm>,
    /// Any of `swapped`, `one-based` and `backwards`.
    pub slips: Vec<&'static str>,
    /// For a path, the moves in `nodes`.
    pub moves: u32,
    /// For a path, the fewest moves to a goal (with no goal, to the last of `nodes`), if any do.
    pub shortest: Option<u32>,
    /// For visits, `nodes` as the engine would report them, without rejections.
    pub events: Vec<Event<u32>>,
}

/// The first wrong entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wrong {
    /// Its place from 0, with slips corrected: always the length of [`Review::nodes`].
    pub index: usize,
    pub line: u32,
    /// The entry as printed; empty for `stopped-early`.
    pub text: String,
    /// A [`Mistake`]'s name, `off-grid`, `unknown-node` or `wall`.
    pub mistake: &'static str,
    /// The node that the entry names.
    pub node: Option<u32>,
    /// Where the search stood, or the visited cell on the near side of a `wall`.
    pub at: Option<u32>,
    /// What should have come next, where that is known.
    pub witness: Option<u32>,
}

/// One reading of the output: how far it is right, and what stops it.
struct Attempt {
    slips: Slips,
    nodes: Vec<u32>,
    right: usize,
    fault: Option<Fault>,
}

struct Fault {
    mistake: &'static str,
    at: Option<u32>,
    witness: Option<u32>,
}

/// Reads and judges what a program printed, in linear time.
pub fn review(task: &Task, subject: Subject, text: &str, kind: OutputKind) -> Result<Review> {
    task.check_ends()?;
    let expected = match subject {
        Subject::Maze(_) => Expected::Cells,
        Subject::Graph(graph) => Expected::Names(graph.names()),
    };
    let printout = Printout::new(subject, task.ends.start, read_output(text, expected)?);
    let kind = if printout.has_steps() { OutputKind::Path } else { kind };
    let reviewer = Reviewer { task, subject, printout, kind };
    let Attempt { slips, mut nodes, right, fault } = reviewer.best_attempt();
    let total = reviewer.printout.total();
    let is_whole_order = kind == OutputKind::Visits && nodes.len() == total;
    let resembles = if is_whole_order { task.resembled_by(&nodes) } else { None };
    let wrong = fault.map(|Fault { mistake, at, witness }| {
        let entry = reviewer.printout.entry(slips, right);
        let text = if right < total { entry.text } else { "" }.to_owned();
        let node = nodes.get(right).copied();
        Wrong { index: right, line: entry.line, text, mistake, node, at, witness }
    });
    nodes.truncate(right);
    let (moves, shortest, events) = match kind {
        OutputKind::Visits => (0, None, replay(task, &nodes, wrong.as_ref())),
        OutputKind::Path => (right.saturating_sub(1) as u32, shortest(task, &nodes), Vec::new()),
    };
    let (ok, slips) = (wrong.is_none(), slips.names());
    Ok(Review { kind, nodes, total, ok, wrong, resembles, slips, moves, shortest, events })
}

struct Reviewer<'a> {
    task: &'a Task,
    subject: Subject<'a>,
    printout: Printout<'a>,
    kind: OutputKind,
}

impl Reviewer<'_> {
    fn best_attempt(&self) -> Attempt {
        let mut best = self.attempt(Slips::default());
        // A step or two can go right by luck.
        let plainly_further = 2 * best.right + 2;
        for slips in Slips::possible(self.printout.sample()).skip(1) {
            if best.fault.is_none() {
                break;
            }
            if self.printout.nodes(slips).next() == Some(self.task.ends.start) {
                let other = self.attempt(slips);
                if other.fault.is_none() || other.right >= plainly_further.max(best.right + 1) {
                    best = other;
                }
            }
        }
        best
    }

    fn attempt(&self, slips: Slips) -> Attempt {
        let nodes: Vec<_> = self.printout.nodes(slips).collect();
        let (right, mut fault) = match self.kind {
            OutputKind::Visits => self.judge_visits(&nodes),
            OutputKind::Path => self.judge_path(&nodes),
        };
        if right == nodes.len() && right < self.printout.total() {
            let mistake = match self.subject {
                Subject::Maze(_) => "off-grid",
                Subject::Graph(_) => "unknown-node",
            };
            fault = Some(Fault { mistake, at: nodes.last().copied(), witness: None });
        }
        Attempt { slips, nodes, right, fault }
    }

    fn judge_visits(&self, nodes: &[u32]) -> (usize, Option<Fault>) {
        let mut trail = Trail::new(self.task);
        let Some(mistake) = trail.follow(nodes) else { return (nodes.len(), None) };
        let (right, turn) = (trail.visited().len(), trail.turn());
        let mut fault = Fault {
            mistake: mistake.name(),
            at: trail.visited().last().copied(),
            witness: turn.map(|turn| turn.to),
        };
        match mistake {
            Mistake::WrongStart | Mistake::RanPastGoal | Mistake::Revisit => {}
            Mistake::NotAdjacent => {
                let mut newest_first = trail.visited().iter().rev();
                if let Some(&at) = newest_first.find(|&&cell| self.touches(cell, nodes[right])) {
                    fault = Fault { mistake: "wall", at: Some(at), ..fault };
                }
            }
            _ => fault.at = turn.map(|turn| turn.from),
        }
        (right, Some(fault))
    }

    fn judge_path(&self, nodes: &[u32]) -> (usize, Option<Fault>) {
        let Ends { start, goals } = &self.task.ends;
        let mut is_goal = vec![false; self.task.network.node_count()];
        let mut is_used = is_goal.clone();
        goals.iter().for_each(|&goal| is_goal[goal as usize] = true);
        let mut at = None;
        for (index, &node) in nodes.iter().enumerate() {
            let mistake =
                match at {
                    None if node != *start => Mistake::WrongStart.name(),
                    Some(at) if is_goal[at as usize] => Mistake::RanPastGoal.name(),
                    Some(at) if at != node && !self.task.leads(at, node) => {
                        if self.touches(at, node) { "wall" } else { Mistake::NotAdjacent.name() }
                    }
                    _ if is_used[node as usize] => Mistake::Revisit.name(),
                    _ => {
                        (is_used[node as usize], at) = (true, Some(node));
                        continue;
                    }
                };
            let witness = at.is_none().then_some(*start);
            return (index, Some(Fault { mistake, at, witness }));
        }
        let has_arrived = goals.is_empty() || at.is_some_and(|at| is_goal[at as usize]);
        let fault = Fault { mistake: Mistake::StoppedEarly.name(), at, witness: None };
        (nodes.len(), (!has_arrived).then_some(fault))
    }

    fn touches(&self, from: u32, to: u32) -> bool {
        matches!(self.subject, Subject::Maze(maze) if maze.grid.direction(from, to).is_some())
    }
}

fn shortest(task: &Task, path: &[u32]) -> Option<u32> {
    let mut ends = task.ends.clone();
    if ends.goals.is_empty() {
        ends.goals.push(*path.last()?);
    }
    (ends.search(task.network.as_ref(), Algorithm::Bfs).path.len() as u32).checked_sub(1)
}

/// The events of right `visits`, ending where the picture best explains what is `wrong`.
fn replay(task: &Task, visits: &[u32], wrong: Option<&Wrong>) -> Vec<Event<u32>> {
    let Some((_, rest)) = visits.split_first() else { return Vec::new() };
    let mut exercise = Exercise::new(task.clone(), None);
    for &node in rest {
        exercise.return_while_due(None);
        exercise.play(Move::Go(node));
    }
    exercise.return_while_due(wrong.and_then(|wrong| wrong.at));
    let mut events = exercise.events().to_vec();
    // An exercise ends when the goal joins the queue. A program goes on until it takes the goal.
    if task.algorithm == Algorithm::Bfs && exercise.is_done() {
        let taken = events.iter().filter(|event| event.visit().is_some()).count();
        let waiting = (0..).zip(visits).skip(taken);
        events.extend(waiting.map(|(ticket, &state)| Event::Take { state, ticket }));
    }
    events
}
