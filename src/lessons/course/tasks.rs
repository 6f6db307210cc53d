//! The things that a course's stops ask of a student.

use super::answers::Answer;
use super::questions::{Attributes, Draw, Question, QuestionKind, Verdict};
use super::sequence::Sequence;
use crate::message::Result;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TaskView {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, string> | null"))]
    pub lesson: Option<Attributes>,
    pub question: Option<Question>,
    pub verdict: Option<Verdict>,
}

pub enum Activity {
    /// A stop with only a note.
    Read,
    Watch(Attributes),
    Moves(Attributes),
    Program(Attributes),
    Question(&'static QuestionKind),
}

pub struct Task {
    pub number: u32,
    pub stop: usize,
    pub activity: Activity,
    version: u32,
    seed: u64,
}

fn is_for_each_student(lesson: &Attributes) -> bool {
    lesson.get("seed").is_some_and(|seed| seed == "student")
}

impl Task {
    pub fn all(sequence: &Sequence, seed: u64) -> Result<Vec<Self>> {
        let Sequence { v: version, vary, ref stops, .. } = *sequence;
        // Without variants, a student number is asked only for the stops that need one.
        let mut lessons = stops.iter().filter_map(|stop| stop.lesson.as_ref());
        let rest_seed =
            if version > 1 && !vary && lessons.any(is_for_each_student) { 1 } else { seed };
        let mut tasks = Vec::new();
        for (stop, written) in stops.iter().enumerate() {
            let mut activities = Vec::new();
            if let Some(lesson) = &written.lesson {
                let seed = if is_for_each_student(lesson) { seed } else { rest_seed };
                let own = Draw::new(1, seed, &[tasks.len() as u32, 0]).seed();
                activities.push(Activity::of(lesson.clone(), own, vary));
            }
            for name in &written.ask {
                activities.push(Activity::Question(QuestionKind::named(name)?));
            }
            if activities.is_empty() {
                activities.push(Activity::Read);
            }
            for activity in activities {
                let number = tasks.len() as u32;
                tasks.push(Self { number, stop, activity, version, seed: rest_seed });
            }
        }
        Ok(tasks)
    }

    pub fn kind(&self) -> Option<&'static QuestionKind> {
        if let Activity::Question(kind) = self.activity { Some(kind) } else { None }
    }

    /// Retry 0 is the one that counts. The others are fresh questions of the same kind.
    pub fn question(&self, retry: u32) -> Option<Question> {
        Some(self.kind()?.generate(Draw::new(self.version, self.seed, &[self.number, retry])))
    }

    pub fn view(&self, retry: u32, answer: Option<&Answer>) -> TaskView {
        let question = self.question(retry);
        let verdict =
            question.as_ref().zip(answer).map(|(asked, answer)| asked.judge(&answer.said));
        let lesson = match &self.activity {
            Activity::Watch(lesson) | Activity::Moves(lesson) | Activity::Program(lesson) => {
                Some(lesson.clone())
            }
            Activity::Read | Activity::Question(_) => None,
        };
        TaskView { lesson, question, verdict }
    }
}

impl Activity {
    /// A lesson must be the same each time that it is opened, or the work on it could not be
    /// marked. So it gets `seed`, unless it has one of its own to keep.
    fn of(mut lesson: Attributes, seed: u64, varies: bool) -> Self {
        let has_moves = lesson.contains_key("practice");
        let varies = varies && has_moves && !lesson.contains_key("edits");
        if varies || is_for_each_student(&lesson) || lesson.get("seed").is_none_or(String::is_empty)
        {
            lesson.insert("seed".into(), seed.to_string());
        }
        if lesson.contains_key("exercise") {
            Self::Program(lesson)
        } else if has_moves {
            Self::Moves(lesson)
        } else {
            Self::Watch(lesson)
        }
    }
}
