//! Maze files. The dialect is settled first, since the same letter differs between dialects.

mod blocks;
mod detect;
mod ends;
mod header;
mod matrix;
mod packed;
mod spelled;
mod thin_wall;
mod titles;
mod write;

pub use write::write_maze;

use super::text::{EMPTY, Line, content_lines, normalise};
use super::{Notice, Reading};
use crate::limits::{MAX_CELLS, bad_choice};
use crate::message::{Result, Template};
use crate::worlds::maze::{Grid, Maze};
use ends::Marks;
use header::Header;

static TOO_LARGE: Template = Template::new(
    "maze-too-large",
    "The maze that starts on line {line} is {rows} × {cols}, and a maze can have at most {max} cells.",
);
static BLANK_FLOOR: Template = Template::new(
    "blank-as-floor",
    "Blank lines inside the maze, first on line {line}, were read as rows with no walls.",
);
static BLANK_SKIPPED: Template = Template::new(
    "blank-skipped",
    "Blank lines inside the maze, first on line {line}, were skipped.",
);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParsedMaze {
    pub maze: Maze,
    /// `grid`, `pacman`, `movingai`, `thin-wall` or `matrix`.
    pub format: &'static str,
    pub notices: Vec<Notice>,
}

/// Reads a maze in any dialect, with a notice for each guess that `reading` could change.
pub fn parse_maze(text: &str, reading: &Reading) -> Result<ParsedMaze> {
    if let Some(wall) = reading.wall.filter(|wall| !matches!(wall, '0' | '1')) {
        return Err(bad_choice("wall", format_args!("\"{wall}\""), &["0", "1"]));
    }
    read(text, reading).map_err(|error| error.with("field", "source"))
}

fn read(text: &str, reading: &Reading) -> Result<ParsedMaze> {
    let text = normalise(text)?;
    let mut lines = content_lines(&text)?;
    let mut reader =
        Reader { reading, notices: Vec::new(), marks: Marks::default(), is_in_array: false };
    reader.marks.take_labelled(&mut lines);
    let (format, maze) = detect::read(&mut reader, &lines)?;
    Ok(ParsedMaze { maze, format, notices: reader.notices })
}

/// What the dialects share while one file is read.
struct Reader<'a> {
    reading: &'a Reading,
    notices: Vec<Notice>,
    marks: Marks,
    /// Whether the rows come from source code, where line breaks mean nothing.
    is_in_array: bool,
}

/// Walls as a dialect read them, before the ends are known.
struct Walls {
    maze: Maze,
    /// The cell at each gap in the outer wall, in reading order. Only the first three matter.
    gaps: Vec<u32>,
    header: Header,
}

impl Reader<'_> {
    fn note(&mut self, message: crate::message::Message, alternative: Option<&'static str>) {
        self.notices.push(Notice::new(message, alternative));
    }

    /// Whether blank lines between `lines` are rows. Pasting often doubles every line ending.
    fn keeps_blanks(&mut self, lines: &[Line], may_be_doubled: bool) -> bool {
        let follows = |pair: &[Line], by: usize| pair[1].number - pair[0].number == by;
        let gap = lines.windows(2).find(|pair| !follows(pair, 1));
        let Some(gap) = gap.filter(|_| !self.is_in_array) else { return false };
        let doubled = may_be_doubled && lines.windows(2).all(|pair| follows(pair, 2));
        let keep = self.reading.blank_is_floor.unwrap_or(!doubled);
        let (template, other) =
            if keep { (&BLANK_FLOOR, "blank=skip") } else { (&BLANK_SKIPPED, "blank=floor") };
        self.note(template.with("line", gap[0].number + 1), Some(other));
        keep
    }
}

/// Each line with its row, counting the blank lines between them or not.
fn placed<'a>(
    lines: &'a [Line<'a>],
    keep_blanks: bool,
) -> impl DoubleEndedIterator<Item = (usize, &'a Line<'a>)> {
    let rows = lines.iter().enumerate();
    rows.map(move |(row, line)| {
        (if keep_blanks { line.number - lines[0].number } else { row }, line)
    })
}

/// The grid for a maze drawn on `lines`, checked before anything of that size is allocated.
fn checked_grid(lines: &[Line], rows: usize, cols: usize) -> Result<Grid> {
    let first = lines.first().filter(|_| rows > 0 && cols > 0).ok_or_else(|| EMPTY.message())?;
    Grid::new(rows as u64, cols as u64).map_err(|_| {
        let error = TOO_LARGE.with("line", first.number).with("max", MAX_CELLS);
        error.with("rows", rows).with("cols", cols)
    })
}
