//! "Check my program": the verdict on all that a program printed.

use super::attempt::Examiner;
use super::choice::{Candidate, candidates, choose};
use super::follow::{Aim, Fault};
use super::replay::replay;
use super::{Subject, Task};
use crate::formats::output::{Expected, Form, Output, Topic, Value};
use crate::limits::in_range;
use crate::message::Result;
use crate::search::{Algorithm, Event};
use crate::tasks::{Analysis, AnalysisTask, AnalyzeOptions, analyze};
use serde::Serialize;

const ENTRIES_QUOTED: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct Question<'a> {
    pub aim: Aim<'a>,
    /// The student's choice among [`Judgement::lists`], from 1.
    pub list: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ruling {
    Right,
    Wrong,
    /// The text does not settle it.
    #[default]
    Unsure,
}

/// What the student is told.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Judgement {
    pub verdict: Ruling,
    /// `right`, `none-exists`, a mistake, or a doubt.
    pub kind: &'static str,
    /// What the list was judged as. Moves are a path, whatever was asked for.
    pub aim: &'static str,
    /// What was allowed for: ways of printing, and variants of the search.
    pub slips: Vec<&'static str>,
    pub variants: Vec<&'static str>,
    pub resembles: Option<&'static str>,
    /// The first wrong entry, counted from 1 as printed; else the last.
    pub entry: usize,
    pub line: u32,
    pub text: String,
    pub node: Option<u32>,
    pub at: Option<u32>,
    pub witness: Option<u32>,
    /// For a path: its right moves, and the fewest that would do.
    pub moves: u32,
    pub shortest: Option<u32>,
    pub lists: Vec<FoundList>,
    /// The one that was judged, from 1.
    pub list: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct FoundList {
    /// Its first and last line.
    pub lines: (u32, u32),
    pub count: usize,
    /// Its first entries, as printed.
    pub beginning: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Checked {
    pub judgement: Judgement,
    /// The right entries, with slips corrected.
    pub nodes: Vec<u32>,
    /// How many nodes the list names. Moves name the start as well.
    pub total: usize,
    /// For a visit order, the search that `nodes` stand for, without rejections.
    pub events: Vec<Event<u32>>,
    /// The list's first fault. It is held against the program only if the verdict is `Wrong`.
    pub fault: Option<Fault>,
    pub resembles: Option<Algorithm>,
}

/// Takes time linear in the text and in the size of the network.
pub(crate) fn check(
    task: &Task,
    subject: Subject,
    text: &str,
    question: Question,
) -> Result<Checked> {
    task.check_ends()?;
    let output = Output::read(text, subject.expected())?;
    let lists = match subject {
        Subject::Maze(maze) => output.lists_in_maze(maze, &task.ends),
        Subject::Graph(_) => output.lists_in_graph(),
    };
    let examiner = Examiner::new(task, subject, question.aim, &output);
    let all = candidates(&examiner, lists);
    let mut choice = choose(&examiner, &all);
    let offered = offered(&all, choice.map(|it| it.0));
    if let Some(number) = question.list.filter(|_| !offered.is_empty()) {
        in_range("list", number as u64, 1..=offered.len() as u64)?;
        let place = offered[number - 1];
        choice = Some((place, all[place].attempt.doubt));
    } else if let Some(checked) = without_list(&examiner, &output, choice.map(|it| &all[it.0])) {
        return Ok(checked);
    }
    let Some((place, doubt)) = choice else {
        return Ok(bare(question.aim, Ruling::Unsure, "no-list"));
    };
    let mut checked = report(&examiner, &all[place], doubt);
    checked.judgement.list = 1 + offered.iter().take_while(|&&it| it != place).count();
    checked.judgement.lists = offered.iter().map(|&it| summary(&all[it])).collect();
    Ok(checked)
}

impl<'a> Subject<'a> {
    pub(super) fn expected(self) -> Expected<'a> {
        match self {
            Self::Maze(_) => Expected::Cells,
            Self::Graph(graph) => Expected::Names(graph.names()),
        }
    }
}

/// The lists that the student may choose from: those worth a look, each once.
fn offered(all: &[Candidate], chosen: Option<usize>) -> Vec<usize> {
    let mut places = Vec::from_iter(chosen);
    for (place, it) in all.iter().enumerate() {
        let is_whole =
            it.list.is_certain || it.attempt.is_right() || it.attempt.resembles.is_some();
        let is_new = |other: &usize| !all[*other].list.overlaps(&it.list);
        if is_whole
            && it.list.form != Form::Pieced
            && it.list.entries.len() > 1
            && places.iter().all(is_new)
        {
            places.push(place);
        }
    }
    places.sort_unstable();
    places
}

fn summary(Candidate { list, .. }: &Candidate) -> FoundList {
    let lines = || list.entries.iter().map(|entry| entry.line);
    FoundList {
        lines: (lines().min().unwrap_or(0), lines().max().unwrap_or(0)),
        count: list.entries.len(),
        beginning: list.entries.iter().take(ENTRIES_QUOTED).map(|it| it.text.to_owned()).collect(),
    }
}

fn bare(aim: Aim, verdict: Ruling, kind: &'static str) -> Checked {
    let fault = (verdict != Ruling::Right).then_some(Fault {
        mistake: "stopped-early",
        at: None,
        witness: None,
    });
    Checked {
        judgement: Judgement { verdict, kind, aim: aim.name(), ..Judgement::default() },
        fault,
        ..Checked::default()
    }
}

/// The verdict where the answer is, or is said to be, that there is no path or no order.
fn without_list(
    examiner: &Examiner,
    output: &Output,
    chosen: Option<&Candidate>,
) -> Option<Checked> {
    let (task, aim) = (examiner.follower.task, examiner.asked);
    if let (Aim::Topological, Subject::Graph(graph)) = (aim, examiner.follower.subject) {
        let analysis =
            analyze(graph, AnalyzeOptions { task: AnalysisTask::Cycle, ..Default::default() });
        let has_cycle = matches!(analysis, Ok(Analysis::Cycle { cycle }) if !cycle.is_empty());
        return has_cycle.then(|| match output.denies(Topic::Topological) {
            true => bare(aim, Ruling::Right, "none-exists"),
            false => bare(aim, Ruling::Unsure, "has-cycle"),
        });
    }
    let has_list = chosen.is_some_and(|it| it.list.entries.len() > 1 || it.attempt.is_right());
    if task.ends.goals.is_empty() || (has_list && aim != Aim::Path) || !output.denies(Topic::Path) {
        return None;
    }
    match examiner.shortest(&[]) {
        None => Some(bare(Aim::Path, Ruling::Right, "none-exists")),
        Some(_) => (!has_list).then(|| bare(Aim::Path, Ruling::Wrong, "missed-path")),
    }
}

fn report(
    examiner: &Examiner,
    Candidate { list, attempt, .. }: &Candidate,
    doubt: Option<&'static str>,
) -> Checked {
    let (task, aim, fault) = (examiner.follower.task, attempt.aim, attempt.progress.fault);
    let nodes = attempt.nodes[..attempt.progress.right].to_vec();
    let implied = usize::from(matches!(list.entries[0].value, Value::Step(_)));
    let printed = list.entries.len();
    let place = if fault.is_some() { nodes.len().saturating_sub(implied) } else { printed };
    let (verdict, kind) = match (fault, doubt) {
        (None, _) => (Ruling::Right, "right"),
        (Some(fault), None) => (Ruling::Wrong, fault.mistake),
        (Some(_), Some(doubt)) => (Ruling::Unsure, doubt),
    };
    let is_path = aim == Aim::Path;
    let judgement = Judgement {
        verdict,
        kind,
        aim: aim.name(),
        slips: attempt.slips.names(),
        variants: attempt.progress.variants.clone(),
        resembles: attempt.resembles,
        entry: printed.min(place + 1),
        line: list.entries[place.min(printed - 1)].line,
        text: list.entries.get(place).map_or("", |entry| entry.text).to_owned(),
        node: attempt.nodes.get(nodes.len()).copied(),
        at: fault.and_then(|it| it.at),
        witness: fault.and_then(|it| it.witness),
        moves: if is_path { nodes.len().saturating_sub(1) as u32 } else { 0 },
        shortest: is_path.then(|| examiner.shortest(&nodes)).flatten(),
        ..Judgement::default()
    };
    let is_order = !is_path && aim != Aim::Topological;
    let total = if fault.is_some() { printed + implied } else { nodes.len() };
    Checked {
        events: if is_order { replay(task, &nodes, judgement.at) } else { Vec::new() },
        resembles: (is_order && attempt.nodes.len() == total)
            .then(|| task.resembled_by(&attempt.nodes))
            .flatten(),
        judgement,
        nodes,
        total,
        fault,
    }
}
