//! Seeded levels. Each gate has a generator of its own, so any gate can be made at any time and
//! an endless climb needs no memory.

use super::{Brick, Obstacle, Outcome, Planner, Situation, Tactics, VIEW_HEIGHT, VIEW_WIDTH};
use crate::limits::{MAX_SEED, in_range};
use crate::message::Result;
use crate::worlds::random::Random;

const THICKNESS: f64 = 16.0;
const GAP: f64 = 70.0;
const BLOCK_SCATTER: f64 = 28.0;

pub fn gate_top(gate: u32) -> f64 {
    237.0 - 245.0 * f64::from(gate)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    seed: u64,
    /// How often the first gate's blocks were redrawn before the start was survivable.
    redraws: u32,
}

impl Level {
    pub fn new(seed: u64) -> Result<Self> {
        let mut level = Self { seed: in_range("seed", seed, 0..=MAX_SEED)?, redraws: 0 };
        let start = |level: &Self| level.situation(Brick::START, VIEW_HEIGHT, 0);
        while Planner::new(start(&level), Tactics::AUTOPILOT).finish().outcome != Outcome::Found {
            level.redraws += 1;
        }
        Ok(level)
    }

    /// The left bar, the right bar, and the two blocks below them.
    pub fn gate(&self, gate: u32) -> [Obstacle; 4] {
        let mut random = Random::keyed(&[self.seed as u32, (self.seed >> 32) as u32, gate]);
        let y = gate_top(gate);
        let right = 100.0 + 20.0 * f64::from(random.below(5));
        let bar = |x, width| Obstacle { x, y, width, height: THICKNESS };
        let mut blocks = || {
            [1.0, 2.0].map(|place| Obstacle {
                x: right - GAP / 2.0 + BLOCK_SCATTER * random.about_normal(),
                y: y + THICKNESS / 2.0 + place * VIEW_HEIGHT / 6.0,
                width: THICKNESS,
                height: THICKNESS,
            })
        };
        for _ in 0..if gate == 0 { self.redraws } else { 0 } {
            blocks();
        }
        let [upper, lower] = blocks();
        [bar(0.0, right - GAP), bar(right, VIEW_WIDTH - right), upper, lower]
    }

    /// Everything that a brick heading for `gate` can touch, or see.
    pub fn obstacles_near(&self, gate: u32) -> Vec<Obstacle> {
        (gate.saturating_sub(2)..=gate + 1).flat_map(|near| self.gate(near)).collect()
    }

    pub fn situation(&self, state: Brick, floor: f64, gate: u32) -> Situation {
        Situation { state, obstacles: self.obstacles_near(gate), floor, goal_y: gate_top(gate) }
    }
}
