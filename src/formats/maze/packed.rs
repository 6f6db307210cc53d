//! Thin walls as one digit a cell, for mazes whose drawing would pass the limit on text.

use super::header::Header;
use super::{Reader, Walls, checked_grid};
use crate::formats::reading::Role;
use crate::formats::text::Line;
use crate::message::{Result, Template};
use crate::worlds::maze::{Direction, Maze};

static BAD_ROW: Template =
    Template::new("bad-packed-row", "Line {line} should be {cols} digits from 0 to 7.");

pub const HEADER: &str = "packed walls: 1 open right + 2 open down + 4 goal";
const RIGHT: u8 = 1;
const DOWN: u8 = 2;
const GOAL: u8 = 4;

pub fn digit(maze: &Maze, cell: u32, is_goal: bool) -> char {
    let open = |way| u8::from(maze.exits(cell).contains(way));
    let walls = RIGHT * open(Direction::Right) + DOWN * open(Direction::Down);
    char::from(b'0' + walls + GOAL * u8::from(is_goal))
}

pub fn read(reader: &mut Reader, lines: &[Line]) -> Option<Result<Walls>> {
    (lines.first()?.text == HEADER).then(|| read_digits(reader, &lines[1..]))
}

fn read_digits(reader: &mut Reader, lines: &[Line]) -> Result<Walls> {
    let cols = lines.first().map_or(0, |line| line.text.len());
    let grid = checked_grid(lines, lines.len(), cols)?;
    let mut digits = Vec::with_capacity(grid.cells() as usize);
    for line in lines {
        if line.text.len() != cols || !line.text.bytes().all(|byte| matches!(byte, b'0'..=b'7')) {
            return Err(BAD_ROW.with("line", line.number).with("cols", cols));
        }
        for byte in line.text.bytes() {
            if byte & GOAL != 0 {
                reader.marks.add(Role::Goal, grid, digits.len() as u32, line.number)?;
            }
            digits.push(byte);
        }
    }
    let maze = Maze::with_walls(grid, |cell, way| {
        let flag = if matches!(way, Direction::Left | Direction::Right) { RIGHT } else { DOWN };
        digits[cell.min(grid.step(cell, way)) as usize] & flag != 0
    });
    Ok(Walls { maze, gaps: Vec::new(), header: Header::default() })
}
