//! Depth-first search you can watch: mazes, graphs and a game, on one search engine.
//!
//! ```
//! use dfs_lab::{Algorithm, Blueprint, SolveOptions, generate, solve};
//!
//! let maze = generate(Blueprint::new(2, 3, 1, 0)?).maze;
//! let options = SolveOptions { algorithm: Algorithm::Bfs, ..Default::default() };
//! assert_eq!(solve(&maze, options)?.path, [0, 1, 2, 5]);
//! # Ok::<(), dfs_lab::Error>(())
//! ```

pub mod draw;
pub mod formats;
pub mod judge;
pub mod lessons;
pub mod limits;
pub mod message;
pub mod player;
pub mod search;
pub mod trace;
#[cfg(target_arch = "wasm32")]
mod web;
pub mod worlds;

pub use formats::{parse_graph, parse_maze};
pub use judge::{Mistake, Task, Verdict, check_visits};
pub use message::{Error, Result};
pub use search::Algorithm;
pub use worlds::analysis::{
    Analysis, AnalysisTask, AnalyzeOptions, Components, DfsForest, EdgeKind, analyze, analyze_maze,
};
pub use worlds::brick::{plan_brick, play_brick};
pub use worlds::graph::{Graph, TraverseOptions, traverse};
pub use worlds::maze::{Blueprint, Maze, SolveOptions, generate, solve};
