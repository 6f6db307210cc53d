//! A surface that keeps every shape in the order drawn, and the geometry to ask what covers what.

use crate::draw::{Color, Pen, Point, Rect, Segment, Surface, point};

/// A convex outline, thickened all round by `spread`. A disc has one corner, and a line two.
#[derive(Clone, Debug)]
pub struct Shape {
    pub kind: Kind,
    pub corners: Vec<Point>,
    pub spread: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Stroke,
    Arrowhead,
    Text(String, f64),
}

#[derive(Default)]
pub struct Shapes(pub Vec<Shape>);

fn cross(one: Point, other: Point) -> f64 {
    one.x * other.y - one.y * other.x
}

fn to_line(at: Point, [from, to]: Segment) -> f64 {
    let (way, off) = (to - from, at - from);
    let along = (way.x * off.x + way.y * off.y) / way.length().powi(2).max(1e-12);
    (at - from.towards(to, along.clamp(0.0, 1.0))).length()
}

pub fn lines_cross(one: Segment, other: Segment) -> bool {
    let splits = |[a, b]: Segment, [c, d]: Segment| cross(b - a, c - a) * cross(b - a, d - a) < 0.0;
    splits(one, other) && splits(other, one)
}

impl Shape {
    pub fn centre(&self) -> Point {
        Rect::around(&self.corners).centre()
    }

    fn sides(&self) -> impl Iterator<Item = Segment> {
        self.corners.iter().zip(self.corners.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
    }

    /// 0 inside the outline.
    fn reach_to(&self, at: Point) -> f64 {
        let turns: Vec<_> = self.sides().map(|[from, to]| cross(to - from, at - from)).collect();
        let is_inside = turns.iter().all(|&it| it > 0.0) || turns.iter().all(|&it| it < 0.0);
        if is_inside {
            0.0
        } else {
            self.sides().map(|it| to_line(at, it)).fold(f64::MAX, f64::min)
        }
    }

    pub fn holds(&self, at: Point) -> bool {
        self.reach_to(at) <= self.spread
    }

    /// An arrowhead's tip rests on a rim, so less than a pixel is a touch and not an overlap.
    pub fn overlaps(&self, other: &Self) -> bool {
        let far = self.spread + other.spread;
        let (own, others) =
            (Rect::around(&self.corners).grown(far, far), Rect::around(&other.corners));
        if (own.nearest(others.centre()) - others.nearest(own.nearest(others.centre()))).length()
            > 0.0
        {
            return false;
        }
        let is_within = |one: &Self, other: &Self| {
            other.corners.iter().any(|&at| one.reach_to(at) <= (far - 0.7).max(0.0))
        };
        is_within(self, other)
            || is_within(other, self)
            || self.sides().any(|side| other.sides().any(|it| lines_cross(side, it)))
    }
}

impl Shapes {
    fn add(&mut self, kind: Kind, corners: &[Point], spread: f64) {
        self.0.push(Shape { kind, corners: corners.to_vec(), spread });
    }
}

fn corners(rect: Rect) -> [Point; 4] {
    let (low, high) = (rect.top_left(), rect.bottom_right());
    [low, point(high.x, low.y), high, point(low.x, high.y)]
}

impl Surface for Shapes {
    fn lines(&mut self, segments: &[Segment], pen: Pen) {
        segments.iter().for_each(|line| self.add(Kind::Stroke, line, pen.width / 2.0));
    }

    fn discs(&mut self, centres: &[Point], radius: f64, _: Color) {
        centres.iter().for_each(|&centre| self.add(Kind::Stroke, &[centre], radius));
    }

    fn ring(&mut self, centre: Point, radius: f64, pen: Pen) {
        self.add(Kind::Stroke, &[centre], radius + pen.width / 2.0);
    }

    /// Only the background is a rectangle.
    fn rects(&mut self, _: &[Rect], _: Color) {
        assert!(self.0.is_empty());
    }

    fn polygon(&mut self, corners: &[Point], _: Color) {
        self.add(Kind::Arrowhead, corners, 0.0);
    }

    /// With the widths of Inter's semibold digits and slash, and the height of its capitals.
    fn text(&mut self, text: &str, centre: Point, size: f64, _: Color) {
        let width = |letter| match letter {
            '/' => 0.38,
            'a'..='z' | ' ' => 0.55,
            _ if letter.is_ascii() => 0.65,
            _ => 1.0,
        };
        let half = text.chars().map(width).sum::<f64>() * size / 2.0;
        let bounds = Rect::between(centre, centre).grown(half, 0.37 * size);
        self.add(Kind::Text(text.to_owned(), size), &corners(bounds), 0.0);
    }

    fn clipped(&mut self, _: Rect, draw: &mut dyn FnMut(&mut dyn Surface)) {
        draw(self);
    }
}
