//! For each world, what is drawn and reported at a step. A lesson has no clock and no cursor:
//! everything here is a function of the step, so a step looks the same however it was reached.

pub mod board;
pub mod brick;
pub mod report;
mod settings;
pub mod tree;

pub use settings::Settings;

use crate::draw::{Camera, Point, Rect, Surface, Viewport};
use crate::message::Result;
use board::BoardLesson;
use brick::BrickLesson;
use report::{Hit, Outline, Report};
use tree::Tree;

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

pub trait Lesson {
    /// Records for a millisecond or so, and says how much is done, from 0 to 1. Nothing else may
    /// be asked of a lesson until this has returned 1.
    fn record(&mut self) -> f64;
    fn steps(&self) -> u32;
    fn outline(&self) -> Outline<'_>;
    /// How long `step` takes at the normal pace.
    fn seconds(&self, step: u32) -> f64;
    fn next_dead_end(&self, step: u32) -> Option<u32>;
    /// One for each side of a race.
    fn cameras(&self, scene: &Scene) -> Vec<Camera>;
    fn draw(&self, surface: &mut dyn Surface, scene: &Scene);
    /// Draws on a surface that shows `before`, and may paint only what has changed since.
    fn redraw(&self, surface: &mut dyn Surface, _before: &Scene, scene: &Scene) {
        self.draw(surface, scene);
    }
    /// What is at a point of the world.
    fn hit(&self, at: Point, step: u32) -> Option<Hit>;
    fn tree(&self, step: u32) -> Option<Tree<'_>>;
    fn report(&self, step: u32, pointed: Option<u32>) -> Report;
    /// The element's `state`, as JSON.
    fn state(&self, step: u32) -> String;

    fn as_board(&self) -> Option<&BoardLesson> {
        None
    }

    fn as_brick(&mut self) -> Option<&mut BrickLesson> {
        None
    }
}

/// Checks the settings and sets up their lesson, reusing what it can of the `previous` one.
/// Nothing large is allocated until it is recorded.
pub fn open(settings: &Settings, previous: Option<&mut dyn Lesson>) -> Result<Box<dyn Lesson>> {
    Ok(if settings.choice("lesson", &["maze", "graph", "brick"])? == "brick" {
        Box::new(BrickLesson::new(settings, previous.and_then(|it| it.as_brick()).as_deref())?)
    } else {
        Box::new(BoardLesson::new(settings, previous.and_then(|it| it.as_board()))?)
    })
}

/// Records a lesson to its end at once.
pub fn record_all(lesson: &mut dyn Lesson) {
    while lesson.record() < 1.0 {}
}
