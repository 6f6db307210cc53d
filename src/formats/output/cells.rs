//! Output about a maze: pairs of numbers, or moves.

use super::{Entry, Value, blame, is_quote, is_separator, label_end, narrow, numbered_lines};
use crate::message::{Result, Template};
use crate::worlds::maze::Direction;
use std::mem::discriminant;

static UNREADABLE: Template = Template::new(
    "output-not-cells",
    "Line {line}, \"{text}\", cannot be read. Print each cell as a row and a column, such as (0, 1), or a path as the letters U, D, L and R.",
);
static MIXED: Template = Template::new(
    "output-mixed",
    "Line {line}, \"{text}\", mixes cells with moves. Paste only one of the two.",
);

const WORDS: [[&str; 2]; 4] = [["up", "上"], ["down", "下"], ["left", "左"], ["right", "右"]];

pub fn read(text: &str) -> Result<Vec<Entry<'_>>> {
    let mut reader = Reader::default();
    for (line, text) in numbered_lines(text) {
        let before = reader.entries.len();
        let data = text[label_end(text)..].trim_end().trim_end_matches(['.', '。']);
        let read = if data.contains(|c| narrow(c).is_ascii_digit()) {
            // What stands before the numbers in `visit 0 1` or `deque([(0, 1)])` is a label too.
            let data = data.trim_start_matches(|c: char| c.is_alphabetic() || c.is_whitespace());
            reader.read_positions(line, data)
        } else if data.contains(char::is_alphabetic) {
            reader.read_steps(line, data)
        } else {
            reader.read_positions(line, data)
        };
        read.ok_or_else(|| blame(&UNREADABLE, line, text))?;
        if let Some(entry) = reader.entries.get(before)
            && discriminant(&entry.value) != discriminant(&reader.entries[0].value)
        {
            return Err(blame(&MIXED, line, text));
        }
    }
    match reader.row {
        Some(row) => Err(blame(&UNREADABLE, row.line, row.text)),
        None => Ok(reader.entries),
    }
}

/// The first number of a pair, and the rest of its line from where the pair begins.
struct Row<'a> {
    value: i32,
    line: u32,
    text: &'a str,
}

#[derive(Default)]
struct Reader<'a> {
    entries: Vec<Entry<'a>>,
    row: Option<Row<'a>>,
    /// Inside brackets a pair may span lines, as in indented JSON.
    depth: usize,
    /// A second pair with no bracket between would mean a flat list, which holds no positions.
    has_pair_since_bracket: bool,
}

impl<'a> Reader<'a> {
    fn read_positions(&mut self, line: u32, data: &'a str) -> Option<()> {
        let (mut rest, mut previous, mut previous_rest) = (data, ' ', data);
        while let Some(first) = rest.chars().next() {
            let (c, mut after) = (narrow(first), &rest[first.len_utf8()..]);
            let is_sign = c == '-'
                && after.starts_with(|c| narrow(c).is_ascii_digit())
                && !matches!(previous, '0'..='9' | '-');
            if is_sign || c.is_ascii_digit() {
                let size;
                (size, after) = leading_number(if is_sign { after } else { rest });
                let value = if is_sign { -size } else { size };
                let text = if matches!(previous, '(' | '[') { previous_rest } else { rest };
                self.number(Row { value, line, text }, after)?;
            } else if matches!(c, '(' | '[' | '{' | ')' | ']' | '}') {
                self.bracket(matches!(c, '(' | '[' | '{'))?;
            } else if !is_separator(c) && !is_quote(c) {
                return None;
            }
            (previous, previous_rest, rest) = (if is_sign { '0' } else { c }, rest, after);
        }
        (self.row.is_none() || self.depth > 0).then_some(())
    }

    fn bracket(&mut self, opens: bool) -> Option<()> {
        self.depth = if opens { self.depth + 1 } else { self.depth.saturating_sub(1) };
        self.has_pair_since_bracket = false;
        self.row.is_none().then_some(())
    }

    /// Takes a number that is followed on its line by `after`.
    fn number(&mut self, number: Row<'a>, after: &str) -> Option<()> {
        let Some(row) = self.row.take() else {
            self.row = Some(number);
            return (self.depth == 0 || !self.has_pair_since_bracket).then_some(());
        };
        let after = after.strip_prefix(|c| matches!(narrow(c), ')' | ']')).unwrap_or(after);
        let unused = if row.line == number.line { after.len() } else { 0 };
        let text = &row.text[..row.text.len() - unused];
        let value = Value::Position(row.value, number.value);
        self.entries.push(Entry { line: row.line, text, value });
        self.has_pair_since_bracket = true;
        Some(())
    }

    fn read_steps(&mut self, line: u32, data: &'a str) -> Option<()> {
        for word in data.split(|c| is_separator(c) || is_quote(c)) {
            let mut push =
                |text, way| self.entries.push(Entry { line, text, value: Value::Step(way) });
            if let Some(way) = named_direction(word) {
                push(word, way);
                continue;
            }
            for (place, c) in word.char_indices() {
                let letter = &word[place..place + c.len_utf8()];
                push(letter, Direction::from_letter(narrow(c)).or(named_direction(letter))?);
            }
        }
        Some(())
    }
}

fn named_direction(word: &str) -> Option<Direction> {
    let is_it = |names: &[&str; 2]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    WORDS.iter().position(is_it).map(|place| Direction::ALL[place])
}

/// The number that `text` begins with, and the rest. One too large to hold is off any grid.
fn leading_number(text: &str) -> (i32, &str) {
    let mut value = 0i32;
    for (place, c) in text.char_indices() {
        let Some(digit) = narrow(c).to_digit(10) else { return (value, &text[place..]) };
        value = value.saturating_mul(10).saturating_add(digit as i32);
    }
    (value, "")
}
