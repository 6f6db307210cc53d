//! The graph lesson. The task `path` is a search of the board, as in a maze. The others search the
//! whole graph: a [`story::Story`] says what happens, and a [`lecture::Lecture`] shows it.

mod art;
mod binary;
mod facts;
mod fit;
mod lecture;
mod practice;
mod story;
#[cfg(test)]
mod tests;
mod tour;

use crate::board::{BoardLesson, attributes};
use crate::message::Result;
use crate::settings::Settings;
use crate::settings::attribute::{Attribute, Role};
use crate::view::Lesson;
use crate::view::subject::{Opening, Subject};
use crate::worlds::analysis::AnalysisTask;
use lecture::Lecture;

pub static LESSON: Subject = Subject {
    name: "graph",
    attributes: &[&[TASK], attributes::GRAPH, attributes::SEARCHING],
    open,
};

const TASK: Attribute = Attribute::choice(
    "task",
    &["path", "forest", "components", "cycle", "topological", "strong", "tree"],
    Role::Setup,
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    Analysis(AnalysisTask),
    Tree,
}

impl Task {
    /// `None` is `path`.
    fn of(settings: &Settings) -> Result<Option<Self>> {
        let [forest, components, cycle, topological, strong] =
            AnalysisTask::ALL.map(|task| Some(Self::Analysis(task)));
        TASK.pick(
            &[None, forest, components, cycle, topological, strong, Some(Self::Tree)],
            settings,
        )
    }

    fn name(self) -> &'static str {
        match self {
            Self::Analysis(task) => task.name(),
            Self::Tree => "tree",
        }
    }
}

fn open(opening: &Opening) -> Result<Box<dyn Lesson>> {
    use AnalysisTask::{Forest, Topological};
    let task = Task::of(opening.settings)?;
    if let Some(task) = task.filter(|it| !matches!(it, Task::Analysis(Forest | Topological))) {
        attributes::refuse_exercise(opening.settings, task.name())?;
    }
    Ok(match task {
        // A program's output is replayed on the board, whatever it was meant to find.
        Some(task) if opening.settings.raw("output").is_none() => {
            Box::new(Lecture::new(task, opening.settings, opening.previous())?)
        }
        _ => Box::new(BoardLesson::new(opening.settings, opening.previous())?),
    })
}
