//! Tells one dialect from another, and a maze from a graph.

use super::ends::marker;
use super::header::{Header, numbers};
use super::titles::without_titles;
use super::{Reader, Walls, blocks, matrix, packed, spelled, thin_wall};
use crate::formats::array::Array;
use crate::formats::text::{Line, fields};
use crate::message::{Result, Template};
use crate::worlds::maze::Maze;

static GRAPH: Template = Template::new(
    "graph-as-maze",
    "Line {line}, \"{text}\", looks like part of a graph, not a maze. Open it in the graph lesson.",
);
static AS_GRID: Template = Template::new(
    "read-as-grid",
    "Read as a character grid, in which every character is one cell.",
);
static AS_PACMAN: Template = Template::new(
    "read-as-pacman",
    "Read as a Pacman layout: % is wall, P is the start and each dot is a goal.",
);
static AS_THIN_WALL: Template = Template::new(
    "read-as-thin-wall",
    "Read as thin walls between posts, so cells are counted, not characters.",
);
static AS_CHOSEN: Template =
    Template::new("read-as-chosen", "Read in the format that was chosen, {format}.");

pub fn read(reader: &mut Reader, lines: &[Line]) -> Result<(&'static str, Maze)> {
    let chosen = reader.reading.format;
    let as_graph = || graph_line(lines).filter(|_| chosen.is_none()).map(|line| line.blame(&GRAPH));
    let (format, walls) = if lines.first().is_some_and(|line| line.text == packed::HEADER) {
        ("thin-wall", packed::read(reader, &lines[1..])?)
    } else if chosen.map_or(blocks::is_moving_ai(lines), |format| format == "movingai") {
        ("movingai", blocks::read_moving_ai(lines)?)
    } else {
        if let Some(format) = chosen.filter(|_| blocks::is_moving_ai(lines)) {
            reader.note(AS_CHOSEN.with("format", format), Some("format=movingai"));
        }
        read_any(reader, lines).map_err(|error| as_graph().unwrap_or(error))?
    };
    // Any text can be read as a character grid, so success there proves nothing.
    as_graph().filter(|_| format == "grid").map_or(Ok(()), Err)?;
    Ok((format, reader.place_ends(walls)?))
}

fn read_any(reader: &mut Reader, lines: &[Line]) -> Result<(&'static str, Walls)> {
    // Brackets can be walls as well, so an array must hold digits or strings.
    let may_be_array = lines.iter().any(|line| line.text.contains(['0', '1', '"', '\'']));
    let array = if may_be_array { Array::find(lines, true)? } else { None };
    if let Some(array) = &array {
        let rows: Vec<_> = array.rows().collect();
        let (above, below) = (&lines[..array.span.0], &lines[array.span.1..]);
        // `[1]` above a maze is its title.
        let is_whole = rows.len() > 1 || below.len() < 2;
        if is_whole && guess_format(&rows) == "matrix" {
            let is_header = |line: &&Line| numbers(line.text).is_some();
            let (above, below) = (above.iter().filter(is_header), below.iter().filter(is_header));
            let rows: Vec<_> = above.chain(&rows).chain(below).copied().collect();
            return Ok(("matrix", matrix::read(reader, &rows)?));
        }
        if is_whole && rows.iter().all(|row| row.text.starts_with(['"', '\''])) {
            let texts: Vec<_> = rows.iter().map(|row| spelled::from_strings(row.text)).collect();
            reader.is_in_array = true;
            return read_rows(reader, &spelled::retyped(&rows, &texts));
        }
    }
    let body = without_titles(reader, lines)?;
    read_rows(reader, body)
}

fn read_rows(reader: &mut Reader, body: &[Line]) -> Result<(&'static str, Walls)> {
    let (mut header, mut drawing) = Header::around(body);
    // Numbers that make no header may be the sound rows of a matrix with one broken row.
    let guess = guess_format(if header.is_ok() { drawing } else { body });
    let format = reader.reading.format.unwrap_or(guess);
    note_format(reader, format, guess, drawing);
    if format == "matrix" {
        return Ok((format, matrix::read(reader, body)?));
    }
    if guess == "matrix" {
        // Digits can be cells too, if the user says that this is a drawing.
        (header, drawing) = (Ok(Header::default()), body);
    }
    let is_pacman = format == "pacman";
    let walls = if format == "thin-wall" {
        thin_wall::read(reader, drawing, header?)
    } else if let Some(texts) = spelled::from_sheet(drawing) {
        blocks::read_grid(reader, &spelled::retyped(drawing, &texts), header?, is_pacman)
    } else {
        blocks::read_grid(reader, drawing, header?, is_pacman)
    };
    Ok((format, walls?))
}

fn count(lines: &[Line], wanted: &dyn Fn(char) -> bool) -> usize {
    lines.iter().flat_map(|line| matrix::cells(line.text)).filter(|&c| wanted(c)).count()
}

fn guess_format(drawing: &[Line]) -> &'static str {
    // The first rows decide, so that a large map is not scanned again and again.
    let sample = &drawing[..drawing.len().min(64)];
    let digits = count(sample, &|c| c.is_ascii_digit());
    let others = count(sample, &|c| !c.is_ascii_digit() && marker(c).is_none());
    if drawing.is_empty() || digits > others {
        "matrix"
    } else if thin_wall::is_drawn(drawing) {
        "thin-wall"
    } else if count(sample, &|c| c == '%') > count(sample, &|c| matches!(c, '#' | '█')) {
        "pacman"
    } else {
        "grid"
    }
}

fn note_format(reader: &mut Reader, format: &'static str, guess: &str, drawing: &[Line]) {
    let has_percent = || drawing.iter().any(|line| line.text.contains('%'));
    let other = match guess {
        "pacman" if format != guess => "format=pacman",
        "thin-wall" if format != guess => "format=thin-wall",
        "matrix" if format != guess => "format=matrix",
        "grid" if format == guess && has_percent() => "format=pacman",
        "grid" | "matrix" if format == guess => return,
        _ => "format=grid",
    };
    let message = match format {
        "grid" => AS_GRID.message(),
        "pacman" => AS_PACMAN.message(),
        "thin-wall" => AS_THIN_WALL.message(),
        _ => AS_CHOSEN.with("format", format),
    };
    reader.note(message, Some(other));
}

/// A line that shows the text to be a graph, if most lines are like it.
fn graph_line<'a>(lines: &'a [Line<'a>]) -> Option<&'a Line<'a>> {
    let is_name = |name: &str| {
        let name = name.trim_matches(|c| " \"'{".contains(c));
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c > '\u{33ff}')
    };
    let is_edge = |line: &&Line| {
        if let Some((node, _)) = line.text.split_once("->").or(line.text.split_once(':')) {
            return is_name(node.rsplit('{').next().unwrap_or(node));
        }
        let names: Vec<_> = fields(line.text).flat_map(|field| field.split('-')).take(3).collect();
        // `A B` and `0 1` are rows of a maze as well.
        matches!(names[..], [a, b] if a != b && is_name(a) && is_name(b))
            && (line.text.contains(['-', ',']) || lines.len() > 1)
    };
    let is_telling = |line: &&Line| !fields(line.text).all(matrix::is_cells);
    let sample = &lines[..lines.len().min(64)];
    let edges = sample.iter().filter(is_edge);
    let skipped = usize::from(numbers(sample.first()?.text).is_some());
    let is_drawn = sample.iter().any(|line| line.text.contains("##") || line.text.contains(".."));
    (2 * edges.clone().count() > sample.len() && !is_drawn)
        .then(|| sample[skipped..].iter().filter(is_edge).find(is_telling))?
}
