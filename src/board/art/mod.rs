//! Draws a picture: the board, the search on it, and the marks.

mod graph;
mod maze;
mod pixels;
pub mod worksheet;

use super::picture::Picture;
use super::world::Board;
use crate::draw::grid::{GridPainter, GridView};
use crate::draw::{Camera, Surface};
use crate::view::Scene;
use crate::view::report::Feedback;

const RIGHT_MOVES: [&str; 4] = ["called", "returned", "added", "taken"];

pub fn draw(
    surface: &mut dyn Surface,
    camera: &Camera,
    picture: &Picture,
    scene: &Scene,
    feedback: Option<&Feedback>,
) {
    let mistake = feedback.filter(|feedback| !RIGHT_MOVES.contains(&feedback.kind));
    match picture.board {
        Board::Maze(maze) => {
            let grid = &mut GridPainter { surface, view: GridView::of(maze, *camera) };
            maze::draw(grid, maze, picture, scene.glide);
            maze::marks(grid, picture, scene, mistake);
        }
        Board::Graph(graph, diagram) => {
            let paint = graph::paint(graph, diagram, picture, scene, mistake);
            diagram.draw(surface, camera, &paint);
        }
    }
}
