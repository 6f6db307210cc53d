//! What a student's program printed: a list of cells, of moves or of node names.

mod cells;
mod names;

use super::text::{check_size, narrow, split_lines};
use crate::message::{Error, Result, Template};
use crate::worlds::maze::Direction;

static EMPTY: Template =
    Template::new("output-empty", "There is nothing to check. Paste what your program printed.");

/// What the program was searching.
#[derive(Clone, Copy, Debug)]
pub enum Expected<'a> {
    /// A maze: positions, or `UDLR` moves.
    Cells,
    /// A graph whose nodes have these names.
    Names(&'a [String]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// Two numbers in the order printed, on the grid or not.
    Position(i32, i32),
    Step(Direction),
    /// The node with this name, if there is one.
    Name(Option<u32>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    /// Counted from 1.
    pub line: u32,
    /// As printed.
    pub text: &'a str,
    pub value: Value,
}

/// The entries in `text`: at least one, and all with the same kind of value.
pub fn read_output<'a>(text: &'a str, expected: Expected) -> Result<Vec<Entry<'a>>> {
    let text = text.trim_start_matches('\u{feff}');
    check_size(text.len()).map_err(|error| error.with("field", "output"))?;
    let entries = match expected {
        Expected::Cells => cells::read(text)?,
        Expected::Names(names) => names::read(text, names)?,
    };
    if entries.is_empty() { Err(EMPTY.with("field", "output")) } else { Ok(entries) }
}

fn numbered_lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(split_lines(text))
}

fn blame(template: &'static Template, line: u32, text: &str) -> Error {
    template.with("field", "output").with("line", line).with("text", text.trim())
}

/// Where the data begins, after a label such as `path:`, `ans =` or `3:`. Without one, 0.
fn label_end(line: &str) -> usize {
    let Some((label, rest)) = line.split_once(|c| matches!(narrow(c), ':' | '=')) else {
        return 0;
    };
    let label = label.trim();
    let is_label = label.starts_with(char::is_alphabetic) || label.chars().all(char::is_numeric);
    let is_arrow = rest.starts_with(|c| narrow(c) == '>');
    if is_label && !is_arrow { line.len() - rest.len() } else { 0 }
}

fn is_quote(c: char) -> bool {
    matches!(narrow(c), '\'' | '"' | '‘' | '’' | '“' | '”')
}

/// Whether `c` is something that people print between entries or around them.
fn is_separator(c: char) -> bool {
    let c = narrow(c);
    c.is_whitespace()
        || matches!(c, ',' | ';' | '|' | '-' | '=' | '<' | '>' | '→' | '←' | '⇒' | '—')
        || matches!(c, '(' | ')' | '[' | ']' | '{' | '}')
}
