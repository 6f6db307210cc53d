//! What else a list may be, when it is not what was asked for.

use super::follow::{Aim, Follower};
use super::replay::calls_and_returns;
use super::{Subject, Task};
use crate::search::{Algorithm, Event, Store};

/// An algorithm's name if `nodes` is its visit order; else `path`, `postorder` or `pushes`.
pub fn resemblance(follower: Follower, nodes: &[u32], aim: Aim) -> Option<&'static str> {
    let task = follower.task;
    let is_order = matches!(aim, Aim::Visits | Aim::Forest { .. });
    let is_order_of = |algorithm, nodes: &[u32]| {
        let task = Task { algorithm, strict: false, ..task.clone() };
        let aim = if is_order { aim } else { Aim::Visits };
        Follower { task: &task, ..follower }.follow(aim, nodes).fault.is_none()
    };
    let is_right = |aim, nodes: &[u32]| follower.follow(aim, nodes).fault.is_none();
    let is_pushes = |algorithm| {
        let added = |event| if let Event::Add(node) = event { Some(node) } else { None };
        let pushed = nodes.strip_prefix(&[task.ends.start]).unwrap_or(nodes);
        task.run(algorithm).filter_map(added).eq(pushed.iter().copied())
    };
    let mut others = Algorithm::judged().filter(|&other| !is_order || other != task.algorithm);
    if nodes.len() < 2 || (is_order && task.strict && is_order_of(task.algorithm, nodes)) {
        None
    } else if aim == Aim::Visits && !task.ends.goals.is_empty() && is_right(Aim::Path, nodes) {
        Some("path")
    } else if let Some(other) = others.find(|&other| is_order_of(other, nodes)) {
        Some(other.name())
    } else if is_postorder(follower, nodes, &is_order_of) {
        Some("postorder")
    } else if aim == Aim::Topological {
        is_right(aim, &nodes.iter().rev().copied().collect::<Vec<_>>()).then_some("reversed")
    } else {
        let mut stacks = Algorithm::judged().filter(|other| other.traits().store == Store::Stack);
        (is_order && stacks.any(is_pushes)).then_some("pushes")
    }
}

/// That of the stated order; or, since without directions a DFS tree may be walked from right to
/// left, the reverse of any DFS's visits.
fn is_postorder(
    follower: Follower,
    nodes: &[u32],
    is_order_of: &dyn Fn(Algorithm, &[u32]) -> bool,
) -> bool {
    let task = follower.task;
    let is_directed = matches!(follower.subject, Subject::Graph(graph) if graph.directed);
    let reversed: Vec<_> = nodes.iter().rev().copied().collect();
    if !is_directed && task.ends.goals.is_empty() && is_order_of(Algorithm::Dfs, &reversed) {
        return true;
    }
    let visits: Vec<_> = task.run(Algorithm::Dfs).filter_map(Event::visit).collect();
    let (mut stack, mut finished) = (Vec::new(), Vec::new());
    for event in calls_and_returns(task, &visits, None) {
        match event {
            Event::Call(node) => stack.push(node),
            _ => finished.extend(stack.pop()),
        }
    }
    let dead_ends = finished.len();
    finished.extend(stack.iter().rev());
    let is_forest =
        task.ends.goals.is_empty() && nodes.starts_with(&finished) && finished.len() > 1;
    nodes == finished || nodes == &finished[..dead_ends] || is_forest
}
