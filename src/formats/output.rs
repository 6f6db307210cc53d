//! What a student's program printed. Text becomes tokens, then entries among words, then runs of
//! entries, and last the lists that those may form. Which list is meant is for the judge to say.

mod cells;
mod drawn;
mod lists;
mod names;
mod runs;
mod single;
mod tokens;
mod topics;

pub(crate) use lists::{Form, List, repeats};
pub use single::read_output;
pub(crate) use topics::Topic;

use super::text::{check_size, narrow};
use crate::message::{Result, Template};
use crate::worlds::maze::Direction;
use crate::worlds::{Ends, Maze};
use rustc_hash::FxHashSet;
use tokens::{Kind, Token};

static EMPTY: Template =
    Template::new("output-empty", "There is nothing to check. Paste what your program printed.");

/// Marks an entry that was begun but cannot be read, as in `(1, oops)`.
const UNREAD: char = char::REPLACEMENT_CHARACTER;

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

impl Entry<'_> {
    /// Orders entries as they stand in the text, and tells apart two that read the same.
    pub(crate) fn place(&self) -> usize {
        self.text.as_ptr() as usize
    }
}

#[derive(Clone, Copy, Debug)]
enum Item<'a> {
    /// In a maze, a number that is no half of a pair is a `Name`.
    Entry(Entry<'a>),
    Word(&'a str),
    Mark(char),
}

impl<'a> Item<'a> {
    /// A token that is no entry.
    fn of(text: &'a str, token: Token) -> Self {
        match token.kind {
            Kind::Word => Self::Word(&text[token.start..token.end]),
            Kind::Mark(mark) => Self::Mark(mark),
            _ => Self::Mark('?'),
        }
    }
}

/// All that a program printed.
pub(crate) struct Output<'a> {
    text: &'a str,
    items: Vec<Item<'a>>,
}

impl<'a> Output<'a> {
    pub fn read(text: &'a str, expected: Expected) -> Result<Self> {
        check_size(text.len()).map_err(|error| error.with("field", "output"))?;
        let tokens = tokens::tokens(text);
        if tokens.iter().all(|token| token.kind == Kind::Mark('\n')) {
            return Err(EMPTY.with("field", "output"));
        }
        let items = match expected {
            Expected::Cells => cells::items(text, &tokens),
            Expected::Names(names) => names::items(text, &tokens, names),
        };
        Ok(Self { text, items })
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry<'a>> {
        self.items
            .iter()
            .filter_map(|item| if let Item::Entry(it) = item { Some(*it) } else { None })
    }

    fn lists_of_names(&self) -> Vec<List<'a>> {
        lists::lists(&self.items, |value| matches!(value, Value::Name(_)))
    }

    pub fn lists_in_graph(&self) -> Vec<List<'a>> {
        let mut all = self.lists_of_names();
        let walks: Vec<_> = all.iter().filter_map(|list| self.along_edges(list)).collect();
        all.extend(walks);
        all
    }

    /// The nodes that edges such as `(A, B), (B, C)` reach, each from one that was reached before.
    fn along_edges(&self, list: &List<'a>) -> Option<List<'a>> {
        let (mut nodes, mut reached) = (vec![list.entries[0]], FxHashSet::default());
        reached.insert(nodes[0].text);
        for edge in list.entries.chunks(2) {
            let [from, to] = edge else { return None };
            let is_closed = self.after(to).trim_start_matches(['\'', '"']).starts_with([')', ']']);
            (is_closed && reached.contains(from.text)).then_some(())?;
            reached.insert(to.text);
            nodes.push(*to);
        }
        (nodes.len() > 2).then(|| list.guess(nodes))
    }

    /// Whether each entry has a line of its own with a figure after it, as in a table of times.
    pub fn is_table(&self, list: &List) -> bool {
        let has_figure = |entry: &Entry| {
            self.after(entry).bytes().take_while(|&it| it != b'\n').any(|it| it.is_ascii_digit())
        };
        list.entries.is_sorted_by(|a, b| a.line < b.line) && list.entries.iter().all(has_figure)
    }

    fn after(&self, entry: &Entry) -> &'a str {
        let start = entry.place().wrapping_sub(self.text.as_ptr() as usize);
        self.text.get(start..).and_then(|rest| rest.get(entry.text.len()..)).unwrap_or("")
    }

    pub fn lists_in_maze(&self, maze: &Maze, ends: &Ends) -> Vec<List<'a>> {
        let mut all = lists::lists(&self.items, |value| matches!(value, Value::Position(..)));
        all.extend(lists::lists(&self.items, |value| matches!(value, Value::Step(_))));
        all.extend(drawn::paths(self.text, maze, ends));
        // Bare numbers may count the cells, or be a flat list of pairs, or pairs with a third figure.
        for list in self.lists_of_names().into_iter().filter(|list| list.entries.len() > 2) {
            for (width, row) in [(2, 0), (3, 0), (3, 1)] {
                let pairs = list.entries.chunks(width).map(|it| self.pair(it.get(row..row + 2)?));
                all.extend(pairs.collect::<Option<_>>().map(|pairs| list.guess(pairs)));
            }
            all.push(List { is_certain: false, ..list });
        }
        all
    }

    fn pair(&self, numbers: &[Entry<'a>]) -> Option<Entry<'a>> {
        let [row, col] = numbers else { return None };
        let (Value::Name(Some(first)), Value::Name(Some(second))) = (row.value, col.value) else {
            return None;
        };
        let place = |entry: &Entry| entry.place() - self.text.as_ptr() as usize;
        let text = self.text.get(place(row)..place(col) + col.text.len())?;
        Some(Entry { line: row.line, text, value: Value::Position(first as i32, second as i32) })
    }

    /// Whether a line says that there is no path, or no topological order.
    pub fn denies(&self, topic: Topic) -> bool {
        let is_failure = |line: &[Item]| {
            let mut words = String::new();
            for item in line {
                if let Item::Word(word) = item {
                    runs::add_word(&mut words, word);
                }
            }
            topics::denies(&words, topic)
        };
        matches!(self.text.trim(), "-1" | "[]")
            || self.items.split(|item| matches!(item, Item::Mark('\n'))).any(is_failure)
    }
}
