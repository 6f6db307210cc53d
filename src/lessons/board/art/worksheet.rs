//! A maze for paper: black walls on white, with or without its answer.

use crate::draw::palette::{BLACK, DONE, WHITE};
use crate::draw::{Camera, Pen, Point, Rect, Surface, Svg, Viewport, marks};
use crate::lessons::board::BoardLesson;
use crate::lessons::board::world::heading;
use crate::worlds::maze::Direction;

const LONG_SIDE: f64 = 600.0;
const MARGIN: f64 = 6.0;

/// None if the lesson is not a maze.
pub fn svg(lesson: &BoardLesson, with_answer: bool) -> Option<String> {
    let (board, maze) = (lesson.board(), lesson.board().maze()?);
    let bounds = board.bounds();
    let unit = LONG_SIDE / bounds.width.max(bounds.height);
    let page = Rect::sized(bounds.width * unit + 2.0 * MARGIN, bounds.height * unit + 2.0 * MARGIN);
    let camera = Camera::new(bounds, page, MARGIN, Viewport::default(), Point::default());
    let screen = |cell| camera.screen(board.centre(cell));
    let (mut walls, mut blocks) = (Vec::new(), Vec::new());
    for cell in 0..maze.grid.cells() {
        if maze.is_solid(cell) {
            blocks.push(Rect::between(screen(cell), screen(cell)).grown(unit / 2.0, unit / 2.0));
        }
        for side in Direction::ALL {
            let is_outer = maze.grid.beside(cell, side).is_none();
            let is_inner = matches!(side, Direction::Down | Direction::Right) && !maze.has_blocks();
            if is_outer || is_inner && !maze.exits(cell).contains(side) {
                let out = heading(side) * (unit / 2.0);
                walls.push([screen(cell) + out - out.turned(), screen(cell) + out + out.turned()]);
            }
        }
    }
    let mut svg = Svg::new(page.width, page.height);
    svg.rects(&[page], WHITE);
    svg.rects(&blocks, BLACK);
    svg.lines(&walls, Pen::solid(BLACK, (unit * 0.1).min(4.0)));
    if with_answer {
        let path: Vec<_> =
            lesson.answer().windows(2).map(|it| [screen(it[0]), screen(it[1])]).collect();
        svg.lines(&path, Pen::solid(DONE, unit * 0.32));
    }
    let goals = lesson.ends().goals.iter().map(|&goal| (goal, "G"));
    for (cell, letter) in goals.chain([(lesson.ends().start, "S")]) {
        marks::badge(&mut svg, screen(cell), (unit * 0.34).max(5.0), BLACK, letter);
    }
    Some(svg.finish())
}
