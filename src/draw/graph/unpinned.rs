//! The places of the nodes that a stored `layout` does not name. They are part of its format, so
//! only exact arithmetic is used, and nothing here may change.

use super::wiring::Wiring;
use crate::draw::tree::lanes;
use crate::draw::{Point, Rect, point};

const LEVEL_HEIGHT: f64 = 1.15;
/// How many pairs of nodes may be weighed in all, which bounds the time taken.
const EFFORT: usize = 4_000_000;

/// A piece that is a tree hangs from its first root. Any other is relaxed until edges are about
/// 1.4 long.
pub fn place_graph(wiring: &Wiring) -> Vec<Point> {
    let mut places = vec![None; wiring.neighbours.len()];
    let row_width = 2.2 * (places.len() as f64).sqrt() + 3.0;
    let (mut corner, mut row_height) = (Point::default(), 0.0f64);
    for root in wiring.roots() {
        if places[root].is_some() {
            continue;
        }
        let nodes = wiring.around(root).0;
        let points = place_piece(wiring, &nodes);
        let bounds = Rect::around(&points);
        if corner.x > 0.0 && corner.x + bounds.width > row_width {
            corner = point(0.0, corner.y + std::mem::take(&mut row_height) + 1.4);
        }
        for (&node, &at) in nodes.iter().zip(&points) {
            places[node] = Some(at - bounds.top_left() + corner);
        }
        corner.x += bounds.width + 1.4;
        row_height = row_height.max(bounds.height);
    }
    places.into_iter().map(Option::unwrap_or_default).collect()
}

/// Places one connected piece, whose `nodes` are listed outwards from its root.
fn place_piece(wiring: &Wiring, nodes: &[usize]) -> Vec<Point> {
    let (mut parents, mut levels) = (vec![None; nodes.len()], vec![0.0; nodes.len()]);
    for (place, &node) in nodes.iter().enumerate() {
        parents[place] = nodes[..place]
            .iter()
            .position(|near| wiring.neighbours[node].binary_search(near).is_ok());
        levels[place] = parents[place].map_or(0.0, |parent| levels[parent] + 1.0);
    }
    let layered = lanes(&parents).into_iter().zip(levels);
    let mut points: Vec<_> =
        layered.map(|(lane, level)| point(lane, level * LEVEL_HEIGHT)).collect();
    let edge_ends: usize = nodes.iter().map(|&node| wiring.neighbours[node].len()).sum();
    if edge_ends > 2 * (nodes.len() - 1) {
        relax(wiring, nodes, &mut points);
    }
    points
}

/// Stress majorisation: each node moves to where its distances to the others best match the
/// number of edges between them.
fn relax(wiring: &Wiring, nodes: &[usize], points: &mut [Point]) {
    let from: Vec<_> = nodes.iter().map(|&node| wiring.around(node).1).collect();
    // Screens are wide, so start from left to right. The nudge breaks up straight lines.
    for (place, at) in points.iter_mut().enumerate() {
        *at = point(at.y, at.x + (place * place % 7) as f64 * 0.02);
    }
    for _ in 0..(EFFORT / points.len().pow(2)).min(300) {
        for place in 0..points.len() {
            let (mut sum, mut weights) = (Point::default(), 0.0);
            for (other, &node) in nodes.iter().enumerate().filter(|&(other, _)| other != place) {
                let wanted = 1.4 * from[place][node].map_or(0.0, f64::from);
                let weight = 1.0 / (wanted * wanted);
                let away = (points[place] - points[other]).unit();
                sum = sum + (points[other] + away * wanted) * weight;
                weights += weight;
            }
            points[place] = sum * (1.0 / weights);
        }
    }
}
