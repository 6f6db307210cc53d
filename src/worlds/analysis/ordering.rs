//! Cycles and topological order are one search. A node finishes after all that it leads to,
//! unless one of those is still on the stack, and then there is a cycle.

use super::{Arcs, EdgeKind, Survey, Visit};

/// The reverse postorder, or else the first cycle closed.
pub(super) fn sort(arcs: &Arcs, roots: &[u32]) -> Result<Vec<u32>, Vec<u32>> {
    let mut survey = Survey::new(arcs, roots);
    let mut finished = Vec::new();
    while let Some(visit) = survey.next() {
        match visit {
            Visit::Meet(edge) if edge.kind == EdgeKind::Back => {
                return Err(survey.cycle_from(edge.to));
            }
            Visit::Finish { node, .. } => finished.push(node),
            _ => {}
        }
    }
    finished.reverse();
    Ok(finished)
}
