//! Questions on backtracking, on the game, and on a program.

use super::{END, Question, any, pairs, recorded, shot};
use crate::worlds::random::Random;
use crate::{BacktrackOptions, Blueprint, Puzzle, backtrack, generate};
use serde::Deserialize;

pub fn undo(dice: &mut Random, _: bool) -> Option<Question> {
    #[derive(Deserialize)]
    struct State {
        path: Vec<u32>,
    }
    let lesson = pairs(&[
        ("lesson", "backtrack"),
        ("puzzle", "permutations"),
        ("size", "3"),
        ("speed", "4"),
    ]);
    let show = recorded(&lesson)?;
    let path =
        |step| serde_json::from_str(&show.state(step)).map_or(Vec::new(), |it: State| it.path);
    let is_undone = |&step: &u32| path(step).len() == 2 && path(step + 1).len() == 1;
    let step = any(dice, (0..show.steps()).filter(is_undone).take(4))?;
    let (before, after) = (format!("{:?}", path(step)), format!("{:?}", path(step + 1)));
    let question = Question::choice(shot(&lesson, step as usize), after)
        .with("path", &before)
        .with("last", path(step)[1])
        .trap(before, "same", None)
        .trap("[]", "empty", None);
    Some(question.shown_at(step + 1, &[]))
}

/// Whether a switch gives as many solutions, more or fewer.
fn compared(question: impl FnOnce(&str) -> Question, with: u64, without: u64) -> Question {
    const WAYS: [&str; 3] = ["@fewer", "@as-many", "@more"];
    let question = question(WAYS[(without.cmp(&with) as i8 + 1) as usize]);
    let question = WAYS.iter().fold(question, |it, way| it.trap(way, "", None));
    question.with("with", with).with("without", without)
}

pub fn marks(dice: &mut Random, _: bool) -> Option<Question> {
    let (seed, loops) = (dice.below(1_000_000), 2 + dice.below(2));
    let maze = generate(Blueprint::new(3, 3, seed.into(), loops.into()).ok()?).maze;
    let puzzle = Puzzle::Paths { maze: &maze, start: None, goal: None };
    let count = |undo| {
        backtrack(puzzle, BacktrackOptions { undo, ..Default::default() }).ok().map(|it| it.count)
    };
    let (seed, loops) = (seed.to_string(), loops.to_string());
    let size = [("rows", "3"), ("cols", "3"), ("seed", &seed), ("loops", &loops)];
    let lesson = pairs(
        &[&[("lesson", "backtrack"), ("puzzle", "paths"), ("speed", "4")], &size[..]].concat(),
    );
    let (with, without) = (count(true)?, count(false)?);
    let question =
        compared(|key| Question::choice(shot(&lesson, END as usize), key), with, without);
    (with >= 3 && without < with).then(|| question.shown_at(END, &[("undo", "false")]))
}

pub fn prune(dice: &mut Random, is_first: bool) -> Option<Question> {
    let size = if is_first { 4 } else { 4 + dice.below(2) };
    let run = |prune| {
        backtrack(Puzzle::Queens { size }, BacktrackOptions { prune, ..Default::default() }).ok()
    };
    let (with, without) = (run(true)?, run(false)?);
    let lesson =
        pairs(&[("lesson", "backtrack"), ("puzzle", "queens"), ("size", &size.to_string())]);
    let ask = |key: &str| Question::choice(shot(&lesson, END as usize), key);
    let question = compared(ask, with.count, without.count)
        .with("few", with.calls)
        .with("many", without.calls);
    Some(question.shown_at(END, &[("prune", "false")]))
}

pub fn state(dice: &mut Random, is_first: bool) -> Option<Question> {
    let is_same = !is_first && dice.below(3) == 0;
    let (x, y, speed) =
        (100 + dice.below(80), 300 + dice.below(100), ["4.5", "9"][dice.below(2) as usize]);
    let lesson = pairs(&[("lesson", "brick"), ("seed", "1"), ("gate", "1"), ("speed", "0.1")]);
    let (key, wrong) = if is_same { ("@skip", "@search") } else { ("@search", "@skip") };
    let question = Question::choice(shot(&lesson, 42), key)
        .with("seen", format!("x = {x}, y = {y}, vx = {speed}, vy = −10"))
        .with(
            "now",
            format!("x = {x}, y = {y}, vx = {}{speed}, vy = −10", if is_same { "" } else { "−" }),
        )
        .trap(wrong, if is_same { "same" } else { "place" }, None);
    Some(question.shown_at(42, &[("panels", "stack")]))
}

pub fn same_list(dice: &mut Random, is_first: bool) -> Option<Question> {
    let (one, other) = (1 + dice.below(4), 5 + dice.below(4));
    let is_copied = !is_first && dice.below(2) == 0;
    let saved = if is_copied { "path[:]" } else { "path" };
    let code = format!(
        "found, path = [], []\nfor choice in ({one}, {other}):\n    path.append(choice)\n    found.append({saved})\n    path.pop()\nprint(found)\n"
    );
    let (kept, emptied) = (format!("[[{one}], [{other}]]"), "[[], []]".to_owned());
    let asked = shot(&pairs(&[("lesson", "code"), ("code", &code)]), 0);
    let question = Question::choice(asked, if is_copied { &kept } else { &emptied })
        .trap(&kept, "contents", None)
        .trap(&emptied, "copied", None)
        .trap(format!("[[{one}], [{one}, {other}]]"), "", None);
    Some(question.with("code", code))
}
