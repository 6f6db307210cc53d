//! A large grid as an image at screen resolution: the cost follows the pixels, not the cells.

use super::GridPainter;
use crate::draw::{Image, Point};

/// With more cells in view, filling pixels is quicker than stroking.
const MOST_STROKED: usize = 4000;
/// Cells with fewer device pixels than this have no room for their walls.
const WALLS_FROM: f64 = 2.0;
/// Where a cell is smaller than this many CSS pixels, one sample serves that many.
const FINEST_SAMPLE: f64 = 1.0;

/// The pixels of a cell, the wall to its right, the wall below it, and their corner.
pub type CellPixels = [[u8; 4]; 4];

impl GridPainter<'_> {
    /// Whether it should be painted by [`Self::pixels`].
    pub fn is_crowded(&mut self) -> bool {
        let (rows, cols) = self.view.window(self.view.camera.area);
        let is_crowded = rows.len() * cols.len() > MOST_STROKED || self.view.unit() < 3.0;
        is_crowded && self.surface.raster().is_some()
    }

    pub fn has_room_for_walls(&mut self) -> bool {
        let unit = self.view.unit();
        self.surface.raster().is_some_and(|raster| unit * raster.pixel_ratio() >= WALLS_FROM)
    }

    /// Without `walls`, a cell is all of its first colour.
    pub fn pixels(&mut self, walls: bool, shade: impl Fn(u32) -> CellPixels) {
        let (view, camera) = (self.view, self.view.camera);
        let Some(raster) = self.surface.raster() else { return };
        let ratio = raster.pixel_ratio();
        let stride = if walls || view.unit() >= FINEST_SAMPLE { 1 } else { (ratio as u32).max(1) };
        let (low, high) = (camera.patch.top_left() * ratio, camera.patch.bottom_right() * ratio);
        let (corner, cell) = (camera.screen(Point::default()) * ratio, camera.scale * ratio);
        let (left, cols) = bands(low.x, high.x, corner.x, cell.x, view.cols, walls, stride);
        let (top, rows) = bands(low.y, high.y, corner.y, cell.y, view.rows, walls, stride);
        if cols.is_empty() || rows.is_empty() {
            return;
        }
        // The columns of cells that show, and for each pixel its place in a row of their colours.
        let (mut shown, mut places) = (Vec::new(), Vec::new());
        for &(col, is_wall) in &cols {
            if shown.last() != Some(&col) {
                shown.push(col);
            }
            places.push(4 * (shown.len() - 1) + usize::from(is_wall));
        }
        let mut pixels = vec![[0; 4]; cols.len() * rows.len()];
        let (mut shades, mut shaded_row) = (Vec::new(), None);
        for (line, &(row, is_wall)) in pixels.chunks_mut(cols.len()).zip(&rows) {
            if shaded_row.replace(row) != Some(row) {
                shades.clear();
                for col in &shown {
                    shades.push(shade(row * view.cols + col));
                }
            }
            let colors = &shades.as_flattened()[2 * usize::from(is_wall)..];
            for (pixel, &place) in line.iter_mut().zip(&places) {
                *pixel = colors[place];
            }
        }
        raster.put(Image { left, top, width: cols.len() as u32, rgba: pixels.as_flattened() });
    }
}

/// What a row or column of pixels shows: a cell's index, and whether it is the wall after it.
type Band = (u32, bool);

/// The first pixel of one axis of the image, and what each of its pixels shows.
fn bands(
    start: f64,
    end: f64,
    grid_start: f64,
    cell: f64,
    cells: u32,
    walls: bool,
    stride: u32,
) -> (u32, Vec<Band>) {
    let first = start.max(grid_start).round() as u32;
    let end = end.min(grid_start + cell * f64::from(cells)).round() as u32;
    let wall = (cell * 0.25).round().max(1.0);
    let band = |pixel: u32| {
        let along = f64::from(pixel - pixel % stride) + 0.5 - grid_start;
        let index = ((along / cell) as u32).min(cells - 1);
        (index, walls && f64::from(index + 1) * cell - along < wall)
    };
    (first, (first..end).map(band).collect())
}
