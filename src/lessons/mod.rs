//! The lessons that there are. Each is put together from shared parts, and imports no other.

#[cfg(feature = "backtrack")]
mod backtrack;
#[cfg(feature = "brick")]
pub mod brick;
pub mod canonical;
#[cfg(feature = "code")]
mod code;
#[cfg(feature = "course")]
mod course;
#[cfg(feature = "graph")]
mod graph;
mod maze;

use crate::board::survey::{self, SourceSurvey};
use crate::limits::choose;
use crate::message::Result;
use crate::settings::Settings;
use crate::view::Lesson;
use crate::view::subject::{Opening, Subject};

/// The first is the default.
pub static LESSONS: &[&Subject] = &[
    &maze::LESSON,
    #[cfg(feature = "graph")]
    &graph::LESSON,
    #[cfg(feature = "backtrack")]
    &backtrack::LESSON,
    #[cfg(feature = "brick")]
    &brick::LESSON,
    #[cfg(feature = "code")]
    &code::LESSON,
    #[cfg(feature = "course")]
    &course::LESSON,
];

pub fn subject_of(settings: &Settings) -> Result<&'static Subject> {
    let choices: Vec<_> = LESSONS.iter().map(|&subject| (subject.name, subject)).collect();
    choose("lesson", settings.text("lesson").unwrap_or(LESSONS[0].name), &choices)
}

/// Checks the settings and sets their lesson up, to be recorded.
pub fn open(settings: &Settings) -> Result<Box<dyn Lesson>> {
    reopen(settings, None, &[])
}

/// The same, reusing what it can of the `previous` lesson, and with what the page has `prepared`.
pub fn reopen(
    settings: &Settings,
    previous: Option<&dyn Lesson>,
    prepared: &[u8],
) -> Result<Box<dyn Lesson>> {
    (subject_of(settings)?.open)(&Opening { settings, previous, prepared, open })
}

/// What the Open dialog offers to change about the settings' `source`.
pub fn survey(settings: &Settings) -> Result<SourceSurvey> {
    #[cfg(feature = "graph")]
    if settings.text("lesson") == Some(graph::LESSON.name) {
        return graph::survey(settings);
    }
    survey::of_maze(settings)
}
