//! Whether a task suits a graph, and if not, what would.

use crate::message::{Message, Template};
use crate::worlds::Graph;
use crate::worlds::analysis::{AnalysisTask, check_fit};
use serde::Serialize;

static DIRECTIONS_IGNORED: Template = Template::new(
    "directions-ignored",
    "This graph is directed. Components ignore the arrows, so each edge is listed at both its ends.",
);
static STRONG_UNDIRECTED: Template = Template::new(
    "strong-undirected",
    "This graph is undirected, so reversing it changes nothing: its strong components are just its components.",
);
static HAS_CYCLE: Template = Template::new(
    "cycle-ahead",
    "This graph has a cycle, so it cannot be sorted. The search stops when it finds it.",
);
static NO_ORDER: Template = Template::new(
    "no-order-to-practise",
    "This graph has a cycle, so it has no topological order to practise.",
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum TaskFix {
    /// Read each edge as leading one way.
    Directed,
    /// Take a graph that suits the task.
    Example,
    // Another task.
    Forest,
    Components,
    Cycle,
    Strong,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Misfit {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Message"))]
    pub why: Message,
    pub fixes: &'static [TaskFix],
    /// If so, the graph is shown and nothing is searched.
    pub blocks: bool,
}

impl Misfit {
    pub fn of(graph: &Graph, task: AnalysisTask) -> Option<Self> {
        let advice =
            |why: &'static Template, fixes| Self { why: why.message(), fixes, blocks: false };
        match (check_fit(graph, task), task, graph.directed) {
            (Err(why), ..) => {
                Some(Self { why, fixes: &[TaskFix::Directed, TaskFix::Example], blocks: true })
            }
            (_, AnalysisTask::Components, true) => {
                Some(advice(&DIRECTIONS_IGNORED, &[TaskFix::Strong]))
            }
            (_, AnalysisTask::Strong, false) => {
                Some(advice(&STRONG_UNDIRECTED, &[TaskFix::Components, TaskFix::Directed]))
            }
            _ => None,
        }
    }

    pub fn not_binary_tree(why: Message) -> Self {
        Self { why, fixes: &[TaskFix::Example, TaskFix::Forest], blocks: true }
    }

    pub fn cycle_ahead() -> Self {
        Self {
            why: HAS_CYCLE.message(),
            fixes: &[TaskFix::Strong, TaskFix::Example],
            blocks: false,
        }
    }

    pub fn no_order() -> Self {
        Self { why: NO_ORDER.message(), fixes: &[TaskFix::Cycle, TaskFix::Example], blocks: true }
    }
}
