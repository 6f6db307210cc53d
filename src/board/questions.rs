//! What the page asks about a maze or a graph.

use super::worksheet::{self, Worksheet};
use super::{Board, BoardLesson, editor, stroke};
use crate::formats::write_maze;
use crate::judge::Judgement;
use crate::view::{Request, answer};
use crate::worlds::{Ends, Maze};

pub(super) fn ask_board(lesson: &BoardLesson, question: Request, step: u32) -> Option<String> {
    answer!(question, {
        judgement() -> Judgement { lesson.timeline.judgement()? }
        worksheet() -> Worksheet { worksheet::both_sides(lesson)? }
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
        stroke(from_x: f64, from_y: f64, to_x: f64, to_y: f64) -> Vec<(String, bool)> {
            stroke::walls_touched(maze, (from_x, from_y), (to_x, to_y))
        }
    })
}
