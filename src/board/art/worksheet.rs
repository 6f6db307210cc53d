//! A maze for paper: black walls on white, with or without its answer.

use crate::board::BoardLesson;
use crate::board::world::{Board, heading};
use crate::draw::palette::{BLACK, DONE, WHITE};
use crate::draw::{Camera, Color, Pen, Point, Rect, Surface, Svg, Viewport, marks};
use crate::search::Algorithm;
use crate::worlds::maze::Direction;
use serde::Serialize;

const LONG_SIDE: f64 = 600.0;
const MARGIN: f64 = 6.0;

/// Both sides of one maze.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Worksheet {
    puzzle: String,
    key: String,
    /// The length of the key's path, if there is one.
    moves: Option<usize>,
}

pub(crate) fn both_sides(lesson: &BoardLesson) -> Option<Worksheet> {
    let moves = shortest_path(lesson).len().checked_sub(1);
    Some(Worksheet { puzzle: svg(lesson, false)?, key: svg(lesson, true)?, moves })
}

fn shortest_path(lesson: &BoardLesson) -> Vec<u32> {
    lesson.ends().search(lesson.board().network().as_ref(), Algorithm::Bfs).path
}

/// None if the lesson is not a maze. The answer is a shortest path.
pub fn svg(lesson: &BoardLesson, with_answer: bool) -> Option<String> {
    let (board, maze) = (lesson.board(), lesson.board().maze()?);
    let bounds = board.bounds();
    let unit = LONG_SIDE / bounds.width.max(bounds.height);
    let page = Rect::sized(bounds.width * unit + 2.0 * MARGIN, bounds.height * unit + 2.0 * MARGIN);
    let camera = Camera::new(bounds, page, MARGIN, Viewport::default(), Point::default());
    let screen = |cell| camera.screen(board.centre(cell));
    let mut svg = Svg::new(page.width, page.height);
    svg.rects(&[page], WHITE);
    let is_open = |cell, side| maze.exits(cell).contains(side);
    walls(&mut svg, &camera, board, &mut (0..maze.grid.cells()), &is_open, BLACK);
    if with_answer {
        let path: Vec<_> =
            shortest_path(lesson).windows(2).map(|it| [screen(it[0]), screen(it[1])]).collect();
        svg.lines(&path, Pen::solid(DONE, unit * 0.32));
    }
    let goals = lesson.ends().goals.iter().map(|&goal| (goal, "G"));
    for (cell, letter) in goals.chain([(lesson.ends().start, "S")]) {
        marks::badge(&mut svg, screen(cell), (unit * 0.34).max(5.0), BLACK, letter);
    }
    Some(svg.finish())
}

/// The walls of some cells as thin lines, and those cells that are blocks.
pub(super) fn walls(
    surface: &mut dyn Surface,
    camera: &Camera,
    board: &Board,
    cells: &mut dyn Iterator<Item = u32>,
    is_open: &dyn Fn(u32, Direction) -> bool,
    ink: Color,
) {
    let Some(maze) = board.maze() else { return };
    let (mut walls, mut blocks) = (Vec::new(), Vec::new());
    for cell in cells {
        let centre = board.centre(cell);
        if maze.is_solid(cell) {
            blocks.push(camera.screen_rect(Rect::between(centre, centre).grown(0.5, 0.5)));
        }
        for side in Direction::ALL {
            let is_outer = maze.grid.beside(cell, side).is_none();
            let is_inner = matches!(side, Direction::Down | Direction::Right) && !maze.has_blocks();
            if is_outer || is_inner && !is_open(cell, side) {
                let out = heading(side) * 0.5;
                walls.push(
                    [out - out.turned(), out + out.turned()].map(|it| camera.screen(centre + it)),
                );
            }
        }
    }
    surface.rects(&blocks, ink);
    surface.lines(&walls, Pen::solid(ink, (camera.unit() * 0.1).min(4.0)));
}
