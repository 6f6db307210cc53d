//! Strong components, by Kosaraju's algorithm. What finishes last in the reversed graph lies in a
//! component that no edge leaves, so a search from there finds that component and no more. So on
//! with the rest.

use super::components::number_trees;
use super::{Analysis, AnalysisTask, GraphTask, Input, Misfit, Snapshot, Tracer, paint};
use crate::draw::graph::Paint;
use crate::message::Template;
use crate::worlds::Graph;
use crate::worlds::analysis::{Dfs, DfsEvent};

static UNDIRECTED: Template = Template::new(
    "strong-undirected",
    "This graph is undirected, so reversing it changes nothing: its strong components are just its components.",
);

pub const TASK: GraphTask =
    GraphTask { fit, paint, ..GraphTask::new(AnalysisTask::Strong, "strong", run) };

fn fit(graph: &Graph) -> Option<Misfit> {
    (!graph.directed).then(|| Misfit::advice(UNDIRECTED.message(), &["components", "directed"]))
}

fn run(Input { arcs, plan }: Input, tracer: &mut Tracer) -> Analysis {
    let reversed = plan.arrange(arcs.reversed());
    tracer.begin_pass("reverse", &reversed, true);
    let (mut dfs, mut roots) = (Dfs::new(&reversed, &plan.roots), Vec::new());
    while let Some(event) = tracer.next(&mut dfs) {
        if let DfsEvent::Finish { node, time } = event {
            roots.push(node);
            tracer.set("first-finish", node, time);
            tracer.push("first-postorder", node);
        }
    }
    roots.reverse();
    tracer.begin_pass("restore", arcs, false);
    Analysis::Strong(number_trees(arcs, &roots, tracer))
}

fn paint(paint: &mut Paint, now: Snapshot) {
    if now.pass().is_reversed {
        return paint::times(paint, now);
    }
    for (node, finish) in now.column("first-finish") {
        paint.nodes[node as usize].note = format!("f={finish}");
    }
    paint::groups(paint, now, "component");
}
