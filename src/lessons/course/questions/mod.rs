//! Questions made from a seed. Each right answer is read off the engine's own run.
//!
//! A seed is a promise here too, since answers are stored by it: `tests/fixtures` freezes them.

mod beyond;
mod graphs;
mod mazes;

use super::sequence::Pairs;
use crate::board::BoardLesson;
use crate::draw::Palette;
use crate::formats::narrow;
use crate::limits::choose;
use crate::message::Result;
use crate::settings::Settings;
use crate::view::export::Export;
use crate::view::report::Side;
use crate::view::{Lesson, Scene};
use crate::worlds::random::Random;
use serde::Serialize;

/// Past the end of any timeline.
const END: u32 = u32::MAX;

pub struct Kind {
    pub name: &'static str,
    /// Gives up if what the dice gave makes no good question. A first attempt, where the answer
    /// can go either way, is the counterexample.
    try_to_set: fn(&mut Random, is_first: bool) -> Option<Question>,
}

impl Kind {
    pub const ALL: &[Self] = &[
        Self { name: "visit-order", try_to_set: graphs::visit_order },
        Self { name: "stack", try_to_set: graphs::stack },
        Self { name: "times", try_to_set: graphs::times },
        Self { name: "edge-kind", try_to_set: graphs::edge_kind },
        Self { name: "impossible", try_to_set: graphs::impossible },
        Self { name: "topological", try_to_set: graphs::topological },
        Self { name: "calls", try_to_set: graphs::calls },
        Self { name: "pushed", try_to_set: graphs::pushed },
        Self { name: "cycle", try_to_set: graphs::cycle },
        Self { name: "strong", try_to_set: graphs::strong },
        Self { name: "next", try_to_set: mazes::next },
        Self { name: "running", try_to_set: mazes::running },
        Self { name: "on-stack", try_to_set: mazes::on_stack },
        Self { name: "returns", try_to_set: mazes::returns },
        Self { name: "after-goal", try_to_set: mazes::after_goal },
        Self { name: "depth", try_to_set: mazes::depth },
        Self { name: "shortest", try_to_set: mazes::shortest },
        Self { name: "undo", try_to_set: beyond::undo },
        Self { name: "marks", try_to_set: beyond::marks },
        Self { name: "prune", try_to_set: beyond::prune },
        Self { name: "state", try_to_set: beyond::state },
        Self { name: "same-list", try_to_set: beyond::same_list },
    ];

    pub fn named(name: &str) -> Result<&'static Self> {
        choose("ask", name, &Self::ALL.iter().map(|kind| (kind.name, kind)).collect::<Vec<_>>())
    }

    pub fn set(&self, dice: &mut Random, is_first: bool) -> Question {
        loop {
            if let Some(mut question) = (self.try_to_set)(dice, is_first) {
                if let Form::Choice { choices } = &mut question.form {
                    shuffle(dice, choices);
                }
                return Question { kind: self.name, ..question };
            }
        }
    }
}

/// A lesson at a step.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Shot {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, string>"))]
    pub lesson: Pairs,
    pub step: u32,
    pub pointed: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Form {
    /// Each is shown as it is, or if it begins with `@` stands for words.
    Choice {
        choices: Vec<String>,
    },
    /// Some of these names, in order.
    Order {
        names: Vec<String>,
    },
    Number,
    /// A discovery time and a finish time.
    Times,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Question {
    pub kind: &'static str,
    /// Where the lesson pauses to ask.
    pub asked: Shot,
    /// What fills the question's sentences.
    pub values: Vec<(&'static str, String)>,
    pub form: Form,
    /// A right answer.
    #[serde(skip)]
    pub key: String,
    /// What shows it.
    #[serde(skip)]
    shown: Shot,
    /// Wrong answers that come of a known belief: each with its reason, and a node to point at.
    #[serde(skip)]
    traps: Vec<(String, &'static str, Option<u32>)>,
    /// Where more than one answer is right, the test of them.
    #[serde(skip)]
    accepts: Option<Box<Accepts>>,
    /// Settings under which the lesson replays a wrong order, up to where it goes wrong.
    #[serde(skip)]
    replay: Option<Pairs>,
}

type Accepts = dyn Fn(&[&str]) -> bool;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename = "QuestionVerdict"))]
pub struct Verdict {
    pub right: bool,
    pub said: String,
    pub key: String,
    /// The belief that a wrong answer comes of, where the answer shows it.
    pub reason: Option<&'static str>,
    pub shown: Shot,
}

/// An answer's words, whatever stands between them.
fn tokens(text: &str) -> Vec<String> {
    let text = text.chars().map(narrow).collect::<String>().to_uppercase();
    let words = text.split(|it: char| it.is_whitespace() || ",/;".contains(it));
    let spelt = |word: &str| word.parse::<u64>().map_or(word.to_owned(), |it| it.to_string());
    words.filter(|word| !word.is_empty()).map(spelt).collect()
}

impl Question {
    fn new(asked: Shot, form: Form, key: impl ToString) -> Self {
        let (shown, key) = (Shot { step: END, ..asked.clone() }, key.to_string());
        let (values, traps) = (Vec::new(), Vec::new());
        Self { kind: "", asked, values, form, key, shown, traps, accepts: None, replay: None }
    }

    /// One right choice. Each trap adds a wrong one.
    fn choice(asked: Shot, key: impl ToString) -> Self {
        Self::new(asked, Form::Choice { choices: vec![key.to_string()] }, key)
    }

    fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.values.push((name, value.to_string()));
        self
    }

    fn trap(mut self, answer: impl ToString, reason: &'static str, node: Option<u32>) -> Self {
        let answer = answer.to_string();
        if answer != self.key && self.traps.iter().all(|trap| trap.0 != answer) {
            if let Form::Choice { choices } = &mut self.form {
                choices.push(answer.clone());
            }
            self.traps.push((answer, reason, node));
        }
        self
    }

    fn shown_at(mut self, step: u32, changes: &[(&str, &str)]) -> Self {
        self.shown.step = step;
        self.shown.lesson.extend(pairs(changes));
        self
    }

    fn replayed(mut self, changes: &[(&str, &str)]) -> Self {
        self.replay = Some(pairs(changes));
        self
    }

    pub fn judge(&self, said: &str) -> Verdict {
        let given = tokens(said);
        let right = match &self.accepts {
            Some(accepts) => accepts(&given.iter().map(String::as_str).collect::<Vec<_>>()),
            None => given == tokens(&self.key),
        };
        let trap = self.traps.iter().find(|trap| !right && tokens(&trap.0) == given);
        let mut shown = self.shown.clone();
        shown.pointed = trap.and_then(|trap| trap.2).or(shown.pointed);
        if let Some(replay) = self.replay.as_ref().filter(|_| !right && !given.is_empty()) {
            shown.lesson.extend(replay.clone());
            shown.lesson.insert("output".into(), given.join(" "));
        }
        let reason = trap.map(|trap| trap.1).filter(|reason| !reason.is_empty());
        Verdict { right, said: said.to_owned(), key: self.key.clone(), reason, shown }
    }

    /// What the question is about, as SVG for paper.
    pub fn picture(&self) -> Option<String> {
        let show = recorded(&self.asked.lesson)?;
        let export =
            Export { width: 420.0, height: 280.0, palette: Palette::Paper, captions: Vec::new() };
        let scene = Scene::still(self.asked.step.min(show.steps()), Default::default());
        Some(export.svg(show.as_ref(), scene))
    }
}

fn pairs(list: &[(&str, &str)]) -> Pairs {
    list.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect()
}

fn shot(lesson: &Pairs, step: usize) -> Shot {
    Shot { lesson: lesson.clone(), step: step.try_into().unwrap_or(END), pointed: None }
}

fn recorded(lesson: &Pairs) -> Option<Box<dyn Lesson>> {
    let mut show = crate::lessons::open(&lesson.iter().collect::<Settings>()).ok()?;
    while show.record() < 1.0 {}
    Some(show)
}

/// How a search of a maze or graph stands at each of its steps.
fn steps_of(show: &dyn Lesson) -> Option<Vec<Side>> {
    let board = show.downcast::<BoardLesson>()?;
    Some((0..=show.steps()).map(|step| board.search_report(step, None).sides.remove(0)).collect())
}

fn shuffle<T>(dice: &mut Random, items: &mut [T]) {
    for last in (1..items.len()).rev() {
        items.swap(last, dice.below(last as u32 + 1) as usize);
    }
}

fn any<T>(dice: &mut Random, items: impl Iterator<Item = T>) -> Option<T> {
    let mut items: Vec<_> = items.collect();
    (!items.is_empty()).then(|| items.swap_remove(dice.below(items.len() as u32) as usize))
}
