//! Adjacency matrices, packed or separated, with or without the nodes' names.

use super::names::split_list;
use super::{Builder, Opened};
use crate::formats::Reading;
use crate::formats::text::{Line, fields, is_among, is_number, plain_digit};
use crate::message::{Result, Template};

static NOT_SQUARE: Template = Template::new(
    "matrix-not-square",
    "Line {line} has {count} entries, but an adjacency matrix of {rows} rows needs {rows} in each. If this is a maze, open it in the maze lesson.",
);
static BAD_ENTRY: Template = Template::new(
    "bad-matrix-entry",
    "Line {line} has \"{value}\", but the entries of an adjacency matrix are numbers.",
);
static SAME_NAME: Template =
    Template::new("repeated-node", "Line {line} names the node \"{name}\" a second time.");
static WRONG_NAME: Template = Template::new(
    "matrix-names-differ",
    "Line {line} is the row of \"{name}\", but the column in that place is \"{column}\".",
);
static AS_MATRIX: Template =
    Template::new("read-as-matrix", "The numbers were read as an adjacency matrix, not as edges.");
static AS_EDGES: Template =
    Template::new("read-as-edges", "The numbers were read as edges, not as an adjacency matrix.");

pub fn repeated_node(line: usize, name: &str) -> crate::Error {
    SAME_NAME.with("line", line).with("name", name)
}

fn is_absent(entry: &str) -> bool {
    const NO_EDGE: &str = "inf infinity math.inf np.inf INT_MAX nan none null ∞ - -1 . 999 9999 32767 99999 999999 65535 1e9 1000000000 2147483647";
    plain_digit(entry) == "0" || (entry != "1" && is_among(entry, NO_EDGE))
}

fn is_entry(entry: &str) -> bool {
    is_number(entry) || is_absent(entry) || plain_digit(entry) == "1"
}

fn is_bits(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b'0' | b'1'))
}

fn entries(text: &str) -> Vec<&str> {
    let text = text.trim();
    match is_bits(text) {
        true => (0..text.len()).map(|at| &text[at..=at]).collect(),
        false => fields(text).collect(),
    }
}

pub struct Table<'a> {
    names: Option<Line<'a>>,
    rows: &'a [Line<'a>],
    /// Whether each row starts with its node's name.
    is_labelled: bool,
    pub is_matrix: bool,
}

impl<'a> Table<'a> {
    /// The table that `lines` are, if it is or could be a matrix.
    pub fn find(lines: &'a [Line<'a>], reading: &Reading) -> Option<Self> {
        let (first, below) = lines.split_first()?;
        let (top, size) = (split_list(first.text), below.len());
        // The last row shows the width, unless it is a broken row of what is clearly a matrix.
        let middle = entries(below.get(size.saturating_sub(1) / 2)?.text);
        let is_wide = middle.len() > 3 && middle.iter().all(|entry| is_entry(entry));
        let sample = if is_wide { middle } else { entries(below[size - 1].text) };
        let (head, tail) = sample.split_first().filter(|row| row.1.iter().all(|e| is_entry(e)))?;
        let (width, has_label) = (sample.len(), !is_entry(head));
        // Above labelled rows the corner may have a caption, and the names may be numbers.
        let has_names = size > 1
            && top.last().is_some_and(|name| match width == size + 1 {
                true if is_entry(name) => top.len() == size && size > 2,
                true => top.len() == size || top.len() == width,
                false => !is_entry(name) && top.len() == size && width == size,
            });
        let is_count =
            top.len() < size.min(3) && top.first().is_some_and(|n| n.parse() == Ok(size));
        let starts_with_row = entries(first.text).iter().all(|entry| is_entry(entry));
        let (names, rows, is_labelled) = if has_names {
            (Some(*first), below, width > size)
        } else if is_count && (width == size || is_wide) {
            (None, below, false)
        } else if has_label && tail.len() == lines.len() && tail.len() > 2 {
            (None, lines, true)
        } else if starts_with_row && (width == lines.len() || is_wide) {
            (None, lines, false)
        } else {
            return None;
        };
        let mut table = Self { names, rows, is_labelled, is_matrix: true };
        let is_matrix = rows.len() > 3 || width > 3 || table.is_small_matrix();
        if !is_matrix && !table.is_square() {
            return None;
        }
        table.is_matrix = reading.adjacency_matrix.unwrap_or(is_matrix);
        Some(table)
    }

    pub fn is_square(&self) -> bool {
        self.rows.iter().all(|row| self.row(row).is_ok())
    }

    pub fn is_binary(&self) -> bool {
        self.rows.iter().all(|line| {
            fields(line.text).skip(self.is_labelled.into()).all(|entry| is_bits(plain_digit(entry)))
        })
    }

    pub fn has_no_loops(&self) -> bool {
        self.rows
            .iter()
            .enumerate()
            .all(|(node, row)| self.row(row).is_ok_and(|row| is_absent(row.1[node])))
    }

    pub fn has_names(&self) -> bool {
        self.names.is_some() && self.is_matrix
    }

    /// Two or three rows of as many numbers may be edges too, with or without weights.
    fn is_small_matrix(&self) -> bool {
        let is_binary = self.is_binary() && self.is_square();
        let has_no_loops = self.has_no_loops();
        let is_packed = is_bits(self.rows[0].text.trim());
        match self.rows.len() {
            2 if self.names.is_none() && !is_packed => is_binary && has_no_loops,
            _ => is_binary || has_no_loops,
        }
    }

    /// A row's name, if it has one, and its entries.
    fn row(&self, line: &Line<'a>) -> Result<(Option<&'a str>, Vec<&'a str>)> {
        let mut entries = if self.is_labelled { split_list(line.text) } else { entries(line.text) };
        let name = (self.is_labelled && !entries.is_empty()).then(|| entries.remove(0));
        let error = match entries.iter().find(|entry| !is_entry(entry)) {
            Some(entry) => BAD_ENTRY.with("value", entry),
            None if entries.len() == self.rows.len() => return Ok((name, entries)),
            None => NOT_SQUARE.with("count", entries.len()).with("rows", self.rows.len()),
        };
        Err(error.with("line", line.number))
    }

    pub fn read(&self, builder: &mut Builder, lines: &[Line]) -> Result<Opened> {
        if !self.is_matrix {
            builder.notes.choose(
                AS_EDGES.message(),
                ["graph=edges", "graph=matrix"],
                self.is_binary() || self.has_no_loops(),
            );
            return super::edges::read(builder, lines);
        }
        let size = self.rows.len();
        // A wrong shape is refused before any node is made.
        self.row(&self.rows[0])?;
        if size <= 3 && self.names.is_none() {
            // Edges from a node to itself, with a weight of 0, are far less likely.
            let is_open = size < 3 && !is_bits(self.rows[0].text.trim());
            builder.notes.choose(AS_MATRIX.message(), ["graph=matrix", "graph=edges"], is_open);
        }
        let mut columns = self.names.map_or(Vec::new(), |line| split_list(line.text));
        columns.drain(..columns.len().saturating_sub(size));
        if self.names.is_none() && !self.is_labelled {
            builder.number_nodes(
                size,
                builder.notes.reading.from_one == Some(true),
                Some(false),
            )?;
        }
        for (from, line) in (0..).zip(self.rows) {
            builder.line = line.number;
            let (label, entries) = self.row(line)?;
            let column = columns.get(from as usize).copied();
            if let Some((name, column)) = label.zip(column).filter(|(name, column)| name != column)
            {
                return Err(WRONG_NAME
                    .with("line", line.number)
                    .with("name", name)
                    .with("column", column));
            }
            if let Some(name) = label.or(column)
                && builder.node(name)? != from
            {
                return Err(repeated_node(self.names.unwrap_or(*line).number, name));
            }
            for (to, entry) in (0..).zip(entries).filter(|(_, entry)| !is_absent(entry)) {
                if is_number(entry) && plain_digit(entry) != "1" {
                    builder.ignore_weight();
                }
                builder.arc(from, to, false)?;
            }
        }
        builder.finish_lists("matrix")
    }
}
