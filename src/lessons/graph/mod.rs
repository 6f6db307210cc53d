//! The graph lesson.

use super::Show;
use super::board::{BoardLesson, attributes};
use super::registry::{Opening, Subject};
use crate::message::Result;

pub static LESSON: Subject =
    Subject { name: "graph", attributes: &[attributes::GRAPH, attributes::SEARCHING], open };

fn open(opening: &Opening) -> Result<Box<dyn Show>> {
    Ok(Box::new(BoardLesson::new(opening.settings, opening.previous())?))
}
