//! A cycle: an edge that leads back to a node still on the stack.

use super::{Analysis, AnalysisTask, GraphTask, Input, Tracer};
use crate::worlds::analysis::{Dfs, DfsEvent, EdgeKind};

pub const TASK: GraphTask = GraphTask::new(AnalysisTask::Cycle, "cycle", run);

fn run(input: Input, tracer: &mut Tracer) -> Analysis {
    Analysis::Cycle { cycle: postorder_or_cycle(input, tracer).err().unwrap_or_default() }
}

/// Searches as far as the first cycle closed.
pub fn postorder_or_cycle(input: Input, tracer: &mut Tracer) -> Result<Vec<u32>, Vec<u32>> {
    let (mut dfs, mut postorder) = (Dfs::new(input.arcs, &input.plan.roots), Vec::new());
    while let Some(event) = tracer.next(&mut dfs) {
        match event {
            DfsEvent::NonTreeEdge(edge) if edge.kind == EdgeKind::Back => {
                let cycle = dfs.stack_from(edge.to);
                tracer.close_cycle(&cycle);
                return Err(cycle);
            }
            DfsEvent::Finish { node, .. } => postorder.push(node),
            _ => {}
        }
    }
    Ok(postorder)
}
