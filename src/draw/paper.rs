//! Black on white, for slides and exam papers.

use super::palette::on_paper;
use super::{Color, Pen, Point, Raster, Rect, Segment, Surface};

/// Draws on another surface, with the stage's colours turned into greys for white paper.
pub struct Paper<'a>(pub &'a mut dyn Surface);

fn inked(pen: Pen) -> Pen {
    Pen { color: on_paper(pen.color), ..pen }
}

impl Surface for Paper<'_> {
    fn lines(&mut self, segments: &[Segment], pen: Pen) {
        self.0.lines(segments, inked(pen));
    }

    fn discs(&mut self, centres: &[Point], radius: f64, color: Color) {
        self.0.discs(centres, radius, on_paper(color));
    }

    fn ring(&mut self, centre: Point, radius: f64, pen: Pen) {
        self.0.ring(centre, radius, inked(pen));
    }

    fn rects(&mut self, rects: &[Rect], color: Color) {
        self.0.rects(rects, on_paper(color));
    }

    fn polygon(&mut self, corners: &[Point], color: Color) {
        self.0.polygon(corners, on_paper(color));
    }

    fn text(&mut self, text: &str, centre: Point, size: f64, color: Color) {
        self.0.text(text, centre, size, on_paper(color));
    }

    fn clipped(&mut self, area: Rect, draw: &mut dyn FnMut(&mut dyn Surface)) {
        self.0.clipped(area, &mut |surface| draw(&mut Paper(surface)));
    }

    /// Pixels are put as they are, so whoever fills them must ask [`Surface::is_paper`].
    fn raster(&mut self) -> Option<&mut dyn Raster> {
        self.0.raster()
    }

    fn is_paper(&self) -> bool {
        true
    }
}
