//! What more than one task writes on the nodes.

use super::Snapshot;
use crate::draw::graph::Paint;

/// "discovery/finish", as far as they are known.
pub fn times(paint: &mut Paint, now: Snapshot) {
    for &node in now.pass().entered_by(now.step) {
        let call = now.pass().call(node);
        paint.nodes[node as usize].note = match call.closed <= now.step {
            true => format!("{}/{}", call.discovery, call.finish),
            false => format!("{}/", call.discovery),
        };
    }
}

/// A colour and a number for each value of a column that counts from 1.
pub fn groups(paint: &mut Paint, now: Snapshot, column: &str) {
    for (node, number) in now.column(column) {
        let look = &mut paint.nodes[node as usize];
        (look.group, look.note) = (Some(number - 1), format!("#{number}"));
    }
}
