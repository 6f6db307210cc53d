//! Land as white tiles that take their island's colour, with the stack as a line through them.

use super::Islands;
use crate::board::grid_art::{Window, fill_cells, numbers};
use crate::draw::palette::{BLACK, Color, GUIDE, POINTED, STACK, WHITE, group};
use crate::draw::{Camera, Pen, Rect, Surface, marks, point};
use crate::record::{Calls, Deed};
use crate::view::Scene;
use crate::worlds::maze::Direction;

/// Cells this many pixels wide hold their island's number.
const LABELLED_FROM: f64 = 15.0;

pub fn draw(surface: &mut dyn Surface, camera: &Camera, islands: &Islands, scene: &Scene) {
    let (maze, step, unit) = (&islands.maze, scene.step, camera.unit());
    let screen = |cell| camera.screen(islands.board.centre(cell));
    let window = Window::new(camera.area, camera, islands.board.bounds());
    let number = |cell| islands.call(cell, step).map(|call| islands.found_by(call.opened));
    let color = |cell| number(cell).map_or(WHITE, |number| group(number - 1));
    if let Some(raster) = surface.raster().filter(|_| window.is_crowded(camera)) {
        fill_cells(raster, camera, maze.grid, |cell| {
            if maze.is_solid(cell) { BLACK } else { color(cell) }
        });
    } else {
        let land: Vec<_> = window.cells(maze.grid).filter(|&cell| !maze.is_solid(cell)).collect();
        tiles(surface, camera, islands, &land, color);
        let open =
            land.iter().filter_map(|&cell| islands.call(cell, step)).filter(|it| it.closed > step);
        let links: Vec<_> = open
            .filter_map(|call| Some([screen(islands.cell(Some(call.parent))?), screen(call.node)]))
            .collect();
        surface.lines(&links, Pen::solid(BLACK, (unit * 0.26).max(1.0)));
        surface.lines(&links, Pen::solid(STACK, (unit * 0.2).max(1.0)));
        for &cell in land.iter().filter(|_| unit >= LABELLED_FROM) {
            let Some(text) = number(cell).map(|number| number.to_string()) else { continue };
            if islands.call(cell, step).is_some_and(|call| call.closed > step) {
                surface.discs(&[screen(cell)], unit * 0.33, BLACK);
                surface.discs(&[screen(cell)], unit * 0.3, STACK);
            }
            surface.text(&text, screen(cell), unit * (1.2 / text.len() as f64).min(0.48), BLACK);
        }
        numbers(surface, camera, &window);
    }
    turtle(surface, camera, islands, scene);
    if let Some(cell) = scene.pointed {
        marks::halo(surface, screen(cell), (unit * 0.5).max(9.0), POINTED);
    }
}

fn tiles(
    surface: &mut dyn Surface,
    camera: &Camera,
    islands: &Islands,
    land: &[u32],
    color: impl Fn(u32) -> Color,
) {
    let maze = &islands.maze;
    let bounds = camera.screen_rect(islands.board.bounds());
    surface.rects(&[bounds.grown(1.5, 1.5)], GUIDE);
    surface.rects(&[bounds], BLACK);
    let gap = if maze.has_blocks() { 0.03 } else { 0.1 };
    let half = camera.scale * (0.5 - gap);
    let mut batches: Vec<(Color, Vec<Rect>)> = Vec::new();
    for &cell in land {
        let at = camera.screen(islands.board.centre(cell));
        let mut rects = vec![Rect::between(at - half, at + half)];
        // Thin walls are the gaps between tiles, so a passage bridges its gap.
        for (way, (x, y)) in [(Direction::Right, (1.0, 0.0)), (Direction::Down, (0.0, 1.0))] {
            let reach = point(x * camera.scale.x, y * camera.scale.y) * (2.2 * gap);
            let is_bridged = !maze.has_blocks() && maze.exits(cell).contains(way);
            rects.extend(is_bridged.then(|| Rect::between(at - half, at + half + reach)));
        }
        match batches.iter_mut().find(|batch| batch.0 == color(cell)) {
            Some(batch) => batch.1.extend(rects),
            None => batches.push((color(cell), rects)),
        }
    }
    batches.iter().for_each(|(color, rects)| surface.rects(rects, *color));
}

fn turtle(surface: &mut dyn Surface, camera: &Camera, islands: &Islands, scene: &Scene) {
    let record = &islands.record;
    let (Some(step), Some(to)) =
        (record.step(scene.step), islands.cell(record.current(scene.step)))
    else {
        return;
    };
    let from = if step.deed == Deed::Call { record.parent(step.entry) } else { Some(step.entry) };
    let [from, to] =
        [islands.cell(from).unwrap_or(to), to].map(|it| camera.screen(islands.board.centre(it)));
    let heading = if from == to { point(1.0, 0.0) } else { (to - from).unit() };
    marks::turtle(surface, from.towards(to, scene.glide), heading, (camera.unit() * 0.7).max(17.0));
}
