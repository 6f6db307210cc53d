//! Graph files: edge lists, dictionaries, `a: b c` lines and adjacency matrices.

mod builder;
mod counts;
mod dictionary;
mod edges;
mod lists;
mod matrix;
mod names;
mod titles;
mod write;

pub(crate) use write::write_graph;

use super::array::{Array, opens_literal};
use super::text::{EMPTY, Line, content_lines, fields, is_comment, is_number, normalise};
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

/// Reads a graph in any form, with a notice for each guess that `reading` could change.
pub fn parse_graph(text: &str, reading: &Reading) -> Result<ParsedGraph> {
    read(text, reading).map_err(|error| error.with("field", "source"))
}

fn read(text: &str, reading: &Reading) -> Result<ParsedGraph> {
    let text = normalise(text)?;
    if let Some(graph) = LevelOrder::graph(&text, reading.directed.unwrap_or(false)) {
        return Ok(ParsedGraph { graph: graph?, notices: Vec::new() });
    }
    let mut lines = content_lines(&text)?;
    refuse_maze(&lines)?;
    let mut builder = Builder::new(reading);
    let literal = lines.iter().position(|line| opens_literal(line.text));
    if let Some(first) = literal.filter(|&first| dictionary::starts_at(&lines[first..])) {
        return dictionary::read(builder, &lines[first..]);
    }
    lines.retain(|line| !is_comment(line.text));
    for line in &mut lines {
        let comment = line.text.find(" # ").or_else(|| line.text.find(" // "));
        line.text = line.text[..comment.unwrap_or(line.text.len())].trim_end();
    }
    if lines.is_empty() {
        return Err(EMPTY.message());
    }
    if literal.is_some()
        && is_array(&lines)
        && let Some(array) = Array::find(&lines, false)?
    {
        let rows: Vec<_> = array.rows().collect();
        return match matrix::Table::find(&rows, reading) {
            Some(table) => table.read(builder, &rows),
            None => edges::read_pairs(builder, &rows),
        };
    }
    let titles = titles::count(&lines);
    let skip = reading.title.unwrap_or(titles > 0) && lines.len() > 1;
    if skip || titles > 0 {
        builder.notices.push(lines[0].title_notice(skip));
    }
    let lines = &lines[if skip { titles.max(1) } else { 0 }..];
    if lists::is_listed(lines) {
        lists::read(builder, lines)
    } else if let Some(table) = matrix::Table::find(lines, reading) {
        table.read(builder, lines)
    } else {
        edges::read(builder, lines)
    }
}

/// Names may have brackets, as in `[a] [b]`, so an array must open with two, or alone on a line.
fn is_array(lines: &[Line]) -> bool {
    let opening = lines.iter().find(|line| opens_literal(line.text));
    opening.is_some_and(|line| {
        let text = line.text.replace(' ', "");
        text.ends_with(['[', '{', '='])
            || ["[[", "((", "[(", "{{", "{(", "=[", "={"].iter().any(|start| text.contains(start))
            || (text.starts_with('[')
                && fields(line.text.trim_matches([' ', '[', ']', ','])).all(is_number))
    })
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
    let sample = &lines[..lines.len().min(64)];
    let mut rows = sample.iter().filter(is_row);
    let is_maze = 3 * rows.clone().count() > 2 * sample.len() - 2 * usize::from(sample.len() > 3)
        || sample
            .windows(2)
            .any(|pair| pair[0].text.starts_with("width ") && pair[1].text == "map");
    rows.next().filter(|_| is_maze).map_or(Ok(()), |line| Err(line.blame(&MAZE)))
}
