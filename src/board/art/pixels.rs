//! The colours of a maze with too many cells in view to stroke.

use crate::board::picture::Picture;
use crate::draw::NodeLook;
use crate::draw::grid::{CellPixels, GridPainter};
use crate::draw::palette::{ANSWER, DONE, FLOOR, PATH, SHADED_FLOOR, STACK, WALL};
use crate::worlds::Maze;
use crate::worlds::maze::Direction;

type Pixel = [u8; 4];

pub fn draw(grid: &mut GridPainter, maze: &Maze, picture: &Picture) {
    let has_walls = grid.has_room_for_walls() && !maze.has_blocks();
    let floor = if has_walls || maze.has_blocks() { FLOOR } else { SHADED_FLOOR };
    let palette = grid.surface.palette();
    let colors = [WALL, floor, DONE, STACK, ANSWER, PATH].map(|color| palette.pixel(color));
    let (step, drawn, is_carving) = (picture.searched(), picture.drawn(), picture.is_carving());
    let shader = Shader { maze, picture, step, drawn, is_carving, has_walls, colors };
    grid.pixels(has_walls, |cell| shader.shade(cell));
}

struct Shader<'a> {
    maze: &'a Maze,
    picture: &'a Picture<'a>,
    step: u32,
    drawn: u32,
    is_carving: bool,
    has_walls: bool,
    colors: [Pixel; 6],
}

impl Shader<'_> {
    #[inline(always)]
    fn shade(&self, cell: u32) -> CellPixels {
        let (own, wall) = (self.color(cell), self.colors[0]);
        if !self.has_walls {
            return [own; 4];
        }
        let right = self.passage(cell, own, Direction::Right);
        [own, right, self.passage(cell, own, Direction::Down), wall]
    }

    /// A passage has the look of the cell that the search reached through it.
    #[inline(always)]
    fn passage(&self, cell: u32, own: Pixel, side: Direction) -> Pixel {
        let [wall, floor, ..] = self.colors;
        if !self.maze.exits(cell).contains(side) {
            return wall;
        }
        let next = self.maze.grid.step(cell, side);
        match () {
            () if self.picture.came_from(next) == Some(cell) => self.color(next),
            () if self.picture.came_from(cell) == Some(next) => own,
            () if self.picture.is_open(cell, side) => floor,
            () => wall,
        }
    }

    #[inline(always)]
    fn color(&self, cell: u32) -> Pixel {
        let [wall, floor, done, stack, answer, path] = self.colors;
        match (self.picture.run.look(cell, self.step, self.drawn), self.is_carving) {
            (NodeLook::Unseen, true) => wall,
            (NodeLook::Unseen, false) if self.maze.is_solid(cell) => wall,
            (NodeLook::Unseen, false) | (NodeLook::Done, true) => floor,
            (NodeLook::Done, false) => done,
            (NodeLook::OnStack | NodeLook::Waiting, _) => stack,
            (NodeLook::Answer, _) => answer,
            (NodeLook::Path, _) => path,
        }
    }
}
