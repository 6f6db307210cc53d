//! Components: each tree of the forest is one, if the edges and the roots are chosen well.

use crate::message::Result;
use crate::search::{Event, Forest};
use crate::worlds::maze::Direction;
use crate::worlds::{Exploration, Maze, Network};
use std::ops::Deref;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Components {
    pub count: u32,
    /// By node, numbered from 0 as found; −1 for a maze's blocks.
    pub component: Vec<i32>,
}

impl Components {
    /// Numbers the trees. Where every edge leads both ways, they are the connected components.
    pub(crate) fn of(network: &dyn Network, roots: impl Iterator<Item = u32>) -> Self {
        let (mut count, mut component) = (0, vec![-1; network.node_count()]);
        for event in Forest::new(Exploration::new(network, &[]), roots) {
            match event {
                Event::Call(node) => component[node as usize] = count as i32,
                Event::Return { to: None, .. } => count += 1,
                _ => {}
            }
        }
        Self { count, component }
    }
}

/// The components of a maze's open cells, found from `start` and then row by row.
pub fn analyze_maze(maze: &Maze, start: Option<(i64, i64)>) -> Result<Components> {
    Ok(Components::of(&two_way(maze), maze_roots(maze, start)?))
}

/// `start`, then every open cell.
pub(crate) fn maze_roots(
    maze: impl Deref<Target = Maze>,
    start: Option<(i64, i64)>,
) -> Result<impl Iterator<Item = u32>> {
    let start = start.map(|at| maze.ends_for(Some(at), Some(at))).transpose()?;
    let cells = (0..maze.grid.cells()).filter(move |&cell| !maze.is_solid(cell));
    Ok(start.map(|ends| ends.start).into_iter().chain(cells))
}

/// A `route` made by hand may list a passage at one end only.
fn two_way(maze: &Maze) -> Maze {
    let leads = |cell, way| !maze.is_solid(cell) && maze.exits(cell).contains(way);
    Maze::with_walls(maze.grid, |cell, way: Direction| {
        leads(cell, way) || leads(maze.grid.step(cell, way), way.opposite())
    })
}
