//! A student's work on a course: the `answers` attribute, in JSON.

use super::questions::Attributes;
use crate::judge::start_again;
use crate::view::report::json;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What a student has done about a task.
#[derive(Clone, Default, Deserialize, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Answer {
    /// To a question.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub said: String,
    /// On an exercise: its work attributes.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, string>"))]
    #[serde(skip_serializing_if = "Attributes::is_empty")]
    pub work: Attributes,
    /// The tests that a program is said to have passed, and of how many.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tests: Option<(u32, u32)>,
    /// Whether the student has gone on from it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub left: bool,
    /// The version of Learn DFS, which has no `course` attribute to say it. None is version 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub v: Option<u32>,
}

/// By key. `3` is task 3, `3.1` the first fresh question on it, and `1:3` what was done about it
/// in attempt 1, before the student started again.
#[derive(Clone, Deserialize, Serialize)]
pub struct Answers(BTreeMap<String, Answer>);

/// The attempt and the task of a key such as `1:3`.
fn earlier(key: &str) -> Option<(u16, u32)> {
    let (attempt, task) = key.split_once(':')?;
    Some((attempt.parse().ok()?, task.parse().ok()?))
}

impl Answers {
    /// That of Learn DFS when they were begun, if they have been.
    pub fn version(&self) -> Option<u32> {
        self.0.values().map(|answer| answer.v.unwrap_or(1)).max()
    }

    pub fn get(&self, task: u32, retry: u32) -> Option<&Answer> {
        self.0.get(&if retry == 0 { task.to_string() } else { format!("{task}.{retry}") })
    }

    pub fn restarts(&self) -> u16 {
        self.0.keys().filter_map(|key| Some(earlier(key)?.0)).max().unwrap_or(0)
    }

    /// The answers that earlier attempts left, by task and then by attempt.
    pub fn history(&self) -> BTreeMap<(u32, u16), &Answer> {
        let dated = self.0.iter().filter_map(|(key, answer)| Some((earlier(key)?, answer)));
        dated.map(|((attempt, task), answer)| ((task, attempt), answer)).collect()
    }

    /// The attribute for a new attempt at these tasks. Their answers are put aside, and still count.
    pub fn started_again(&self, tasks: impl Iterator<Item = u32>) -> String {
        let (mut answers, attempt) = (self.clone(), self.restarts().saturating_add(1));
        for task in tasks {
            let Some(answer) = self.get(task, 0) else { continue };
            let moves = answer.work.get("moves");
            let again = moves.map(|moves| start_again(moves));
            // Its exercise has been started again already.
            if !answer.left && again.is_some() && again.as_ref() == moves {
                continue;
            }
            answers.0.remove(&task.to_string());
            answers.0.insert(format!("{attempt}:{task}"), answer.clone());
            if let Some(again) = again {
                let work = Attributes::from([("moves".into(), again)]);
                answers
                    .0
                    .insert(task.to_string(), Answer { work, v: answer.v, ..Answer::default() });
            }
        }
        json(&answers)
    }
}
