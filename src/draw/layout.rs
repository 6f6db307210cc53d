//! Where to put the nodes of a tree or a graph. Only exact arithmetic is used, so a graph looks
//! the same on every machine.

use super::{Point, Rect, point};

const LEVEL_HEIGHT: f64 = 1.15;
/// How many pairs of nodes may be weighed in all, which bounds the time taken.
const EFFORT: usize = 4_000_000;

/// For a forest listed parents first, each node's place across: leaves are 1 apart, and a parent
/// is over the middle of its leaves.
pub fn lanes(parents: &[Option<usize>]) -> Vec<f64> {
    let mut leaves = vec![0u32; parents.len()];
    for (node, parent) in parents.iter().enumerate().rev() {
        leaves[node] = leaves[node].max(1);
        if let Some(parent) = *parent {
            leaves[parent] += leaves[node];
        }
    }
    let (mut next_free, mut next_root) = (vec![0; parents.len()], 0);
    let place = |(node, parent): (usize, &Option<usize>)| {
        let free = parent.map_or(&mut next_root, |parent| &mut next_free[parent]);
        let first = std::mem::replace(free, *free + leaves[node]);
        next_free[node] = first;
        f64::from(first) + f64::from(leaves[node] - 1) / 2.0
    };
    parents.iter().enumerate().map(place).collect()
}

/// Places a graph, given each node's distinct neighbours with direction ignored. A piece that is
/// a tree hangs from the first of `roots` in it; any other is relaxed until edges are about 1.4 long.
pub fn place_graph(neighbours: &[Vec<usize>], roots: impl Iterator<Item = usize>) -> Vec<Point> {
    let mut places = vec![None; neighbours.len()];
    let row_width = 2.2 * (neighbours.len() as f64).sqrt() + 3.0;
    let (mut corner, mut row_height) = (Point::default(), 0.0f64);
    for root in roots {
        if places[root].is_some() {
            continue;
        }
        let piece = Piece::around(root, neighbours);
        let points = piece.place(neighbours);
        let bounds = Rect::around(&points);
        if corner.x > 0.0 && corner.x + bounds.width > row_width {
            corner = point(0.0, corner.y + std::mem::take(&mut row_height) + 1.4);
        }
        for (&node, &at) in piece.nodes.iter().zip(&points) {
            places[node] = Some(at - bounds.top_left() + corner);
        }
        corner.x += bounds.width + 1.4;
        row_height = row_height.max(bounds.height);
    }
    places.into_iter().map(Option::unwrap_or_default).collect()
}

/// One connected piece, by distance from a root. `parents` holds places in `nodes`.
struct Piece {
    nodes: Vec<usize>,
    parents: Vec<Option<usize>>,
    /// For every node of the graph.
    distances: Vec<Option<u16>>,
}

impl Piece {
    fn around(root: usize, neighbours: &[Vec<usize>]) -> Self {
        let mut distances = vec![None; neighbours.len()];
        distances[root] = Some(0);
        let (mut nodes, mut parents, mut place) = (vec![root], vec![None], 0);
        while place < nodes.len() && nodes.len() < neighbours.len() {
            let further = distances[nodes[place]].map(|distance| distance + 1);
            for &next in &neighbours[nodes[place]] {
                if distances[next].is_none() {
                    distances[next] = further;
                    nodes.push(next);
                    parents.push(Some(place));
                }
            }
            place += 1;
        }
        Self { nodes, parents, distances }
    }

    fn distance(&self, node: usize) -> f64 {
        self.distances[node].map_or(0.0, f64::from)
    }

    fn place(&self, neighbours: &[Vec<usize>]) -> Vec<Point> {
        let layered = self.nodes.iter().zip(lanes(&self.parents));
        let mut points: Vec<_> =
            layered.map(|(&node, lane)| point(lane, self.distance(node) * LEVEL_HEIGHT)).collect();
        let edge_ends: usize = self.nodes.iter().map(|&node| neighbours[node].len()).sum();
        if edge_ends > 2 * (self.nodes.len() - 1) {
            self.relax(&mut points, neighbours);
        }
        points
    }

    /// Stress majorisation: each node moves to where its distances to the others best match the
    /// number of edges between them.
    fn relax(&self, points: &mut [Point], neighbours: &[Vec<usize>]) {
        let from: Vec<_> = self.nodes.iter().map(|&node| Self::around(node, neighbours)).collect();
        // Screens are wide, so start from left to right. The nudge breaks up straight lines.
        for (place, at) in points.iter_mut().enumerate() {
            *at = point(at.y, at.x + (place * place % 7) as f64 * 0.02);
        }
        for _ in 0..(EFFORT / points.len().pow(2)).min(300) {
            for place in 0..points.len() {
                let (mut sum, mut weights) = (Point::default(), 0.0);
                for (other, &node) in
                    self.nodes.iter().enumerate().filter(|&(other, _)| other != place)
                {
                    let wanted = 1.4 * from[place].distance(node);
                    let weight = 1.0 / (wanted * wanted);
                    let away = (points[place] - points[other]).unit();
                    sum = sum + (points[other] + away * wanted) * weight;
                    weights += weight;
                }
                points[place] = sum * (1.0 / weights);
            }
        }
    }
}
