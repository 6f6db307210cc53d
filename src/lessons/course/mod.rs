//! A course: stops, each with a lesson or questions. This side sets the tasks and marks them. The
//! page shows each task's lesson in an element of its own, so nothing is drawn here.

mod questions;
mod sequence;
mod tasks;
#[cfg(test)]
mod tests;

use crate::draw::{Camera, Surface};
use crate::judge::Score;
use crate::message::Result;
use crate::settings::Settings;
use crate::settings::attribute::{Attribute, Role, SEED, Value};
use crate::settings::garbled;
use crate::view::report::{Feedback, json};
use crate::view::subject::{Opening, Subject};
use crate::view::{Chapter, Lesson, Request, Scene, answer};
use questions::Kind;
use sequence::{LEARN_DFS, Sequence};
use serde::Serialize;
use std::collections::BTreeMap;
use tasks::{Answer, FULL_MARKS, Mark, Task, TaskView};

const COURSE: Attribute = Attribute::new("course", Value::Text, Role::World);
/// It has a default, so that a student who comes back finds the same questions.
const VARIANT: Attribute = SEED.or("1");
const ANSWERS: Attribute = Attribute::new("answers", Value::Text, Role::Work);

pub static LESSON: Subject = Subject {
    name: "course",
    attributes: &[&[COURSE, VARIANT, ANSWERS]],
    open: |opening: &Opening| Ok(Box::new(Course::new(opening.settings)?)),
};

struct Course {
    sequence: Sequence,
    tasks: Vec<Task>,
    /// By a task's number, or `3.1` for the first fresh question on task 3.
    answers: BTreeMap<String, Answer>,
    marks: Vec<Mark>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct CourseOutline<'a> {
    sequence: &'a Sequence,
    marks: &'a [Mark],
    /// Every kind of question, for the teacher to choose from.
    kinds: Vec<&'static str>,
}

impl Course {
    fn new(settings: &Settings) -> Result<Self> {
        let sequence = Sequence::read(COURSE.text(settings).unwrap_or(LEARN_DFS))?;
        let tasks = Task::all(&sequence, VARIANT.number(settings)?)?;
        let text = ANSWERS.text(settings).unwrap_or("{}");
        let answers: BTreeMap<_, _> =
            serde_json::from_str(text).map_err(|_| garbled(ANSWERS.name, text))?;
        let marks = tasks.iter().map(|task| task.mark(&answers)).collect::<Result<_>>()?;
        Ok(Self { sequence, tasks, answers, marks })
    }

    /// Reads a key of `answers`: the task, and which of its questions.
    fn task(&self, key: &str) -> Option<(&Task, u32)> {
        let (task, attempt) = key.split_once('.').unwrap_or((key, "0"));
        Some((self.tasks.get(task.parse::<usize>().ok()?)?, attempt.parse().ok()?))
    }
}

impl Lesson for Course {
    fn chapters(&self) -> Vec<Chapter> {
        Vec::new()
    }

    fn seconds(&self, _step: u32) -> f64 {
        0.0
    }

    fn cameras(&self, _scene: &Scene) -> Vec<Camera> {
        Vec::new()
    }

    fn draw(&self, _surface: &mut dyn Surface, _scene: &Scene) {}

    fn outline(&self) -> String {
        let kinds = Kind::ALL.iter().map(|kind| kind.name).collect();
        json(&CourseOutline { sequence: &self.sequence, marks: &self.marks, kinds })
    }

    fn report(&self, _step: u32, _pointed: Option<u32>) -> String {
        "{}".into()
    }

    fn state(&self, _step: u32) -> String {
        let done = self.marks.iter().filter(|mark| mark.is_done).count();
        format!(r#"{{"done":{done},"tasks":{}}}"#, self.marks.len())
    }

    /// The maximum is that of the whole course, so unfinished work is short of it.
    fn feedback(&self, _step: u32) -> Option<Feedback> {
        let marked = || self.marks.iter().filter(|mark| mark.is_marked);
        let (score, max) =
            (marked().map(|it| it.points).sum(), marked().count() as u32 * FULL_MARKS);
        Some(Feedback {
            kind: "course",
            done: self.marks.iter().all(|mark| mark.is_done),
            score: Some(Score { score, max, ..Score::default() }),
            ..Feedback::default()
        })
    }

    fn ask(&self, question: Request, _step: u32) -> Option<String> {
        let question_at =
            |key: &str| self.task(key).and_then(|(task, attempt)| task.question(attempt));
        answer!(question, {
            task(key: String) -> TaskView {
                let (task, attempt) = self.task(&key)?;
                task.view(attempt, self.answers.get(&key))
            }
            picture(key: String) -> String { question_at(&key)?.picture()? }
            key(key: String) -> String { question_at(&key)?.key.clone() }
        })
    }
}
