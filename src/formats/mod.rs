//! Text in and out: maze files, graph files, pasted program output and links. Only `link` and
//! `typed` are needed where no file is read.

mod decode;
mod foreign;
pub(crate) mod graph;
mod level_order;
mod lexer;
mod libraries;
pub mod link;
mod literal;
pub(crate) mod maze;
pub mod output;
mod reading;
mod span;
mod text;
mod typed;

pub use decode::decode;
pub(crate) use graph::{Opened, open_graph, write_dot, write_graph};
pub use graph::{ParsedGraph, parse_graph};
pub(crate) use level_order::{LevelOrder, tree_graph};
pub(crate) use maze::open_maze;
pub use maze::{ParsedMaze, parse_maze, write_maze};
pub(crate) use reading::Choices;
pub use reading::{Notice, Reading};
pub use text::check_size;
pub(crate) use text::composed;
pub use typed::{narrow, parse_position};
