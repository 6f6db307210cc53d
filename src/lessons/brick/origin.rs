//! Where a game opens: `gate` says at which gate, and `from` says exactly how the brick got there,
//! for a link made after a person or another search flew it.

use super::attributes::GATE;
use crate::message::Result;
use crate::settings::Settings;
use crate::settings::attribute::SEED;
use crate::settings::garbled;
use crate::worlds::brick::{Brick, Game, Level, gate_top};

/// No game strays further than this from the gate ahead.
const REACH: f64 = 2000.0;

#[derive(Clone, PartialEq)]
pub struct Origin {
    pub seed: u64,
    pub gate: u32,
    from: Option<[f64; 5]>,
}

impl Origin {
    pub fn new(settings: &Settings) -> Result<Self> {
        let gate = GATE.number(settings)? as u32;
        let numbers =
            settings.list("from", |bits| u64::from_str_radix(bits, 16).ok().map(f64::from_bits))?;
        let is_possible = |&[x, y, vx, vy, floor]: &[f64; 5]| {
            [x, y - gate_top(gate), vx, vy, floor - gate_top(gate)]
                .iter()
                .all(|offset| offset.abs() < REACH)
        };
        let from = <[f64; 5]>::try_from(numbers).ok().filter(is_possible);
        match settings.text("from") {
            Some(text) if from.is_none() => Err(garbled("from", text)),
            _ => Ok(Self { seed: SEED.number(settings)?, gate, from }),
        }
    }

    /// The game to begin with. Unless `from` was given, it has still to be flown to the gate.
    pub fn game(&self) -> Result<Game> {
        let level = Level::new(self.seed)?;
        Ok(match self.from {
            Some([x, y, vx, vy, floor]) => {
                Game::at(level, Brick { x, y, vx, vy }, floor, self.gate)
            }
            None => Game::new(level),
        })
    }

    pub fn is_exact(&self) -> bool {
        self.from.is_some()
    }
}

/// A game as the `from` setting: the bits of each number in hexadecimal, so that none is rounded.
pub fn write_from(game: &Game) -> String {
    let Brick { x, y, vx, vy } = game.brick;
    [x, y, vx, vy, game.floor].map(|number| format!("{:x}", number.to_bits())).join(" ")
}
