//! The maze lesson: a search for a path, or the count of its islands.

mod islands;

use super::Show;
use super::attribute::{Attribute, Role};
use super::board::{BoardLesson, attributes};
use super::registry::{Opening, Subject};
use crate::message::Result;
use islands::Islands;

pub static LESSON: Subject = Subject {
    name: "maze",
    attributes: &[&[TASK], attributes::MAZE, &[attributes::PHASE], attributes::SEARCHING],
    open,
};

const TASK: Attribute = Attribute::choice("task", &["path", "components"], Role::Setup);

fn open(opening: &Opening) -> Result<Box<dyn Show>> {
    Ok(match TASK.pick(&[false, true], opening.settings)? {
        true => Box::new(Islands::new(opening.settings, opening.previous())?),
        false => Box::new(BoardLesson::new(opening.settings, opening.previous())?),
    })
}
