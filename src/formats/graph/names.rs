//! Splits a line into names, which may hold any text.

use crate::formats::literal::{Code, closing_quote, marks, unquote};
use crate::formats::text::{is_among, is_number, is_separator};
use crate::message::{Result, Template};
use std::borrow::Cow;

static BAD_STRING: Template = Template::new(
    "bad-string",
    "Line {line} has a quote that is never closed, or a broken \\u escape.",
);

/// Longer arrows first, since the shorter are parts of them.
const ARROWS: [(&str, Link); 10] = [
    ("<-->", Link::Both),
    ("<->", Link::Both),
    ("↔", Link::Both),
    ("-->", Link::Forward),
    ("->", Link::Forward),
    ("=>", Link::Forward),
    ("→", Link::Forward),
    ("<--", Link::Backward),
    ("<-", Link::Backward),
    ("←", Link::Backward),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Forward,
    Backward,
    Both,
}

/// The text before the first arrow, the arrow, and the text after it.
pub fn split_arrow(text: &str) -> Option<(&str, Link, &str)> {
    text.match_indices(['<', '-', '=', '↔', '→', '←']).find_map(|(at, _)| {
        let (before, rest) = text.split_at(at);
        ARROWS.iter().find_map(|&(arrow, link)| Some((before, link, rest.strip_prefix(arrow)?)))
    })
}

pub fn has_arrow(text: &str) -> bool {
    split_arrow(text).is_some()
}

/// What programs and textbooks write for the end of a list, or for an empty one.
pub fn is_nothing(name: &str) -> bool {
    is_among(name, "null none nil nullptr (none) empty ∅ ∧ ^ / -")
}

/// Whether a name looks like the remains of a form that was not understood.
pub fn is_odd(name: &str) -> bool {
    let is_unpaired = ["()", "[]", "{}"]
        .iter()
        .any(|pair| name.matches(&pair[..1]).count() != name.matches(&pair[1..]).count());
    let is_numbers = name.contains([' ', ','])
        && name.split(is_separator).all(|part| part.is_empty() || is_number(part));
    is_unpaired
        || is_numbers
        || is_nothing(name)
        || has_arrow(name)
        || name.contains(['|', '='])
        || name.ends_with([':', ','])
        || name.contains(" - ")
}

/// A name in a program. Python's `json.dumps` writes Chinese as `\u` escapes.
pub fn unescape<'a>(item: &'a str, code: &Code) -> Result<Cow<'a, str>> {
    let broken = || BAD_STRING.with("line", code.line(item));
    if item.chars().next().and_then(closing_quote).is_none() {
        return Ok(item.into());
    }
    let name = unquote(item);
    if name == item || marks(item).count() > 2 {
        return Err(broken());
    }
    match name.contains('\\') {
        true => serde_json::from_str(&format!("\"{}\"", name.replace("\\'", "'")))
            .map(Cow::Owned)
            .map_err(|_| broken()),
        false => Ok(name.into()),
    }
}

/// The names between `separators`, without their quotes.
pub fn split<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    split_all(text.trim_start(), separators)
        .into_iter()
        .map(unquote)
        .filter(|name| !name.is_empty())
        .collect()
}

/// Every cell, even an empty one. Quotes protect separators, and a lone quote is just text.
pub fn split_all<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    let (mut names, mut rest, mut may_close) = (Vec::new(), text, true);
    while let Some(first) = rest.chars().next() {
        let mut protected = 0;
        if let Some(quote) = closing_quote(first).filter(|_| may_close) {
            // A spreadsheet doubles the quotes inside a name.
            let mut quotes = rest.match_indices(quote).filter(|&(at, _)| at > 0);
            let closing = std::iter::from_fn(|| {
                let next = quotes.next()?;
                let is_doubled = rest[next.0..].starts_with("\"\"") && quotes.next().is_some();
                Some(Some(next).filter(|_| !is_doubled))
            });
            let closing = closing.flatten().next();
            let end = closing.map_or(0, |(at, _)| at + quote.len_utf8());
            // After one failure, searching again from each later quote would take quadratic time.
            may_close = end > 0 && rest[end..].chars().next().is_none_or(is_separator);
            protected = if may_close { end } else { 0 };
        }
        let length = rest[protected..].find(separators).map_or(rest.len(), |at| protected + at);
        names.push(rest[..length].trim());
        let mut after = rest[length..].chars();
        after.next();
        rest = after.as_str().trim_start_matches(' ');
    }
    names
}

/// Splits at tabs, commas or semicolons if there are any, so that names may have spaces.
pub fn split_list(text: &str) -> Vec<&str> {
    let text = text.trim_matches(is_separator);
    // `a;b;1,5` has a decimal comma.
    let has_weight = text.splitn(3, ';').nth(2).is_some_and(is_number);
    let separators = [('\t', !text.contains(",\t")), (',', !has_weight), (';', true)];
    for (separator, _) in separators.into_iter().filter(|&(c, may)| may && text.contains(c)) {
        let names = split(text, &[separator]);
        if names.len() > 1 {
            return names;
        }
    }
    split(text, &[' '])
}
