//! The stage as a picture to keep.

use crate::draw::palette::{INK, STAGE};
use crate::draw::{Palette, Rect, Surface, Svg, graph::breadth, point};
use crate::view::{Lesson, Scene};

const CAPTION_HEIGHT: f64 = 34.0;
const CAPTION_SIZE: f64 = 17.0;

pub(crate) struct Export {
    /// The size of the stage.
    pub width: f64,
    pub height: f64,
    pub palette: Palette,
    /// One for each side of a race, written above it.
    pub captions: Vec<String>,
}

impl Export {
    fn top(&self) -> f64 {
        if self.captions.is_empty() { 0.0 } else { CAPTION_HEIGHT }
    }

    pub fn full_height(&self) -> f64 {
        self.top() + self.height
    }

    pub fn svg(&self, lesson: &dyn Lesson, scene: Scene) -> String {
        let mut svg = Svg::new(self.width, self.full_height());
        svg.palette = self.palette;
        self.draw(&mut svg, lesson, scene);
        svg.finish()
    }

    /// What `scene` shows, at rest and with nothing pointed at.
    pub fn draw(&self, surface: &mut dyn Surface, lesson: &dyn Lesson, scene: Scene) {
        let area = Rect::new(0.0, self.top(), self.width, self.height);
        let scene = Scene { viewport: scene.viewport, ..Scene::still(scene.step, area) };
        lesson.draw(surface, &scene);
        let cameras = lesson.cameras(&scene);
        let width = self.width / self.captions.len() as f64;
        for (place, caption) in self.captions.iter().enumerate() {
            // Sides that share one camera share its width evenly.
            let side = if cameras.len() < self.captions.len() {
                Rect { x: place as f64 * width, width, ..area }
            } else {
                cameras[place].area
            };
            surface.rects(&[Rect { y: 0.0, height: self.top(), ..side }], STAGE);
            let size = CAPTION_SIZE.min(side.width / breadth(caption));
            surface.text(caption, point(side.centre().x, 0.55 * self.top()), size, INK);
        }
    }
}
