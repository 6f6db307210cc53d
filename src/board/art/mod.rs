//! Draws a picture: the board, the search on it, and the marks.

mod graph;
mod maze;
mod pixels;
pub mod worksheet;

use super::picture::Picture;
use super::world::Board;
use crate::draw::palette::{DONE, PATH, POINTED, STACK, START, WITNESS};
use crate::draw::{Camera, Pen, Surface, marks, point};
use crate::trace::Look;
use crate::view::Scene;
use crate::view::report::Feedback;

/// The looks that draw a line from a node to its parent, lowest first.
const LINKED: [Look; 4] = [Look::Done, Look::OnStack, Look::Answer, Look::Path];
const RIGHT_MOVES: [&str; 4] = ["called", "returned", "added", "taken"];
/// A Pacman layout can have a goal on every cell.
const MOST_GOALS_MARKED: usize = 2000;

/// Each look has its own width as well as its own colour.
fn pen(look: Look, unit: f64) -> Pen {
    let (color, width) = match look {
        Look::Path => (PATH, 0.5),
        Look::Answer => (PATH, 0.16),
        Look::OnStack | Look::Waiting => (STACK, 0.3),
        Look::Done | Look::Unseen => (DONE, 0.1),
    };
    Pen::solid(color, (width * unit).max(1.0))
}

pub fn draw(
    surface: &mut dyn Surface,
    camera: &Camera,
    picture: &Picture,
    scene: &Scene,
    feedback: Option<&Feedback>,
) {
    let mistake = feedback.filter(|it| !RIGHT_MOVES.contains(&it.kind));
    match picture.board {
        Board::Maze(maze) => {
            maze::draw(surface, camera, maze, picture, scene.glide);
            maze_marks(surface, camera, picture, scene, mistake);
        }
        Board::Graph(graph, diagram) => {
            let paint = graph::paint(graph, diagram, picture, scene, mistake);
            diagram.draw(surface, camera, &paint);
        }
    }
}

fn maze_marks(
    surface: &mut dyn Surface,
    camera: &Camera,
    picture: &Picture,
    scene: &Scene,
    mistake: Option<&Feedback>,
) {
    let unit = camera.unit();
    let screen = |cell| camera.screen(picture.board.centre(cell));
    let radius = (unit * 0.38).max(7.0);
    if picture.shows_ends() {
        let size = (unit * 0.3).max(7.5);
        let goals =
            picture.ends.goals.iter().take(MOST_GOALS_MARKED).map(|&goal| (goal, PATH, "G"));
        for (cell, color, letter) in goals.chain([(picture.ends.start, START, "S")]) {
            if camera.patch.grown(2.0 * size, 2.0 * size).contains(screen(cell)) {
                // A badge hides the dot of a waiting cell, so the dot grows to show round it.
                if picture.look(cell) == Look::Waiting {
                    surface.discs(&[screen(cell)], 1.6 * size, STACK);
                }
                marks::badge(surface, screen(cell), size, color, letter);
            }
        }
    }
    let (turtle, facing) = picture.turtle(scene.glide);
    marks::turtle(surface, camera.screen(turtle), facing, (unit * 0.85).max(17.0));
    // The turtle hides the goal that it has reached, so a smaller badge stands beside it.
    if picture.shows_ends()
        && picture.ends.goals.iter().any(|&it| picture.board.centre(it) == turtle)
    {
        let size = (unit * 0.17).max(6.0);
        let beside = camera.screen(turtle) + point(1.9, -1.9) * size;
        marks::badge(surface, camera.patch.grown(-size, -size).nearest(beside), size, PATH, "G");
    }
    if let Some((from, to)) = picture.rejection().filter(|_| !scene.hurried) {
        marks::cross(surface, camera.screen(from.towards(to, 0.55)), (radius * 0.3).max(4.0), DONE);
    }
    if let Some((cell, next)) = picture.opened_loop() {
        marks::halo(surface, screen(cell).towards(screen(next), 0.5), radius * 1.6, WITNESS);
    }
    if let Some(feedback) = mistake {
        if let Some(witness) = feedback.witness {
            marks::halo(surface, screen(witness), radius * 1.15, WITNESS);
        }
        if let Some(wrong) = feedback.node {
            marks::cross(surface, screen(wrong), radius * 0.55, PATH);
        }
    }
    if let Some(node) = scene.pointed {
        marks::halo(surface, screen(node), radius * 1.3, POINTED);
    }
}
