//! From a step of a story to the look of each node and edge.

use super::Task;
use super::facts::Now;
use super::story::{Stay, TaskEvent};
use crate::draw::graph::{Badge, EdgeLook, NodeLook, Paint, Turtle};
use crate::draw::palette::WITNESS;
use crate::judge::MoveVerdict;
use crate::view::Scene;
use crate::worlds::analysis::AnalysisTask::{Components, Forest, Strong, Topological};
use crate::worlds::analysis::EdgeKind;

pub fn search(paint: &mut Paint, task: Task, now: Now, scene: &Scene) {
    let (sweep, fact) = (now.sweep(), now.story.fact(now.step));
    paint.reversed = sweep.is_reversed;
    if task == Task::Analysis(Forest) {
        for (_, tried) in sweep.tried_by(now.step) {
            paint.edges[tried.edge as usize] = match tried.kind {
                EdgeKind::Back => EdgeLook::Back,
                EdgeKind::Forward => EdgeLook::Forward,
                EdgeKind::Cross => EdgeLook::Cross,
                EdgeKind::Tree | EdgeKind::Reverse => continue,
            };
        }
    }
    for (node, earlier) in paint.nodes.iter_mut().zip(now.earlier().iter().flat_map(|it| &it.stays))
    {
        node.note = format!("f={}", earlier.finish);
    }
    let is_numbering = task == Task::Analysis(Components) || now.earlier().is_some();
    for (place, &node) in sweep.entered_by(now.step).iter().enumerate() {
        let (stay, look) = (sweep.stay(node), &mut paint.nodes[node as usize]);
        let is_open = stay.closed > now.step;
        look.look = if is_open { NodeLook::OnStack } else { NodeLook::Done };
        look.group = is_numbering.then_some(stay.tree);
        look.note = match task {
            _ if is_numbering => format!("#{}", stay.tree + 1),
            Task::Analysis(Topological) if now.by_student => format!("#{}", place + 1),
            Task::Analysis(Forest | Topological | Strong) => times(stay, now.step),
            _ => String::new(),
        };
        if let Some(by) = stay.by {
            paint.edges[by.edge as usize] =
                if is_open { EdgeLook::OnStack } else { EdgeLook::Tree };
        }
    }
    for (place, &node) in now.story.cycle_at(now.step).iter().enumerate() {
        paint.nodes[node as usize].look = NodeLook::Path;
        let way_in = if place == 0 { fact.tried } else { sweep.stay(node).by };
        way_in.into_iter().for_each(|edge| paint.edges[edge.edge as usize] = EdgeLook::Path);
    }
    if fact.event == TaskEvent::Seen && !scene.hurried {
        (paint.tried, paint.rejected) = (fact.tried.map(|edge| edge.edge as usize), true);
    }
    // In a binary tree the line that goes round it shows where the walk is.
    paint.turtle = turtle(now, scene.glide).filter(|_| task != Task::Tree);
}

/// "discovery/finish", as far as they are known.
fn times(stay: &Stay, step: u32) -> String {
    match stay.closed <= step {
        true => format!("{}/{}", stay.discovery, stay.finish),
        false => format!("{}/", stay.discovery),
    }
}

fn turtle(now: Now, glide: f64) -> Option<Turtle> {
    let (fact, to) = (now.story.fact(now.step), now.story.running(now.step)?);
    let from = match fact.event {
        TaskEvent::Call => fact.tried.map(|edge| edge.from),
        TaskEvent::Return => fact.node,
        _ => None,
    };
    Some(from.map_or(Turtle::at(to), |from| Turtle { from, to, glide }))
}

/// Rings the node that explains a mistake or a hint, and crosses the one wrongly chosen.
pub fn verdict(paint: &mut Paint, verdict: &MoveVerdict) {
    if !verdict.is_stuck() {
        return;
    }
    if let Some(witness) = verdict.witness {
        paint.nodes[witness as usize].halo = Some(WITNESS);
    }
    if let Some(wrong) = verdict.node {
        paint.nodes[wrong as usize].badges.push(Badge::Wrong);
    }
}
