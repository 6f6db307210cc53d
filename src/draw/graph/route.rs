//! The line of one edge.

use super::capsule::Capsule;
use super::wiring::Link;
use crate::draw::{Point, Segment};

/// A cubic curve from rim to rim.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    pub points: [Point; 4],
    pub is_straight: bool,
    /// How long an arrowhead can be at each end.
    pub heads: [f64; 2],
}

impl Route {
    pub fn straight([from, to]: Segment, head: f64) -> Self {
        let points = [from, from.towards(to, 1.0 / 3.0), from.towards(to, 2.0 / 3.0), to];
        Self { points, is_straight: true, heads: [head; 2] }
    }

    /// With no regard for other nodes and edges.
    pub fn direct(link: Link, nodes: &[Capsule], head: f64) -> Self {
        let (from, to) = (nodes[link.from], nodes[link.to]);
        if link.from == link.to {
            return Self::ring(from, from.perimeter() / 8.0, head);
        }
        let aside = (to.centre - from.centre).unit().turned() * (f64::from(link.lane) * head);
        let middle = from.centre.towards(to.centre, 0.5);
        Self::straight([from.facing(middle) + aside, to.facing(middle) + aside], head)
    }

    /// A self-loop, at some distance round the rim.
    pub fn ring(node: Capsule, round: f64, head: f64) -> Self {
        let [(start, out), (end, back)] =
            [-0.45, 0.45].map(|side| node.rim(round + side * node.radius));
        let length = 0.6 * node.radius + 2.0 * head;
        let spread = (end - start) * 0.3;
        let points = [start, start + out * length - spread, end + back * length + spread, end];
        Self { points, is_straight: false, heads: [head; 2] }
    }

    pub fn at(&self, fraction: f64) -> Point {
        let [a, b, c, d] = self.points;
        let mix = |from: Point, to| from.towards(to, fraction);
        mix(mix(mix(a, b), mix(b, c)), mix(mix(b, c), mix(c, d)))
    }

    /// The curve as so many straight lines, or as one if it is straight.
    pub fn lines(self, count: u8) -> impl Iterator<Item = Segment> {
        let count = if self.is_straight { 1 } else { count };
        let at = move |index| self.at(f64::from(index) / f64::from(count));
        (0..count).map(move |index| [at(index), at(index + 1)])
    }

    #[must_use]
    pub fn reversed(mut self) -> Self {
        self.points.reverse();
        self.heads.reverse();
        self
    }

    /// The way that it is going at its end.
    pub fn arrival(&self) -> Point {
        (self.points[3] - self.points[2]).unit()
    }

    /// Without the part that its arrowhead covers.
    #[must_use]
    pub fn shortened(mut self) -> Self {
        let (heading, [.., control, end]) = (self.arrival(), self.points);
        self.points[3] = end - heading * self.heads[1];
        self.points[2] = end - heading * (end - control).length().max(1.3 * self.heads[1]);
        self
    }
}
