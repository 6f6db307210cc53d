//! What the Brick lesson tells the page.

use super::origin::write_from;
use super::playthrough::Playthrough;
use super::search::{self, GateSearch};
use crate::view::report::{Side, State, frontier_nodes};
use crate::worlds::brick::{Brick, Outcome};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct BrickReport {
    sides: Vec<Side>,
    game: GameReport,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct GameReport {
    gate: u32,
    score: u32,
    manual: bool,
    by_hand: u32,
    crashed: bool,
    outcome: Option<Outcome>,
    tried: u32,
    budget: u32,
    /// The `from` setting, unless `gate` alone leads here.
    from: Option<String>,
}

impl BrickReport {
    pub fn new(play: &Playthrough, step: u32) -> Self {
        let game = GameReport {
            gate: play.game.score(),
            score: play.score(step),
            manual: play.is_manual(),
            by_hand: play.gates_by_hand(),
            crashed: play.game.crashed,
            outcome: play.search().map(|search| search.plan.outcome),
            tried: play.search().map_or(0, |search| search.tried(step)),
            budget: play.tactics.budget,
            from: play.strayed.then(|| write_from(&play.game)),
        };
        let flying = || Side {
            phase: "path",
            algorithm: play.tactics.algorithm.name(),
            kind: "ready",
            ..Side::default()
        };
        let side = play.search().map_or_else(flying, |search| side(search, step));
        Self { sides: vec![side], game }
    }
}

/// The element's `state`.
#[derive(Serialize)]
pub struct GameState {
    #[serde(flatten)]
    search: State<Brick>,
    score: u32,
    gate: u32,
}

impl GameState {
    pub fn new(play: &Playthrough, step: u32) -> Self {
        let mut state = State {
            phase: "path",
            current: Some(play.considered(step).unwrap_or(play.position(step).0)),
            frontier: Vec::new(),
            visited_count: 0,
            path: Vec::new(),
            other: None,
        };
        if let Some(search) = play.search() {
            let searched = step.min(search.trace.steps());
            state.visited_count = search.trace.visited_count(searched);
            let frontier = frontier_nodes(&search.trace, searched);
            state.frontier = frontier.into_iter().map(|node| search.brick(node)).collect();
            match search.flown(step) {
                0 => state.phase = "search",
                frames => state.path = search.flight[..=frames].iter().map(|at| at.0).collect(),
            }
        }
        Self { search: state, score: play.score(step), gate: play.game.score() }
    }
}

fn side(search: &GateSearch, step: u32) -> Side {
    let mut side = Side::new(&search.trace, step, search);
    side.ended = step == search.steps();
    if let Some(frame) = search.flown(step).checked_sub(1) {
        (side.phase, side.kind, side.at) =
            ("path", "pen", search::label(search.flight[frame + 1].0));
        side.sign = Some(search::sign(search.plan.actions[frame]));
    } else if let Some(moment) = search.trace.moment(step).filter(|_| side.sign.is_none()) {
        side.sign = search.action(moment.entry).map(search::sign);
    }
    side
}
