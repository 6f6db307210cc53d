//! What other choices of switches would cost: the figures behind the chart.

use crate::worlds::brick::{Game, Outcome, Planner, Tactics};

/// A search's outcome, and the moves it simulates. It starts from where `game` is, or else from
/// `gate` of the same level, as the default autopilot reaches it.
pub fn cost(game: &Game, tactics: Tactics, gate: Option<u32>) -> (Outcome, u32) {
    let mut game = if gate.is_some() { Game::new(game.level) } else { game.clone() };
    (0..gate.unwrap_or(0)).for_each(|_| _ = game.fly_one_gate());
    let plan = Planner::new(game.situation(), tactics).finish();
    (plan.outcome, plan.tried)
}
