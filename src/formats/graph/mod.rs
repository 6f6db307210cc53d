//! Graph files: edge lists, dictionaries, `a: b c` lines and adjacency matrices.

mod builder;
mod counts;
mod dictionary;
mod edges;
mod lists;
mod matrix;
mod names;

use super::array::{Array, opens_literal};
use super::text::{EMPTY, Line, content_lines, fields, is_comment, is_number, normalise};
use super::{Notice, Reading};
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
    let mut lines = content_lines(&text)?;
    refuse_maze(&lines)?;
    let mut builder = Builder::new(reading);
    let literal = lines.iter().position(|line| opens_literal(line.text));
    if let Some(first) = literal.filter(|&first| dictionary::starts_at(&lines[first..])) {
        return dictionary::read(builder, &lines[first..]);
    }
    // A spreadsheet saves an empty row as its separators alone.
    lines.retain(|line| {
        !is_comment(line.text) && !line.text.trim_matches([',', ';', ' ']).is_empty()
    });
    if lines.is_empty() {
        return Err(EMPTY.message());
    }
    if literal.is_some()
        && is_array(&lines)
        && let Some(array) = Array::find(&lines)?
    {
        let rows: Vec<_> = array.rows().collect();
        return match matrix::Table::find(&rows, reading) {
            Some(table) => table.read(builder, &rows),
            None => edges::read_pairs(builder, &rows),
        };
    }
    let titles = count_titles(&lines, reading);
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
            || ["[[", "[(", "{{", "{(", "=[", "={"].iter().any(|start| text.contains(start))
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
        line.text.chars().all(is_drawn) && line.text.chars().any(|c| is_wall(&c)) && !is_words
    };
    let sample = &lines[..lines.len().min(64)];
    let mut rows = sample.iter().filter(is_row);
    let is_maze = 3 * rows.clone().count() > 2 * sample.len() - 2 * usize::from(sample.len() > 3)
        || sample
            .windows(2)
            .any(|pair| pair[0].text.starts_with("width ") && pair[1].text == "map");
    rows.next().filter(|_| is_maze).map_or(Ok(()), |line| Err(line.blame(&MAZE)))
}

/// How many lines at the top are a title or the names of columns.
fn count_titles(lines: &[Line], reading: &Reading) -> usize {
    let most = (lines.len() - 1).min(4);
    let titles =
        (0..most).take_while(|&place| is_title(&lines[place], &lines[place + 1..])).count();
    // The last of them may name the nodes of a matrix.
    let names_nodes = titles > 0
        && matrix::Table::find(&lines[titles - 1..], reading)
            .is_some_and(|table| table.has_names());
    titles - usize::from(names_nodes)
}

/// `My graph` has the shape of an edge, so a title must also be unlike the lines below it.
fn is_title(line: &Line, below: &[Line]) -> bool {
    const WORDS: [&str; 12] = [
        "graph", "digraph", "tree", "edges", "list", "matrix", "example", "source", "from",
        "target", "vertices", "node1",
    ];
    let text = line.text.trim();
    let is_letter = |c: char| c.is_ascii_alphabetic() || c > '\u{33ff}';
    if !text.contains(is_letter) || names::has_arrow(text) {
        return false;
    }
    let sample = &below[..below.len().min(64)];
    if lists::is_listed(sample) {
        return !text.contains(':') && (text.contains(' ') || text.len() > 4);
    }
    let words = || fields(text).flat_map(|field| field.split([':', '-'])).take(8);
    let is_used = |word: &str| {
        word.contains(is_letter)
            && below.iter().any(|line| {
                fields(line.text).flat_map(|field| field.split(['-', '>'])).any(|name| name == word)
            })
    };
    let is_known = |word: &str| WORDS.iter().any(|known| word.eq_ignore_ascii_case(known));
    let rest_is_numbers =
        sample.iter().skip(sample.len() / 2).all(|line| !line.text.contains(is_letter));
    let is_telling = words().any(is_known)
        || text.ends_with([':', '图', '树', '表'])
        || (rest_is_numbers
            && words().all(|word| word.chars().all(|c| is_letter(c) || c.is_ascii_digit()))
            && (text.len() > 3));
    (is_telling || edges::Entry::parse(*line, false).is_err()) && !words().any(is_used)
}
