//! Paints a drawing, with the stroke in hand part of the way.

use super::{Drawing, Pose, Shape, Time, Turtle, count_before, latest};
use crate::draw::palette::WHITE;
use crate::draw::{Camera, Pen, Point, Segment, Surface, marks};

const THINNEST: f64 = 1.0;
const LARGEST_TEXT: f64 = 1000.0;
/// In the turtle's pixels, and then its limits on the screen.
const TURTLE_LENGTH: f64 = 26.0;
const TURTLE_ON_SCREEN: (f64, f64) = (18.0, 44.0);
const MOST_TURTLES: usize = 2000;

/// Neighbouring strokes of one pen, which are drawn in one call.
#[derive(Default)]
struct Batch {
    pen: Option<Pen>,
    segments: Vec<Segment>,
}

impl Batch {
    /// Draws what it holds, unless `pen` carries on with it.
    fn switch(&mut self, surface: &mut dyn Surface, pen: Option<Pen>) {
        if let Some(last) = self.pen.filter(|_| pen != self.pen) {
            surface.lines(&self.segments, last);
            self.segments.clear();
        }
        self.pen = pen;
    }
}

impl Turtle {
    fn pose(&self, time: Time) -> Option<Pose> {
        let before = *latest(&self.poses, time.done)?;
        Some(match self.poses.get(count_before(&self.poses, time.done)) {
            Some((at, next)) if *at == time.done => Pose {
                at: before.at.towards(next.at, time.fraction),
                heading: marks::turning(before.heading, next.heading, time.fraction),
            },
            _ => before,
        })
    }
}

impl Drawing {
    /// Fills the camera's area, background included.
    pub fn draw(&self, surface: &mut dyn Surface, camera: &Camera, step: u32, glide: f64) {
        let time = self.time(step, glide);
        surface.rects(&[camera.area], latest(&self.backgrounds, time.done).map_or(WHITE, |it| *it));
        surface.clipped(camera.area, &mut |surface| {
            self.draw_marks(surface, camera, time);
            self.draw_turtles(surface, camera, time);
        });
    }

    fn draw_marks(&self, surface: &mut dyn Surface, camera: &Camera, time: Time) {
        let (mut batch, unit) = (Batch::default(), camera.unit());
        for mark in self.marks.iter().filter(|it| it.erased.is_none_or(|at| at >= time.done)) {
            let is_in_hand = mark.drawn == time.done && time.fraction > 0.0;
            match &mark.shape {
                Shape::Stroke { from, to, width } if mark.drawn < time.done || is_in_hand => {
                    let end = if is_in_hand { from.towards(*to, time.fraction) } else { *to };
                    batch.switch(
                        surface,
                        Some(Pen::solid(mark.color, (width * unit).max(THINNEST))),
                    );
                    batch.segments.push([camera.screen(*from), camera.screen(end)]);
                }
                Shape::Stroke { .. } => {}
                _ if mark.drawn >= time.done => {}
                Shape::Dot { centre, width } => {
                    batch.switch(surface, None);
                    let radius = (width * unit).max(THINNEST) / 2.0;
                    surface.discs(&[camera.screen(*centre)], radius, mark.color);
                }
                Shape::Polygon(corners) => {
                    batch.switch(surface, None);
                    let corners: Vec<_> = corners.iter().map(|&it| camera.screen(it)).collect();
                    surface.polygon(&corners, mark.color);
                }
                Shape::Text { text, centre, size } => {
                    batch.switch(surface, None);
                    let size = (size * unit).min(LARGEST_TEXT);
                    surface.text(text, camera.screen(*centre), size, mark.color);
                }
            }
        }
        batch.switch(surface, None);
    }

    fn draw_turtles(&self, surface: &mut dyn Surface, camera: &Camera, time: Time) {
        let shown = self.turtles.iter().filter_map(|turtle| {
            Some((latest(&turtle.looks, time.done)?.as_ref()?, turtle.pose(time)?))
        });
        let size = (TURTLE_LENGTH * camera.unit()).clamp(TURTLE_ON_SCREEN.0, TURTLE_ON_SCREEN.1);
        for (look, Pose { at, heading }) in shown.take(MOST_TURTLES) {
            if look.outline.len() < 3 {
                marks::turtle(surface, camera.screen(at), heading, size);
            } else {
                let corner =
                    |it: &Point| camera.screen(at + heading * it.x + heading.turned() * it.y);
                surface.polygon(&look.outline.iter().map(corner).collect::<Vec<_>>(), look.color);
            }
        }
    }
}
