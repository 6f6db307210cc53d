//! [`review`]: what "Check my program" finds, as right or not right.

use super::{Aim, Checked, Question, Task, check};
use crate::formats::output::read_output;
use crate::message::Result;
use crate::search::{Algorithm, Event};
use crate::worlds::{Graph, Maze};

/// What the task's network is, so that positions or names can be read.
#[derive(Clone, Copy, Debug)]
pub enum Subject<'a> {
    Maze(&'a Maze),
    Graph(&'a Graph),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputKind {
    Visits,
    Path,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Moves are always a path, whatever was asked for.
    pub kind: OutputKind,
    /// The entries, with slips corrected, before the first wrong one.
    pub nodes: Vec<u32>,
    /// How many entries there are. Moves count the start as an entry before them.
    pub total: usize,
    /// Whether it is right once its slips are corrected. A path need not be a shortest one.
    pub ok: bool,
    pub wrong: Option<Wrong>,
    /// For visits, the first other algorithm that visits exactly this list.
    pub resembles: Option<Algorithm>,
    /// Such as `swapped`, `one-based` and `backwards`. None unless they make it right.
    pub slips: Vec<&'static str>,
    /// For a path, the moves in `nodes`.
    pub moves: u32,
    /// For a path, the fewest moves to a goal (with no goal, to the last of `nodes`), if any do.
    pub shortest: Option<u32>,
    /// For visits, `nodes` as the engine would report them, without rejections.
    pub events: Vec<Event<u32>>,
}

/// The first wrong entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wrong {
    /// Its place from 0, with slips corrected: always the length of [`Review::nodes`].
    pub index: usize,
    pub line: u32,
    /// The entry as printed; empty for `stopped-early`.
    pub text: String,
    /// A [`super::Mistake`]'s name, `off-grid`, `unknown-node` or `wall`.
    pub mistake: &'static str,
    /// The node that the entry names.
    pub node: Option<u32>,
    /// Where the search stood, or the visited cell on the near side of a `wall`.
    pub at: Option<u32>,
    /// What should have come next, where that is known.
    pub witness: Option<u32>,
}

/// Finds the list in what a program printed and judges it, in linear time. Where the text does not
/// settle whether the program is right, this reports on the likeliest list, as it stands.
pub fn review(task: &Task, subject: Subject, text: &str, kind: OutputKind) -> Result<Review> {
    let aim = if kind == OutputKind::Path { Aim::Path } else { Aim::Visits };
    let checked = check(task, subject, text, Question { aim, list: None })?;
    let Checked { nodes, total, events, resembles, judgement: it, fault } = checked;
    if it.lists.is_empty() && fault.is_some() {
        read_output(text, subject.expected())?;
    }
    let kind = if it.aim == "path" { OutputKind::Path } else { OutputKind::Visits };
    let wrong = fault.map(|fault| Wrong {
        index: nodes.len(),
        line: it.line,
        text: it.text,
        mistake: fault.mistake,
        node: it.node,
        at: fault.at,
        witness: fault.witness,
    });
    let (ok, slips, moves, shortest) = (wrong.is_none(), it.slips, it.moves, it.shortest);
    Ok(Review { kind, nodes, total, ok, wrong, resembles, slips, moves, shortest, events })
}
