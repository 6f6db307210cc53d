//! Tells the title from the maze, and one dialect from another.

use super::ends::marker;
use super::header::{Header, numbers};
use super::{Reader, blocks, matrix, packed, thin_wall};
use crate::formats::array::{Array, opens_literal};
use crate::formats::text::{EMPTY, Line, fields, is_separator};
use crate::message::{Result, Template};
use crate::worlds::maze::Maze;

static GRAPH: Template = Template::new(
    "graph-as-maze",
    "Line {line}, \"{text}\", looks like part of a graph, not a maze. Open it in the graph lesson.",
);
static PROSE: Template = Template::new(
    "not-a-maze",
    "Line {line}, \"{text}\", is not a row of a maze. Draw walls with # and floor with spaces or dots, or give a matrix of 0 and 1.",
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
    let (format, walls) = if lines.first().is_some_and(|line| line.text == packed::HEADER) {
        ("thin-wall", packed::read(reader, &lines[1..])?)
    } else if chosen.map_or(blocks::is_moving_ai(lines), |format| format == "movingai") {
        ("movingai", blocks::read_moving_ai(lines)?)
    } else {
        return read_drawing(reader, lines);
    };
    Ok((format, reader.place_ends(walls)?))
}

fn read_drawing(reader: &mut Reader, lines: &[Line]) -> Result<(&'static str, Maze)> {
    let chosen = reader.reading.format;
    let as_graph = || graph_line(lines).filter(|_| chosen.is_none()).map(|line| line.blame(&GRAPH));
    if chosen.is_none_or(|format| format == "matrix") && has_array(lines) {
        let array = Array::find(lines).map_err(|error| as_graph().unwrap_or(error))?;
        if let Some(array) = array {
            let is_header = |line: &&Line| numbers(line.text).is_some();
            let mut rows: Vec<_> =
                lines[..array.span.0].iter().filter(is_header).copied().collect();
            rows.extend(array.rows());
            rows.extend(lines[array.span.1..].iter().filter(is_header));
            return read_matrix(reader, &rows).map_err(|error| as_graph().unwrap_or(error));
        }
    }
    let body = without_titles(reader, lines).map_err(|error| as_graph().unwrap_or(error))?;
    let (header, drawing) = Header::around(body);
    let guess = guess_format(drawing);
    let format = chosen.unwrap_or(guess);
    note_format(reader, format, guess, drawing);
    if format == "matrix" {
        return read_matrix(reader, body).map_err(|error| as_graph().unwrap_or(error));
    }
    as_graph().map_or(Ok(()), Err)?;
    // Digits can be cells too, if the user says that this is a drawing.
    let (header, drawing) =
        if guess == "matrix" { (Ok(Header::default()), body) } else { (header, drawing) };
    let walls = match format {
        "thin-wall" => thin_wall::read(reader, drawing, header?)?,
        _ => blocks::read_grid(reader, drawing, header?, format == "pacman")?,
    };
    Ok((format, reader.place_ends(walls)?))
}

fn read_matrix(reader: &mut Reader, rows: &[Line]) -> Result<(&'static str, Maze)> {
    let walls = matrix::read(reader, rows)?;
    Ok(("matrix", reader.place_ends(walls)?))
}

/// Brackets can be walls as well, so an array must have digits in it.
fn has_array(lines: &[Line]) -> bool {
    let literal = lines.iter().skip_while(|line| !opens_literal(line.text));
    let mut rows = literal.map(|line| line.text.rsplit(['[', '{']).next().unwrap_or(""));
    rows.any(|row| {
        let entries = row.split([']', '}', '#', '/']).next().unwrap_or("");
        entries.contains(['0', '1']) && fields(entries).all(matrix::is_cells)
    })
}

fn count(lines: &[Line], wanted: &dyn Fn(char) -> bool) -> usize {
    lines.iter().map(|line| line.text.chars().filter(|&c| wanted(c)).count()).sum()
}

fn guess_format(drawing: &[Line]) -> &'static str {
    // The first rows decide, so that a large map is not scanned again and again.
    let sample = &drawing[..drawing.len().min(64)];
    let digits = count(sample, &|c| c.is_ascii_digit());
    let others = count(sample, &|c| {
        !(c.is_ascii_digit() || is_separator(c) || c == '"' || marker(c).is_some())
    });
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

fn without_titles<'a>(reader: &mut Reader, lines: &'a [Line<'a>]) -> Result<&'a [Line<'a>]> {
    let first = lines.first().ok_or_else(|| EMPTY.message())?;
    let is_row = |place: &usize| !is_title(lines, *place);
    let rows = (0..lines.len()).find(is_row).zip((0..lines.len()).rfind(is_row));
    let skip = reader.reading.title != Some(false);
    let Some((top, bottom)) = rows else {
        return if skip && reader.reading.format.is_none() {
            Err(first.blame(&PROSE))
        } else {
            Ok(lines)
        };
    };
    let top = if reader.reading.title == Some(true) && bottom + 1 == lines.len() {
        top.max(1)
    } else {
        top
    };
    let titles = [lines[..top].first(), lines.get(bottom + 1)];
    reader.notices.extend(titles.into_iter().flatten().map(|line| line.title_notice(skip)));
    Ok(if skip { &lines[top..bottom + 1] } else { lines })
}

/// Whether a line is words. Walls may be letters too, but then the rows beside it share them.
fn is_title(lines: &[Line], place: usize) -> bool {
    let text = lines[place].text.trim_start();
    let shares_letters = |other: &Line| {
        let is_shared = |c| marker(c).is_some() || other.text.chars().take(200).any(|o| o == c);
        other.text.chars().count() == lines[place].text.chars().count()
            && text.chars().take(200).filter(|&c| !is_shared(c)).count() <= 1
    };
    let mut beside = [place.wrapping_sub(1), place + 1].into_iter().filter_map(|at| lines.get(at));
    let is_walled = text.len() > 1
        && ["%", "|"].iter().any(|wall| text.starts_with(wall) && text.ends_with(wall));
    (text.starts_with("// ") || has_word(text)) && !is_walled && !beside.any(shares_letters)
}

/// Three different letters in a run, or two Chinese characters.
fn has_word(text: &str) -> bool {
    let is_chinese = |c: &char| ('\u{3400}'..='\u{9fff}').contains(c);
    let mut chinese = text.chars().filter(is_chinese);
    let mut words = text.as_bytes().split(|byte| !byte.is_ascii_alphabetic());
    let letters = |word: &[u8]| word.iter().fold(0_u32, |set, byte| set | 1 << (byte & 31));
    let is_markers = |word: &[u8]| word.iter().all(|byte| b"ASBEGT".contains(byte));
    words.any(|word| letters(word).count_ones() >= 3 && !is_markers(word))
        || chinese.next().is_some_and(|first| chinese.any(|c| c != first))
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
            && (line.text.contains(['-', ',']) || !line.text.contains("  "))
    };
    let is_telling = |line: &&Line| !fields(line.text).all(matrix::is_cells);
    let sample = &lines[..lines.len().min(64)];
    let edges = sample.iter().filter(is_edge);
    let skipped = usize::from(numbers(sample.first()?.text).is_some());
    let is_drawn = sample.iter().any(|line| line.text.contains("##") || line.text.contains(".."));
    (2 * edges.clone().count() > sample.len() && !is_drawn)
        .then(|| sample[skipped..].iter().filter(is_edge).find(is_telling))?
}
