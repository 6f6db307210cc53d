//! A game in progress, and the autopilot playing one without a screen.

use super::{
    Action, Brick, Level, Obstacle, Plan, Planner, Situation, Tactics, VIEW_HEIGHT, gate_top,
};
use crate::limits::{MAX_GATES, in_range};
use crate::message::Result;

#[derive(Clone, Debug)]
pub struct Game {
    pub level: Level,
    pub brick: Brick,
    /// The bottom edge of the view, which only rises.
    pub floor: f64,
    pub crashed: bool,
    score: u32,
    obstacles: Vec<Obstacle>,
}

impl Game {
    pub fn new(level: Level) -> Self {
        Self::at(level, Brick::START, VIEW_HEIGHT, 0)
    }

    /// A game that has already passed `score` gates.
    pub fn at(level: Level, brick: Brick, floor: f64, score: u32) -> Self {
        let obstacles = level.obstacles_near(score);
        Self { level, brick, floor, crashed: brick.crashes(&obstacles, floor), score, obstacles }
    }

    /// Gates passed, which is also the number of the gate ahead.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The obstacles near the brick, four to a gate.
    pub fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    pub fn situation(&self) -> Situation {
        let (obstacles, goal_y) = (self.obstacles.clone(), gate_top(self.score));
        Situation { state: self.brick, obstacles, floor: self.floor, goal_y }
    }

    /// Plays one frame.
    pub fn advance(&mut self, action: Action) {
        self.brick = self.brick.after(action);
        self.floor = self.floor.min(self.brick.y + VIEW_HEIGHT / 2.0);
        self.crashed |= self.brick.crashes(&self.obstacles, self.floor);
        if !self.crashed && self.brick.passes(gate_top(self.score)) {
            self.score += 1;
            self.obstacles = self.level.obstacles_near(self.score);
        }
    }

    /// Lets the default autopilot search for the gate ahead, and flies what it finds.
    pub fn fly_one_gate(&mut self) -> Plan {
        let plan = Planner::new(self.situation(), Tactics::AUTOPILOT).finish();
        for &action in &plan.actions {
            self.advance(action);
        }
        plan
    }
}

pub struct Played {
    pub score: u32,
    pub crashed: bool,
    /// One move for each frame.
    pub actions: Vec<Action>,
    /// Four to a gate, lowest gate first.
    pub obstacles: Vec<Obstacle>,
}

/// Lets the default autopilot play until it has passed `gates` gates.
pub fn play_brick(seed: u64, gates: u64) -> Result<Played> {
    let gates = in_range("gates", gates, 1..=MAX_GATES)? as u32;
    let mut game = Game::new(Level::new(seed)?);
    let mut actions = Vec::new();
    while game.score < gates && !game.crashed {
        let plan = game.fly_one_gate();
        // With no plan the brick is left to fall.
        while plan.actions.is_empty() && !game.crashed {
            game.advance(Action::Nothing);
            actions.push(Action::Nothing);
        }
        actions.extend(plan.actions);
    }
    let obstacles = (0..=gates).flat_map(|gate| game.level.gate(gate)).collect();
    Ok(Played { score: game.score, crashed: game.crashed, actions, obstacles })
}
