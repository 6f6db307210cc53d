//! Carves a maze with loops, and compares the paths that DFS and BFS find through it.
//! Run with `cargo run --example solve`.

use dfs_lab::{Algorithm, Blueprint, SolveOptions, generate, solve};

fn main() -> dfs_lab::Result<()> {
    let (rows, cols, seed, loops) = (20, 20, 42, 30);
    let maze = generate(Blueprint::new(rows, cols, seed, loops)?).maze;
    for algorithm in [Algorithm::Dfs, Algorithm::Bfs] {
        let solution = solve(&maze, SolveOptions { algorithm, ..Default::default() })?;
        let (moves, visited) = (solution.path.len() - 1, solution.visited.len());
        println!("{}: {moves} moves, {visited} cells visited", algorithm.name());
    }
    Ok(())
}
