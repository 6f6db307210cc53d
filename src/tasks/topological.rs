//! Topological order. A node finishes after all that it leads to, unless one of those is still on
//! the stack, and then there is a cycle.

use super::cycle::postorder_or_cycle;
use super::{Analysis, AnalysisTask, GraphTask, Input, Misfit, Snapshot, Tracer, paint};
use crate::draw::graph::Paint;
use crate::message::Template;
use crate::worlds::Graph;

static NEEDS_DIRECTED: Template = Template::new(
    "needs-directed",
    "A topological order needs a directed graph. This one is undirected, so its edges do not say what comes first.",
);
static HAS_CYCLE: Template = Template::new(
    "cycle-ahead",
    "This graph has a cycle, so it cannot be sorted. The search stops when it finds it.",
);

pub const TASK: GraphTask =
    GraphTask { fit, paint, ..GraphTask::new(AnalysisTask::Topological, "topological", run) };

fn fit(graph: &Graph) -> Option<Misfit> {
    let why = NEEDS_DIRECTED.with("field", "task");
    (!graph.directed).then(|| Misfit::refusal(why, &["directed", "example"]))
}

fn run(input: Input, tracer: &mut Tracer) -> Analysis {
    match postorder_or_cycle(input, tracer) {
        Ok(mut sorted) => {
            sorted.reverse();
            Analysis::Topological { sorted, cycle: Vec::new() }
        }
        Err(cycle) => {
            tracer.advise(Misfit::advice(HAS_CYCLE.message(), &["strong", "example"]));
            Analysis::Topological { sorted: Vec::new(), cycle }
        }
    }
}

fn paint(paint: &mut Paint, now: Snapshot) {
    if !now.by_student {
        return paint::times(paint, now);
    }
    for (place, &node) in (1..).zip(now.pass().entered_by(now.step)) {
        paint.nodes[node as usize].note = format!("#{place}");
    }
}
