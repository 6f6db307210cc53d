//! A student's moves, judged afresh from the `moves` setting. A step is one move, right or wrong,
//! so the same timeline is the exercise and its replay.

use super::{Assignment, Timeline};
use crate::board::picture::Picture;
use crate::judge::{Exercise, Score, read_moves};
use crate::message::Result;
use crate::search::Algorithm;
use crate::settings::Settings;
use crate::trace::NodeTrace;
use crate::view::report::Feedback;

const SECONDS_A_MOVE: f64 = 0.5;

/// How things stand after a move.
struct Turn {
    events: u32,
    feedback: Option<crate::judge::Feedback>,
    points: u32,
    right_moves: u32,
}

pub struct Practice {
    assignment: Assignment,
    run: NodeTrace,
    turns: Vec<Turn>,
    score: Score,
    done: bool,
}

impl Practice {
    pub(super) fn new(assignment: Assignment, settings: &Settings) -> Result<Self> {
        let task = &assignment.task;
        let moves = read_moves(settings.text("moves").unwrap_or(""), task.network.node_count())?;
        let mut exercise =
            Exercise::new(task.clone(), assignment.board.maze().map(|maze| maze.grid));
        let turn = |exercise: &Exercise, feedback| {
            let (events, Score { score, max, .. }) =
                (exercise.events().len() as u32, exercise.score());
            Turn { events, feedback, points: score, right_moves: max }
        };
        let mut turns = vec![turn(&exercise, None)];
        for step in moves {
            if !exercise.is_done() {
                let feedback = exercise.play(step);
                turns.push(turn(&exercise, Some(feedback)));
            }
        }
        let mut run = assignment.record(exercise.events());
        let latest = run.trace.moment(run.trace.steps()).map(|it| run.trace.entry(it.entry).node);
        if exercise.is_done() && latest.is_some_and(|node| task.ends.goals.contains(&node)) {
            run.found_goal();
        }
        Ok(Self { run, turns, score: exercise.score(), done: exercise.is_done(), assignment })
    }

    fn is_over(&self, step: u32) -> bool {
        self.done && step as usize + 1 == self.turns.len()
    }
}

impl Timeline for Practice {
    fn chapters(&self) -> Vec<(&'static str, u32)> {
        vec![("practice", self.turns.len() as u32 - 1)]
    }

    fn pictures(&self, step: u32) -> Vec<Picture<'_>> {
        // The reward for finishing is the whole path.
        let events =
            if self.is_over(step) { self.run.steps() } else { self.turns[step as usize].events };
        vec![self.assignment.picture(&self.run, events)]
    }

    fn seconds(&self, _step: u32) -> f64 {
        SECONDS_A_MOVE
    }

    fn feedback(&self, step: u32) -> Option<Feedback> {
        let turn = &self.turns[step as usize];
        let score = Score { score: turn.points, max: turn.right_moves, ..self.score.clone() };
        let opening = Feedback {
            kind: "begin",
            done: self.is_over(step),
            score: Some(score),
            ..Feedback::default()
        };
        Some(match turn.feedback {
            None => opening,
            Some(it) => Feedback {
                kind: it.kind,
                node: it.node,
                at: Some(it.at),
                witness: it.witness,
                resembles: it.resembles.map(Algorithm::name),
                ..opening
            },
        })
    }
}
