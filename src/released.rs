//! Public items that the design has outgrown, kept working for the programs that use them.
//! They reach the maze, the graph's path search and Amazing Brick, and no other lesson.
#![allow(deprecated)]

use crate::draw::{Camera, Point, Rect, Surface};
use crate::lessons::board::BoardLesson;
use crate::lessons::brick::BrickLesson;
use crate::lessons::report::{Hit, Outline, Report};
use crate::lessons::tree::Tree;
use crate::lessons::{Scene, Settings, Show};
use crate::message::Result;
use crate::player::Player;

#[deprecated(note = "covers only the path searches and Amazing Brick; use `Player`")]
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

macro_rules! adapt {
    ($lesson:ty, $downcast:item) => {
        impl Lesson for $lesson {
            fn record(&mut self) -> f64 {
                Show::record(self)
            }
            fn steps(&self) -> u32 {
                Show::steps(self)
            }
            fn outline(&self) -> Outline<'_> {
                self.search_outline()
            }
            fn seconds(&self, step: u32) -> f64 {
                Show::seconds(self, step)
            }
            fn next_dead_end(&self, step: u32) -> Option<u32> {
                self.dead_end_after(step)
            }
            fn cameras(&self, scene: &Scene) -> Vec<Camera> {
                Show::cameras(self, scene)
            }
            fn draw(&self, surface: &mut dyn Surface, scene: &Scene) {
                Show::draw(self, surface, scene);
            }
            fn redraw(&self, surface: &mut dyn Surface, before: &Scene, scene: &Scene) {
                Show::redraw(self, surface, before, scene);
            }
            fn hit(&self, at: Point, step: u32) -> Option<Hit> {
                Show::hit(self, at, &Scene::still(step, Rect::default()))
            }
            fn tree(&self, step: u32) -> Option<Tree<'_>> {
                self.search_tree(step)
            }
            fn report(&self, step: u32, pointed: Option<u32>) -> Report {
                self.search_report(step, pointed)
            }
            fn state(&self, step: u32) -> String {
                Show::state(self, step)
            }
            $downcast
        }
    };
}

adapt!(
    BoardLesson,
    fn as_board(&self) -> Option<&BoardLesson> {
        Some(self)
    }
);
adapt!(
    BrickLesson,
    fn as_brick(&mut self) -> Option<&mut BrickLesson> {
        Some(self)
    }
);

/// Checks the settings and sets up their lesson, reusing what it can of the `previous` one.
/// Nothing large is allocated until it is recorded.
#[deprecated(note = "use `Player::load`")]
pub fn open(settings: &Settings, previous: Option<&mut dyn Lesson>) -> Result<Box<dyn Lesson>> {
    Ok(if settings.choice("lesson", &["maze", "graph", "brick"])? == "brick" {
        Box::new(BrickLesson::new(settings, previous.and_then(|it| it.as_brick()).as_deref())?)
    } else {
        Box::new(BoardLesson::new(settings, previous.and_then(|it| it.as_board()))?)
    })
}

/// Records a lesson to its end at once.
#[deprecated(note = "use `Player::record`")]
pub fn record_all(lesson: &mut dyn Lesson) {
    while lesson.record() < 1.0 {}
}

impl Player {
    /// The lesson, once it is recorded.
    #[deprecated(note = "covers only the path searches and Amazing Brick")]
    pub fn lesson(&self) -> Option<&dyn Lesson> {
        let show = self.show()?;
        let board = show.downcast::<BoardLesson>().map(|it| it as &dyn Lesson);
        board.or(show.downcast::<BrickLesson>().map(|it| it as &dyn Lesson))
    }

    #[deprecated(note = "a player does not know which lesson it holds")]
    pub fn brick(&mut self) -> Option<&mut BrickLesson> {
        self.show_mut()?.downcast_mut()
    }

    /// Changes who flies the brick, or from where. That begins a new timeline.
    #[deprecated(note = "a player does not know which lesson it holds")]
    pub fn command_brick(&mut self, command: impl FnOnce(&mut BrickLesson, u32)) {
        let step = self.step();
        if let Some(brick) = self.brick() {
            command(brick, step);
            self.begin_timeline();
        }
    }
}
