//! Text in and out: maze files, graph files, pasted program output and links.

mod decode;
mod foreign;
mod graph;
mod level_order;
pub mod link;
mod literal;
mod maze;
pub mod output;
mod reading;
mod text;

pub use decode::decode;
pub use graph::{ParsedGraph, parse_graph};
pub(crate) use graph::{open_graph, write_graph};
pub(crate) use level_order::{LevelOrder, tree_graph};
pub(crate) use maze::open_maze;
pub use maze::{ParsedMaze, parse_maze, write_maze};
pub(crate) use reading::Choices;
pub use reading::{Notice, Reading};
pub use text::{check_size, narrow, parse_position};
