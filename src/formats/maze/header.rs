//! The numbers that judges put around a maze: its size, its start and its goal.

use crate::formats::text::{Line, is_separator};
use crate::message::{Result, Template};
use crate::worlds::maze::Grid;

static BAD_HEADER: Template = Template::new(
    "bad-header",
    "Line {line}, \"{text}\", is not understood. Numbers around a maze are its size, and then a pair each for start and goal.",
);
static WRONG_SIZE: Template = Template::new(
    "size-mismatch",
    "Line {line} gives the size as {first} × {second}, but the maze has {rows} rows and {cols} columns.",
);

/// Two numbers in the file's own order and base, with their line.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub line: usize,
    pub values: (i64, i64),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Header {
    pub size: Option<Pair>,
    pub ends: Option<[Pair; 2]>,
}

/// A size, a start and a goal.
pub const MOST_NUMBERS: usize = 6;

/// The numbers on a line that has nothing else, and few enough of them for a header.
pub fn numbers(text: &str) -> Option<Vec<i64>> {
    let parts = text.split(|c| is_separator(c) || "()\"x×".contains(c));
    let parts = parts.filter(|part| !part.is_empty()).take(MOST_NUMBERS + 1);
    // Leading zeros make a packed row, not a number.
    let number = |part: &str| part.parse().ok().filter(|_| part == "0" || !part.starts_with('0'));
    let numbers: Vec<i64> = parts.map(number).collect::<Option<_>>()?;
    (1..=MOST_NUMBERS).contains(&numbers.len()).then_some(numbers)
}

impl Header {
    /// Splits the lines of numbers above and below a drawing from the drawing.
    pub fn around<'a>(lines: &'a [Line<'a>]) -> (Result<Self>, &'a [Line<'a>]) {
        let is_numbers = |line: &&Line| numbers(line.text).is_some();
        let (above, rest) = lines.split_at(lines.iter().take_while(is_numbers).count());
        let (drawing, below) =
            rest.split_at(rest.len() - rest.iter().rev().take_while(is_numbers).count());
        let culprit = below.first().or(above.last());
        let header = Self::read(above, below).map(Ok);
        let blame = |line: &Line| Err(line.blame(&BAD_HEADER));
        (header.or_else(|| culprit.map(blame)).unwrap_or(Ok(Self::default())), drawing)
    }

    pub fn read(above: &[Line], below: &[Line]) -> Option<Self> {
        let mut all = Vec::new();
        let mut count_above = 0;
        for (place, line) in above.iter().chain(below).enumerate().take(MOST_NUMBERS + 1) {
            all.extend(numbers(line.text)?.into_iter().map(|value| (line.number, value)));
            count_above = if place < above.len() { all.len() } else { count_above };
        }
        let pair = |a: usize, b: usize| Pair { line: all[a].0, values: (all[a].1, all[b].1) };
        // A square maze may give its size as one number.
        let sizes = all.len() % 4;
        let is_split_well = count_above == sizes || count_above == all.len();
        if sizes == 3 || !is_split_well || all.len() > MOST_NUMBERS {
            return None;
        }
        let ends = (all.len() >= 4).then(|| [sizes, sizes + 2].map(|at| pair(at, at + 1)));
        Some(Self { size: (sizes > 0).then(|| pair(0, sizes - 1)), ends })
    }

    /// Whether the size is right for a maze, as rows then columns and as width then height.
    pub fn fits(&self, rows: usize, cols: usize) -> [bool; 2] {
        let (rows, cols) = (rows as i64, cols as i64);
        [(rows, cols), (cols, rows)].map(|size| self.size.is_none_or(|pair| pair.values == size))
    }

    /// The values of "width first" that the size allows and the user has not ruled out.
    pub fn orders(&self, grid: Grid, chosen: Option<bool>) -> Result<Vec<bool>> {
        let fits = self.fits(grid.rows() as usize, grid.cols() as usize);
        let allowed = |&order: &bool| fits[usize::from(order)] && chosen != Some(!order);
        let orders: Vec<_> = [false, true].into_iter().filter(allowed).collect();
        match self.size {
            Some(size) if orders.is_empty() => Err(size.mismatch(grid.rows(), grid.cols())),
            _ => Ok(orders),
        }
    }
}

impl Pair {
    pub fn mismatch(&self, rows: u32, cols: u32) -> crate::Error {
        let error = WRONG_SIZE.with("line", self.line).with("rows", rows).with("cols", cols);
        error.with("first", self.values.0).with("second", self.values.1)
    }

    pub fn cell(&self, grid: Grid, width_first: bool, from_one: bool) -> Option<u32> {
        let (a, b) = self.values;
        let (row, col) = if width_first { (b, a) } else { (a, b) };
        grid.cell(row.checked_sub(from_one.into())?, col.checked_sub(from_one.into())?)
    }
}
