//! The dialects in which each character is one cell: character grids, Pacman and Moving AI.

use super::ends::{End, border_gaps, marker};
use super::header::{Header, Pair};
use super::{Reader, Walls, checked_grid, placed};
use crate::formats::text::{Line, fields};
use crate::message::{Result, Template};
use crate::worlds::maze::{Grid, Maze};

static UNKNOWN_WALL: Template = Template::new(
    "unknown-as-wall",
    "Unknown characters were read as wall: {characters} (first on line {line}).",
);
static UNKNOWN_FLOOR: Template = Template::new(
    "unknown-as-floor",
    "Unknown characters were read as floor: {characters} (first on line {line}).",
);
static BAD_MAP_HEADER: Template = Template::new(
    "bad-map-header",
    "Line {line}: a Moving AI map needs the lines \"height N\", \"width N\" and \"map\" above its rows.",
);
pub static RAGGED: Template =
    Template::new("ragged-row", "Line {line} has {count} cells, but the other rows have {cols}.");

enum Tile {
    Wall,
    Floor,
    End(End),
    Unknown,
}

fn grid_tile(c: char) -> Tile {
    match c {
        '#' | '█' => Tile::Wall,
        ' ' | '.' => Tile::Floor,
        _ => marker(c).map_or(Tile::Unknown, Tile::End),
    }
}

fn pacman_tile(c: char) -> Tile {
    match c.to_ascii_uppercase() {
        '%' => Tile::Wall,
        'P' => Tile::End(End::Start),
        '.' => Tile::End(End::Goal),
        ' ' | 'G' | 'O' | '0'..='9' => Tile::Floor,
        _ => Tile::Unknown,
    }
}

/// The first few different characters that a dialect has no meaning for.
#[derive(Default)]
pub struct Strangers {
    characters: Vec<char>,
    line: usize,
}

impl Strangers {
    pub fn add(&mut self, c: char, line: usize) {
        if self.characters.is_empty() {
            self.line = line;
        }
        if self.characters.len() < 10 && !self.characters.contains(&c) {
            self.characters.push(c);
        }
    }

    pub fn note(&self, reader: &mut Reader, as_floor: bool, may_reverse: bool) {
        if self.characters.is_empty() {
            return;
        }
        let (template, other) = if as_floor {
            (&UNKNOWN_FLOOR, "unknown=wall")
        } else {
            (&UNKNOWN_WALL, "unknown=floor")
        };
        let names: Vec<_> = self.characters.iter().map(|&c| character_name(c)).collect();
        let message = template.with("characters", names.join(" ")).with("line", self.line);
        reader.note(message, may_reverse.then_some(other));
    }
}

pub fn character_name(c: char) -> String {
    if c.is_whitespace() || c.is_control() {
        format!("U+{:04X}", c as u32)
    } else {
        format!("\"{c}\"")
    }
}

impl Walls {
    pub fn of_blocks(grid: Grid, solid: Vec<bool>, header: Header) -> Self {
        let gaps = border_gaps(grid, &|cell| solid[cell as usize]);
        Self { maze: Maze::with_blocks(grid, solid), gaps, header }
    }
}

/// An emoji's variation selector is no cell of its own.
fn cells(text: &str, trimmed: bool) -> impl Iterator<Item = char> {
    (if trimmed { text.trim_start() } else { text }).chars().filter(|&c| c != '\u{fe0f}')
}

pub fn read_grid(
    reader: &mut Reader,
    lines: &[Line],
    header: Header,
    pacman: bool,
) -> Result<Walls> {
    let keep_blanks = !pacman && reader.keeps_blanks(lines, lines.len() > 2);
    let rows = placed(lines, keep_blanks).next_back().map_or(0, |(row, _)| row + 1);
    let cols = lines.iter().map(|line| cells(line.text, pacman).count()).max().unwrap_or(0);
    let grid = checked_grid(lines, rows, cols)?;
    let unknown_is_floor = reader.reading.unknown_is_floor.unwrap_or(pacman);
    let (mut solid, mut strangers) = (vec![false; rows * cols], Strangers::default());
    for (row, line) in placed(lines, keep_blanks) {
        for (cell, c) in (row * cols..).zip(cells(line.text, pacman)) {
            match if pacman { pacman_tile(c) } else { grid_tile(c) } {
                Tile::Wall => solid[cell] = true,
                Tile::Floor => {}
                Tile::End(end) => reader.marks.add(end, grid, cell as u32, line.number)?,
                Tile::Unknown => {
                    solid[cell] = !unknown_is_floor;
                    strangers.add(c, line.number);
                }
            }
        }
    }
    strangers.note(reader, unknown_is_floor, true);
    Ok(Walls::of_blocks(grid, solid, header))
}

/// The line of a Moving AI header that starts with `key`, and the number after it.
fn map_setting(lines: &[Line], key: &str) -> Option<(usize, Option<i64>)> {
    lines.iter().take(16).find_map(|line| {
        let mut words = fields(line.text);
        let is_key = words.next()?.eq_ignore_ascii_case(key);
        is_key.then(|| (line.number, words.next().and_then(|value| value.parse().ok())))
    })
}

/// Whether `lines` begin with a Moving AI header, even one that lacks a line.
pub fn is_moving_ai(lines: &[Line]) -> bool {
    ["height", "width", "map"].iter().filter(|key| map_setting(lines, key).is_some()).count() > 1
}

pub fn read_moving_ai(lines: &[Line]) -> Result<Walls> {
    let is_map = |line: &Line| line.text.trim().eq_ignore_ascii_case("map");
    let settings = (map_setting(lines, "height"), map_setting(lines, "width"));
    let map = lines.iter().take(16).rposition(is_map);
    let ((Some((line, Some(height))), Some((_, Some(width)))), Some(map)) = (settings, map) else {
        return Err(BAD_MAP_HEADER.with("line", lines.first().map_or(1, |line| line.number)));
    };
    let size = Pair { line, values: (height, width) };
    let [height, width] = [height, width].map(|side| side.clamp(1, u32::MAX.into()) as usize);
    checked_grid(lines, height, width)?;
    let body = &lines[map + 1..];
    let count = |line: &Line| line.text.trim_start().chars().count();
    let cols = if body.iter().any(|line| count(line) == width) {
        width
    } else {
        body.first().map_or(0, count)
    };
    if let Some(line) = body.iter().find(|line| count(line) != cols) {
        return Err(RAGGED.with("line", line.number).with("count", count(line)).with("cols", cols));
    }
    let header = Header { size: Some(size), ends: None };
    let [as_named, swapped] = header.fits(body.len(), cols);
    if !as_named && !swapped {
        return Err(size.mismatch(body.len() as u32, cols as u32));
    }
    let grid = checked_grid(body, body.len(), cols)?;
    let cells = body.iter().flat_map(|line| line.text.trim_start().chars());
    let solid = cells.map(|c| !matches!(c, '.' | 'G' | 'S' | 'g' | 's')).collect();
    Ok(Walls::of_blocks(grid, solid, if as_named { Header::default() } else { header }))
}
