//! A maze as the flat `route` array: four slots a cell, with −1 after the last neighbour.

use super::{Direction, Directions, Grid, Maze};
use crate::message::{Error, Result, Template};

static BAD_LENGTH: Template =
    Template::new("bad-length", "{field} must have {expected} entries, not {value}.");
static BAD_ROUTE: Template = Template::new(
    "bad-route",
    "route[{index}] is {value}. It must be a different neighbour of cell {cell}, or -1 after the last.",
);
static ROUTE_INTO_WALL: Template = Template::new(
    "route-into-wall",
    "route[{index}] leads to cell {cell}, which is solid. A route can lead only to open cells.",
);

pub fn check_length(field: &str, length: usize, expected: u32) -> Result<()> {
    if length == expected as usize {
        return Ok(());
    }
    Err(BAD_LENGTH.with("field", field).with("expected", expected).with("value", length))
}

#[cold]
fn bad_route(grid: Grid, cell: u32, exits: u32, slots: &[i32; 4]) -> Error {
    let slot = (exits..3).find(|&slot| slots[slot as usize] != -1).unwrap_or(3);
    let error = BAD_ROUTE.with("field", "route").with("index", 4 * cell + slot);
    error.with("value", slots[slot as usize]).with("cell", grid.label(cell))
}

impl Maze {
    pub fn route(&self) -> Vec<i32> {
        let mut route = vec![0; 4 * self.exits.len()];
        self.write_route(0, &mut route);
        route
    }

    /// Fills `part` with the route from the cell `first` on.
    pub(crate) fn write_route(&self, first: u32, part: &mut [i32]) {
        let cells = (first..).zip(&self.exits[first as usize..]);
        for ((cell, &exits), slots) in cells.zip(part.as_chunks_mut::<4>().0) {
            slots[0] = self.route_entry(cell, exits, 0);
            slots[1] = self.route_entry(cell, exits, 1);
            slots[2] = self.route_entry(cell, exits, 2);
            slots[3] = self.route_entry(cell, exits, 3);
        }
    }

    /// No branch here or in [`Exits::read`]: the number of exits is too random to predict.
    #[inline(always)]
    fn route_entry(&self, cell: u32, exits: Directions, slot: u32) -> i32 {
        self.grid.step(cell, exits.get(slot)) as i32 | -i32::from(slot >= exits.size())
    }

    /// Checks a `route` array, and the `solid` flags that go with a maze of blocks.
    pub fn from_route(grid: Grid, route: &[i32], solid: Option<Vec<bool>>) -> Result<Self> {
        check_length("route", route.len(), 4 * grid.cells())?;
        let mut maze = Self::closed(grid);
        let ways = ways_by_distance(grid);
        let (cols, cells) = (grid.cols(), grid.cells());
        let mut col = 0;
        for ((cell, exits), slots) in (0..).zip(&mut maze.exits).zip(route.as_chunks::<4>().0) {
            let unused = u32::from(cell >= cols)
                | u32::from(cell + cols < cells) << 1
                | u32::from(col > 0) << 2
                | u32::from(col + 1 < cols) << 3;
            let mut found =
                Exits { ways: &ways, above: cell.wrapping_sub(cols), unused, list: 0, size: 0 };
            found.read(0, slots[0]);
            found.read(1, slots[1]);
            found.read(2, slots[2]);
            found.read(3, slots[3]);
            let is_listed = |slot: usize| u32::from(slots[slot] != -1);
            let listed = is_listed(0) + is_listed(1) + is_listed(2) + is_listed(3);
            if found.size != listed {
                return Err(bad_route(grid, cell, found.size, slots));
            }
            *exits = Directions::packed(found.list, found.size);
            col = if col + 1 == cols { 0 } else { col + 1 };
        }
        if let Some(solid) = solid {
            check_length("solid", solid.len(), cells)?;
            if let Some(index) = route.iter().position(|&to| to >= 0 && solid[to as usize]) {
                let error = ROUTE_INTO_WALL.with("field", "route").with("index", index);
                return Err(error.with("cell", grid.label(route[index] as u32)));
            }
            maze.solid = solid;
        }
        Ok(maze)
    }
}

/// A bit for each direction that leads so far past the cell above. The last entry is for any
/// other distance.
fn ways_by_distance(grid: Grid) -> Vec<u8> {
    let mut ways = vec![0; 2 * grid.cols() as usize + 2];
    for way in Direction::ALL {
        ways[grid.step(grid.cols(), way) as usize] |= 1 << way as u8;
    }
    ways
}

/// One cell's exits, up to the first entry that is not one.
struct Exits<'a> {
    ways: &'a [u8],
    above: u32,
    /// A bit for each direction that stays on the grid and is not listed yet.
    unused: u32,
    list: u32,
    size: u32,
}

impl Exits<'_> {
    #[inline(always)]
    fn read(&mut self, slot: u32, entry: i32) {
        let distance = (entry as u32).wrapping_sub(self.above) as usize;
        let way = u32::from(self.ways[distance.min(self.ways.len() - 1)]) & self.unused;
        let is_exit = u32::from(way != 0);
        self.unused = (self.unused ^ way) * is_exit;
        self.list |= (way.trailing_zeros() & 3) << (2 * slot);
        self.size += is_exit;
    }
}
