//! How a lesson declares itself, and what it is opened with.

use crate::message::Result;
use crate::settings::Settings;
use crate::settings::attribute::{self, Attribute};
use crate::view::Lesson;

/// A value of the `lesson` attribute.
pub(crate) struct Subject {
    pub name: &'static str,
    /// In groups, since lessons share some. Those of every lesson are left out.
    pub attributes: &'static [&'static [Attribute]],
    /// Checks the settings and sets the lesson up. Nothing large is allocated until it is recorded.
    pub open: fn(&Opening) -> Result<Box<dyn Lesson>>,
}

pub(crate) type Open = fn(&Settings) -> Result<Box<dyn Lesson>>;

/// Opens a lesson, and records the whole of it.
pub(crate) fn recorded(open: Open, settings: &Settings) -> Result<Box<dyn Lesson>> {
    let mut lesson = open(settings)?;
    while lesson.record() < 1.0 {}
    Ok(lesson)
}

/// What a lesson is made from.
pub(crate) struct Opening<'a> {
    pub settings: &'a Settings,
    /// The lesson shown before, for whatever can be reused.
    pub previous: Option<&'a dyn Lesson>,
    /// What the lesson's page code has prepared for it, such as a program's run.
    pub prepared: &'a [u8],
    /// Opens any other lesson, for one that is made of others.
    pub open: Open,
}

impl<'a> Opening<'a> {
    /// The lesson shown before, if it was a `T`.
    pub fn previous<T: Lesson>(&self) -> Option<&'a T> {
        self.previous?.downcast()
    }
}

impl Subject {
    /// Its own attributes, and then those of every lesson.
    pub fn all_attributes(&self) -> impl Iterator<Item = &'static Attribute> {
        self.attributes.iter().copied().flatten().chain(attribute::SHARED)
    }
}
