//! Finds the data in a piece of Python, Java, C++, JavaScript or JSON. A value is a slice of the
//! code, which a reader opens one level at a time, so nothing recurses.

use super::text::{Line, indent, is_comment};
use crate::message::{Result, Template};

static UNCLOSED: Template =
    Template::new("unclosed-bracket", "The bracket opened on line {line} is never closed.");

pub fn closing_quote(opening: char) -> Option<char> {
    match opening {
        '"' | '\'' => Some(opening),
        '“' => Some('”'),
        '‘' => Some('’'),
        _ => None,
    }
}

/// A name without the spaces and the pair of quotes around it.
pub fn unquote(name: &str) -> &str {
    let name = name.trim();
    let mut chars = name.chars();
    let closing = chars.next().and_then(closing_quote);
    let inner = closing.and_then(|quote| chars.as_str().strip_suffix(quote));
    inner.filter(|inner| !inner.is_empty()).unwrap_or(name)
}

/// Each character outside quotes, with its place and how many brackets are around it. The
/// quotes themselves are included, and a string ends with its line at the latest.
pub fn marks(text: &str) -> impl Iterator<Item = (usize, char, usize)> {
    let (mut depth, mut quote, mut is_escaped) = (0_usize, None, false);
    text.char_indices().filter_map(move |(at, c)| {
        if let Some(closing) = quote {
            let ends = c == '\n' || (c == closing && !is_escaped);
            is_escaped = c == '\\' && !is_escaped;
            quote = quote.filter(|_| !ends);
            return ends.then_some((at, c, depth));
        }
        quote = closing_quote(c);
        depth = depth.saturating_sub(matches!(c, ')' | ']' | '}').into());
        let around = depth;
        depth += usize::from(matches!(c, '(' | '[' | '{'));
        Some((at, c, around))
    })
}

/// What is between each pair of quotes, with the text after it.
pub fn strings(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut quotes = marks(text).filter(|mark| "\"'“”‘’".contains(mark.1));
    std::iter::from_fn(move || {
        let ((start, opening, _), (end, closing, _)) = (quotes.next()?, quotes.next()?);
        Some((&text[start + opening.len_utf8()..end], &text[end + closing.len_utf8()..]))
    })
}

/// The pieces between the separators that are outside all brackets and quotes.
pub fn pieces<'a>(text: &'a str, separators: &'a str) -> impl Iterator<Item = &'a str> {
    let cuts = marks(text).filter(|&(_, c, depth)| depth == 0 && separators.contains(c));
    let mut start = 0;
    let piece = move |end: usize| text[std::mem::replace(&mut start, end + 1)..end].trim();
    cuts.map(|cut| cut.0).chain([text.len()]).map(piece).filter(|piece| !piece.is_empty())
}

/// The items of a list. NumPy puts only spaces between them.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    let has_commas = marks(text).any(|(_, c, depth)| c == ',' && depth == 0);
    let is_one = text.trim_start().starts_with("new ");
    pieces(text, if has_commas || is_one { ",;" } else { " \t\n;" })
}

/// What is inside the brackets that end `item`, as in `[1, 2]`, `new int[]{1, 2}` or `set([1])`.
pub fn inside(item: &str) -> Option<&str> {
    fn open(item: &str) -> Option<(&str, &str)> {
        let mut outer = marks(item).filter(|mark| mark.2 == 0 && "([{)]}".contains(mark.1));
        let (start, end) =
            std::iter::from_fn(|| Some((outer.next()?.0, outer.next()?.0))).last()?;
        (end + 1 == item.len()).then(|| (&item[..start], item[start + 1..end].trim()))
    }
    let (call, inner) = open(item)?;
    let argument = open(inner).filter(|argument| !call.is_empty() && argument.0.is_empty());
    Some(argument.map_or(inner, |argument| argument.1))
}

/// The lines of a string that has several, such as Python's `"""`.
pub fn long_string<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let quotes = [("\"\"\"", "\"\"\""), ("'''", "'''"), ("R\"(", ")\""), ("`", "`")];
    quotes.into_iter().find_map(|(opening, closing)| {
        let (top, first) = lines.iter().enumerate().take(200).find_map(|(place, line)| {
            let (before, text) = line.text.split_once(opening)?;
            let is_value = before.trim_end_matches([' ', 'r']).ends_with(['=', '(']);
            let is_all = place == 0 && before.is_empty() && lines.last()?.text.ends_with(closing);
            (is_value || is_all).then_some((place, text.trim_end_matches('\\')))
        })?;
        let below = Some(&lines[top + 1..]).filter(|_| !first.contains(closing))?;
        let mut rows =
            below[..=below.iter().position(|line| line.text.contains(closing))?].to_vec();
        rows.last_mut()
            .into_iter()
            .for_each(|last| last.text = last.text.split(closing).next().unwrap_or(""));
        rows.retain(|row| !row.text.trim().is_empty());
        if !first.is_empty() {
            // The rows below were lined up with the first.
            let shared = rows.iter().map(|row| indent(row.text)).min().unwrap_or(0);
            rows.iter_mut().for_each(|row| row.text = &row.text[shared..]);
            rows.insert(0, Line { text: first, ..lines[top] });
        }
        (!rows.is_empty()).then_some(rows)
    })
}

/// Whether a line starts an array or a dictionary, with or without a declaration.
pub fn opens_literal(text: &str) -> bool {
    let text = text.trim();
    let is_value = |value: &str| {
        matches!(value.trim(), "" | "(") || value.contains(['[', '{']) || value.contains("List")
    };
    !is_comment(text)
        && (text.starts_with(['[', '{'])
            || text.ends_with(['[', '{'])
            || (text.starts_with('(') && text.replace(' ', "").contains("),("))
            || ["[[", "{{", "((", "([", "({", ", {", ") {"]
                .iter()
                .any(|start| text.contains(start))
            || text.split_once('=').is_some_and(|(_, value)| is_value(value)))
}

/// Lines without their comments, as one text.
pub struct Code {
    pub text: String,
    /// Where each line starts in the text, and its number.
    starts: Vec<(usize, usize)>,
}

/// A bracket with only data in it, or several in a row.
#[derive(Clone, Copy, Default)]
pub struct Literal<'a> {
    /// The code before it, which ends with its declaration.
    pub before: &'a str,
    pub inner: &'a str,
    pub is_nested: bool,
    pub has_keys: bool,
    is_open: bool,
}

/// A bracket that [`Code::literal`] has met.
#[derive(Clone, Copy, Default)]
struct Group {
    start: usize,
    end: usize,
    children: usize,
    has_keys: bool,
    is_code: bool,
    is_run: bool,
}

impl Code {
    pub fn new(lines: &[Line]) -> Self {
        let mut code = Self { text: String::new(), starts: Vec::new() };
        for line in lines {
            code.starts.push((code.text.len(), line.number));
            let mut rest = line.text;
            // Java prints a row as `[#, S, .]`.
            let is_row = rest.trim_end_matches(',').ends_with(']');
            let is_comment = |text: &str, (at, c, depth): (usize, char, usize)| match c {
                '#' => !(is_row && depth > 0),
                _ => c == '/' && text[at + 1..].starts_with(['/', '*']),
            };
            while let Some((at, ..)) = marks(rest).find(|&mark| is_comment(rest, mark)) {
                code.text += &rest[..at];
                let after = rest[at..].strip_prefix("/*").and_then(|text| text.split_once("*/"));
                rest = after.map_or("", |cut| cut.1);
            }
            code.text.extend([rest, "\n"]);
        }
        code
    }

    /// The number of the line on which a slice of the text starts.
    pub fn line(&self, part: &str) -> usize {
        let at = (part.as_ptr() as usize).wrapping_sub(self.text.as_ptr() as usize);
        self.starts[self.starts.partition_point(|start| start.0 <= at).max(1) - 1].1
    }

    pub fn check_closed(&self, literal: &Literal) -> Result<()> {
        if literal.is_open { Err(UNCLOSED.with("line", self.line(literal.inner))) } else { Ok(()) }
    }

    /// The first of the larger literals. Only `with_keys` can it be a dictionary.
    pub fn literal(&self, with_keys: bool) -> Option<Literal<'_>> {
        const DEEPEST: usize = 32;
        let text = &self.text;
        let (mut open, mut found) = (Vec::<Group>::new(), Vec::<Group>::new());
        for (at, c, _) in marks(text) {
            match (c, open.len() == DEEPEST, open.last_mut()) {
                ('(' | '[' | '{', true, _) => break,
                ('(' | '[' | '{', ..) => open.push(Group { start: at, ..Group::default() }),
                (':' | '=' | ';', _, Some(group)) => {
                    // Java prints a map as `{a=[b]}`, and JavaScript as `{a => [b]}`.
                    let is_key =
                        c == ':' || (c == '=' && text[at + 1..].starts_with(['[', '{', '>']));
                    group.has_keys |= is_key;
                    let is_row_end = c == ';' && text[group.start..].starts_with('[');
                    group.is_code |= if is_key { !with_keys } else { !is_row_end };
                }
                (')' | ']' | '}', _, Some(&mut group)) => {
                    open.pop();
                    if let Some(parent) = open.last_mut() {
                        parent.children += 1;
                        // A weight may be given by name.
                        parent.is_code |= group.is_code && c != ')';
                    }
                    let is_call = c == ')' && group.children == 1 && !group.has_keys;
                    if !group.is_code && !is_call {
                        self.keep(&mut found, Group { end: at + 1, ..group }, open.is_empty());
                    }
                }
                _ => {}
            }
        }
        let unclosed =
            open.iter().find(|group| !group.is_code && !text[group.start..].starts_with('('));
        let size =
            |group: &Group| (group.end - group.start) * if group.children > 0 { 8 } else { 1 };
        let largest = found.iter().map(size).max().unwrap_or(0);
        let best = found.iter().find(|group| 2 * size(group) > largest);
        let (group, inner) = match unclosed
            .filter(|open| best.is_none_or(|it| open.start < it.start))
        {
            Some(group) => (group, &text[group.start + 1..]),
            None => best.map(|it| {
                (it, &text[it.start + usize::from(!it.is_run)..it.end - usize::from(!it.is_run)])
            })?,
        };
        let (is_nested, has_keys, is_open) = (group.children > 0, group.has_keys, group.end == 0);
        Some(Literal { before: &text[..group.start], inner, is_nested, has_keys, is_open })
    }

    /// Puts a group in place of those inside it. Rows printed one to a line become one group.
    fn keep(&self, found: &mut Vec<Group>, group: Group, is_outermost: bool) {
        found.truncate(found.partition_point(|inner| inner.start < group.start));
        let follows = |last: &Group| {
            let between = &self.text[last.end..group.start];
            (last.is_run || last.children == 0)
                && between.starts_with([',', '\n', ' '])
                && between.trim_start_matches([',', '\n', ' ', '\t']).is_empty()
        };
        match found.last_mut().filter(|last| is_outermost && group.children == 0 && follows(last)) {
            Some(last) => *last = Group { end: group.end, children: 2, is_run: true, ..*last },
            None => found.push(group),
        }
    }
}

impl<'a> Literal<'a> {
    pub fn declaration(&self) -> &'a str {
        let before = self.before.trim_end();
        before.rsplit_once('\n').map_or(before, |cut| cut.1)
    }

    /// The text of each row: the inner brackets, or else the lines as they were laid out.
    pub fn rows(&self) -> Vec<&'a str> {
        match self.is_nested {
            true => items(self.inner).map(|item| inside(item).unwrap_or(item)).collect(),
            false => pieces(self.inner, ";\n").collect(),
        }
    }
}

static WRONG_LENGTH: Template = Template::new(
    "array-length",
    "Line {line} declares {rows} × {cols} entries, but the array has {count}.",
);

impl Code {
    /// Each row with its line, as `write` spells its items. C may declare the rows of a flat array.
    pub fn table(
        &self,
        literal: &Literal,
        write: &dyn Fn(&[&str]) -> String,
    ) -> Result<Vec<(usize, String)>> {
        self.check_closed(literal)?;
        let declared = literal.declaration().split('=').next().unwrap_or("");
        let mut sizes = declared.rsplit('[').map(|size| size.split_once(']')?.0.parse().ok());
        let (cols, rows): (Option<usize>, _) = (sizes.next().flatten(), sizes.next().flatten());
        let is_flat = !literal.is_nested && declared.matches('[').count() > 1;
        let Some(cols) = cols.filter(|&cols| cols > 0 && is_flat) else {
            let row = |row| (self.line(row), write(&items(row).collect::<Vec<_>>()));
            return Ok(literal.rows().into_iter().map(row).collect());
        };
        let all: Vec<_> = items(literal.inner).collect();
        if let Some(rows) = rows.filter(|rows| rows.checked_mul(cols) != Some(all.len())) {
            let error = WRONG_LENGTH.with("line", self.line(declared)).with("count", all.len());
            return Err(error.with("rows", rows).with("cols", cols));
        }
        Ok(all.chunks(cols).map(|row| (self.line(row[0]), write(row))).collect())
    }
}
