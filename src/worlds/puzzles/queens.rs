//! One queen in each row, none attacking another. The depth is the row, and a choice is a column.

use crate::limits::MAX_PUZZLE_SIZE;
use crate::search::backtrack::Candidate;

const SIDE: usize = MAX_PUZZLE_SIZE as usize;

pub struct Queens {
    size: u32,
    path: Vec<u32>,
    /// The queens on each column, then on each falling diagonal, then on each rising one.
    used: [u32; 5 * SIDE],
    /// Queens that were put on an attacked square.
    clashes: u32,
}

/// Whether queens on two squares, each `(row, col)`, share a column or a diagonal.
pub fn attacks(one: (u32, u32), other: (u32, u32)) -> bool {
    one.1 == other.1 || one.0.abs_diff(other.0) == one.1.abs_diff(other.1)
}

/// The three lines through a square, as places in `used`.
#[inline(always)]
fn lines(row: usize, col: u32) -> [usize; 3] {
    let col = col as usize;
    [col, 2 * SIDE + col - row, 3 * SIDE + col + row]
}

impl Queens {
    pub fn new(size: u32) -> Self {
        Self { size, path: Vec::new(), used: [0; 5 * SIDE], clashes: 0 }
    }
}

impl Candidate for Queens {
    fn is_complete(&self, row: usize) -> bool {
        row == self.size as usize
    }

    fn is_solution(&self) -> bool {
        self.clashes == 0
    }

    fn choices(&self, _row: usize) -> u32 {
        self.size
    }

    #[inline(always)]
    fn is_hopeless(&self, row: usize, col: u32) -> bool {
        let [column, falling, rising] = lines(row, col);
        self.used[column] | self.used[falling] | self.used[rising] != 0
    }

    #[inline(always)]
    fn choose(&mut self, row: usize, col: u32) {
        self.clashes += u32::from(self.is_hopeless(row, col));
        for line in lines(row, col) {
            self.used[line] += 1;
        }
        self.path.push(col);
    }

    #[inline(always)]
    fn undo(&mut self, row: usize, col: u32) {
        self.path.pop();
        for line in lines(row, col) {
            self.used[line] -= 1;
        }
        self.clashes -= u32::from(self.is_hopeless(row, col));
    }

    fn path(&self) -> &[u32] {
        &self.path
    }
}
