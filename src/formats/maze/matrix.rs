//! Matrices of 0 and 1, packed or separated, with the numbers that judges put around them.

use super::blocks::{RAGGED, character_name};
use super::ends::{border_gaps, marker};
use super::header::{Header, MOST_NUMBERS, numbers};
use super::{Reader, Walls, checked_grid};
use crate::formats::text::{EMPTY, Line, fields, plain_digit};
use crate::message::{Error, Result, Template};
use crate::worlds::maze::Grid;

static BAD_CELL: Template = Template::new(
    "bad-matrix-cell",
    "Line {line} has {character}, but a maze's matrix holds only 0 and 1.",
);
static WALL: Template =
    Template::new("matrix-wall", "{wall} was read as wall and {floor} as floor.");

fn is_cell(c: char) -> bool {
    matches!(c, '0' | '1') || marker(c).is_some()
}

pub fn is_cells(field: &str) -> bool {
    field.chars().all(is_cell)
}

/// Whether a line is a row, even if one of its entries is broken.
pub fn is_mostly_digits(text: &str) -> bool {
    let digits = fields(text).filter(|&field| matches!(plain_digit(field), "0" | "1")).count();
    digits > 1 && 2 * digits > fields(text).count()
}

pub fn cells(text: &str) -> impl Iterator<Item = char> {
    fields(text).flat_map(|field| plain_digit(field).chars())
}

/// How many cells a line has, if it is a row. `10 11` is a size, not four cells.
fn width(line: &Line) -> Option<usize> {
    let count = cells(line.text).try_fold(0, |count, c| is_cell(c).then_some(count + 1))?;
    let parts = fields(line.text).count();
    (parts == 1 || parts == count || numbers(line.text).is_none()).then_some(count)
}

/// Splits header from rows. `1 1` could be either, so each split is tried against the size.
fn split<'a>(lines: &'a [Line<'a>]) -> Result<(Header, &'a [Line<'a>], usize)> {
    let widths: Vec<_> = lines.iter().map(width).collect();
    let mut misfit = None;
    for above in 0..lines.len().min(MOST_NUMBERS + 1) {
        for below in 0..(lines.len() - above).min(5) {
            let end = lines.len() - below;
            if let Some(cols) = widths[above]
                && let Some(header) = Header::read(&lines[..above], &lines[end..])
                // Without a size, only numbers that cannot be a row are ends.
                && (header.size.is_some() || header.ends.is_none() || widths.contains(&None))
&& widths[above..end].iter().all(|&width| width == Some(cols))
            {
                let split = (header, &lines[above..end], cols);
                if header.fits(end - above, cols) != [false; 2] {
                    return Ok(split);
                }
                // A short first row is more likely than a size of 0 or 1.
                let is_size = header.size.is_some_and(|size| size.values.0.max(size.values.1) > 1);
                misfit = misfit.or(is_size.then_some(split));
            }
        }
    }
    misfit.ok_or_else(|| first_fault(lines, &widths))
}

fn first_fault(lines: &[Line], widths: &[Option<usize>]) -> Error {
    // A majority vote finds the width that most rows have.
    let vote = |(leader, lead): (Option<usize>, usize), &width: &usize| match lead {
        0 => (Some(width), 1),
        _ if leader == Some(width) => (leader, lead + 1),
        _ => (leader, lead - 1),
    };
    let (cols, _) = widths.iter().flatten().fold((None, 0), vote);
    // A header's lines are short, and at either end.
    let is_header = |place: usize| {
        (place < 3 || place + 2 >= lines.len())
            && (place == 0 || widths[0].is_none())
            && numbers(lines[place].text).is_some_and(|numbers| numbers.len() == 2)
    };
    let faults = || (0..lines.len()).filter(|&place| cols.is_none() || widths[place] != cols);
    let Some(place) = faults().find(|&place| !is_header(place)).or(faults().next_back()) else {
        return EMPTY.message();
    };
    let line = lines[place];
    let error = match cells(line.text).find(|&c| !is_cell(c)) {
        Some(c) => BAD_CELL.with("character", character_name(c)),
        None => RAGGED.with("count", cells(line.text).count()).with("cols", cols.unwrap_or(0)),
    };
    error.with("line", line.number)
}

pub fn read(reader: &mut Reader, lines: &[Line]) -> Result<Walls> {
    let (header, rows, cols) = split(lines)?;
    let grid = checked_grid(rows, rows.len(), cols)?;
    let mut digits = Vec::with_capacity(grid.cells() as usize);
    for line in rows {
        for c in cells(line.text) {
            if let Some(end) = marker(c) {
                reader.marks.add(end, grid, digits.len() as u32, line.number)?;
            }
            digits.push(c as u8);
        }
    }
    let wall = match reader.reading.wall {
        Some(wall) => wall as u8,
        None => guess_wall(reader, &header, grid, &digits)?,
    };
    let message = WALL.with("wall", char::from(wall)).with("floor", char::from(wall ^ 1));
    reader.note(message, Some(if wall == b'1' { "wall=0" } else { "wall=1" }));
    Ok(Walls::of_blocks(grid, digits.iter().map(|&digit| digit == wall).collect(), header))
}

/// 1 is wall, unless both ends are on a 1 and the 1s do not form an outer wall.
fn guess_wall(reader: &Reader, header: &Header, grid: Grid, digits: &[u8]) -> Result<u8> {
    let all_are = |digit, cells: &[u32]| cells.iter().all(|&cell| digits[cell as usize] == digit);
    let mut candidates = Vec::new();
    if let Some(ends) = header.ends {
        let numberings = reader.numberings(header, grid)?;
        for &(order, from_one) in numberings.iter().filter(|way| way.0 == numberings[0].0) {
            if let [Some(start), Some(goal)] = ends.map(|pair| pair.cell(grid, order, from_one)) {
                candidates.push(vec![start, goal]);
            }
        }
    } else if !digits.iter().any(u8::is_ascii_alphabetic) {
        let labelled = reader.marks.labelled_cells(grid);
        candidates.push(if labelled.is_empty() { vec![0, grid.cells() - 1] } else { labelled });
    }
    let ends_are = |digit| candidates.iter().any(|ends| all_are(digit, ends));
    let has_outer_wall = border_gaps(grid, &|cell| digits[cell as usize] == b'1').len() <= 2;
    Ok(if ends_are(b'1') && !ends_are(b'0') && !has_outer_wall { b'0' } else { b'1' })
}
