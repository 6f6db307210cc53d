//! Amazing Brick: its physics, its levels, and the search that plays it.
//!
//! The rules and figures are those of Piper Liu's `Amazing-Brick-DFS-and-DRL`. Units are pixels
//! and frames; y grows downwards; a box's position is its top-left corner.

mod game;
mod level;
mod physics;
mod plan;

pub use game::{Played, play_brick};
pub use physics::{Action, Brick, Obstacle};
pub use plan::{Outcome, Plan, Situation, Tactics, plan_brick};

pub(crate) use game::Game;
pub(crate) use level::{Level, gate_top};
pub(crate) use physics::{BRICK_SIZE, FRAMES_PER_SECOND, VIEW_HEIGHT, VIEW_WIDTH};
pub(crate) use plan::Planner;
