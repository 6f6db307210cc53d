//! For each world, what is drawn and reported at a step. A lesson has no clock and no cursor:
//! everything here is a function of the step, so a step looks the same however it was reached.

pub(crate) mod attribute;
mod backtrack;
pub mod board;
pub(crate) mod branches;
pub mod brick;
pub(crate) mod canonical;
mod code;
mod course;
pub(crate) mod export;
mod graph;
mod maze;
pub(crate) mod registry;
pub mod report;
mod settings;
mod show;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod student;
pub mod tree;

#[allow(deprecated)]
pub use crate::released::{Lesson, open, record_all};
pub use settings::Settings;
pub(crate) use show::{Chapter, Panel, Show};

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
