//! A course's questions on paper. Anyone who has a course can print it, so these are other
//! questions of the same kinds, and their key is no key to the course.

use super::questions::{Draw, Question};
use super::sequence::VERSION;
use super::tasks::Task;
use crate::draw::Palette;
use crate::view::Scene;
use crate::view::export::Export;
use crate::view::subject::{Open, recorded};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PrintedQuestion {
    pub question: Question,
    pub key: String,
    /// What it is about, as SVG.
    pub picture: Option<String>,
}

/// The question that stands for `task` in one version of the paper.
pub fn question(task: &Task, paper_version: u64) -> Option<Question> {
    let (kind, set) = (task.kind()?, task.question(0)?);
    // On screen a place has two numbers, so no seed draws these.
    let draw = |redraw| Draw::new(VERSION, paper_version, &[task.number, 0, redraw]);
    let mut drawn = (0..).map(|redraw| kind.generate(draw(redraw)));
    drawn.find(|question| question.asked != set.asked || question.values != set.values)
}

impl PrintedQuestion {
    pub fn new(question: Question, open: Open) -> Self {
        let lesson = recorded(open, &question.asked.lesson.iter().collect()).ok();
        let picture = lesson.map(|lesson| {
            let export = Export {
                width: 420.0,
                height: 280.0,
                palette: Palette::Paper,
                captions: Vec::new(),
            };
            let scene = Scene::still(question.asked.step.min(lesson.steps()), Default::default());
            export.svg(lesson.as_ref(), scene)
        });
        Self { key: question.key.clone(), question, picture }
    }
}
