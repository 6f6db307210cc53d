//! Stretches drafts, in which neighbours are about 1 apart, over a stage.

use super::stress::Piece;
use crate::draw::graph::sizes::{Sizes, Words};
use crate::draw::graph::wiring::Wiring;
use crate::draw::{Point, Rect, point, ranked};

/// Neighbours are at most this many times as far apart as they must be.
const LOOSEST: f64 = 2.1;
/// A draft is stretched at most this much more one way than the other.
const MOST_STRETCH: f64 = 1.9;

pub struct Room<'a> {
    pub wiring: &'a Wiring,
    pub words: &'a Words,
    pub stage: Point,
    pub sizes: Sizes,
}

fn flipped(at: Point, is_flipped: bool) -> Point {
    if is_flipped { point(at.y, at.x) } else { at }
}

impl<'a> Room<'a> {
    pub fn new(wiring: &'a Wiring, words: &'a Words, stage: Point, radius: f64) -> Self {
        Self { wiring, words, stage, sizes: words.sizes(radius) }
    }

    pub fn with_radius(&self, radius: f64) -> Self {
        Self::new(self.wiring, self.words, self.stage, radius)
    }

    /// How many pitches fit into one unit of a draft of some size, across and down.
    fn looseness(&self, span: Point) -> Point {
        let (free, pitch) = (self.stage - self.sizes.inset() * 2.0, self.sizes.pitch());
        let along = |free: f64, pitch: f64, span: f64| {
            (free.max(0.0) / pitch / span.max(1e-6)).min(LOOSEST)
        };
        point(along(free.x, pitch.x, span.x), along(free.y, pitch.y, span.y))
    }

    fn stretched(&self, draft: &[Point]) -> Vec<Point> {
        let (bounds, pitch) = (Rect::around(draft), self.sizes.pitch());
        let loose = self.looseness(point(bounds.width, bounds.height));
        let even = |own: f64, other: f64| own.min(MOST_STRETCH * other.max(1.0));
        let scale = point(even(loose.x, loose.y) * pitch.x, even(loose.y, loose.x) * pitch.y);
        let place = |&at: &Point| {
            let offset = at - bounds.centre();
            self.stage * 0.5 + point(offset.x * scale.x, offset.y * scale.y)
        };
        draft.iter().map(place).collect()
    }

    /// A chain in one row if it fits with ease, and otherwise to and fro in several.
    pub fn snake(&self, nodes: &[usize]) -> Vec<Point> {
        let tightness = |rows: usize| {
            let loose =
                self.looseness(point((nodes.len().div_ceil(rows) - 1) as f64, (rows - 1) as f64));
            -loose.x.min(loose.y).min(1.4)
        };
        let rows = 1 + ranked(&(1..=nodes.len()).map(tightness).collect::<Vec<_>>())[0];
        let columns = nodes.len().div_ceil(rows);
        let mut draft = vec![Point::default(); nodes.len()];
        for (place, &node) in nodes.iter().enumerate() {
            let (row, along) = (place / columns, place % columns);
            draft[node] =
                point((if row % 2 == 0 { along } else { columns - 1 - along }) as f64, row as f64);
        }
        self.stretched(&draft)
    }

    /// Levels going down, or `sideways` to the right. A level too full for the stage is staggered
    /// over several rows, and the number of rows that this adds is returned too.
    pub fn levels(&self, points: &[Point], sideways: bool) -> (Vec<Point>, f64) {
        let bounds = Rect::around(points);
        let loose = flipped(
            self.looseness(flipped(point(bounds.width, bounds.height), sideways)),
            sideways,
        )
        .x;
        let order = ranked(&points.iter().map(|at| at.x).collect::<Vec<_>>());
        let (mut draft, mut top) = (points.to_vec(), 0);
        for level in 0..=bounds.height as usize {
            let mut row_ends: Vec<f64> = Vec::new();
            for &node in order.iter().filter(|&&node| points[node].y as usize == level) {
                let across = points[node].x;
                let free = row_ends.iter().position(|end| (across - end) * loose >= 0.999);
                let row = free.unwrap_or(row_ends.len());
                row_ends.resize(row_ends.len().max(row + 1), 0.0);
                row_ends[row] = across;
                draft[node] = flipped(point(across, (top + row) as f64), sideways);
            }
            top += row_ends.len();
        }
        (self.stretched(&draft), (top as f64 - bounds.height - 1.0).max(0.0))
    }

    /// Pieces side by side on shelves, as many to a shelf as suits the stage.
    pub fn shelves(&self, pieces: &[Piece], turned: bool) -> Vec<Point> {
        let shelve = |width: f64| {
            let mut draft = vec![Point::default(); self.sizes.reaches.len()];
            let (mut corner, mut height) = (Point::default(), 0.0f64);
            for piece in pieces {
                let size = flipped(piece.size, turned);
                if corner.x > 0.0 && corner.x + size.x > width {
                    corner = point(0.0, corner.y + std::mem::take(&mut height) + 1.0);
                }
                for (&node, &at) in piece.nodes.iter().zip(&piece.points) {
                    draft[node] = corner + flipped(at, turned);
                }
                (corner.x, height) = (corner.x + size.x + 1.0, height.max(size.y));
            }
            draft
        };
        let widths: Vec<_> =
            std::iter::successors(Some(100.0), |it| Some(it / 1.15)).take(34).collect();
        let tightness = |&width: &f64| {
            let bounds = Rect::around(&shelve(width));
            let loose = self.looseness(point(bounds.width, bounds.height));
            -loose.x.min(loose.y)
        };
        self.stretched(&shelve(
            widths[ranked(&widths.iter().map(tightness).collect::<Vec<_>>())[0]],
        ))
    }
}
