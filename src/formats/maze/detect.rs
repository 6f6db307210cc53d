//! Tells one dialect from another, and a maze from a graph.

use super::cells::Sheet;
use super::ends::marker;
use super::header::{Header, around, bad_header, numbers};
use super::titles::without_titles;
use super::{Reader, Walls, judges, matrix, packed, thin_wall, unwrap};
use crate::formats::literal::long_string;
use crate::formats::text::{Line, fields, lines_of, plain_digit, sample};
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

static MORE_MAZES: Template =
    Template::new("more-mazes", "Another maze starts on line {line}. Only the first was read.");

pub fn read(reader: &mut Reader, all: &[Line]) -> Result<(&'static str, Maze)> {
    let chosen = reader.format;
    let lines: Vec<_> = all.iter().filter(|line| !reader.marks.read_named(line)).copied().collect();
    let (format, walls) = if lines.first().is_some_and(|line| line.text == packed::HEADER) {
        ("thin-wall", packed::read(reader, &lines[1..])?)
    } else if chosen.map_or(judges::is_moving_ai(&lines), |format| format == "movingai") {
        ("movingai", judges::read_moving_ai(reader, &lines)?)
    } else if let Some(walls) = judges::read_obstacles(reader, &lines) {
        ("matrix", walls)
    } else {
        if let Some(format) = chosen.filter(|_| judges::is_moving_ai(&lines)) {
            reader.notes.tell(AS_CHOSEN.with("format", format), Some("format=movingai"));
        }
        let read = read_any(reader, all, &lines);
        // Any text can be read as a grid of symbols, so success there proves nothing.
        let is_binary = reader.legend.iter().all(|symbol| matrix::is_plain(&symbol.text));
        let is_sure = read.as_ref().is_ok_and(|(format, walls)| match *format {
            "matrix" if reader.is_in_array => {
                walls.maze.grid.rows() > 1 && (is_binary || walls.maze.grid.cols() > 2)
            }
            "matrix" => is_binary || walls.maze.grid.cols() > 2,
            format => format != "grid",
        });
        let graph = graph_line(&lines).filter(|_| chosen.is_none() && !is_sure);
        graph.map_or(read, |line| Err(line.blame(&GRAPH)))?
    };
    Ok((format, reader.place_ends(walls)?))
}

/// `lines` are those of `all` that name no end.
fn read_any(reader: &mut Reader, all: &[Line], lines: &[Line]) -> Result<(&'static str, Walls)> {
    if let Some(rows) = long_string(all) {
        return read_rows(reader, &rows);
    }
    // A line may hold the whole maze beside its ends.
    let has_rows = |line: &&Line| {
        line.text.contains("[[")
            || line.text.contains("{{")
            || line.text.contains("[\"")
            || lines.binary_search_by_key(&line.number, |it| it.number).is_ok()
    };
    if let Some(rows) =
        unwrap::from_code(&all.iter().filter(has_rows).copied().collect::<Vec<_>>())?
    {
        reader.is_in_array = true;
        return read_rows(reader, &lines_of(&rows));
    }
    let body = without_titles(reader, lines)?;
    read_rows(reader, unwrap::without_rulers(body).as_deref().unwrap_or(body))
}

fn read_rows(reader: &mut Reader, body: &[Line]) -> Result<(&'static str, Walls)> {
    let [mut above, mut drawing, mut below] = around(body);
    // The numbers may be the sound rows of a matrix with one broken row.
    let is_broken = sample(drawing).iter().all(|line| matrix::is_mostly_digits(line.text));
    let guess = guess_format(if is_broken { body } else { drawing });
    let format = match reader.format {
        Some("spaced" | "trimmed") => "grid",
        chosen => chosen.unwrap_or(guess),
    };
    note_format(reader, format, guess, drawing);
    if format == "matrix" {
        let (sheet, header) = matrix::read(body)?;
        return Ok((format, reader.read_blocks(sheet, format, header)?));
    }
    if guess == "matrix" {
        // Digits can be cells too, if the user says that this is a drawing.
        (above, drawing, below) = (&[], body, &[]);
    }
    let next = drawing.iter().position(|line| {
        !above.is_empty() && line.text.contains(' ') && numbers(line.text).is_some()
    });
    if let Some(next) = next {
        reader.notes.tell(MORE_MAZES.with("line", drawing[next].number), None);
        (drawing, below) = (&drawing[..next], &[]);
    }
    let header =
        Header::read(above, below).ok_or_else(|| bad_header(below.first().unwrap_or(&body[0])))?;
    if format == "thin-wall" {
        return Ok((format, thin_wall::read(reader, drawing, header)?));
    }
    let sheet = Sheet::of_drawing(reader, drawing, format == "pacman")?;
    Ok((format, reader.read_blocks(sheet, format, header)?))
}

fn guess_format(drawing: &[Line]) -> &'static str {
    let count = |wanted: &dyn Fn(char) -> bool| {
        let fields =
            sample(drawing).iter().flat_map(|line| fields(line.text)).filter(|&field| field != "|");
        fields.flat_map(|field| plain_digit(field).chars()).filter(|&c| wanted(c)).count()
    };
    let has = |wanted: &[char]| drawing.iter().any(|line| line.text.trim().contains(wanted));
    if drawing.is_empty()
        || count(&|c| c.is_ascii_digit()) > count(&|c| !c.is_ascii_digit() && marker(c).is_none())
    {
        "matrix"
    } else if thin_wall::is_drawn(drawing) {
        "thin-wall"
    } else if count(&|c| c == '%') > count(&|c| matches!(c, '#' | '█'))
        && (has(&['P', 'p']) || (has(&[' ']) && !has(&['S', 's', 'A', 'a'])))
    {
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
    reader.notes.tell(message, Some(other));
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
    let is_telling = |line: &&Line| !fields(line.text).all(matrix::is_plain);
    let sample = sample(lines);
    let edges = sample.iter().filter(is_edge);
    let skipped = usize::from(numbers(sample.first()?.text).is_some());
    let is_drawn = sample.iter().any(|line| line.text.contains("##") || line.text.contains(".."));
    (2 * edges.clone().count() > sample.len() && !is_drawn)
        .then(|| sample[skipped..].iter().filter(is_edge).find(is_telling))?
}
