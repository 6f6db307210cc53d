//! What a depth-first search of a whole graph finds out. Each answer is a few lines on top of
//! [`Survey`], which is the engine's events with their edges and times.

mod arcs;
mod binary_tree;
mod components;
mod forest;
mod ordering;
mod survey;

pub(crate) use arcs::Arcs;
pub(crate) use binary_tree::{BinaryTree, Pass};
pub(crate) use components::maze_roots;
pub use components::{Components, analyze_maze};
pub use forest::DfsForest;
pub use survey::EdgeKind;
pub(crate) use survey::{Survey, Tried, Visit};

use super::graph::{Graph, Order};
use crate::limits::choose;
use crate::message::{Error, Result, Template};

static NEEDS_DIRECTED: Template = Template::new(
    "needs-directed",
    "A topological order needs a directed graph. This one is undirected, so its edges do not say what comes first.",
);
static ONE_WAY_EDGE: Template = Template::new(
    "one-way-edge",
    "This graph is undirected, but an edge between {from} and {to} is not listed at both its ends. List it at both, or set directed to true.",
);
static NEEDS_GRAPH: Template = Template::new(
    "needs-graph",
    "A maze can be analysed only for components. {field} \"{value}\" needs a graph.",
);

/// The question to answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AnalysisTask {
    #[default]
    Forest,
    /// Directions are ignored.
    Components,
    Cycle,
    Topological,
    Strong,
}

impl AnalysisTask {
    pub(crate) const ALL: [Self; 5] =
        [Self::Forest, Self::Components, Self::Cycle, Self::Topological, Self::Strong];

    /// The name used in attributes and links.
    pub fn name(self) -> &'static str {
        ["forest", "components", "cycle", "topological", "strong"][self as usize]
    }

    pub fn parse(name: &str) -> Result<Self> {
        choose("task", name, &Self::ALL.map(|task| (task.name(), task)))
    }
}

/// The refusal of a task that was asked of a maze.
pub(crate) fn needs_graph(task: &str) -> Error {
    NEEDS_GRAPH.with("field", "task").with("value", task)
}

#[derive(Clone, Copy, Debug, Default)]
pub struct AnalyzeOptions<'a> {
    pub task: AnalysisTask,
    /// Where the first tree begins. The others begin by index, or by name under `Sorted`.
    pub start: Option<&'a str>,
    pub order: Order,
}

/// The answer to an [`AnalysisTask`] of the same name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Analysis {
    Forest(DfsForest),
    Components(Components),
    /// The first cycle closed: each node leads to the next, and the last to the first.
    Cycle {
        cycle: Vec<u32>,
    },
    /// The reverse postorder, or a cycle. The other is empty.
    Topological {
        sorted: Vec<u32>,
        cycle: Vec<u32>,
    },
    /// An edge between two strong components leads to the lower number.
    Strong(Components),
}

/// Searches a whole graph depth first, in linear time and without recursion.
///
/// ```
/// use dfs_lab::{Analysis, AnalysisTask, AnalyzeOptions, Graph, analyze};
///
/// // 0 → 1 ← 2: the search from 0 ends before it finds 2, which must come before 1.
/// let graph = Graph::numbered(&[&[1], &[], &[1]]);
/// let options = AnalyzeOptions { task: AnalysisTask::Topological, ..Default::default() };
/// let order = Analysis::Topological { sorted: vec![2, 0, 1], cycle: vec![] };
/// assert_eq!(analyze(&graph, options)?, order);
/// # Ok::<(), dfs_lab::Error>(())
/// ```
pub fn analyze(graph: &Graph, options: AnalyzeOptions) -> Result<Analysis> {
    let AnalyzeOptions { task, start, order } = options;
    let plan = Plan::new(graph, start, order)?;
    check_fit(graph, task)?;
    let listed = Arcs::of(graph);
    Ok(match task {
        AnalysisTask::Forest => Analysis::Forest(DfsForest::of(&plan.arrange(listed), &plan.roots)),
        AnalysisTask::Components => {
            Analysis::Components(Components::of(&listed.both_ways(), plan.roots.into_iter()))
        }
        AnalysisTask::Cycle => {
            let outcome = ordering::sort(&plan.arrange(listed), &plan.roots);
            Analysis::Cycle { cycle: outcome.err().unwrap_or_default() }
        }
        AnalysisTask::Topological => match ordering::sort(&plan.arrange(listed), &plan.roots) {
            Ok(sorted) => Analysis::Topological { sorted, cycle: Vec::new() },
            Err(cycle) => Analysis::Topological { sorted: Vec::new(), cycle },
        },
        AnalysisTask::Strong => {
            let reversed = plan.arrange(listed.reversed());
            Analysis::Strong(Components::strong(&listed, &reversed, &plan.roots))
        }
    })
}

/// Whether the task means anything for this graph.
pub(crate) fn check_fit(graph: &Graph, task: AnalysisTask) -> Result<()> {
    if graph.directed || task == AnalysisTask::Components {
        return Ok(());
    }
    if task == AnalysisTask::Topological {
        return Err(NEEDS_DIRECTED.with("field", "task"));
    }
    let name = |node: u32| &graph.names()[node as usize];
    Arcs::of(graph).one_way().map_or(Ok(()), |(from, to)| {
        Err(ONE_WAY_EDGE.with("field", "targets").with("from", name(from)).with("to", name(to)))
    })
}

/// The choices that a search is free to make: where its trees begin, and which neighbour is first.
pub(crate) struct Plan {
    /// Every node once, the start first.
    pub roots: Vec<u32>,
    order: Order,
    /// The roots, were there no start.
    usual: Vec<u32>,
}

impl Plan {
    pub fn new(graph: &Graph, start: Option<&str>, order: Order) -> Result<Self> {
        let usual = match order {
            Order::Sorted => graph.nodes_by_name(),
            _ => (0..graph.names().len() as u32).collect(),
        };
        let start = start.map(|name| graph.node("start", name)).transpose()?;
        let others = usual.iter().copied().filter(|&node| Some(node) != start);
        Ok(Self { roots: start.into_iter().chain(others).collect(), order, usual })
    }

    /// Puts each node's arcs in the order to try them.
    pub fn arrange(&self, arcs: Arcs) -> Arcs {
        match self.order {
            Order::Listed => arcs,
            Order::Reversed => arcs.last_first(),
            Order::Sorted => arcs.sorted(&self.usual),
        }
    }
}
