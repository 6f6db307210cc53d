//! The shape of a node: a disc, stretched sideways as far as its words need.

use crate::draw::{Point, Rect, Segment, point};
use std::f64::consts::{FRAC_PI_2, PI};

#[derive(Clone, Copy, Debug)]
pub struct Capsule {
    pub centre: Point,
    pub radius: f64,
    /// Half the length of its straight sides.
    pub reach: f64,
}

impl Capsule {
    /// The line that it is everywhere `radius` from.
    pub fn spine(self) -> Segment {
        [-self.reach, self.reach].map(|along| self.centre + point(along, 0.0))
    }

    pub fn bounds(self) -> Rect {
        Rect::between(self.centre, self.centre).grown(self.radius + self.reach, self.radius)
    }

    fn nearest_on_spine(self, at: Point) -> Point {
        self.centre + point((at.x - self.centre.x).min(self.reach).max(-self.reach), 0.0)
    }

    /// Negative inside.
    pub fn distance(self, at: Point) -> f64 {
        (at - self.nearest_on_spine(at)).length() - self.radius
    }

    pub fn gap(self, other: Self) -> f64 {
        Self { reach: self.reach + other.reach, ..self }.distance(other.centre) - other.radius
    }

    /// How far a line passes from it.
    pub fn clearance(self, line: Segment) -> f64 {
        let mut nearest = self.centre.nearest_on(line);
        if self.reach > 0.0 {
            nearest = self.nearest_on_spine(nearest).nearest_on(line);
        }
        self.distance(nearest)
    }

    /// The point of its rim that faces `target`.
    pub fn facing(self, target: Point) -> Point {
        let inner = self.nearest_on_spine(target);
        inner + (target - inner).unit() * self.radius
    }

    pub fn perimeter(self) -> f64 {
        2.0 * PI * self.radius + 4.0 * self.reach
    }

    /// How far round the rim, clockwise from the left of its top, it faces `target`.
    pub fn round_to(self, target: Point) -> f64 {
        let inner = self.nearest_on_spine(target);
        let (out, along) = (target - inner, inner.x - self.centre.x);
        let turn = out.x.atan2(-out.y);
        match () {
            () if out.x == 0.0 && out.y <= 0.0 => self.reach + along,
            () if out.x >= 0.0 => 3.0 * self.reach - along + turn.abs() * self.radius,
            () => self.perimeter() + turn * self.radius,
        }
    }

    /// The point that far round the rim, and the way out from it.
    pub fn rim(self, round: f64) -> (Point, Point) {
        let half = self.perimeter() / 2.0;
        let halves = (round / half).floor();
        let side = if halves as i64 % 2 == 0 { 1.0 } else { -1.0 };
        let round = round - halves * half;
        let straight = round.min(2.0 * self.reach);
        let out = Point::heading((round - straight) / self.radius - FRAC_PI_2) * side;
        (self.centre + point((straight - self.reach) * side, 0.0) + out * self.radius, out)
    }
}
