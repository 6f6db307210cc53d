//! Black on white, for slides and exam papers.

use super::palette::on_paper;
use super::{Color, Image, Pen, Point, Raster, Rect, Segment, Surface};

/// Draws on another surface, with the stage's colours turned into greys for white paper.
pub struct Paper<'a> {
    under: &'a mut dyn Surface,
    pixel_ratio: Option<f64>,
}

impl<'a> Paper<'a> {
    pub fn on(under: &'a mut dyn Surface) -> Self {
        Self { pixel_ratio: under.raster().map(|it| it.pixel_ratio()), under }
    }
}

/// The colours to draw with for what is dark on light already, and must stay so on paper.
pub(crate) fn unswapped<const N: usize>(surface: &dyn Surface, colors: [Color; N]) -> [Color; N] {
    colors.map(|color| if surface.is_paper() { Color(color.0 ^ 0xff_ff_ff) } else { color })
}

fn inked(pen: Pen) -> Pen {
    Pen { color: on_paper(pen.color), ..pen }
}

impl Surface for Paper<'_> {
    fn lines(&mut self, segments: &[Segment], pen: Pen) {
        self.under.lines(segments, inked(pen));
    }

    fn discs(&mut self, centres: &[Point], radius: f64, color: Color) {
        self.under.discs(centres, radius, on_paper(color));
    }

    fn ring(&mut self, centre: Point, radius: f64, pen: Pen) {
        self.under.ring(centre, radius, inked(pen));
    }

    fn rects(&mut self, rects: &[Rect], color: Color) {
        self.under.rects(rects, on_paper(color));
    }

    fn polygon(&mut self, corners: &[Point], color: Color) {
        self.under.polygon(corners, on_paper(color));
    }

    fn text(&mut self, text: &str, centre: Point, size: f64, color: Color) {
        self.under.text(text, centre, size, on_paper(color));
    }

    fn clipped(&mut self, area: Rect, draw: &mut dyn FnMut(&mut dyn Surface)) {
        self.under.clipped(area, &mut |surface| draw(&mut Paper::on(surface)));
    }

    fn raster(&mut self) -> Option<&mut dyn Raster> {
        self.pixel_ratio.and(Some(self))
    }

    fn is_paper(&self) -> bool {
        true
    }
}

impl Raster for Paper<'_> {
    fn pixel_ratio(&self) -> f64 {
        self.pixel_ratio.unwrap_or(1.0)
    }

    /// An image is of a maze, whose walls are black on white already.
    fn put(&mut self, image: Image) {
        let grey = |&pixel: &[u8; 4]| Color(u32::from_be_bytes(pixel) >> 8).grey().rgba();
        let pixels: Vec<_> = image.rgba.as_chunks().0.iter().map(grey).collect();
        if let Some(raster) = self.under.raster() {
            raster.put(Image { rgba: pixels.as_flattened(), ..image });
        }
    }
}
