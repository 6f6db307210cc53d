//! A question: what it shows, how it is answered, and how an answer is judged.

use super::Draw;
use crate::formats::narrow;
use serde::Serialize;
use std::collections::BTreeMap;

/// Those of a lesson, by name.
pub type Attributes = BTreeMap<String, String>;

/// Past the end of any timeline.
pub const END: u32 = u32::MAX;

/// A lesson at a step.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Snapshot {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, string>"))]
    pub lesson: Attributes,
    pub step: u32,
    pub pointed: Option<u32>,
}

impl Snapshot {
    pub fn of(lesson: &Attributes, step: u32) -> Self {
        Self { lesson: lesson.clone(), step, pointed: None }
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum AnswerForm {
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

/// A wrong answer that comes of a known belief.
struct Distractor {
    answer: String,
    /// Names the words that meet the belief. It is empty if the explanation does.
    reason: &'static str,
    pointed: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Question {
    pub kind: &'static str,
    /// Names its words, which are those of its kind unless that can be asked in several ways.
    pub wording: &'static str,
    /// Where the lesson pauses to ask.
    pub asked: Snapshot,
    /// What fills the question's sentences.
    pub values: Vec<(&'static str, String)>,
    pub form: AnswerForm,
    /// A right answer.
    #[serde(skip)]
    pub key: String,
    /// Whether it is worth generating. If not, a wrong belief might answer it rightly.
    #[serde(skip)]
    pub(super) is_telling: bool,
    /// What shows the key.
    #[serde(skip)]
    shown: Snapshot,
    #[serde(skip)]
    distractors: Vec<Distractor>,
    /// Where more than one answer is right, the test of them.
    #[serde(skip)]
    accepts: Option<Box<Accepts>>,
    /// Settings under which the lesson replays a wrong order, up to where it goes wrong.
    #[serde(skip)]
    replay: Option<Attributes>,
}

type Accepts = dyn Fn(&[String]) -> bool;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename = "QuestionVerdict"))]
pub struct Verdict {
    pub right: bool,
    pub said: String,
    pub key: String,
    /// The belief that a wrong answer comes of, where the answer shows it.
    pub reason: Option<&'static str>,
    pub shown: Snapshot,
}

/// An answer's words, whatever stands between them.
pub fn tokens(text: &str) -> Vec<String> {
    let text = text.chars().map(narrow).collect::<String>().to_uppercase();
    let words = text.split(|letter: char| letter.is_whitespace() || ",/;".contains(letter));
    let spelt = |word: &str| word.parse::<u64>().map_or(word.to_owned(), |whole| whole.to_string());
    words.filter(|word| !word.is_empty()).map(spelt).collect()
}

pub fn attributes(list: &[(&str, &str)]) -> Attributes {
    list.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect()
}

impl Question {
    pub(super) fn new(asked: Snapshot, form: AnswerForm, key: impl ToString) -> Self {
        Self {
            kind: "",
            wording: "",
            shown: Snapshot { step: END, ..asked.clone() },
            asked,
            values: Vec::new(),
            form,
            key: key.to_string(),
            is_telling: true,
            distractors: Vec::new(),
            accepts: None,
            replay: None,
        }
    }

    /// One right choice. Each distractor adds a wrong one.
    pub(super) fn choice(asked: Snapshot, key: impl ToString) -> Self {
        Self::new(asked, AnswerForm::Choice { choices: vec![key.to_string()] }, key)
    }

    /// The same, with wrong choices that have no reasons of their own.
    pub(super) fn among(asked: Snapshot, choices: &[&str], key: &str) -> Self {
        let add = |question: Self, choice| question.distractor(choice, "", None);
        choices.iter().fold(Self::choice(asked, key), add)
    }

    pub(super) fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.values.push((name, value.to_string()));
        self
    }

    pub(super) fn distractor(
        mut self,
        answer: impl ToString,
        reason: &'static str,
        pointed: Option<u32>,
    ) -> Self {
        let answer = answer.to_string();
        if answer != self.key && self.distractors.iter().all(|known| known.answer != answer) {
            if let AnswerForm::Choice { choices } = &mut self.form {
                choices.push(answer.clone());
            }
            self.distractors.push(Distractor { answer, reason, pointed });
        }
        self
    }

    pub(super) fn shown_at(mut self, step: u32, changes: &[(&str, &str)]) -> Self {
        self.shown.step = step;
        self.shown.lesson.extend(attributes(changes));
        self
    }

    pub(super) fn pointing_at(mut self, node: u32) -> Self {
        self.shown.pointed = Some(node);
        self
    }

    pub(super) fn replayed(self, changes: &[(&str, &str)]) -> Self {
        Self { replay: Some(attributes(changes)), ..self }
    }

    pub(super) fn accepting(self, accepts: impl Fn(&[String]) -> bool + 'static) -> Self {
        Self { accepts: Some(Box::new(accepts)), ..self }
    }

    pub(super) fn worded(self, wording: &'static str) -> Self {
        Self { wording, ..self }
    }

    pub(super) fn telling_if(self, is_telling: bool) -> Option<Self> {
        Some(Self { is_telling, ..self })
    }

    pub(super) fn finished(mut self, kind: &'static str, draw: &mut Draw) -> Self {
        if let AnswerForm::Choice { choices } = &mut self.form {
            draw.shuffle(choices);
        }
        Self { kind, wording: if self.wording.is_empty() { kind } else { self.wording }, ..self }
    }

    pub fn judge(&self, said: &str) -> Verdict {
        let given = tokens(said);
        let right = match &self.accepts {
            Some(accepts) => accepts(&given),
            None => given == tokens(&self.key),
        };
        let chosen = self.distractors.iter().find(|wrong| !right && tokens(&wrong.answer) == given);
        let mut shown = self.shown.clone();
        shown.pointed = chosen.and_then(|wrong| wrong.pointed).or(shown.pointed);
        if let Some(replay) = self.replay.as_ref().filter(|_| !right && !given.is_empty()) {
            shown.lesson.extend(replay.clone());
            shown.lesson.insert("output".into(), given.join(" "));
        }
        let reason = chosen.map(|wrong| wrong.reason).filter(|reason| !reason.is_empty());
        Verdict { right, said: said.to_owned(), key: self.key.clone(), reason, shown }
    }
}
