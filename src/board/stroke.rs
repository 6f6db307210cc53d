//! Which walls a straight piece of the editor's stroke touches.

use crate::worlds::Maze;
use crate::worlds::maze::Direction;

/// In cells. A stroke this near a grid line runs along it, and leaves the walls that cross it.
const REACH: f64 = 0.2;
const SAMPLES_A_CELL: f64 = 20.0;
const MOST_SAMPLES: f64 = 100_000.0;

/// Each wall or block in the order touched, as the `edits` setting names it, and whether it is open.
pub fn walls_touched(maze: &Maze, from: (f64, f64), to: (f64, f64)) -> Vec<(String, bool)> {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let samples = (across.hypot(down) * SAMPLES_A_CELL).ceil().clamp(1.0, MOST_SAMPLES);
    let shares = (0..=samples as u32).map(|sample| f64::from(sample) / samples);
    let mut touched: Vec<_> = shares
        .filter_map(|share| wall_at(maze, from.0 + across * share, from.1 + down * share))
        .collect();
    touched.dedup();
    touched
}

fn wall_at(maze: &Maze, x: f64, y: f64) -> Option<(String, bool)> {
    let cell = |x: f64, y: f64| maze.grid.cell(y.floor() as i64, x.floor() as i64);
    if maze.has_blocks() {
        return cell(x, y).map(|cell| (cell.to_string(), !maze.is_solid(cell)));
    }
    let is_on_line = |at: f64| (at - at.round()).abs() < REACH;
    let (cell, side) = match (is_on_line(x), is_on_line(y)) {
        (true, false) => (cell(x - 0.5, y)?, Direction::Right),
        (false, true) => (cell(x, y - 0.5)?, Direction::Down),
        _ => return None,
    };
    maze.grid.beside(cell, side)?;
    Some((format!("{cell}{}", side.letter()), maze.exits(cell).contains(side)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::worlds::maze::Grid;

    fn check(from: (f64, f64), to: (f64, f64), expected: &str) {
        let touched = walls_touched(&Maze::open(Grid::new(3, 8).unwrap()), from, to);
        assert_eq!(
            touched.into_iter().map(|(wall, _)| wall).collect::<Vec<_>>().join(" "),
            expected
        );
    }

    #[test]
    fn a_quick_stroke_misses_no_wall() {
        check((0.5, 0.5), (7.5, 0.7), "0R 1R 2R 3R 4R 5R 6R");
        check((1.5, 9.0), (1.5, -3.0), "9D 1D");
    }

    #[test]
    fn a_stroke_along_a_wall_leaves_those_that_cross_it() {
        check((0.3, 1.1), (3.6, 0.9), "0D 1D 2D 3D");
    }
}
