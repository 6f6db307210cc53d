//! A surface with pixels, which keeps what the tests look at and refuses what a canvas cannot draw.

use crate::draw::{Color, Image, Pen, Point, Raster, Rect, Segment, Surface};
use crate::player::Player;

#[derive(Default)]
pub struct Sketch {
    ratio: f64,
    area: Rect,
    pub texts: Vec<String>,
    /// The left, top and width of each image, and its pixels.
    images: Vec<(u32, u32, u32, Vec<u8>)>,
}

impl Sketch {
    /// The stage, and the tree panel on top of it.
    pub fn of(player: &Player, ratio: f64) -> Self {
        let mut sketch = Self { ratio, area: player.area, ..Self::default() };
        let (lesson, scene) = (player.lesson().unwrap(), player.scene());
        lesson.draw(&mut sketch, &scene);
        if let Some(tree) = lesson.tree(scene.step) {
            tree.draw(&mut sketch, scene.area, scene.pointed);
        }
        sketch
    }

    pub fn has_images(&self) -> bool {
        !self.images.is_empty()
    }

    /// The first image's colour at a point of the stage.
    pub fn pixel(&self, at: Point) -> [u8; 4] {
        let (left, top, width, rgba) = &self.images[0];
        let (x, y) = ((at.x * self.ratio) as u32 - left, (at.y * self.ratio) as u32 - top);
        rgba.as_chunks().0[(y * width + x) as usize]
    }
}

fn check(points: &[Point], size: f64) {
    assert!(size.is_finite() && size >= 0.0, "a size of {size}");
    assert!(points.iter().all(|at| at.length().is_finite()), "{points:?}");
}

impl Surface for Sketch {
    fn lines(&mut self, segments: &[Segment], pen: Pen) {
        check(segments.as_flattened(), pen.width);
    }

    fn discs(&mut self, centres: &[Point], radius: f64, _: Color) {
        check(centres, radius);
    }

    fn ring(&mut self, centre: Point, radius: f64, _: Pen) {
        check(&[centre], radius);
    }

    fn rects(&mut self, rects: &[Rect], _: Color) {
        rects.iter().for_each(|rect| check(&[rect.bottom_right()], 0.0));
    }

    fn polygon(&mut self, corners: &[Point], _: Color) {
        check(corners, 0.0);
    }

    fn text(&mut self, text: &str, centre: Point, size: f64, _: Color) {
        check(&[centre], size);
        self.texts.push(text.to_owned());
    }

    fn clipped(&mut self, _: Rect, draw: &mut dyn FnMut(&mut dyn Surface)) {
        draw(self);
    }

    fn raster(&mut self) -> Option<&mut dyn Raster> {
        Some(self)
    }
}

impl Raster for Sketch {
    fn pixel_ratio(&self) -> f64 {
        self.ratio
    }

    fn put(&mut self, Image { left, top, width, rgba }: Image) {
        let height = rgba.len() as u32 / (4 * width);
        assert!(height > 0 && rgba.len() as u32 == 4 * width * height);
        let end = self.area.bottom_right() * self.ratio;
        assert!(f64::from(left + width) <= end.x + 1.0 && f64::from(top + height) <= end.y + 1.0);
        self.images.push((left, top, width, rgba.to_vec()));
    }
}
