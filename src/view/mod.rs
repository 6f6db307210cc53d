//! What every lesson is to the player, and the pictures and reports that lessons share. A lesson
//! has no clock: all is a function of the step, so a step looks the same however it was reached.

pub mod call_tree;
pub mod export;
mod lesson;
pub mod report;
pub mod requests;
pub mod side;
pub mod subject;

pub(crate) use lesson::{Chapter, Lesson, Panel};
pub(crate) use requests::{Request, answer, obey};

use crate::draw::{Rect, Viewport};

/// What to draw, and where.
#[derive(Clone, Copy, Debug)]
pub struct Scene {
    pub step: u32,
    /// How far the move of this step has got, from 0 to 1. Only playback shows less than 1.
    pub glide: f64,
    /// Whether steps pass too quickly for a mark that lasts one step to be more than a flicker.
    pub hurried: bool,
    pub area: Rect,
    pub viewport: Viewport,
    /// The node under the pointer or the keyboard's cursor.
    pub pointed: Option<u32>,
}

impl Scene {
    pub fn still(step: u32, area: Rect) -> Self {
        Self {
            step,
            glide: 1.0,
            hurried: false,
            area,
            viewport: Viewport::default(),
            pointed: None,
        }
    }
}
