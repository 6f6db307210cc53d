//! What the page asks about a maze or a graph.

use super::worksheet::{self, Worksheet};
use super::{Board, BoardLesson, editor, stroke};
use crate::formats::write_maze;
use crate::judge::Review;
use crate::view::{Request, answer};
use crate::worlds::{Ends, Maze};

pub(super) fn ask_board(lesson: &BoardLesson, question: Request, step: u32) -> Option<String> {
    answer!(question, {
        review() -> Review { lesson.review()? }
        worksheet() -> Worksheet {
            cfg!(feature = "worksheets").then(|| worksheet::both_sides(lesson))??
        }
        // The greatest depth that one side of a race reaches.
        deepest(side: u32) -> u32 {
            let trace = &lesson.timeline.pictures(step).get(side as usize)?.run.trace;
            trace.visits_backwards(trace.steps()).map(|entry| trace.entry(entry).depth).max()?
        }
    })
    .or_else(|| match lesson.board() {
        Board::Maze(maze) => ask_maze(maze, lesson.ends(), question),
        Board::Graph(graph, diagram) => answer!(question, {
            neighbours() -> Vec<Vec<u32>> {
                let list = |ends: &[u32]| graph.targets()[ends[0] as usize..ends[1] as usize].to_vec();
                graph.offsets().windows(2).map(list).collect::<Vec<_>>()
            }
        })
        .or_else(|| editor::ask(&lesson.setup, diagram, question)),
    })
}

/// What is asked of any lesson that shows a maze.
pub(crate) fn ask_maze(maze: &Maze, ends: &Ends, question: Request) -> Option<String> {
    answer!(question, {
        // Rows, columns, and whether it has blocks.
        shape() -> (u32, u32, bool) { (maze.grid.rows(), maze.grid.cols(), maze.has_blocks()) }
        maze_text() -> String { write_maze(maze, ends) }
        maze_route() -> Vec<i32> { maze.route() }
        // In thousandths of a cell, since reading fractions would add 13 kB to the light build.
        stroke(from_x: i32, from_y: i32, to_x: i32, to_y: i32) -> Vec<(String, bool)> {
            let at = |x, y| (f64::from(x) / 1000.0, f64::from(y) / 1000.0);
            stroke::walls_touched(maze, at(from_x, from_y), at(to_x, to_y))
        }
    })
}
