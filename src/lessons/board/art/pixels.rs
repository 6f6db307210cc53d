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
    let (step, drawn, is_carving) = (picture.searched(), picture.drawn(), picture.is_carving());
    let shader = Shader { maze, picture, step, drawn, is_carving, has_walls: walls, floor };
    let mut pixels: Vec<[u8; 4]> = Vec::with_capacity(cols.len() * rows.len());
    // A row of cells is looked up once, for its own pixels and for the walls above and below it.
    let (mut cells, mut below, mut below_row) = (Vec::new(), Vec::new(), None);
    for (index, &(row, is_wall)) in rows.iter().enumerate() {
        let previous = index.checked_sub(1).map(|above| rows[above]);
        if previous == Some((row, is_wall)) {
            pixels.extend_from_within(pixels.len() - cols.len()..);
            continue;
        }
        if previous.is_none_or(|previous| previous.0 != row) {
            std::mem::swap(&mut cells, &mut below);
            if below_row.take() != Some(row) {
                shader.look_up(row, &cols, &mut cells);
            }
        }
        if is_wall {
            shader.look_up(*below_row.insert((row + 1).min(grid.rows() - 1)), &cols, &mut below);
        }
        for (place, (cell, col)) in cells.iter().zip(&cols).enumerate() {
            let color = match (is_wall, col.1) {
                (false, false) => cell.color,
                (true, true) => BLACK,
                (true, false) => shader.passage(cell, Direction::Down, &below[place]),
                (false, true) => {
                    let next = cells[place..].iter().find(|it| it.index != cell.index);
                    shader.passage(cell, Direction::Right, next.unwrap_or(cell))
                }
            };
            pixels.push(color.rgba());
        }
    }
    raster.put(Image { left, top, width: cols.len() as u32, rgba: pixels.as_flattened() });
}

#[derive(Clone, Copy)]
struct Cell {
    index: u32,
    came_from: Option<u32>,
    color: Color,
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
    /// Fills `cells` with the one under each pixel of a row.
    fn look_up(&self, row: u32, cols: &[Band], cells: &mut Vec<Cell>) {
        let mut cell = Cell { index: u32::MAX, came_from: None, color: BLACK };
        cells.resize(cols.len(), cell);
        for (under, col) in cells.iter_mut().zip(cols) {
            let index = row * self.maze.grid.cols() + col.0;
            if index != cell.index {
                let came_from = self.has_walls.then(|| self.picture.run.came_from(index)).flatten();
                cell = Cell { index, came_from, color: self.color(index) };
            }
            *under = cell;
        }
    }

    /// A passage has the look of the cell that the search reached through it.
    #[inline(always)]
    fn passage(&self, cell: &Cell, side: Direction, next: &Cell) -> Color {
        match () {
            () if next.came_from == Some(cell.index) => next.color,
            () if cell.came_from == Some(next.index) => cell.color,
            () if self.picture.is_open(cell.index, side) => self.floor,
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
