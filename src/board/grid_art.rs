//! What every picture of a grid needs: the cells in view, their numbers, and pixels for many cells.

use super::world::NUMBERED_FROM;
use crate::draw::palette::{BLACK, Color, LABEL};
use crate::draw::{Camera, Image, Raster, Rect, Surface, point};
use crate::worlds::maze::Grid;
use std::ops::Range;

/// With more cells in view, filling pixels is quicker than stroking.
const MOST_STROKED: usize = 4000;

/// The rows and columns that can draw on a part of the screen.
pub struct Window {
    pub rows: Range<u32>,
    pub cols: Range<u32>,
}

impl Window {
    pub fn new(part: Rect, camera: &Camera, bounds: Rect) -> Self {
        let seen = camera.world_rect(part).grown(1.0, 1.0).within(bounds);
        // Rounded, because a sum of fractions can fall just short of the last row.
        let end = seen.bottom_right() + point(0.5, 0.5);
        Self { rows: seen.y as u32..end.y as u32, cols: seen.x as u32..end.x as u32 }
    }

    pub fn is_crowded(&self, camera: &Camera) -> bool {
        self.rows.len() * self.cols.len() > MOST_STROKED || camera.unit() < 3.0
    }

    pub fn cells(&self, grid: Grid) -> impl Iterator<Item = u32> {
        self.rows
            .clone()
            .flat_map(move |row| self.cols.clone().map(move |col| row * grid.cols() + col))
    }
}

/// Row and column numbers, so that the sentence's `(row, col)` can be found.
pub fn numbers(surface: &mut dyn Surface, camera: &Camera, in_view: &Window) {
    if camera.unit() < NUMBERED_FROM {
        return;
    }
    let (area, unit) = (camera.area, camera.unit());
    let size = (unit * 0.4).clamp(10.0, 15.0);
    let breadth = |last: u32| f64::from(last.max(1).ilog10() + 1) * size * 0.7;
    let half = breadth(in_view.rows.end.saturating_sub(1)).max(size) / 2.0;
    let corner = camera.screen(point(0.0, 0.0));
    let left = (corner.x - half - 3.0).max(area.x + half);
    let top = (corner.y - 9.0).max(area.y + 9.0);
    let side_strip = Rect { width: left + half + 1.0 - area.x, ..area };
    surface.rects(&[side_strip, Rect { height: top + 8.0 - area.y, ..area }], BLACK);
    let middle = |index: u32| camera.screen(point(1.0, 1.0) * (f64::from(index) + 0.5));
    let mut write = |number: u32, at| {
        if camera.patch.grown(breadth(number), size).contains(at) {
            surface.text(&number.to_string(), at, size, LABEL);
        }
    };
    for row in in_view.rows.clone().filter(|&row| middle(row).y > top + size) {
        write(row, point(left, middle(row).y));
    }
    // Long numbers need the room of several columns.
    let every = ((breadth(in_view.cols.end.saturating_sub(1)) + 4.0) / unit) as u32 + 1;
    for col in in_view.cols.clone().filter(|col| col % every == 0) {
        write(col, point(middle(col).x, top));
    }
}

/// What a row or column of pixels shows: a cell's index, and whether it is the wall after it.
type Band = (u32, bool);

/// The first pixel of one axis of the image, and what each of its pixels shows.
pub fn bands(
    start: f64,
    length: f64,
    maze_start: f64,
    cell: f64,
    cells: u32,
    walls: bool,
    stride: u32,
) -> (u32, Vec<Band>) {
    let first = start.max(maze_start).round() as u32;
    let end = (start + length).min(maze_start + cell * f64::from(cells)).round() as u32;
    let wall = (cell * 0.25).round().max(1.0);
    let band = |pixel: u32| {
        let along = f64::from(pixel - pixel % stride) + 0.5 - maze_start;
        let index = ((along / cell) as u32).min(cells - 1);
        (index, walls && f64::from(index + 1) * cell - along < wall)
    };
    (first, (first..end).map(band).collect())
}

/// Paints each cell in view in one colour, at screen resolution.
pub fn fill_cells(
    raster: &mut dyn Raster,
    camera: &Camera,
    grid: Grid,
    color: impl Fn(u32) -> Color,
) {
    let (ratio, area) = (raster.pixel_ratio(), camera.patch);
    let (corner, cell) = (camera.screen(point(0.0, 0.0)) * ratio, camera.scale * ratio);
    let (left, cols) =
        bands(area.x * ratio, area.width * ratio, corner.x, cell.x, grid.cols(), false, 1);
    let (top, rows) =
        bands(area.y * ratio, area.height * ratio, corner.y, cell.y, grid.rows(), false, 1);
    let cells = rows.iter().flat_map(|row| cols.iter().map(move |col| row.0 * grid.cols() + col.0));
    let pixels: Vec<_> = cells.map(|cell| color(cell).rgba()).collect();
    if !pixels.is_empty() {
        raster.put(Image { left, top, width: cols.len() as u32, rgba: pixels.as_flattened() });
    }
}
