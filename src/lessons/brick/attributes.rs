//! The attributes of Amazing Brick.

use crate::limits::MAX_GATES;
use crate::settings::attribute::{ALGORITHM, Attribute, Role, SEED, Value};

pub const GATE: Attribute =
    Attribute::new("gate", Value::Whole { min: 0, max: MAX_GATES }, Role::Position).or("0");
pub const IDLE: Attribute = Attribute::flag("idle", false, Role::Setup);
pub const ALTERNATE: Attribute = Attribute::flag("alternate", true, Role::Setup);
pub const MEMO: Attribute = Attribute::flag("memo", true, Role::Setup);
pub const PREDICTIONS: Attribute = Attribute::flag("predictions", true, Role::Arrangement);

pub const ALL: &[Attribute] = &[
    SEED,
    GATE,
    Attribute::new("from", Value::List, Role::Position).owned_by(&["lesson", "seed", "gate"]),
    ALGORITHM,
    IDLE,
    ALTERNATE,
    MEMO,
    PREDICTIONS,
];
