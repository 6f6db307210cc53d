//! A student's moves in a search for a path, or in carving.

use super::{Assignment, Timeline};
use crate::board::picture::Picture;
use crate::judge::{Exercise, Rules, Standing, read_attempts, score_attempts};
use crate::message::Result;
use crate::settings::Settings;
use crate::trace::NodeTrace;
use crate::view::report::Feedback;

const SECONDS_A_MOVE: f64 = 0.5;

pub struct Practice {
    assignment: Assignment,
    run: NodeTrace,
    standings: Vec<Standing>,
}

impl Practice {
    pub(super) fn new(assignment: Assignment, settings: &Settings) -> Result<Self> {
        let task = &assignment.task;
        let attempts =
            read_attempts(settings.text("moves").unwrap_or(""), task.network.node_count())?;
        let grid = assignment.board.maze().map(|maze| maze.grid);
        let (exercise, standings) = score_attempts(&attempts, || Exercise::new(task.clone(), grid));
        let mut run = assignment.record(exercise.events());
        let latest =
            run.trace.moment(run.trace.steps()).map(|moment| run.trace.entry(moment.entry).node);
        if exercise.is_done() && latest.is_some_and(|node| task.ends.goals.contains(&node)) {
            run.found_goal();
        }
        Ok(Self { run, standings, assignment })
    }
}

impl Timeline for Practice {
    fn chapters(&self) -> Vec<(&'static str, u32)> {
        vec![("practice", self.standings.len() as u32 - 1)]
    }

    fn pictures(&self, step: u32) -> Vec<Picture<'_>> {
        // The reward for finishing is the whole path.
        let standing = &self.standings[step as usize];
        let events = if standing.is_done { self.run.steps() } else { standing.searched };
        vec![self.assignment.picture(&self.run, events)]
    }

    fn seconds(&self, _step: u32) -> f64 {
        SECONDS_A_MOVE
    }

    fn feedback(&self, step: u32) -> Option<Feedback> {
        Some((&self.standings[step as usize]).into())
    }
}
