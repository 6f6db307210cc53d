//! `backtrack`.

use super::input::Input;
use super::maze::read_search;
use crate::limits::{MAX_CALLS, MAX_ITEM, MAX_KEPT, MAX_PUZZLE_SIZE, MAX_SEED, choose};
use crate::message::Result;
use crate::web::object;
use crate::worlds::puzzles::{self, BacktrackOptions, Puzzle, PuzzleKind};
use js_sys::{Array, Uint32Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn backtrack(options: JsValue) -> Result<JsValue> {
    let options = Input::object("options", options)?;
    let kinds: Vec<_> = PuzzleKind::NAMES.into_iter().zip(PuzzleKind::ALL).collect();
    let kind = choose("puzzle", &options.get("puzzle").string()?, &kinds)?;
    let usual = BacktrackOptions::default();
    let how = BacktrackOptions {
        prune: options.optional_flag("prune")?.unwrap_or(usual.prune),
        undo: options.optional_flag("undo")?.unwrap_or(usual.undo),
        keep: options.whole_or("keep", 0..=MAX_KEPT, usual.keep as u64)? as usize,
        budget: options.whole_or("budget", 1..=MAX_CALLS, usual.budget)?,
    };
    let size = || options.get("size").whole(1..=MAX_PUZZLE_SIZE).map(|size| size as u32);
    let (items, maze): (Vec<u32>, _);
    let puzzle = match kind {
        PuzzleKind::Permutations => Puzzle::Permutations { size: size()? },
        PuzzleKind::Queens => Puzzle::Queens { size: size()? },
        PuzzleKind::Subsets => {
            items = match options.optional("items") {
                Some(list) => {
                    let items = list.integers(MAX_PUZZLE_SIZE as usize, 1..=MAX_ITEM as i32)?;
                    items.into_iter().map(i32::cast_unsigned).collect()
                }
                None => (1..=size()?).collect(),
            };
            let target =
                options.optional("target").map(|target| target.whole(0..=MAX_SEED)).transpose()?;
            Puzzle::Subsets { items: &items, target }
        }
        PuzzleKind::Paths => {
            maze = read_search(&Input::object("maze", options.get("maze").value)?, &options)?;
            Puzzle::Paths { maze: &maze, start: None, goal: None }
        }
    };
    let found = puzzles::backtrack(puzzle, how)?;
    let solutions = found.solutions.iter().map(|path| Array::from(&Uint32Array::from(&path[..])));
    Ok(object(&[
        ("count", (found.count as f64).into()),
        ("calls", (found.calls as f64).into()),
        ("solutions", solutions.collect::<Array>().into()),
        ("complete", found.complete.into()),
    ]))
}
