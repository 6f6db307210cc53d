//! Graph files: edge lists, dictionaries, `a: b c` lines and adjacency matrices.

mod builder;
mod code;
mod counts;
mod edges;
mod listed;
mod lists;
mod matrix;
mod names;
mod titles;
mod unwrap;
mod write;

pub(crate) use write::write_graph;

use super::literal::long_string;
use super::text::{EMPTY, Line, content_lines, is_comment, lines_of, normalise, sample};
use super::{LevelOrder, Notice, Reading};
use crate::message::{Result, Template};
use crate::worlds::graph::Graph;
use builder::Builder;

static MAZE: Template = Template::new(
    "maze-as-graph",
    "Line {line}, \"{text}\", looks like part of a maze, not a graph. Open it in the maze lesson.",
);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParsedGraph {
    pub graph: Graph,
    pub notices: Vec<Notice>,
}

/// A graph with the form that it was read in: `edges`, `lists`, `matrix` or `tree`.
pub(crate) type Opened = (ParsedGraph, &'static str);

/// Reads a graph in any form, with a notice for each guess that `reading` could change.
pub fn parse_graph(text: &str, reading: &Reading) -> Result<ParsedGraph> {
    open_graph(text, reading).map(|opened| opened.0)
}

pub(crate) fn open_graph(text: &str, reading: &Reading) -> Result<Opened> {
    read(text, &mut Builder::new(reading)).map_err(|error| error.with("field", "source"))
}

fn read(text: &str, builder: &mut Builder) -> Result<Opened> {
    let text = normalise(text)?;
    if let Some(graph) = LevelOrder::graph(&text, builder.notes.reading.directed.unwrap_or(false)) {
        return Ok((ParsedGraph { graph: graph?, notices: Vec::new() }, "tree"));
    }
    let lines = content_lines(&text)?;
    let mut lines = long_string(&lines).unwrap_or(lines);
    refuse_maze(&lines)?;
    sample(&lines)
        .iter()
        .filter(|line| is_comment(line.text))
        .for_each(|line| builder.hear(line.text));
    let plain: Vec<_> = lines.iter().filter(|line| !is_comment(line.text)).copied().collect();
    let rewritten = unwrap::lines(builder, &plain);
    if let Some(rewritten) = &rewritten {
        lines = lines_of(rewritten);
    } else if let Some(opened) = code::read(builder, &lines)? {
        return Ok(opened);
    }
    lines.retain(|line| !is_comment(line.text));
    for line in &mut lines {
        let comment = line.text.find(" # ").or_else(|| line.text.find(" // "));
        line.text = line.text[..comment.unwrap_or(line.text.len())].trim_end();
    }
    if lines.is_empty() {
        return Err(EMPTY.message());
    }
    if let Some(rows) = unwrap::edges(builder, &lines) {
        return edges::read(builder, &lines_of(&rows));
    }
    let lines = titles::skip(builder, &lines);
    let rows = unwrap::matrix(lines).filter(|_| !builder.wants_lists()).unwrap_or_default();
    let rows = lines_of(&rows);
    if let Some(table) =
        matrix::Table::find(&rows, builder.notes.reading).filter(|it| it.has_names())
    {
        return table.read(builder, &rows);
    }
    let table = matrix::Table::find(lines, builder.notes.reading)
        .filter(|_| !builder.wants_lists() && !listed::has_colons(lines));
    match table {
        Some(table) if table.is_matrix && (table.has_no_loops() || table.is_binary()) => {
            table.read(builder, lines)
        }
        _ if listed::read(builder, lines)? => builder.finish_lists("lists"),
        Some(table) => table.read(builder, lines),
        None => edges::read(builder, lines),
    }
}

fn refuse_maze(lines: &[Line]) -> Result<()> {
    let is_row = |line: &&Line| {
        let is_wall = |c: &char| "#█%.+|@".contains(*c);
        let is_drawn = |c: char| is_wall(&c) || " -ABEGOPST".contains(c.to_ascii_uppercase());
        let is_words = line
            .text
            .split(' ')
            .any(|word| word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_lowercase()));
        let has_walls =
            line.text.chars().any(|c| is_wall(&c)) || line.text.matches('o').count() > 2;
        line.text.chars().all(is_drawn) && has_walls && !is_words
    };
    let sample = sample(lines);
    let mut rows = sample.iter().filter(is_row);
    let is_maze = 3 * rows.clone().count() > 2 * sample.len() - 2 * usize::from(sample.len() > 3)
        || sample
            .windows(2)
            .any(|pair| pair[0].text.starts_with("width ") && pair[1].text == "map");
    rows.next().filter(|_| is_maze).map_or(Ok(()), |line| Err(line.blame(&MAZE)))
}
