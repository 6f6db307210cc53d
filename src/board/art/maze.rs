//! A maze in strokes: white passages on black, and the search as lines along them.

use super::{LINKED, pen, pixels, worksheet};
use crate::board::grid_art::{Window, numbers};
use crate::board::picture::Picture;
use crate::board::world::NUMBERED_FROM;
use crate::draw::palette::{BLACK, DONE, FAR_FLOOR, GUIDE, STACK, WHITE};
use crate::draw::{Camera, Pen, Rect, Segment, Surface};
use crate::trace::Look;
use crate::worlds::Maze;
use crate::worlds::maze::Direction;

const PASSAGE: f64 = 0.8;

pub fn draw(
    surface: &mut dyn Surface,
    camera: &Camera,
    maze: &Maze,
    picture: &Picture,
    glide: f64,
) {
    let in_view = Window::new(camera.area, camera, picture.board.bounds());
    if let Some(raster) = surface.raster().filter(|_| in_view.is_crowded(camera)) {
        return pixels::draw(raster, camera, maze, picture);
    }
    // Part of the way through a move, its line is left out, and then drawn as far as the turtle.
    let stride = picture.stride().filter(|_| glide < 1.0);
    let settled = picture.at(picture.step - u32::from(stride.is_some_and(|it| !it.is_return)));
    let partial = stride.map(|it| {
        let anchor = picture.board.centre(if it.is_return { it.to } else { it.from });
        [anchor, picture.turtle(glide).0].map(|at| camera.screen(at))
    });
    let window = Window::new(camera.patch, camera, picture.board.bounds());
    let painter = Painter { camera, maze, picture: settled, window };
    if surface.is_paper() {
        let is_open = |cell, side| settled.is_open(cell, side);
        worksheet::walls(surface, camera, picture.board, &mut painter.cells(), &is_open, WHITE);
    } else if maze.has_blocks() {
        painter.blocks(surface);
    } else {
        painter.passages(surface, partial);
    }
    painter.search(surface);
    if let Some(partial) = partial {
        let look = if picture.drawn() > 0 { Look::Path } else { Look::OnStack };
        surface.lines(&[partial], pen(look, camera.unit()));
    }
    numbers(surface, camera, &in_view);
}

struct Painter<'a> {
    camera: &'a Camera,
    maze: &'a Maze,
    picture: Picture<'a>,
    window: Window,
}

impl Painter<'_> {
    fn cells(&self) -> impl Iterator<Item = u32> {
        self.window.cells(self.maze.grid)
    }

    fn screen(&self, cell: u32) -> crate::draw::Point {
        self.camera.screen(self.picture.board.centre(cell))
    }

    fn blocks(&self, surface: &mut dyn Surface) {
        let bounds = self.camera.screen_rect(self.picture.board.bounds());
        surface.rects(&[bounds.grown(1.5, 1.5)], GUIDE);
        surface.rects(&[bounds], BLACK);
        let floor = self.cells().filter(|&cell| !self.maze.is_solid(cell));
        let tile = |cell| {
            let (at, half) = (self.screen(cell), self.camera.scale * 0.5);
            Rect::between(at - half, at + half).grown(0.3, 0.3)
        };
        let mut tiles: Vec<_> = floor.map(tile).collect();
        // Where cells are numbered they can be counted too, by a faint line between them.
        if self.camera.unit() >= NUMBERED_FROM {
            surface.rects(&tiles, FAR_FLOOR);
            tiles.iter_mut().for_each(|tile| *tile = tile.grown(-1.0, -1.0));
        }
        surface.rects(&tiles, WHITE);
    }

    fn passages(&self, surface: &mut dyn Surface, partial: Option<Segment>) {
        let (picture, unit) = (&self.picture, self.camera.unit());
        let mut strokes = Vec::from_iter(partial);
        let (mut lone, mut uncarved) = (Vec::new(), Vec::new());
        for cell in self.cells() {
            if picture.is_carving() && picture.look(cell) == Look::Unseen {
                uncarved.push(self.screen(cell));
            } else if !Direction::ALL.into_iter().any(|side| picture.is_open(cell, side)) {
                lone.push(self.screen(cell));
            }
            let (row, col) = self.maze.grid.position(cell);
            let sides = [
                (Direction::Down, row == self.window.rows.start),
                (Direction::Right, col == self.window.cols.start),
            ];
            // A straight corridor is one stroke, begun at its first cell in view.
            for (side, is_first) in sides {
                if is_first || !picture.is_open(cell, side.opposite()) {
                    let next = |&at: &u32| {
                        picture.is_open(at, side).then(|| self.maze.grid.step(at, side))
                    };
                    let reach = self.window.rows.len().max(self.window.cols.len());
                    let end = std::iter::successors(next(&cell), next).take(reach).last();
                    strokes.extend(end.map(|end| [self.screen(cell), self.screen(end)]));
                }
            }
        }
        // A whole number of pixels wide, so that every dot is the same.
        let dot = (unit * 0.08).round().clamp(1.0, 6.0) / 2.0;
        surface.rects(
            &uncarved.iter().map(|&at| Rect::between(at, at).grown(dot, dot)).collect::<Vec<_>>(),
            GUIDE,
        );
        surface.lines(&strokes, Pen::solid(WHITE, PASSAGE * unit));
        surface.discs(&lone, PASSAGE * unit / 2.0, WHITE);
    }

    fn search(&self, surface: &mut dyn Surface) {
        let (picture, unit) = (&self.picture, self.camera.unit());
        let mut links = LINKED.map(|_| Vec::new());
        let (mut waiting, mut visited) = (Vec::new(), Vec::new());
        for cell in self.cells() {
            match picture.look(cell) {
                Look::Unseen => continue,
                Look::Done if picture.is_carving() => continue,
                Look::Waiting => waiting.push(self.screen(cell)),
                Look::Done if !picture.run.trace.is_recursive() => visited.push(self.screen(cell)),
                _ => {}
            }
            if let Some(layer) = LINKED.iter().position(|&look| look == picture.look(cell))
                && let Some(parent) = picture.run.came_from(cell)
            {
                links[layer].push([self.screen(parent), self.screen(cell)]);
            }
        }
        surface.discs(&visited, unit * 0.11, DONE);
        for (look, links) in LINKED.into_iter().zip(&links) {
            surface.lines(links, pen(look, unit));
        }
        surface.discs(&waiting, unit * 0.26, STACK);
    }
}
