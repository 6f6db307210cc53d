//! Arrays copied from Python, JSON, C or Java, rewritten as plain rows.

use super::text::{Line, fields, is_comment};
use crate::message::{Result, Template};

pub static UNCLOSED: Template =
    Template::new("unclosed-bracket", "The bracket opened on line {line} is never closed.");
static WRONG_LENGTH: Template = Template::new(
    "array-length",
    "Line {line} declares {rows} × {cols} entries, but the array has {count}.",
);

/// Rows of comma-separated entries, each with the line on which it began.
#[derive(Default)]
pub struct Array {
    text: String,
    numbers: Vec<usize>,
    row_is_open: bool,
    strings_are_rows: bool,
    /// The places, among the lines given, of the declaration and of the line after the array.
    pub span: (usize, usize),
}

/// Whether a line starts an array or a dictionary, with or without a declaration.
pub fn opens_literal(text: &str) -> bool {
    let text = text.trim();
    let value = text.split_once('=').map(|(_, value)| value);
    !is_comment(text)
        && (text.starts_with(['[', '{'])
            || text.ends_with(['[', '{'])
            || text.contains("[[")
            || text.contains("{{")
            || text.contains("((")
            || value.is_some_and(|value| {
                matches!(value.trim(), "" | "(") || value.contains(['[', '{'])
            }))
}

impl Array {
    /// The first array among `lines`, if there is one. With `strings_are_rows`, a string of
    /// several characters is a row of its own.
    pub fn find(lines: &[Line], strings_are_rows: bool) -> Result<Option<Self>> {
        let Some(first) = lines.iter().position(|line| opens_literal(line.text)) else {
            return Ok(None);
        };
        let (declaration, value) =
            lines[first].text.split_once('=').unwrap_or(("", lines[first].text));
        let mut array = Self { strings_are_rows, ..Self::default() };
        let (mut depth, mut groups) = (0_usize, 0);
        let mut line_starts = Vec::new();
        for (place, line) in lines.iter().enumerate().skip(first) {
            let text = if place == first { value } else { line.text };
            if depth == 0 && groups > 0 && !text.trim_start().starts_with(['[', '{']) {
                break;
            }
            line_starts.push((array.text.len(), line.number));
            array.scan(Line { text, ..*line }, &mut depth, &mut groups);
            array.span = (first, place + 1);
        }
        if depth > 0 {
            return Err(UNCLOSED.with("line", lines[first].number));
        }
        if groups == 1 && array.numbers.len() == 1 && !array.text.starts_with(['"', '\'']) {
            array = array.cut(declaration, lines[first].number, &line_starts)?;
        }
        Ok((!array.numbers.is_empty()).then_some(array))
    }

    pub fn rows(&self) -> impl Iterator<Item = Line<'_>> {
        self.text.split('\n').zip(&self.numbers).map(|(text, &number)| Line { number, text })
    }

    fn scan(&mut self, line: Line, depth: &mut usize, groups: &mut usize) {
        let (mut rest, mut quote) = (line.text, None);
        while let Some(c) = rest.chars().next() {
            rest = &rest[c.len_utf8()..];
            let ahead = rest.trim_start_matches(|next| matches!(c, '[' | '{') && next == ' ');
            match c {
                _ if quote.is_some() => {
                    quote = quote.filter(|&quote| quote != c);
                    let is_long = || !self.text.chars().rev().take(2).any(|earlier| earlier == c);
                    let is_key = rest.starts_with(':');
                    let ends_row = quote.is_none() && self.strings_are_rows && !is_key && is_long();
                    self.push(c, line.number);
                    if ends_row {
                        self.end_row();
                    }
                }
                '#' => break,
                '/' if rest.starts_with('/') => break,
                '/' if rest.starts_with('*') => {
                    rest = rest.split_once("*/").map_or("", |cut| cut.1)
                }
                // Java's `new int[][]`, and a JSON object around the array.
                '[' if *depth == 0 && ahead.starts_with(']') => {}
                '{' if *depth == 0 && (ahead.starts_with('"') && ahead.contains(':')) => {
                    rest = rest.split_once(':').map_or("", |cut| cut.1);
                }
                // A call's parenthesis, as in `np.array([`, is not the array's.
                '(' if *depth == 0 && !rest.is_empty() && !rest.starts_with('(') => {}
                '[' | '{' | '(' => {
                    // What stands before a nested bracket is a key or a type, not a row.
                    self.drop_row();
                    (*depth, *groups) = (*depth + 1, *groups + 1);
                }
                _ if *depth == 0 => {}
                ']' | '}' | ')' | ';' => {
                    self.end_row();
                    *depth -= usize::from(c != ';');
                    if *depth == 0 {
                        return;
                    }
                }
                ' ' | '\t' | ',' if !self.row_is_open => {}
                _ => {
                    quote = Some(c).filter(|c| matches!(c, '"' | '\''));
                    self.push(c, line.number);
                }
            }
        }
        if self.row_is_open {
            self.text.push(' ');
        }
    }

    fn push(&mut self, c: char, number: usize) {
        if !std::mem::replace(&mut self.row_is_open, true) {
            self.numbers.push(number);
        }
        self.text.push(c);
    }

    fn end_row(&mut self) {
        if std::mem::take(&mut self.row_is_open) {
            self.text.push('\n');
        }
    }

    fn drop_row(&mut self) {
        let start = self.text.rfind('\n').map_or(0, |at| at + 1);
        if self.row_is_open && !self.text[start..].starts_with(|c: char| c.is_ascii_digit()) {
            self.text.truncate(start);
            self.numbers.pop();
            self.row_is_open = false;
        }
        self.end_row();
    }

    /// Cuts an array without inner brackets into rows: as declared, or else as it was laid out.
    fn cut(self, declaration: &str, declared_on: usize, starts: &[(usize, usize)]) -> Result<Self> {
        let mut sizes = declaration.rsplit('[').map(|size| size.split_once(']')?.0.parse().ok());
        let (cols, rows): (Option<usize>, _) = (sizes.next().flatten(), sizes.next().flatten());
        let width = cols.filter(|&cols| cols > 0 && declaration.matches('[').count() > 1);
        let mut array = Self { span: self.span, ..Self::default() };
        let mut count = 0;
        for (place, &(start, number)) in starts.iter().enumerate() {
            let end = starts.get(place + 1).map_or(self.text.len(), |next| next.0);
            for field in fields(self.text.get(start..end).unwrap_or("").trim_end()) {
                field.chars().chain([',']).for_each(|c| array.push(c, number));
                count += 1;
                if width.is_some_and(|width| count % width == 0) {
                    array.end_row();
                }
            }
            if width.is_none() {
                array.end_row();
            }
        }
        match (rows, width) {
            (Some(rows), Some(cols)) if rows.checked_mul(cols) != Some(count) => {
                let error = WRONG_LENGTH.with("line", declared_on).with("count", count);
                Err(error.with("rows", rows).with("cols", cols))
            }
            _ => Ok(array),
        }
    }
}
