//! A large maze as an image at screen resolution: the cost follows the pixels, not the cells.

use crate::draw::palette::{BLACK, Color, DONE, FAR_FLOOR, PATH, STACK, WHITE};
use crate::draw::{Camera, Image, Raster};
use crate::lessons::board::picture::Picture;
use crate::trace::Look;
use crate::worlds::Maze;
use crate::worlds::maze::Direction;

/// Cells with fewer pixels than this have no room for their walls.
const WALLS_FROM: f64 = 2.0;
/// Where a cell is smaller than this many CSS pixels, one sample serves that many.
const FINEST_SAMPLE: f64 = 1.0;
const IN_ANS: Color = Color(0xf2_8b_94);

/// What a row or column of pixels shows: a cell's index, and whether it is the wall after it.
type Band = (u32, bool);

/// The first pixel of one axis of the image, and what each of its pixels shows.
fn bands(
    start: f64,
    length: f64,
    maze_start: f64,
    cell: f64,
    cells: u32,
    walls: bool,
    stride: u32,
) -> (u32, Vec<Band>) {
    let first = start.max(maze_start).round();
    let count = ((start + length).min(maze_start + cell * f64::from(cells)).round() - first) as u32;
    let wall = (cell * 0.25).round().max(1.0);
    let band = |pixel: u32| {
        let along = first + f64::from(pixel - pixel % stride) + 0.5 - maze_start;
        let index = ((along / cell) as u32).min(cells - 1);
        (index, walls && f64::from(index + 1) * cell - along < wall)
    };
    (first as u32, (0..count).map(band).collect())
}

pub fn draw(raster: &mut dyn Raster, camera: &Camera, maze: &Maze, picture: &Picture) {
    let (ratio, area, grid) = (raster.pixel_ratio(), camera.area, maze.grid);
    let (corner, cell) = (camera.screen(Default::default()) * ratio, camera.scale * ratio);
    let walls = cell.x.min(cell.y) >= WALLS_FROM && !maze.has_blocks();
    let stride = if walls || camera.unit() >= FINEST_SAMPLE { 1 } else { (ratio as u32).max(1) };
    let (left, cols) =
        bands(area.x * ratio, area.width * ratio, corner.x, cell.x, grid.cols(), walls, stride);
    let (top, rows) =
        bands(area.y * ratio, area.height * ratio, corner.y, cell.y, grid.rows(), walls, stride);
    if cols.is_empty() || rows.is_empty() {
        return;
    }
    let floor = if walls || maze.has_blocks() { WHITE } else { FAR_FLOOR };
    let shader = Shader { maze, picture, step: picture.searched(), drawn: picture.drawn(), floor };
    let mut pixels: Vec<[u8; 4]> = Vec::with_capacity(cols.len() * rows.len());
    for (index, &row) in rows.iter().enumerate() {
        if index > 0 && rows[index - 1] == row {
            pixels.extend_from_within(pixels.len() - cols.len()..);
            continue;
        }
        let (mut previous, mut color) = (None, [0; 4]);
        for &col in &cols {
            if previous.replace(col) != Some(col) {
                color = shader.color(row.0 * grid.cols() + col.0, row.1, col.1).rgba();
            }
            pixels.push(color);
        }
    }
    raster.put(Image { left, top, width: cols.len() as u32, rgba: pixels.as_flattened() });
}

struct Shader<'a> {
    maze: &'a Maze,
    picture: &'a Picture<'a>,
    step: u32,
    drawn: u32,
    floor: Color,
}

impl Shader<'_> {
    #[inline(always)]
    fn color(&self, cell: u32, below: bool, right: bool) -> Color {
        let side = match (below, right) {
            (false, false) => return self.cell(cell),
            (true, true) => return BLACK,
            (true, false) => Direction::Down,
            (false, true) => Direction::Right,
        };
        if !self.picture.is_open(cell, side) {
            return BLACK;
        }
        // A passage has the look of the cell that the search reached through it.
        let (next, run) = (self.maze.grid.step(cell, side), self.picture.run);
        match () {
            () if run.came_from(next) == Some(cell) => self.cell(next),
            () if run.came_from(cell) == Some(next) => self.cell(cell),
            () => self.floor,
        }
    }

    #[inline(always)]
    fn cell(&self, cell: u32) -> Color {
        match (self.picture.run.look(cell, self.step, self.drawn), self.picture.is_carving()) {
            (Look::Unseen, true) => BLACK,
            (Look::Unseen, false) if self.maze.is_solid(cell) => BLACK,
            (Look::Unseen, false) | (Look::Done, true) => self.floor,
            (Look::Done, false) => DONE,
            (Look::OnStack | Look::Waiting, _) => STACK,
            (Look::Answer, _) => IN_ANS,
            (Look::Path, _) => PATH,
        }
    }
}
