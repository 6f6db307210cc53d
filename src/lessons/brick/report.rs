//! What the Brick lesson tells the page.

use super::origin::write_from;
use super::search::{self, GateSearch};
use super::{BrickLesson, Pilot};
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
    /// Gates that the person has flown all the way to.
    by_hand: u32,
    crashed: bool,
    outcome: Option<Outcome>,
    tried: u32,
    budget: u32,
    /// The `from` setting, unless `gate` alone leads here.
    from: Option<String>,
}

impl BrickLesson {
    pub(crate) fn search_report(&self, step: u32, _pointed: Option<u32>) -> BrickReport {
        let game = GameReport {
            gate: self.game.score(),
            score: self.score(step),
            manual: self.is_manual(),
            by_hand: if let Pilot::Person(it) = &self.pilot {
                self.game.score().saturating_sub(it.credited_from)
            } else {
                0
            },
            crashed: self.game.crashed,
            outcome: self.search().map(|search| search.plan.outcome),
            tried: self.search().map_or(0, |search| search.tried(step)),
            budget: self.tactics.budget,
            from: self.strayed.then(|| write_from(&self.game)),
        };
        let flying = || Side {
            phase: "path",
            algorithm: self.tactics.algorithm.name(),
            kind: "ready",
            ..Side::default()
        };
        let side = self.search().map_or_else(flying, |search| side(search, step));
        BrickReport { sides: vec![side], game }
    }

    pub(super) fn public_state(&self, step: u32) -> State<Brick> {
        let mut state = State {
            phase: "path",
            current: Some(self.considered(step).unwrap_or(self.position(step).0)),
            frontier: Vec::new(),
            visited_count: 0,
            path: Vec::new(),
            other: None,
            score: Some(self.score(step)),
            gate: Some(self.game.score()),
        };
        if let Some(search) = self.search() {
            let searched = step.min(search.trace.steps());
            state.visited_count = search.trace.visited_count(searched);
            state.frontier = frontier_nodes(&search.trace, searched)
                .into_iter()
                .map(|it| search.brick(it))
                .collect();
            match search.flown(step) {
                0 => state.phase = "search",
                frames => state.path = search.flight[..=frames].iter().map(|it| it.0).collect(),
            }
        }
        state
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
