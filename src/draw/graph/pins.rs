//! The `layout` setting, which pins nodes to parts of the stage.

use super::unpinned::place_graph;
use super::wiring::Wiring;
use crate::draw::{Point, Rect, point};

/// A point of the stage, in thousandths across and down.
pub type Place = (u32, u32);
pub const PARTS: f64 = 1000.0;

/// Reads `3:250,700`: node 3 is a quarter of the way across and seven tenths down.
pub fn pin(text: &str, node_count: usize) -> Option<(usize, Place)> {
    let (node, place) = text.split_once(':')?;
    let (x, y) = place.split_once(',')?;
    Some((node.parse().ok().filter(|&node| node < node_count)?, (x.parse().ok()?, y.parse().ok()?)))
}

/// A place for every node. A stored `layout` may name only some, so the places of the others are
/// part of its format: they come from [`place_graph`], whatever the stage.
pub fn completed(wiring: &Wiring, pins: &[(usize, Place)]) -> Vec<Place> {
    let mut places = vec![None; wiring.neighbours.len()];
    for &(node, (x, y)) in pins {
        places[node] = Some((x.min(PARTS as u32), y.min(PARTS as u32)));
    }
    if places.contains(&None) {
        let points = place_graph(wiring);
        let frame = frame(&points);
        for (place, &at) in places.iter_mut().zip(&points) {
            let offset = (at - frame.top_left()) * PARTS;
            place
                .get_or_insert(((offset.x / frame.width) as u32, (offset.y / frame.height) as u32));
        }
    }
    places.into_iter().flatten().collect()
}

fn frame(points: &[Point]) -> Rect {
    let tight = Rect::around(points).grown(0.7, 0.7);
    let height = tight.height.max(3.2);
    let width = tight.width.max(height * 1.2);
    tight.grown((width - tight.width) / 2.0, (height - tight.height) / 2.0)
}

pub fn on_stage((x, y): Place, stage: Point) -> Point {
    point(f64::from(x) * stage.x, f64::from(y) * stage.y) * (1.0 / PARTS)
}
