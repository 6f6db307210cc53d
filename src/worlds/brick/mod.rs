//! Amazing Brick: its physics, its levels, and the search that plays it.
//!
//! The rules and figures are those of Piper Liu's `Amazing-Brick-DFS-and-DRL`. Units are pixels
//! and frames; y grows downwards; a box's position is its top-left corner.

mod game;
mod level;
mod physics;
mod plan;

pub use game::{Game, Played, play_brick};
pub use level::{Level, gate_top};
pub use physics::{
    Action, BRICK_SIZE, Brick, FRAMES_PER_SECOND, Obstacle, VIEW_HEIGHT, VIEW_WIDTH,
};
pub use plan::{DEFAULT_BUDGET, Future, Outcome, Plan, Planner, Situation, Tactics, plan_brick};
