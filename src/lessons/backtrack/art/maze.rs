//! A maze with the path so far, and a dot on each cell that is marked as used.

use super::{Picture, Squares};
use crate::draw::palette::{BLACK, DONE, PATH, STACK, START, WHITE};
use crate::draw::{Pen, Rect, Surface, marks, unswapped};
use crate::lessons::backtrack::run::Turn;
use crate::worlds::maze::Direction;
use crate::worlds::{Ends, Maze};

pub fn draw(
    surface: &mut dyn Surface,
    picture: &Picture,
    squares: Squares,
    maze: &Maze,
    ends: &Ends,
) {
    let (moment, unit) = (&picture.moment, squares.unit());
    let centre = |cell| picture.centre(squares, cell);
    let floor = || (0..maze.grid.cells()).filter(|&cell| !maze.is_solid(cell));
    let [white, black] = unswapped(surface, [WHITE, BLACK]);
    surface.rects(&[squares.bounds], black);
    if maze.has_blocks() {
        let tile = |cell| Rect::between(centre(cell), centre(cell)).grown(unit / 2.0, unit / 2.0);
        surface.rects(&floor().map(tile).collect::<Vec<_>>(), white);
    } else {
        let mut passages = Vec::new();
        for cell in floor() {
            let onward =
                maze.exits(cell).filter(|way| matches!(way, Direction::Down | Direction::Right));
            passages.extend(onward.map(|way| [centre(cell), centre(maze.grid.step(cell, way))]));
        }
        surface.lines(&passages, Pen::solid(white, 0.8 * unit));
        let lone = floor().filter(|&cell| maze.exits(cell).size() == 0);
        surface.discs(&lone.map(centre).collect::<Vec<_>>(), 0.4 * unit, white);
    }

    let dots = |cells: &[u32]| cells.iter().map(|&cell| centre(cell)).collect::<Vec<_>>();
    surface.discs(&dots(&moment.used), 0.2 * unit, DONE);
    let (color, width) = if moment.turn == Turn::Record { (PATH, 0.4) } else { (STACK, 0.22) };
    let mut line = dots(&moment.line);
    surface.discs(&line, 0.2 * unit, color);
    // The end of the path moves out on a choice, and back on an undo.
    let (tip, glide) = (line[line.len() - 1], (2.0 * picture.scene.glide).min(1.0));
    if let Some(left) = picture.spot_if(Turn::Undo).or(picture.spot_if(Turn::Forget)) {
        line.push(centre(left).towards(tip, glide));
    } else if let (Turn::Choose, [.., before, last]) = (moment.turn, &mut line[..]) {
        *last = before.towards(tip, glide);
    }
    let strokes: Vec<_> = line.windows(2).map(|pair| [pair[0], pair[1]]).collect();
    surface.lines(&strokes, Pen::solid(color, (width * unit).max(1.0)));

    let goals = ends.goals.iter().map(|&goal| (goal, PATH, "G"));
    for (cell, color, letter) in goals.chain([(ends.start, START, "S")]) {
        let radius = (0.24 * unit).max(6.0);
        // A badge would hide the mark that keeps a second path from reaching the goal.
        if letter == "G" && moment.used.contains(&cell) && moment.line.last() != Some(&cell) {
            surface.discs(&[centre(cell)], 1.55 * radius, DONE);
        }
        marks::badge(surface, centre(cell), radius, color, letter);
    }
}
