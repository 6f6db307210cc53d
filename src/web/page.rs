//! What the pages need of the core apart from a player. Settings cross as names and values in turn.

use crate::formats::{decode, link};
use crate::judge::{Move, read_moves, write_moves};
use crate::lessons::board::worksheet;
use crate::lessons::report::json;
use crate::lessons::{self, Lesson};
use crate::message::Result as Checked;
use crate::worlds::random;
use wasm_bindgen::prelude::*;

pub fn pairs(flat: Vec<String>) -> impl Iterator<Item = (String, String)> {
    let mut flat = flat.into_iter();
    std::iter::from_fn(move || flat.next().zip(flat.next()))
}

fn recorded(settings: Vec<String>) -> Checked<Box<dyn Lesson>> {
    let mut lesson = lessons::open(&pairs(settings).collect(), None)?;
    lessons::record_all(lesson.as_mut());
    Ok(lesson)
}

#[wasm_bindgen]
pub fn fresh_seed() -> u32 {
    random::fresh_seed() as u32
}

#[wasm_bindgen]
pub fn check_settings(settings: Vec<String>) -> Result<(), JsValue> {
    Ok(lessons::open(&pairs(settings).collect(), None).map(drop)?)
}

/// The judge's word at the last step, as JSON.
#[wasm_bindgen]
pub fn final_feedback(settings: Vec<String>) -> Result<String, JsValue> {
    let lesson = recorded(settings)?;
    Ok(json(&lesson.report(lesson.steps(), None).feedback))
}

#[wasm_bindgen]
pub fn worksheet_svg(settings: Vec<String>, with_answer: bool) -> Result<Option<String>, JsValue> {
    Ok(recorded(settings)?.as_board().and_then(|lesson| worksheet::svg(lesson, with_answer)))
}

/// The `moves` setting with one more move: to a node, or else a hint or a return.
#[wasm_bindgen]
pub fn with_move(moves: &str, node: Option<u32>, hint: bool) -> Result<String, JsValue> {
    let mut moves = read_moves(moves, u32::MAX as usize)?;
    moves.push(node.map_or(if hint { Move::Hint } else { Move::Back }, Move::Go));
    Ok(write_moves(&moves))
}

#[wasm_bindgen]
pub fn decode_text(bytes: &[u8]) -> Result<String, JsValue> {
    Ok(decode(bytes)?)
}

#[wasm_bindgen]
pub fn write_link(settings: Vec<String>) -> String {
    link::write(&pairs(settings).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn read_link(address: &str) -> Result<Vec<String>, JsValue> {
    Ok(link::read(address)?.into_iter().flat_map(|(name, value)| [name, value]).collect())
}
