//! Adjacency lists, however they were written: each node with the text that names its neighbours.

use super::Builder;
use super::matrix::repeated_node;
use super::names::{is_nothing, split_list, unescape};
use crate::formats::literal::{Code, inside, items, pieces, unquote};
use crate::formats::text::{is_number, unbracket};
use crate::message::{Error, Result, Template};
use std::borrow::Cow;

static UNEXPECTED: Template = Template::new(
    "bad-dictionary",
    "Line {line}: \"{value}\" is out of place. A dictionary gives each node a list of its neighbours, as in \"A\": [\"B\", \"C\"].",
);

pub struct List<'a> {
    pub line: usize,
    pub head: Cow<'a, str>,
    pub text: &'a str,
}

/// How well lists explain a text.
#[derive(Clone, Copy)]
pub struct Fit {
    pub has_loop: bool,
    /// Every neighbour has a list of its own.
    pub is_closed: bool,
    /// Every edge is listed at both its ends, once.
    pub is_symmetric: bool,
    /// The fewest and the most neighbours in a list.
    pub widths: (usize, usize),
}

pub fn unexpected(code: &Code, part: &str) -> Error {
    UNEXPECTED.with("line", code.line(part)).with("value", part.lines().next().unwrap_or(""))
}

/// Adds the heads first, so that nodes are in the order of their lists. With `code`, the lists
/// are slices of it.
pub fn add(builder: &mut Builder, lists: &[List], code: Option<&Code>) -> Result<Fit> {
    let mut heads = Vec::new();
    for list in lists {
        builder.line = list.line;
        heads.push(builder.node(&list.head)?);
    }
    let (count, mut widths, mut has_loop) = (builder.node_count(), (usize::MAX, 0), false);
    let has_pairs = lists.iter().any(|list| list.text.matches('(').count() > 1);
    for (list, from) in lists.iter().zip(heads) {
        builder.line = list.line;
        let names = match code {
            Some(code) => in_code(builder, list.text, code)?,
            None => in_line(builder, list.text, has_pairs),
        };
        let mut width = 0;
        for name in &names {
            if builder.knows(name) || !is_nothing(name) {
                let to = builder.node(name)?;
                builder.arc(from, to, false)?;
                (width, has_loop) = (width + 1, has_loop || from == to);
            }
        }
        widths = (widths.0.min(width), widths.1.max(width));
    }
    let is_closed = builder.node_count() == count;
    Ok(Fit { is_closed, has_loop, is_symmetric: !has_loop && builder.is_symmetric(), widths })
}

/// The neighbours in `b c`, `[b, c]`, `b -> c`, `(b, 5), (c, 3)` or `b(5) c(3)`.
fn in_line<'a>(builder: &mut Builder, text: &'a str, has_pairs: bool) -> Vec<Cow<'a, str>> {
    let text = text.trim().trim_end_matches([',', ';']);
    let words = unbracket(text).to_ascii_lowercase();
    if ["no neighb", "no edges", "no out", "no conn"].iter().any(|none| words.starts_with(none)) {
        return Vec::new();
    }
    let is_one = pieces(text, " ,").nth(1).is_none();
    let is_pair = |text: &str| {
        text.starts_with('(')
            && items(unbracket(text))
                .nth(1)
                .is_some_and(|second| is_number(second) && (has_pairs || !builder.knows(second)))
    };
    let is_list = is_one && !builder.knows(text) && !is_pair(text);
    let text = if is_list { unbracket(text) } else { text };
    let (mut names, is_linked) = (Vec::new(), text.contains("->") || text.contains('→'));
    for part in text.split("->").flat_map(|part| part.split('→')).map(str::trim) {
        match part {
            _ if builder.knows(unquote(part)) => names.push(unquote(part)),
            _ if part.contains(": ") => names.extend(pieces(part, ",")),
            _ if part.contains(['(', '[', '{']) || (part.contains(':') && part.contains(',')) => {
                names.extend(items(part))
            }
            _ => names.extend(split_list(part.trim_end_matches(|c| is_linked && c == '-'))),
        }
    }
    // A weight in brackets may stand apart from its name, as in `b (5)`.
    let is_weight = |name: &str| name.starts_with('(') && is_number(unbracket(name));
    if names.iter().skip(1).any(|name| is_weight(name)) {
        builder.ignore_weight();
        names.retain(|name| !is_weight(name));
    }
    names.into_iter().map(|name| unquote(without_weight(builder, name, false)).into()).collect()
}

/// The neighbours in a list, a set or a dictionary of weights.
fn in_code<'a>(builder: &mut Builder, text: &'a str, code: &Code) -> Result<Vec<Cow<'a, str>>> {
    let Some(list) = inside(text).or(is_nothing(text).then_some("")) else {
        return Err(unexpected(code, pieces(text, "\n").nth(1).unwrap_or(text)));
    };
    if text.starts_with("Map.of(") {
        builder.ignore_weight();
        return pieces(list, ",").step_by(2).map(|name| unescape(name, code)).collect();
    }
    let is_keyed = pieces(list, ":").nth(1).is_some();
    let all: Vec<_> = if is_keyed { pieces(list, ",").collect() } else { items(list).collect() };
    let name = |item| {
        let is_list = pieces(item, ":").nth(1).is_some_and(|value| value.starts_with('['));
        if is_list {
            Err(unexpected(code, item))
        } else {
            unescape(without_weight(builder, item, true), code)
        }
    };
    all.into_iter().map(name).collect()
}

/// `b` for `(b, 5)`, `b: 5` and `b(5)`, unless that is a node's whole name.
fn without_weight<'a>(builder: &mut Builder, item: &'a str, is_code: bool) -> &'a str {
    let mut parts = match inside(item) {
        _ if builder.knows(item) => return item,
        _ if pieces(item, ":=").nth(1).is_some() => pieces(item, ":=").collect(),
        Some(inner) if is_code || item.starts_with(['(', '[', '{']) => items(inner).collect(),
        Some(weight) => vec![item.split(['(', '[']).next().unwrap_or(item), weight],
        None => Vec::new(),
    };
    // Dijkstra's algorithm puts the weight first.
    if matches!(parts[..], [weight, name] if is_number(weight) && !builder.knows(weight) && builder.knows(unquote(name)) && !is_number(name))
    {
        parts.reverse();
    }
    match parts[..] {
        [name] if is_code => name,
        [name, "{}"] => name,
        [name, weight, ..] if is_code || (is_number(weight) && !weight.starts_with("00")) => {
            builder.ignore_weight();
            name
        }
        _ => item,
    }
}

/// The entries of Java's `Map.of`, whose arguments are keys and values in turn.
pub fn of_arguments<'a>(inner: &'a str, code: &Code) -> Result<Vec<List<'a>>> {
    let list = |pair: &[&'a str]| match *pair {
        [key, text] => Ok(List { line: code.line(key), head: unescape(key, code)?, text }),
        _ => Err(unexpected(code, pair[0])),
    };
    pieces(inner, ",").collect::<Vec<_>>().chunks(2).map(list).collect()
}

/// The entries of a Python, JSON, JavaScript or Java dictionary, or of a list of pairs.
pub fn of_dictionary<'a>(inner: &'a str, code: &Code) -> Result<Vec<List<'a>>> {
    let mut lists = Vec::new();
    let mut seen = rustc_hash::FxHashSet::default();
    for entry in pieces(inner, ",") {
        let (entry, separators) = match pieces(entry, ":=").nth(1) {
            Some(_) => (entry, ":="),
            None => (inside(entry).unwrap_or(entry), ","),
        };
        let key = pieces(entry, separators).next().unwrap_or(entry);
        let text = entry
            .strip_prefix(key)
            .unwrap_or("")
            .trim_start_matches([' ', '\n', ':', '=', '>', ',']);
        let (line, head) = (code.line(entry), unescape(key, code)?);
        if let Some(junk) = pieces(text, ":").nth(1) {
            return Err(unexpected(code, junk));
        }
        if text.is_empty() {
            return Err(unexpected(code, entry));
        }
        if !seen.insert(head.clone()) {
            return Err(repeated_node(line, &head));
        }
        lists.push(List { line, head, text });
    }
    Ok(lists)
}
