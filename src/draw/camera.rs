//! From a world's own units to the screen, with zoom and pan.

use super::{Point, Rect, point};

/// A corridor of 1 × 50,000 is still drawn this thick.
const THINNEST: f64 = 8.0;

/// What the user has done to the view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// 1 fits the whole world.
    pub zoom: f64,
    /// The world's point to show in the middle. Without one, the view follows the action.
    pub centre: Option<Point>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { zoom: 1.0, centre: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The part of the screen that it fills.
    pub area: Rect,
    /// The part of that area being painted. What lies outside it may be left out.
    pub patch: Rect,
    /// The world's point in the middle of the area.
    pub centre: Point,
    /// Pixels in a unit, across and down. They differ only for worlds too thin to see.
    pub scale: Point,
}

impl Camera {
    /// Fits `world` into `area` with a margin, then zooms in on `action` or where the user chose.
    pub fn new(world: Rect, area: Rect, margin: f64, viewport: Viewport, action: Point) -> Self {
        let room =
            point((area.width - 2.0 * margin).max(1.0), (area.height - 2.0 * margin).max(1.0));
        let unit = (room.x / world.width).min(room.y / world.height) * viewport.zoom;
        let scale = point(unit.max(THINNEST / world.width), unit.max(THINNEST / world.height));
        let half = |room: f64, size: f64| room.min(size) / 2.0;
        let (x, y) = (half(room.x / scale.x, world.width), half(room.y / scale.y, world.height));
        let centre = world.grown(-x, -y).nearest(viewport.centre.unwrap_or(action));
        Self { area, patch: area, centre, scale }
    }

    /// Pixels in a unit.
    pub fn unit(&self) -> f64 {
        self.scale.x.min(self.scale.y)
    }

    pub fn screen(&self, at: Point) -> Point {
        let offset = at - self.centre;
        self.area.centre() + point(offset.x * self.scale.x, offset.y * self.scale.y)
    }

    pub fn world(&self, at: Point) -> Point {
        let offset = at - self.area.centre();
        self.centre + point(offset.x / self.scale.x, offset.y / self.scale.y)
    }

    pub fn screen_rect(&self, rect: Rect) -> Rect {
        Rect::between(self.screen(rect.top_left()), self.screen(rect.bottom_right()))
    }

    pub fn world_rect(&self, rect: Rect) -> Rect {
        Rect::between(self.world(rect.top_left()), self.world(rect.bottom_right()))
    }
}
