//! [`read_output`]: the reader for text that holds one list and nothing else.

use super::{EMPTY, Entry, Expected, Item, Output, Value};
use crate::formats::text::split_lines;
use crate::message::{Error, Result, Template};
use std::mem::discriminant;

static NOT_CELLS: Template = Template::new(
    "output-not-cells",
    "Line {line}, \"{text}\", cannot be read. Print each cell as a row and a column, such as (0, 1), or a path as the letters U, D, L and R.",
);
static MIXED: Template = Template::new(
    "output-mixed",
    "Line {line}, \"{text}\", mixes cells with moves. Paste only one of the two.",
);
static NO_NAMES: Template = Template::new(
    "output-not-nodes",
    "Line {line}, \"{text}\", names no node of this graph. Print names such as \"{example}\".",
);
static OPEN_QUOTE: Template =
    Template::new("output-open-quote", "Line {line} has a quote that is never closed: {text}");

/// The entries in `text`: at least one, and all with the same kind of value. A line may have a
/// label. To judge all that a program printed, use [`crate::judge::review`].
pub fn read_output<'a>(text: &'a str, expected: Expected) -> Result<Vec<Entry<'a>>> {
    let output = Output::read(text, expected)?;
    let blame = |template: &'static Template, line: u32| -> Error {
        let text = split_lines(text).nth(line as usize - 1).unwrap_or("").trim();
        template.with("field", "output").with("line", line).with("text", text)
    };
    let (mut entries, mut first_words) = (Vec::<Entry>::new(), None);
    for (line, items) in (1..).zip(output.items.split(|item| matches!(item, Item::Mark('\n')))) {
        let marks =
            |mark| items.iter().filter(|it| matches!(it, Item::Mark(c) if *c == mark)).count();
        let has_words = items.iter().any(|item| matches!(item, Item::Word(_)));
        let found =
            items.iter().filter_map(|it| if let Item::Entry(it) = it { Some(*it) } else { None });
        let mut found: Vec<_> = found.collect();
        first_words = first_words.or(has_words.then_some(line));
        if let Expected::Cells = expected {
            let is_number = |entry: &Entry| matches!(entry.value, Value::Name(_));
            if found.last().map_or(has_words && marks(':') == 0, is_number) {
                return Err(blame(&NOT_CELLS, found.last().map_or(line, |it| it.line)));
            }
            found.retain(|entry| !is_number(entry));
        } else if marks('\'') % 2 + marks('"') % 2 > 0 {
            return Err(blame(&OPEN_QUOTE, line));
        }
        entries.extend(found);
    }
    let is_other = |it: &&Entry| discriminant(&it.value) != discriminant(&entries[0].value);
    if let Some(other) = entries.iter().find(is_other) {
        return Err(blame(&MIXED, other.line));
    }
    let first_line = entries.first().map(|entry| entry.line).or(first_words);
    match (expected, first_line) {
        (Expected::Names(names), Some(line))
            if entries.iter().all(|it| it.value == Value::Name(None)) =>
        {
            Err(blame(&NO_NAMES, line).with("example", names.first().map_or("", String::as_str)))
        }
        _ if entries.is_empty() => Err(EMPTY.with("field", "output")),
        _ => Ok(entries),
    }
}
