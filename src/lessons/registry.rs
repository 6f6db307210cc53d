//! The lessons that there are.

use super::attribute::{self, Attribute};
use super::{Settings, Show};
use crate::limits::choose;
use crate::message::Result;

/// The first is the default.
pub(crate) static LESSONS: &[&Subject] = &[
    &super::maze::LESSON, //
    &super::graph::LESSON,
    &super::backtrack::LESSON,
    &super::brick::LESSON,
    &super::code::LESSON,
    &super::course::LESSON,
];

/// A value of the `lesson` attribute.
pub(crate) struct Subject {
    pub name: &'static str,
    /// In groups, since lessons share some. Those of every lesson are left out.
    pub attributes: &'static [&'static [Attribute]],
    /// Checks the settings and sets the lesson up. Nothing large is allocated until it is recorded.
    pub open: fn(&Opening) -> Result<Box<dyn Show>>,
}

/// What a lesson is made from.
pub(crate) struct Opening<'a> {
    pub settings: &'a Settings,
    /// The lesson shown before, for whatever can be reused.
    pub previous: Option<&'a dyn Show>,
    /// What the lesson's page code has prepared for it, such as a program's run.
    pub prepared: &'a [u8],
}

impl<'a> Opening<'a> {
    pub fn afresh(settings: &'a Settings) -> Self {
        Self { settings, previous: None, prepared: &[] }
    }

    pub fn open(&self) -> Result<Box<dyn Show>> {
        (Subject::of(self.settings)?.open)(self)
    }

    /// The lesson shown before, if it was a `T`.
    pub fn previous<T: Show>(&self) -> Option<&'a T> {
        self.previous?.downcast()
    }
}

impl Subject {
    pub fn of(settings: &Settings) -> Result<&'static Self> {
        let choices: Vec<_> = LESSONS.iter().map(|&subject| (subject.name, subject)).collect();
        choose("lesson", settings.text("lesson").unwrap_or(LESSONS[0].name), &choices)
    }

    /// Its own attributes, and then those of every lesson.
    pub fn all_attributes(&self) -> impl Iterator<Item = &'static Attribute> {
        self.attributes.iter().copied().flatten().chain(attribute::SHARED)
    }
}
