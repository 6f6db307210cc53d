//! What other choices of switches would cost: the figures behind the chart.

use super::BrickLesson;
use crate::search::Algorithm;
use crate::worlds::brick::{Game, Outcome, Planner, Tactics};

fn cost(game: &Game, tactics: Tactics) -> (Outcome, u32) {
    let plan = Planner::new(game.situation(), tactics).finish();
    (plan.outcome, plan.tried)
}

impl BrickLesson {
    /// How another choice of switches does from here: its outcome, and the moves it simulates.
    pub fn try_out(
        &self,
        algorithm: Algorithm,
        idle: bool,
        alternate: bool,
        memo: bool,
    ) -> (Outcome, u32) {
        cost(&self.game, Tactics { algorithm, idle, alternate, memo, ..self.tactics })
    }

    /// The same, given the names of the switches that are on. A number among them asks instead for
    /// that gate of the level, as the default autopilot reaches it.
    pub(super) fn experiment(&self, words: &str) -> (Outcome, u32) {
        let has = |switch| words.split(' ').any(|word| word == switch);
        let algorithm = if has("bfs") { Algorithm::Bfs } else { Algorithm::Dfs };
        let (idle, alternate, memo) = (has("idle"), has("alternate"), has("memo"));
        let Some(gate) = words.split(' ').find_map(|word| word.parse::<u16>().ok()) else {
            return self.try_out(algorithm, idle, alternate, memo);
        };
        let mut game = Game::new(self.game.level);
        (0..gate).for_each(|_| _ = game.fly_one_gate());
        cost(&game, Tactics { algorithm, idle, alternate, memo, ..self.tactics })
    }
}
