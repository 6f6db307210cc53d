//! One frame of the game. The order of the operations matters: the figures are exact.

use serde::Serialize;

pub const VIEW_WIDTH: f64 = 288.0;
pub const VIEW_HEIGHT: f64 = 490.0;
pub const BRICK_SIZE: f64 = 14.0;
pub const FRAMES_PER_SECOND: f64 = 30.0;
pub(super) const TOP_SPEED: f64 = 10.0;

const GRAVITY: f64 = 0.35;
const DRAG: f64 = 0.01;
const PUSH_SIDEWAYS: f64 = 4.5;
const PUSH_UP: f64 = 2.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Nothing,
    Left,
    Right,
}

/// The state of the game. Two bricks in one place are different states if their speeds differ.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Brick {
    pub x: f64,
    pub y: f64,
    pub vx: f64,
    pub vy: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Obstacle {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Brick {
    pub const START: Self = Self { x: 137.0, y: 420.0, vx: 0.0, vy: 0.0 };

    /// The brick one frame later.
    #[must_use]
    pub fn after(self, action: Action) -> Self {
        let (vx, vy) = match action {
            Action::Nothing if self.vx == 0.0 => (self.vx, self.vy + GRAVITY),
            Action::Nothing => (self.vx - DRAG.copysign(self.vx), self.vy + GRAVITY),
            Action::Left => (self.vx - PUSH_SIDEWAYS, self.vy - PUSH_UP),
            Action::Right => (self.vx + PUSH_SIDEWAYS, self.vy - PUSH_UP),
        };
        let (vx, vy) = (vx.clamp(-TOP_SPEED, TOP_SPEED), vy.clamp(-TOP_SPEED, TOP_SPEED));
        Self { x: self.x + vx, y: self.y + vy, vx, vy }
    }

    /// Whether it touches a side, the floor or an obstacle. A shared edge counts.
    pub fn crashes(self, obstacles: &[Obstacle], floor: f64) -> bool {
        let touches = |wall: &Obstacle| {
            self.y <= wall.y + wall.height
                && self.y + BRICK_SIZE >= wall.y
                && self.x <= wall.x + wall.width
                && self.x + BRICK_SIZE >= wall.x
        };
        self.x <= 0.0
            || self.x >= VIEW_WIDTH - BRICK_SIZE
            || self.y + BRICK_SIZE >= floor
            || obstacles.iter().any(touches)
    }

    /// Whether its middle has reached the top of a gate.
    pub fn passes(self, gate_top: f64) -> bool {
        self.y + BRICK_SIZE / 2.0 <= gate_top
    }
}
