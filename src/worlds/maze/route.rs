//! A maze as the flat `route` array: four slots a cell, with −1 after the last neighbour.

use super::{Direction, Directions, Grid, Maze};
use crate::message::{Error, Result, Template};

static BAD_LENGTH: Template =
    Template::new("bad-length", "{field} must have {expected} entries, not {value}.");
static BAD_ROUTE: Template = Template::new(
    "bad-route",
    "route[{index}] is {value}. It must be a different neighbour of cell {cell}, or -1 after the last.",
);

pub fn check_length(field: &str, length: usize, expected: u32) -> Result<()> {
    if length == expected as usize {
        return Ok(());
    }
    Err(BAD_LENGTH.with("field", field).with("expected", expected).with("value", length))
}

#[cold]
fn bad_route(grid: Grid, cell: u32, slot: u32, value: i32) -> Error {
    let error = BAD_ROUTE.with("field", "route").with("index", 4 * cell + slot);
    error.with("value", value).with("cell", grid.label(cell))
}

impl Maze {
    pub fn route(&self) -> Vec<i32> {
        let mut route = vec![0; 4 * self.exits.len()];
        for ((cell, exits), slots) in (0..).zip(&self.exits).zip(route.as_chunks_mut::<4>().0) {
            // No branch here: the number of exits is too random to predict.
            let entry = |slot| {
                let unused = -i32::from(slot >= exits.size());
                self.grid.step(cell, exits.get(slot)) as i32 | unused
            };
            *slots = [entry(0), entry(1), entry(2), entry(3)];
        }
        route
    }

    /// Checks a `route` array, and the `solid` flags that go with a maze of blocks.
    pub fn from_route(grid: Grid, route: &[i32], solid: Option<Vec<bool>>) -> Result<Self> {
        check_length("route", route.len(), 4 * grid.cells())?;
        let mut maze = Self::closed(grid);
        if let Some(solid) = solid {
            check_length("solid", solid.len(), grid.cells())?;
            maze.solid = solid;
        }
        let mut col = 0;
        for ((cell, exits), slots) in (0..).zip(&mut maze.exits).zip(route.as_chunks::<4>().0) {
            *exits = read_exits(grid, cell, col, slots)
                .map_err(|slot| bad_route(grid, cell, slot, slots[slot as usize]))?;
            col = if col + 1 == grid.cols() { 0 } else { col + 1 };
        }
        Ok(maze)
    }
}

/// One cell's exits, or the slot that is wrong.
#[inline(always)]
fn read_exits(
    grid: Grid,
    cell: u32,
    col: u32,
    slots: &[i32; 4],
) -> std::result::Result<Directions, u32> {
    let inside =
        [cell >= grid.cols(), cell + grid.cols() < grid.cells(), col > 0, col + 1 < grid.cols()];
    let mut unused = inside.iter().rev().fold(0, |bits, &open| bits << 1 | u32::from(open));
    let mut exits = Directions::default();
    for (slot, &entry) in (0..).zip(slots) {
        if entry == -1 {
            unused = 0;
            continue;
        }
        let leads = |way: Direction| u32::from(grid.step(cell, way) == entry as u32) << way as u32;
        let [up, down, left, right] = Direction::ALL;
        let matching = (leads(up) | leads(down) | leads(left) | leads(right)) & unused;
        let Some(&way) = Direction::ALL.get(matching.trailing_zeros() as usize) else {
            return Err(slot);
        };
        unused &= !matching;
        exits.push(way);
    }
    Ok(exits)
}
