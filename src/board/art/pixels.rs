//! A large maze as an image at screen resolution: the cost follows the pixels, not the cells.

use crate::board::grid_art::bands;
use crate::board::picture::Picture;
use crate::draw::palette::{BLACK, Color, DONE, FAR_FLOOR, PATH, STACK, WHITE};
use crate::draw::{Camera, Image, Raster};
use crate::trace::Look;
use crate::worlds::Maze;
use crate::worlds::maze::Direction;

/// Cells with fewer pixels than this have no room for their walls.
const WALLS_FROM: f64 = 2.0;
/// Where a cell is smaller than this many CSS pixels, one sample serves that many.
const FINEST_SAMPLE: f64 = 1.0;
const IN_ANS: Color = Color(0xf2_8b_94);

pub fn draw(raster: &mut dyn Raster, camera: &Camera, maze: &Maze, picture: &Picture) {
    let (ratio, area, grid) = (raster.pixel_ratio(), camera.patch, maze.grid);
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
    let (step, drawn, is_carving) = (picture.searched(), picture.drawn(), picture.is_carving());
    let shader = Shader { maze, picture, step, drawn, is_carving, has_walls: walls, floor };
    // The columns of cells that show, and for each pixel its place in a row of their tiles.
    let (mut shown, mut places) = (Vec::new(), Vec::new());
    for &(col, is_wall) in &cols {
        if shown.last() != Some(&col) {
            shown.push(col);
        }
        places.push(4 * (shown.len() - 1) + usize::from(is_wall));
    }
    let mut pixels = vec![[0; 4]; cols.len() * rows.len()];
    let (mut tiles, mut tiled_row) = (Vec::new(), None);
    for (line, &(row, is_wall)) in pixels.chunks_mut(cols.len()).zip(&rows) {
        if tiled_row.replace(row) != Some(row) {
            tiles.clear();
            for col in &shown {
                tiles.push(shader.tile(row * grid.cols() + col));
            }
        }
        let colors = &tiles.as_flattened()[2 * usize::from(is_wall)..];
        for (pixel, &place) in line.iter_mut().zip(&places) {
            *pixel = colors[place];
        }
    }
    raster.put(Image { left, top, width: cols.len() as u32, rgba: pixels.as_flattened() });
}

struct Shader<'a> {
    maze: &'a Maze,
    picture: &'a Picture<'a>,
    step: u32,
    drawn: u32,
    is_carving: bool,
    has_walls: bool,
    floor: Color,
}

impl Shader<'_> {
    /// The colours of a cell, the wall to its right, the wall below it, and their corner.
    #[inline(always)]
    fn tile(&self, cell: u32) -> [[u8; 4]; 4] {
        let own = self.color(cell);
        let (mut right, mut below) = (BLACK, BLACK);
        if self.has_walls {
            right = self.passage(cell, own, Direction::Right);
            below = self.passage(cell, own, Direction::Down);
        }
        [own.rgba(), right.rgba(), below.rgba(), BLACK.rgba()]
    }

    /// A passage has the look of the cell that the search reached through it.
    #[inline(always)]
    fn passage(&self, cell: u32, own: Color, side: Direction) -> Color {
        if !self.maze.exits(cell).contains(side) {
            return BLACK;
        }
        let (next, run) = (self.maze.grid.step(cell, side), self.picture.run);
        match () {
            () if run.came_from(next) == Some(cell) => self.color(next),
            () if run.came_from(cell) == Some(next) => own,
            () if self.picture.is_open(cell, side) => self.floor,
            () => BLACK,
        }
    }

    #[inline(always)]
    fn color(&self, cell: u32) -> Color {
        match (self.picture.run.look(cell, self.step, self.drawn), self.is_carving) {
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
