//! The things that a course's stops ask of a student, and the marks for them.

use super::questions::{Kind, Question, Verdict};
use super::sequence::{Pairs, Sequence};
use crate::message::Result;
use crate::settings::Settings;
use crate::worlds::random::Random;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// For each marked task. An exercise can earn a part of it.
pub const FULL_MARKS: u32 = 10;

/// What a student has done about a task.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Answer {
    /// To a question.
    pub said: String,
    /// On an exercise: its work attributes.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, string>"))]
    pub work: Pairs,
    /// The tests that a program passed, and of how many. Only the browser can run those.
    pub tests: Option<(u32, u32)>,
    /// Whether the student has gone on from it.
    pub left: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    pub stop: usize,
    /// Of question, if it is one.
    pub kind: Option<&'static str>,
    /// Whether there are points for it. There are none for watching.
    pub is_marked: bool,
    pub is_done: bool,
    pub points: u32,
    /// The fresh questions on it that have been answered, each right or wrong.
    pub retries: Vec<bool>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TaskView {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, string> | null"))]
    pub lesson: Option<Pairs>,
    pub question: Option<Question>,
    pub verdict: Option<Verdict>,
}

enum Demand {
    /// A stop with only a note.
    Read,
    Lesson(Pairs),
    Question(&'static Kind),
}

pub struct Task {
    number: u32,
    stop: usize,
    seed: u64,
    demand: Demand,
}

impl Task {
    pub fn all(sequence: &Sequence, seed: u64) -> Result<Vec<Self>> {
        let mut tasks = Vec::new();
        for (stop, written) in sequence.stops.iter().enumerate() {
            let mut demands = Vec::from_iter(written.lesson.clone().map(Demand::Lesson));
            for name in &written.ask {
                demands.push(Demand::Question(Kind::named(name)?));
            }
            if demands.is_empty() {
                demands.push(Demand::Read);
            }
            for demand in demands {
                let mut task = Self { number: tasks.len() as u32, stop, seed, demand };
                task.fix_seed(sequence.vary);
                tasks.push(task);
            }
        }
        Ok(tasks)
    }

    fn dice(&self, attempt: u32) -> Random {
        Random::keyed(&[self.seed as u32, (self.seed >> 32) as u32, self.number, attempt])
    }

    /// A lesson must be the same each time that it is opened, or the work on it could not be marked.
    fn fix_seed(&mut self, varies: bool) {
        let own = self.dice(0).below(1_000_000).to_string();
        let Demand::Lesson(lesson) = &mut self.demand else { return };
        let varies = varies && lesson.contains_key("practice") && !lesson.contains_key("edits");
        if varies || lesson.get("seed").is_none_or(|seed| seed.is_empty() || seed == "student") {
            lesson.insert("seed".into(), own);
        }
    }

    /// Attempt 0 is the one that counts. The others are fresh questions of the same kind.
    pub fn question(&self, attempt: u32) -> Option<Question> {
        let Demand::Question(kind) = self.demand else { return None };
        Some(kind.set(&mut self.dice(attempt), attempt == 0))
    }

    pub fn view(&self, attempt: u32, answer: Option<&Answer>) -> TaskView {
        let question = self.question(attempt);
        let verdict = question.as_ref().zip(answer).map(|(it, answer)| it.judge(&answer.said));
        let lesson = if let Demand::Lesson(it) = &self.demand { Some(it.clone()) } else { None };
        TaskView { lesson, question, verdict }
    }

    pub fn mark(&self, answers: &BTreeMap<String, Answer>) -> Result<Mark> {
        let answer = answers.get(&self.number.to_string());
        let is_right =
            |attempt, answer| self.view(attempt, Some(answer)).verdict.is_some_and(|it| it.right);
        let again =
            |attempt| Some(is_right(attempt, answers.get(&format!("{}.{attempt}", self.number))?));
        let mut mark = Mark {
            stop: self.stop,
            kind: None,
            is_marked: false,
            is_done: answer.is_some_and(|it| it.left),
            points: 0,
            retries: (1..).map_while(again).collect(),
        };
        match &self.demand {
            Demand::Question(kind) => {
                (mark.kind, mark.is_marked, mark.is_done) =
                    (Some(kind.name), true, answer.is_some());
                mark.points = FULL_MARKS * u32::from(answer.is_some_and(|it| is_right(0, it)));
            }
            Demand::Lesson(lesson) if is_exercise(lesson) => {
                let earned = answer.map(|it| earned(lesson, it)).transpose()?.flatten();
                mark.is_marked = true;
                mark.is_done |= earned.is_some();
                mark.points = earned.unwrap_or(0);
            }
            _ => {}
        }
        Ok(mark)
    }
}

fn is_exercise(lesson: &Pairs) -> bool {
    ["practice", "exercise"].iter().any(|name| lesson.contains_key(*name))
}

/// The points for an exercise, once it is finished. Moves are judged again from the start.
fn earned(lesson: &Pairs, answer: &Answer) -> Result<Option<u32>> {
    if lesson.contains_key("exercise") {
        return Ok(answer.tests.filter(|(passed, total)| passed == total).map(|_| FULL_MARKS));
    }
    let moves = answer.work.get_key_value("moves");
    let settings: Settings = lesson.iter().chain(moves).collect();
    let mut show = crate::lessons::open(&settings)?;
    while show.record() < 1.0 {}
    let score = show.feedback(show.steps()).filter(|it| it.done).and_then(|it| it.score);
    Ok(score.map(|it| (FULL_MARKS * it.score).checked_div(it.max).unwrap_or(FULL_MARKS)))
}
